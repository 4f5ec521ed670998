"""YAML as people type it means what the same file in the schema's spellings does."""

from dataclasses import replace
from datetime import date

import pytest

import c07lint
from c07lint.event.options import as_date
from c07lint.lint.settings import load_settings
from c07lint.model.errors import InputError, UsageError
from c07lint.read.regulations import files_named, read_regulations
from c07lint.read.yaml.detect import looks_like_regulations
from c07lint.read.yaml.file import load_yaml


def read(text):
    head = "" if "system" in text.lower() else "\nsystem: swiss"
    return read_regulations("open.yaml", (text + head).encode())


def meaning(text):
    return [repr(replace(one, spans={}, source=None)) for one in read(text)]


def category(keys):
    return f"prizes:\n  categories:\n    - {{name: A, places: [5], {keys}}}"


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("remaining_ties: Lots", "remaining_ties: lots"),
        ("Remaining ties: Playoff", "remaining_ties: play-off"),
        ("SYSTEM: Round Robin", "system: round-robin"),
        ("system: team_swiss", "system: team-swiss"),
        ("chief-arbiter: Ada Example", "chief_arbiter: Ada Example"),
        ("prizes: {Split: Hort}", "prizes: {split: hort}"),
        ("scoring: {primary: Game Points}", "scoring: {primary: GP}"),
        (category("sex: F"), category("sex: f")),
        (category("sex: Female, born from: '2010'"), category("sex: f, born_from: 2010")),
        (category("players: 4"), category("players: [4]")),
        ('rounds: "9"', "rounds: 9"),
        ("rounds: 9.0", "rounds: 9"),
        ("unrated: 1.400", "unrated: 1400"),
        ("participants: 1,200", "participants: 1200"),
        ("scoring:\n  win: 1½\n  draw: 0,75", "scoring: {win: 1.5, draw: 0.75}"),
        ("scoring: {draw: 0,25, loss: 0}", "scoring: {draw: 0.25, loss: 0}"),
        ("byes: {pairing_allocated: 1/2}", "byes: {pairing_allocated: 0.5}"),
        ("byes: {half_point: {last_round: '-2'}}", "byes: {half_point: {last_round: -2}}"),
        ("byes: {half_point: No, full_point: YES}", "byes: {half_point: false, full_point: true}"),
        ("rated: no\nname: no", "rated: false\nname: 'no'"),
        ("start: 13/06/2026", "start: 2026-06-13"),
        ("start: 06/13/2026", "start: 2026-06-13"),
        ("start: 06/06/2026", "start: 2026-06-06"),
        ("start: 20260601", "start: 2026-06-01"),
        ("start: 1.6.2026", "start: 2026-06-01"),
        ("start: 1-Jun-26", "start: 2026-06-01"),
        ("start: Monday, June 1st, 2026 at 10:00", "start: 2026-06-01"),
        ("start: 1 June 2026\nend: 9 июня 2026", "start: 2026-06-01\nend: 2026-06-09"),
        ("start: Sonntag, 1. März 2026", "start: 2026-03-01"),
        ("start: mardi 1er décembre 2026", "start: 2026-12-01"),
        ("start: martes, 1 de septiembre de 2026", "start: 2026-09-01"),
        ("start: 1º giugno 2026", "start: 2026-06-01"),
        ("start: 1.º de outubro de 2026", "start: 2026-10-01"),
        ("start: 1 мая 2026 г.", "start: 2026-05-01"),
        ("start: 2 de junio de 2026, martes", "start: 2026-06-02"),
        ("start: 2026, 2 June", "start: 2026-06-02"),
        ("rated: Sí\nbyes: {half_point: Нет}", "rated: true\nbyes: {half_point: false}"),
        ("playoff: {places: 1}", "playoff: {places: [1]}"),
        ("playoff:\n  places: 1, 2", "playoff: {places: [1, 2]}"),
        ("scoring:\n  match_points: 3, 1, 0", "scoring: {match_points: [3, 1, 0]}"),
        ("sections: {Name: A, Rounds: '5'}", "sections: [{name: A, rounds: 5}]"),
        ("prizes: {places: Book, trophies: Cup}", "prizes: {places: [Book], trophies: [Cup]}"),
        (
            "prizes: {places: ['500', 300 EUR, €200, 1 100 euros, '1.500,50 €'], currency: EUR}",
            "prizes: {places: [500, 300, 200, 1100, 1500.5], currency: EUR}",
        ),
        ("prizes:\n  places: €500, €300", "prizes: {places: [500, 300], currency: EUR}"),
        ("prizes: {places: [€5,€3]}", "prizes: {places: [5, 3], currency: EUR}"),
        ("prizes: {currency: GEL, minimum: 40 GEL}", "prizes: {currency: GEL, minimum: 40}"),
        ("prizes: {currency: CAD, places: $50}", "prizes: {currency: CAD, places: [50]}"),
        ("name: &n '9'\nrounds: *n", "name: '9'\nrounds: 9"),
    ],
)
def test_it_means_what_it_says(typed, clean):
    assert meaning(typed) == meaning(clean)


def test_what_needs_no_reading_stays_as_typed():
    [event] = read("extra: {Rated: yes}\nprizes: {places: [2 books, 1 DVD]}\nvenue: 0,5")
    assert (event.extra, event.venue) == ({"Rated": "yes"}, "0,5")
    assert event.prizes.places == ("2 books", "1 DVD")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("start: 01/06/2026", "`01/06/2026` could be 1 June 2026 or 6 January 2026"),
        ("start: 1-9 June 2026", "must be a date"),
        ("start: 1-9 June", "must be a date"),
        ("start: June 2026", "must be a date"),
        ("end: 01.06.2026 - 09.06.2026", "must be a date"),
        ("start: 2026-13-06", "is not a date"),
        ("rounds: 1,000", "`1,000` could be 1000 or 1"),
        (category("rating_below: 2.000"), "`2.000` could be 2000 or 2"),
        ("rounds: 9½", "must be a whole number"),
        ("prizes: {places: ['1,500']}", "`1,500` could be 1500 or 1.5"),
        ("prizes: {places: [€1.500]}", "`€1.500` could be 1500 or 1.5"),
        ("prizes: {minimum: 1,500}", "`1,500` could be 1500 or 1.5"),
        ("prizes: {places: [€1,500]}", "could be one prize or two"),
        ("prizes: {places: [1,500 EUR]}", "could be one prize or two"),
        ("prizes: {places: 500 300 100}", "could be one entry or several"),
        ("prizes:\n  places: 500, Book", "could be one entry or several"),
        ("prizes: {places: [$500], currency: EUR}", "not in the currency of the prizes, `EUR`"),
        ("prizes: {places: [€500, £300]}", "not in the currency of the prizes, `EUR`"),
        ("rounds: 9\nRounds: 7", "`Rounds` repeats `rounds` of line 1"),
        ("Version: '2'\nnovelty: 1", "newer c07lint"),
    ],
)
def test_what_is_in_doubt_is_refused_once(typed, cause):
    with pytest.raises(InputError) as refusal:
        read(typed)
    [problem] = refusal.value.problems
    assert cause in problem.cause


def test_a_value_keeps_its_place():
    text = 'Start: 1 June 2026\nPlay-off:\n  Finish: 17, 4\nRounds: "9"'
    [event] = read(text)
    keys = ("start", "playoff", "playoff.finish.1", "rounds")
    shown = [text[slice(*event.spans[key].offsets)] for key in keys]
    assert shown == ["1 June 2026", "Play-off", "4", "9"]


def test_it_is_known_for_regulations_and_names_its_files_even_if_broken():
    text = "Results: open.trf\nSections:\n  - System: Round Robin\n    Rounds: many\n"
    assert looks_like_regulations(text)
    assert files_named(load_yaml("open.yaml", text.encode())) == ("open.trf",)


def test_a_fix_changes_only_its_own_value(tmp_path):
    path = tmp_path / "open.yaml"
    text = (
        "System: Round Robin\nStart: 13/06/2026\nTie-breaks: [DE, BH, SB]\nRemaining ties: Lots\n"
    )
    path.write_text(text)
    c07lint.check(path, fix=True, unsafe_fixes=True)
    assert path.read_text() == text.replace("BH, ", "").replace("Lots", "shared")


def test_lots_among_the_tiebreaks_are_sent_to_their_key(tmp_path):
    path = tmp_path / "open.yaml"
    path.write_text("system: swiss\ntiebreaks: [BH, Lots]\n")
    [finding] = c07lint.check(path, select=["unknown-tiebreak"]).events[0].findings
    assert "`remaining_ties: lots`" in finding.help


def test_settings_are_read_in_the_same_way(tmp_path):
    path = tmp_path / "settings.yaml"
    path.write_text("Ignore: repeated-tiebreak\nSeverities: {drawing-of-lots: Error}\n")
    settings = load_settings(path)
    assert settings.ignore == {"repeated-tiebreak"}
    assert settings.severities == {"drawing-of-lots": "error"}


def test_options_take_the_same_dates():
    assert as_date("13/06/2026") == as_date("13 juin 2026") == date(2026, 6, 13)
    with pytest.raises(UsageError, match="could be 1 June 2026 or 6 January 2026"):
        as_date("01/06/2026")
