"""Accepted findings stay quiet, and nothing else does."""

import json
import shutil
from pathlib import Path

import pytest

import c07lint
from c07lint import resources, sentences
from c07lint.facts.registry import sources
from c07lint.lint import Settings
from c07lint.lint.catalogue import rule_files
from c07lint.lint.shapes import record_shape
from c07lint.read.shorthand import trf_from_shorthand
from tests.running import run
from tests.shared import ROOT

HERE = Path(__file__).parent
NAMES = ["Ada Example", "Bo Sample", "Cy Fiction", "Di Madeup", "Ed Nobody", "Flo Unreal"]
BYE = "1: 3w1 F 2b1\n2: 4b1 Z 1w0\n3: 1b0 4w1 U\n4: 2w0 3b0 Z\n"
TWO_BYES = BYE.replace("Z", "F", 1)
RENUMBERED = "1: 3w0 2b0 Z\n2: 4b0 1w1 U\n3: 1b1 Z 4w0\n4: 2w1 F 3b1\n"
RULE = "full-point-bye-given"
PACK = """\
for: player
when: >-
  player.paired
  and player.rounds | selectattr("result", "in", ["full-point bye", "half-point bye"]) | list
severity: warning
message: "{{ player.label }} took a bye"
summary: "{{ matches | length }} players took a bye"
why: It is an example.
"""


@pytest.fixture(autouse=True)
def _in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def send(path, games=BYE, names=NAMES, head="012 Spring Open\n042 2026/06/01\n"):
    lines = trf_from_shorthand(f"192 FIDE_DUTCH\n{games}").splitlines()
    rows = (
        f"{one[:14]}{names[int(one[4:8]) - 1]:33}{one[47:]}" if one[:3] == "001" else one
        for one in lines
        if one[:3] not in ("012", "042")
    )
    Path(path).parent.mkdir(exist_ok=True)
    Path(path).write_text(head + "\n".join(rows) + "\n")


def check(path, **options):
    return c07lint.check(path, baseline="b.json", **{"select": RULE} | options)


def accept(path, **options):
    return check(path, update_baseline=True, **options)


def shown(report):
    found = (one for event in report.events for one in event.findings)
    return "\n".join(line for one in found for line in (one.message, *one.details))


def counts(report):
    return report.summary.accepted, report.summary.no_longer_found


def test_quiet_when_sent_again_renumbered_under_another_name():
    send("a.trf")
    assert c07lint.check("a.trf", select=RULE).exit_status("note") == 1
    assert accept("a.trf").exit_status("note") == 0
    send("july/b.trf", RENUMBERED, NAMES[3::-1], "022 Town\n012 SPRING  open\n042 2026/06/01\n")
    report = check("july")
    assert (shown(report), counts(report), report.events[0].verdict) == ("", (1, 0), "passed")


def test_a_further_player_is_named_alone():
    send("a.trf")
    accept("a.trf")
    send("a.trf", TWO_BYES)
    text = shown(check("a.trf"))
    assert "Bo Sample" in text
    assert "Ada" not in text


@pytest.mark.parametrize(
    "other",
    [
        {"head": "012 Autumn Open\n042 2026/06/01\n"},
        {"head": "012 Spring Open\n042 2026/06/02\n"},
        {"names": ["Ada Example", "Gil Other", "Hal Other", "Ivy Other"]},
    ],
)
def test_another_event_shares_nothing(other):
    send("a.trf")
    accept("a.trf")
    send("a.trf", **other)
    assert "Ada Example" in shown(check("a.trf"))


def test_nameless_events_are_known_by_their_games():
    send("a.trf", head="")
    accept("a.trf")
    send("b.trf", RENUMBERED, NAMES[3::-1], head="")
    assert not shown(check("b.trf"))
    send("a.trf", names=[NAMES[n] for n in (0, 2, 1, 3)], head="")
    assert "Ada Example" in shown(check("a.trf"))


def test_graver_is_new_and_milder_is_not():
    send("a.trf")
    for level in ("note", "warning", "error"):
        Path(level).write_text(f"severities: {{{RULE}: {level}}}")
    accept("a.trf", config="warning")
    assert not shown(check("a.trf", config="note"))
    assert shown(check("a.trf", config="error"))


def test_a_pack_outlasts_rewording_but_not_a_changed_value(monkeypatch):
    Path("own").mkdir()
    Path("own/high.yaml").write_text(PACK)
    send("a.trf")
    options = {"rules": "own", "select": "own"}
    assert counts(accept("a.trf", **options)) == (1, 0)
    Path("own/high.yaml").write_text(PACK.replace("took a bye", "has {{ player.rank }}"))
    monkeypatch.setattr(sentences._FORMS, "vformat", lambda *_: "reworded")
    send("a.trf", RENUMBERED, NAMES[3::-1])
    assert counts(check("a.trf", **options)) == (1, 0)
    send("a.trf", BYE.replace("F", "H"))
    assert counts(check("a.trf", **options)) == (0, 1)


def test_every_rule_is_known_by_values_alone(monkeypatch, request):
    from c07lint.baseline.entries import entries_of
    from c07lint.lint import linter
    from c07lint.lint.examples import trials
    from c07lint.tiebreak.codes import parse

    request.addfinalizer(parse.cache_clear)  # it would keep its messages as noise
    entries, finding = [], linter.finding

    def noting(rule, group, brief):
        entries.extend(entry for match in group for entry, _ in entries_of(rule, match))
        return finding(rule, group, brief)

    monkeypatch.setattr(linter, "finding", noting)
    monkeypatch.setattr(sentences._FORMS, "vformat", lambda *_: "xqz")
    for file in rule_files().values():
        for trial in trials(file.load()):
            if trial.bad and not trial.replays:
                trial.findings(Settings())
    assert entries
    assert [one for one in entries if "xqz" in json.dumps(one)] == []


def test_every_source_has_an_identity_of_its_own_fields():
    def exists(shape, how):
        for path in "|".join([*how.get("who", ()), *how.get("values", ())]).split("|"):
            inner = shape
            for step in filter(None, path.split(".")):
                inner = inner.fields[step]
        return all(exists(shape.fields[key].item, one) for key, one in how.get("each", {}).items())

    known = resources.data_file("identities.yaml")["sources"]
    assert all(exists(record_shape(one.shape), known[name]) for name, one in sources().items())


def test_a_further_wrong_value_in_an_accepted_column():
    shutil.copytree(ROOT / "examples/open", "open")
    table = Path("open/standings.csv")
    rows = [line.split(",") for line in table.read_text().splitlines()]

    def spoil(row, value):
        rows[row][-1] = value
        table.write_text("\n".join(map(",".join, rows)))
        return check("open", select="tiebreak-value-differs")

    accept("open", select="tiebreak-value-differs")
    assert shown(spoil(1, "1"))
    accept("open", select="tiebreak-value-differs")
    assert not shown(spoil(1, "1"))
    assert counts(spoil(2, "1")) == (1, 0)
    assert spoil(2, "1").events[0].findings[0].line == 3
    assert counts(spoil(1, "2")) == (0, 1)


def test_an_update_keeps_other_events_and_rules_and_drops_what_is_mended():
    send("june/a.trf", TWO_BYES)
    accept("june")
    june = Path("b.json").read_text()
    accept("june", select="repeat-pairing")
    assert Path("b.json").read_text() == june
    send("july/a.trf", head="012 Summer Open\n042 2026/07/01\n")
    assert counts(accept("july")) == (1, 0)
    assert counts(check("june")) == (2, 0)
    send("june/a.trf")
    assert counts(accept("june")) == (1, 1)
    assert "Bo Sample" not in Path("b.json").read_text()


def test_workers_and_copies_give_the_same_file():
    for number in range(14):
        send(f"in/{number}.trf", head=f"012 Open {number // 2}\n042 2026/06/01\n")
    accept("in", jobs=2)
    spread = Path("b.json").read_text()
    assert spread.count(RULE) == 7
    assert counts(check("in", jobs=2)) == (14, 0)
    Path("b.json").unlink()
    accept("in")
    assert Path("b.json").read_text() == spread


def test_a_further_missing_record_is_new_and_a_mended_one_is_not():
    options = {"select": "report-field-missing"}
    head = "012 Spring Open\n042 2026/06/01\n"
    send("a.trf", head=f"{head}022 Town\n")
    accept("a.trf", **options)
    send("a.trf", head=f"{head}022 Town\n032 NED\n")
    assert not shown(check("a.trf", **options))
    send("a.trf", head=head)
    assert "(022)" in shown(check("a.trf", **options))


def test_games_sent_twice_can_be_accepted():
    send("in/a.trf")
    send("in/b.trf")
    assert not shown(accept("in", select=None))
    report = check("in", select=None)
    assert (shown(report), report.summary.no_longer_found) == ("", 0)


def test_unchecked_stays_unchecked():
    Path("a.yaml").write_text("name: Open\nsystem: swiss\nstandings: t.csv\n")
    Path("t.csv").write_text("Rank,Name,Points\n1,Ada Example,\n2,Bo Sample,\n")
    report = accept("a.yaml", select="nothing-checked")
    assert (counts(report), report.events[0].verdict) == ((1, 0), "unchecked")


def test_the_posting_verdict_follows_what_is_left():
    send("a.trf", "1: 3w1 2b= 3b\n2: 4b1 1w= 4w\n3: 1b0 4w1 1w\n4: 2w0 3b0 2b\n")
    assert c07lint.check("a.trf").events[0].new_round.verdict == "blocked"
    assert accept("a.trf", select=None).events[0].new_round.verdict == "ready"


def test_the_command_and_a_baseline_in_the_folder():
    send("in/a.trf")
    assert run("check", "in", "--baseline", "in/b.yaml").exit_code == 2
    assert run("check", "in", "--update-baseline").exit_code == 2
    assert run("check", "in", "--baseline", "in/b.yaml", "--update-baseline").exit_code == 0
    assert run("check", "in", "--baseline", "in/b.yaml", "-o", "in/b.yaml").exit_code == 2
    result = run("check", "in", "in/b.yaml", "--baseline", "in/b.yaml")
    assert result.exit_code == 0
    assert "Checked 1 event: no findings. The baseline hid " in result.stdout


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('"version": 1', '"version": 2', "format version 2"),
        ('"note"', '"grave"', "damaged"),
        ('"about"', "about", "damaged"),
        ('{\n  "format": "c07lint-baseline"', '{\n  "format": "other"', "not a c07lint baseline"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_kept(old, new, said):
    send("a.trf")
    text = (HERE / "version-1.json").read_text()
    line = text[: text.index(old)].count("\n") + 1
    Path("b.json").write_text(spoilt := text.replace(old, new, 1))
    with pytest.raises(c07lint.InputError, match=f"b.json:{line}: .*{said}"):
        accept("a.trf")
    assert Path("b.json").read_text() == spoilt


def test_version_1_still_opens():
    """The file is frozen: users hold its like."""
    shutil.copy(HERE / "version-1.json", "b.json")
    send("a.trf", TWO_BYES)
    send("b.trf", head="")
    report = check(["a.trf", "b.trf"])
    assert (shown(report), counts(report)) == ("", (3, 0))
