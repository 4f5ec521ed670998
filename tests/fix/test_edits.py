import codecs
import json
from pathlib import Path

import pytest
from click.testing import CliRunner

from c07lint import check
from c07lint.cli.check import check as command
from tests.running import link

pytestmark = pytest.mark.usefixtures("here")

SWISS, ROBIN = "system: swiss\n", "system: round-robin\n"
LOTS = "Any remaining tie is decided by drawing of lots."
SHARED = "Those who are still level share the place."
EDITION = "Ties are broken under the FIDE Tie-Break Regulations effective from 1 August 2024."
DUMMY = "Each unplayed round counts as a game against a dummy with the player's own final score."
BOTH = SWISS + "tiebreaks: [BH, GE]\nremaining_ties: lots\n"


def fixed(text, name="a.yaml", **options):
    path = Path(name)
    path.write_bytes(text.encode())
    report = check(name, date="2026-06-01", **(options or {"unsafe_fixes": True}))
    assert (report.unreadable, report.unfixed) == ([], ())
    return path.read_bytes().decode()


def run(*arguments):
    return CliRunner().invoke(command, ["a.yaml", "--date", "2026-06-01", *arguments])


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("[BH, SB]  # ours", "[SB]  # ours"),
        ("[DE, 'BH/C1', \"BH\"]", "[DE]"),
        ("[BH/C1, BH]", "[SB]"),
        ("DE, BH, SB", "DE, SB"),
        ("\n  - BH\r\n  - SB\n", "\n  - SB\n"),
        ("\n  - DE\n  - BH  # why\n  - SB", "\n  - DE\n  # why\n  - SB"),
        ("[\n  DE,\n  BH,\n  SB]", "[\n  DE,\n  SB]"),
        ("[DE, Soneborn-Bergr]", "[DE, SB]"),
        ("[SB, Soneborn-Bergr]", "[SB, Soneborn-Bergr]"),
        ("[SB, 'GE', Buchholz]", "[SB, 'REP']"),
    ],
)
def test_lists(before, after):
    assert fixed(f"{ROBIN}tiebreaks: {before}\n") == f"{ROBIN}tiebreaks: {after}\n"


@pytest.mark.parametrize("style", ["{}", "'{}'", '"{}"', "|\n  {}", ">-\n  {}", "{}  # note"])
def test_every_scalar_style(style):
    template = f"{SWISS}text: {style}\nrounds: 9\n"
    assert fixed(template.format(LOTS.replace(" by", "\n  by"))) == template.format(SHARED)


def test_new_text_is_quoted_as_it_needs():
    assert "the player''s own final score, but" in fixed(
        f"{SWISS}text: '{DUMMY.replace(chr(39), chr(39) * 2)}'\n"
    )
    flow = fixed(f"{{system: swiss, text: {DUMMY}}}")
    assert flow.startswith('{system: swiss, text: "An unplayed round')
    assert flow.endswith('(byes)."}')


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("Ties are broken by Buchholz, Koya, then drawing of lots.", "Koya, then TPN."),
        (
            "A round robin. Tie-breaks:\n1. Buchholz\n2. Koya\n3. Direct encounter\n",
            ":\n1. Koya\n2. Direct encounter\n",
        ),
        ("A round robin. Tie-breaks: Koya, Buchholz and direct encounter.", "Koya and direct"),
        ("Cuts follow Article 14.6 of C.07.", "Cuts follow Article 14 of C.07."),
        (f"# Ties\r\n\r\n**{LOTS}**\n", f"# Ties\r\n\r\n**{SHARED}**\n"),
        ("Bei weiterem Gleichstand entscheidet das Los.", "wird der Platz geteilt."),
    ],
)
def test_prose(before, after):
    assert after in fixed(before, "a.md")


@pytest.mark.parametrize(
    "text",
    [
        f"{SWISS}unplayed_rounds: {{dummy: own-score}}\n",
        f"{SWISS}text: {DUMMY} This is our provision under Article 16.6 of C.07.\n",
        f"{SWISS}remaining_ties: lots  # c07lint: ignore[drawing-of-lots]\n",
        f"{SWISS}text: Any remaining tie is decided by lot and the hall closes at nine.\n",
        f"{SWISS}text: {EDITION[:-1]}, with prizes shared equally.\n",
        "tiebreaks: [BH, SB]\nsections:\n- {name: A, system: swiss}\n- {system: round-robin}\n",
        "sections:\n- {system: round-robin, tiebreaks: &t [BH, SB]}\n"
        "- {system: swiss, tiebreaks: *t}\n",
    ],
)
def test_left_alone(text):
    assert fixed(text) == text


def test_a_place_that_sections_share_is_fixed_once():
    text = f"{ROBIN}tiebreaks: [BH, GE, SB]\nsections: [{{name: A}}, {{name: B}}]\n"
    assert fixed(text) == text.replace("BH, GE", "REP")


def test_a_named_document():
    Path("rules.md").write_text(LOTS)
    fixed(f"{SWISS}document: rules.md\ntext: Nine rounds are played.\n")
    assert Path("rules.md").read_text() == SHARED


def test_a_web_page_is_not_edited():
    page = f"<html><body><p>{LOTS}</p></body></html>"
    assert fixed(page, "a.html") == page


@pytest.mark.parametrize(
    ("mark", "encoding"),
    [(codecs.BOM_UTF8, "utf-8"), (codecs.BOM_UTF16_BE, "utf-16-be"), (b"", "cp1251")],
)
def test_bytes_link_and_mode_are_kept(mark, encoding):
    text = "name: Первенство\r\nsystem: swiss\ntiebreaks: [GE]"
    real = Path("real.yaml")
    real.write_bytes(mark + text.encode(encoding))
    real.chmod(0o640)
    mode = real.stat().st_mode
    link(real, "a.yaml")
    assert check("a.yaml", fix=True).fixed == 1
    assert real.read_bytes() == mark + text.replace("GE", "REP").encode(encoding)
    assert Path("a.yaml").is_symlink()
    assert real.stat().st_mode == mode
    assert len(list(Path().iterdir())) == 2


def test_a_read_only_file():
    Path("a.yaml").write_text(BOTH)
    Path("a.yaml").chmod(0o444)
    result = run("--fix")
    assert result.exit_code == 2
    assert "read-only" in result.output
    assert "warning[games-elected-to-play]" in result.output


def test_the_command():
    path = Path("a.yaml")
    path.write_text(BOTH)
    assert "Can be fixed: 1 with --fix and 1 with --unsafe-fixes." in run().output
    [event] = json.loads(run("--format", "json", "--select", "wording").output)["events"]
    assert [one["fix"] for one in event["findings"]] == ["safe", "unsafe"]

    shown = run("--diff", "--unsafe-fixes")
    assert shown.exit_code == 1
    assert "+tiebreaks: [BH, REP]\n+remaining_ties: shared\n" in shown.output
    assert path.read_text() == BOTH

    assert "Fixed 1 finding. Can be fixed: 1 with --unsafe-fixes." in run("--fix").output
    assert path.read_text() == BOTH.replace("GE", "REP")
    assert run("--diff").exit_code == 0


@pytest.mark.parametrize(
    ("fix", "cause"),
    [
        ("{safe: true}", "either `replace` or `remove`"),
        ("{replace: x, find: '('}", "not a regular expression"),
        ("{replace: '{{ tiebreak.cod }}'}", "cod"),
    ],
)
def test_a_faulty_fix_is_refused(fix, cause):
    with pytest.raises(Exception, match=cause):
        fixed(BOTH, rules=pack(fix), fix=True)


def test_a_fix_that_spoils_the_file_is_not_written():
    Path("a.yaml").write_text(BOTH)
    folder = pack("{replace: never, safe: true}", "statement", "statement.declared")
    report = check("a.yaml", rules=folder, select="own", fix=True)
    assert "would spoil" in report.unfixed[0].cause
    assert Path("a.yaml").read_text() == BOTH


def pack(fix, source="tiebreak", when="true"):
    Path("own").mkdir()
    rule = f"severity: note\nfor: {source}\nwhen: {when}\nmessage: m\nfix: {fix}\n"
    Path("own/rule.yaml").write_text(rule)
    return "own"


def test_a_compound_name_is_removed_whole():
    opening = "Das Turnier ist ein Rundenturnier.\n\nBei Punktgleichheit:\n\n1. Koya\n"
    text = opening + "2. Buchholz-Wertung\n3. Anzahl der Siege\n"
    assert fixed(text, "a.md") == opening + "2. Anzahl der Siege\n"
