import re
from dataclasses import replace

import pytest

from c07lint import resources
from c07lint.cli.note_files import file_stem
from c07lint.lint import Settings
from c07lint.lint.catalogue import rule_files
from c07lint.lint.examples import trials
from c07lint.model.errors import Problem, unforeseen
from c07lint.model.report import EventReport, Report
from c07lint.model.span import Span
from c07lint.report.notes import notes
from c07lint.report.plain import advice, plain_problem, statement
from tests.running import run, write

TECHNICAL = re.compile(r"--[a-z]|c07lint|`|YAML|\b[a-z]+_[a-z]+\b|\"[a-z_]+:|\{")
EVENT = EventReport("Open", None, ["a"], "", "", "", None, None, None, None, None, [], [], [], None)
REMATCH = "1: 2w1 3b1 2b1\n2: 1b0 4w1 1w0\n3: 4w1 1w0 4b=\n4: 3b0 2b0 3w="


def regulations(name, tiebreaks="[BH]"):
    return f"name: {name}\nstart: 2026-06-01\nsystem: round-robin\ntiebreaks: {tiebreaks}\n"


def files(folder):
    return {path.name: path.read_text("utf-8") for path in folder.iterdir()}


@pytest.mark.parametrize("name", rule_files())
def test_no_rule_needs_a_terminal_to_be_understood(name):
    rule = rule_files()[name].load()
    for trial in (one for one in trials(rule) if one.bad):
        # The page shows notes too, so they are held to the same.
        found = [replace(one, severity="error") for one in trial.findings(Settings())]
        (note,) = notes(Report([replace(EVENT, findings=found)], []))
        if rule.group != "meta":  # these quote the user's own comment
            assert not TECHNICAL.findall(note.text or ""), note.text
        assert not re.findall("--[a-z]|c07lint |`", note.text or ""), note.text
        if any(one.help for one in found) and name != "replay-skipped":
            assert "What to do: " in note.text


@pytest.mark.parametrize(
    "topic",
    ["coverage", "notices", "pairings", "posting", "prize_list", "not_computed", "rating_report"],
)
def test_no_remark_on_an_event_needs_a_terminal(topic):
    for sentence in resources.data_file(f"sentences/{topic}.yaml").values():
        assert not TECHNICAL.findall(statement(re.sub(r"\{.*?\}", "X", sentence))), sentence


def test_the_sender_of_an_unreadable_archive_is_not_told_to_ask_for_it():
    for key, text in resources.data_file("sentences/containers.yaml").items():
        if key.endswith("-help") and key != "not-fixed-help":
            (note,) = notes(Report([], [Problem(Span("a.zip"), "It is bad", text)]))
            assert not re.search(r"(?i)\bask\b|check th|--", note.text), note.text


def test_help_without_advice_keeps_what_can_be_followed():
    text = "Ask the arbiter. Write `byes: {max: 1}`. Run `c07lint explain`. Use --date. Enter `H`."
    assert advice(text) == 'Ask the arbiter. Enter "H".'


def test_users_text_is_not_taken_for_an_option():
    assert statement("`Ada--date Example` is not there") == '"Ada--date Example" is not there'


def test_our_own_fault_is_not_laid_on_the_organiser():
    problem = plain_problem(unforeseen("a.trf", KeyError("x")))
    assert problem == Problem(
        Span("a.trf"), "The check itself failed on this file, which may be sound"
    )


def test_a_note_names_the_players_the_article_and_the_cure(tmp_path):
    write(tmp_path, inbox__open_trf=REMATCH, inbox__open_yaml="name: Open\nsystem: swiss\n")
    run("check", tmp_path / "inbox", "--notes", tmp_path / "notes")
    note = files(tmp_path / "notes")["Open.txt"]
    assert re.search(r"To correct: .*\(open\.trf, line \d+\)", note)
    assert "(1)" in note and "Article: C.04" in note and "What to do: Check whether" in note
    assert str(tmp_path) not in note


def test_an_unreadable_file_gets_a_note_and_a_sound_one_does_not(tmp_path):
    sound = regulations("Cup", "[SB, DE]") + "remaining_ties: shared"
    write(tmp_path, inbox__a__open_xlsx="PK\x03\x04 cut", inbox__b__cup_yaml=sound)
    assert run("check", tmp_path / "inbox", "--notes", tmp_path / "notes").exit_code == 2
    ((name, note),) = files(tmp_path / "notes").items()
    assert name == "open.txt" and "could not read it" in note and not TECHNICAL.search(note)


@pytest.mark.parametrize(
    ("subject", "stem"),
    [
        ("../Open: A/B\\C.", "Open-A-B-C"),
        ("Кубок Примера, 2026", "Кубок-Примера-2026"),
        ("nul", "nul-event"),
        ("COM¹.", "COM1-event"),
        ("...", "event"),
        ("я" * 300, "я" * 60),
    ],
)
def test_file_names(subject, stem):
    assert file_stem(subject) == stem


def test_namesakes_get_a_note_each_and_keep_it_when_one_is_mended(tmp_path):
    write(tmp_path, a__r_yaml=regulations("Open"), b__r_yaml=regulations("OPEN"))
    folder = tmp_path / "notes"
    first = run("check", tmp_path, "--notes", folder)
    before = files(folder)
    assert set(before) == {"Open.txt", "OPEN-2.txt"}
    second = run("check", tmp_path, "--notes", folder)  # the notes lie in the inbox
    assert files(folder) == before
    assert second.stdout.split("Summary")[0] == first.stdout.split("Summary")[0]
    write(tmp_path, a__r_yaml=regulations("Open", "[SB]") + "remaining_ties: shared")
    assert "Open.txt no longer applies" in run("check", tmp_path, "--notes", folder).stderr
    assert files(folder) == before


@pytest.mark.parametrize("edited", [False, True])
def test_the_users_own_file_is_never_overwritten(tmp_path, edited):
    write(tmp_path, r_yaml=regulations("Open"))
    folder, own = tmp_path / "notes", "Dear Ada,\n"
    run("check", tmp_path / "r.yaml", "--notes", folder)
    note = files(folder)["Open.txt"]
    write(folder, Open_txt=own + note * edited)
    for _ in range(2):
        assert "it stays" in run("check", tmp_path / "r.yaml", "--notes", folder).stderr
        assert files(folder) == {"Open.txt": own + note * edited, "Open-2.txt": note}


def test_a_file_is_no_folder_for_notes(tmp_path):
    write(tmp_path, r_yaml=regulations("Open"))
    result = run("check", tmp_path / "r.yaml", "--notes", tmp_path / "r.yaml")
    assert result.exit_code == 2 and "it is not a folder" in result.stderr
