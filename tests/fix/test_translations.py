import pytest

from c07lint import check, resources
from c07lint.lint.catalogue import rule_files
from c07lint.lint.sandbox import fill

LANGUAGES = ("ru", "es", "de", "fr", "it", "pt")
RULES = {name: file for name, file in rule_files().items() if file.group == "wording"}


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("system", ["swiss", "round-robin", "team-round-robin"])
def test_no_translation_is_at_fault_itself(tmp_path, language, system):
    translations = resources.data_file(f"translations/{language}.yaml")
    assert translations.keys() >= RULES.keys()
    fact = {"round_robin": "robin" in system, "teams": "team" in system}
    path = tmp_path / "a.md"
    for name in RULES:
        for key in translations[name].keys() - {"step"}:
            text = fill(translations[name][key], {"statement": fact, "tiebreak": fact})
            path.write_text(text, "utf-8")
            [event] = check(path, system=system, select="wording", date="2026-06-01").events
            assert [one.rule for one in event.findings] == [], text


def test_wording_comes_in_the_language_of_the_prose(tmp_path):
    path = tmp_path / "a.html"
    path.write_text("<p>Si persiste el empate, se decidirá por sorteo.</p>", "utf-8")
    [finding] = check(path, select="drawing-of-lots").events[0].findings
    assert finding.wording.startswith("Si persiste el empate, decide el número")
    assert finding.fix is None
