"""The general sources, and the header of a TRF on `event`."""

import pytest

from c07lint.event.event import build_event
from c07lint.event.options import Options
from c07lint.facts import Audit
from c07lint.facts.event import event_fact
from c07lint.facts.registry import sources
from c07lint.lint.sandbox import evaluate
from c07lint.lint.shapes import record_shape
from tests.read.trf.build import GAME, marked, read, row, team
from tests.running import checked, write

NO_ID = """
title: A player has no FIDE ID
severity: error
for: player
when: event.has_trf and not player.fide_id
at: player.places.fide_id
message: "{{ player.label }} has no FIDE ID"
"""
ROUNDS = "1: 2b1 3wW H\n2: 1w0 U 3w+\n3: Z 1bL 2b-"


def facts(source, *parts):
    event = build_event(None, read(*parts), None, Options())
    if source == "event":
        return [event_fact(event, event.governing)]
    return list(sources()[source].collect(Audit(event)))


def values(source, expression, *parts):
    return [evaluate(expression, {source: fact}) for fact in facts(source, *parts)]


def line(sex="w", title="", fide_id="12345678", born="1990/01/02", name="Example, Ada"):
    return f"001    1 {sex:1}{title:>3} {name:33} 2100 fid {fide_id:>11} {born:10}  0.0    1"


@pytest.mark.parametrize("source", ["player", "game", "round", "event"])
def test_facts_hold_exactly_the_documented_fields(source):
    shape = record_shape(sources()[source].shape)
    assert {*facts(source, ROUNDS)[0], "related"} == set(shape.fields)


@pytest.mark.parametrize(
    ("written", "field", "value"),
    [
        ({}, "federation", "FID"),
        ({}, "fide_id", "12345678"),
        ({"fide_id": "0"}, "fide_id", None),
        ({"sex": "W"}, "sex", "f"),
        ({"sex": "?"}, "sex", None),
        ({"sex": "?"}, "written.sex", "?"),
        ({"title": "wg"}, "title", "WGM"),
        ({"title": "1N"}, "title", None),
        ({}, "birth_date", "1990-01-02"),
        ({"born": "01/02/1990"}, "birth_date", None),
        *(
            ({"born": born}, "born", 1990)
            for born in ("1990/01/02", "1990", "1990/00/00", "02.01.1990", "19900102", "19900000")
        ),
        *(({"born": born}, "born", None) for born in ("", "0000/00/00", "unknown", "02.01.55")),
    ],
)
def test_field_of_a_player(written, field, value):
    assert values("player", f"player.{field}", line(**written)) == [value]


def test_fields_are_found_where_a_name_is_padded_by_bytes():
    text = line(name="Éxämple, Åda").replace("    2100", " 2100")
    (place,) = values("player", "player.places.born", text)
    assert marked(place) == "1990/01/02"


def test_players_of_a_team():
    rows = (row("   2 w 1"), row("   1 b 0", number=2))
    teams = (team(1, [1]), team(2, [2], "Pawns"), "192 FIDE_TEAM")
    assert values("player", "player.team", *rows, *teams) == ["Rooks", "Pawns"]


def test_games():
    asked = "[game.round, game.white.number, game.white_result, game.rated, game.forfeited]"
    assert values("game", asked, ROUNDS) == [
        [1, 2, "loss", True, False],
        [2, 1, "win", False, False],
        [3, 2, "forfeit win", False, True],
    ]


def test_rounds():
    asked = "[round.played, round.forfeited, round.byes, round.absent, round.last]"
    expected = [[1, 0, 0, 1, False], [1, 0, 1, 0, False], [0, 1, 1, 0, True]]
    assert values("round", asked, ROUNDS) == expected


@pytest.mark.parametrize(
    ("dates", "days"),
    [
        (f"{'':88}26/06/01  26/06/02  26/06/13", [1, 2, 13]),
        (f"{'':88}26/06/01{'':12}26/06/03", [1, None, 3]),
        (f"{'':98}26/06/02  soon", [None, 2, None]),
        (f"{'':86}2026/06/012026/06/022026/06/03", [1, 2, 3]),
        (" 11.25.02 11.26.02", [None, None, None]),
        (" 01.06.26 02.06.26", [1, 2, None]),
        (" 01. 06. 26  02. 06. 26", [1, 2, None]),
    ],
)
def test_round_dates(dates, days):
    found = values("round", "round.date", f"042 2026/06/01\n132{dates}", ROUNDS)
    assert found == [day and f"2026-06-{day:02}" for day in days]


@pytest.mark.parametrize(
    ("header", "field", "value"),
    [
        ("022 Exampleton", "venue", "Exampleton"),
        ("032 fid", "federation", "FID"),
        ("102 IA Ada Example", "chief_arbiter", "IA Ada Example"),
        ("102", "chief_arbiter", None),
        ("112 Ben Sample\n112 Cy Specimen", "deputy_arbiters", ["Ben Sample", "Cy Specimen"]),
        ("122 90+30", "time_control", "90+30"),
        ("072 2 (of 2)", "declared_rated_players", 2),
        ("072 some", "declared_rated_players", None),
        ("042 25/05/2026\n052 02/06/2026", "last_day", "2026-06-02"),
        ("042 2026/06/05\n052 2026/06/01", "last_day", "2026-06-01"),
        ("052 02/06/2026", "last_day", None),
        ("052 soon", "written.last_day", "soon"),
    ],
)
def test_field_of_the_header(header, field, value):
    assert values("event", f"event.{field}", header, GAME) == [value]


def test_missing_record_is_placed_in_the_file():
    asked = "[event.places.venue, event.places.chief_arbiter]"
    ((venue, arbiter),) = values("event", asked, "022 Exampleton", GAME)
    assert (marked(venue), str(arbiter)) == ("Exampleton", "event.trf")


def test_no_fide_id_is_one_file(tmp_path):
    write(tmp_path, **{"national/no-id_yaml": NO_ID})
    trf = tmp_path / "event.trf"
    trf.write_text(line(fide_id="") + "\n")
    (finding,) = checked(trf, "--rules", tmp_path / "national", "--select", "national")["findings"]
    assert (finding["message"], finding["line"]) == ("Example, Ada (1) has no FIDE ID", 1)
