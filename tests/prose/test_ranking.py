"""Which of several dates or counts a text is taken to mean."""

import pytest

from tests.prose.reading import read

EN = "The club invites all of the players in the town.\n\n"
DE = "Der Verein lädt alle Spieler aus der Stadt ein.\n\n"
FRONT_MATTER = '---\ntitle: "The open that is held in the town for all of the players"\n'
FRONT_MATTER += "date: 2026-02-02\n---\n\n"


def value(text, key):
    provision = read(text).provisions.get(key)
    return provision and provision.value


@pytest.mark.parametrize(
    ("text", "first"),
    [
        (EN + "Entries close on 2 May 2026.\n\nDate: 16 May 2026", "2026-05-16"),
        (EN + "When\n\n16 May 2026\n\nFees\n\nPay by 2 May 2026.", "2026-05-16"),
        (EN + "Round 1: 5 May 2026\nRound 2: 12 May 2026", "2026-05-05"),
        (EN + "Saturday 16 May 2026\n9:00 Registration\n10:00 Round 1\n", "2026-05-16"),
        ("Elm Open, 15-17 May 2026, Station Hotel\n\n" + EN, "2026-05-15"),
        ("Monday, 2 March 2026\n\n" + EN + "The open is held on 16 May 2026.", "2026-05-16"),
        ("Elm Cup 2026\n\n" + EN + "Rounds on 5 and 19 May and 2 June.", "2026-05-05"),
        ("Elm League 2025/26\n\n" + EN + "Play starts on 13 January.", "2026-01-13"),
        ("Elm Cup 2025\n\n" + EN + "Play starts on Tuesday 13 January.", "2026-01-13"),
        (EN + "Enter by 20 December 2025. The open is held on 3 January.", "2026-01-03"),
        (EN + "Date: Saturday 06/05/2027", "2027-06-05"),
        (EN + "Date: 06/05/2026\nEntries close on 28/04/2026.", "2026-05-06"),
        (EN + "Date: 06/05/2026\nEntries close on 05/28/2026.", "2026-06-05"),
        (EN + "Dates: 01/06/2026 - 07/06/2026", "2026-06-01"),
        (EN + "Date: 06.05.2026", "2026-05-06"),
        (DE + "Datum\n\n06.03.2026 – 08.03.2026\n\nOrt", "2026-03-06"),
        (EN + "Venue: the hall. Date: Sat. 16th May, 2026. Fee: £10", "2026-05-16"),
        (EN + "Last date: 10 May 2026\nDates: 16-17-18 May 2026", "2026-05-16"),
        (EN + "Start date: 16-May-2026", "2026-05-16"),
        (EN + "Date: 16th May '26", "2026-05-16"),
        ("Elm Chess Club\n16 May 2026\nTown Hall\n\n" + EN, "2026-05-16"),
        (EN + "All games must be played by 30 April 2026.", None),
        (EN + "The prize giving is held on 18 May 2026.", None),
        (DE + "Berlin, den 03.02.2026\nDer Vorstand", None),
        (DE + "Termin: 16. 05. 2026", "2026-05-16"),
        ("Pokal 2026\n\n" + DE + "1. Runde: Sa 16.5. um 10 Uhr", "2026-05-16"),
        (FRONT_MATTER + EN + "It is held on 16 May 2026.", "2026-05-16"),
        (DE + "Termin: 7/3/26", "2026-03-07"),
        ("Pokal 2026\n\n" + DE + "Termine: 03.03., 17.03., 14.04.", "2026-03-03"),
        (EN + "The event is for players born on or after 1 January 2012.", None),
        (EN + "These rules were amended on 4 May 2025.", None),
        ("Elm Cup 2026\n\n" + EN + "The cup is held on 1 May of each year.", None),
        ("Elm Cup 2026\n\n" + EN + "It is held on Monday 16 May.", None),
    ],
)
def test_first_day(text, first):
    assert str(value(text, "start")) == str(first)


def test_a_date_that_can_be_read_two_ways_is_unsettled():
    assert "start" in read(EN + "Date: 06/05/2026").unsettled


def test_a_timetable_gives_the_last_day():
    text = EN + "Round 1: 5 May 2026\nRound 2: 12 May 2026\nRound 3: 19 May 2026"
    assert str(value(text, "end")) == "2026-05-19"


def test_an_earlier_day_in_a_lower_place_leaves_doubt():
    start = read(EN + "Date: 16 May 2026\n\nRound 1 is on 9 May 2026.").provisions["start"]
    assert (str(start.value), start.sure) == ("2026-05-16", False)


@pytest.mark.parametrize(
    ("text", "rounds", "sure"),
    [
        ("Two rounds a day are played. It is a Swiss of 9 rounds.", 9, True),
        ("It is a Swiss of 9 rounds. Byes may be requested for up to two rounds.", 9, True),
        ("It is a Swiss of 9 rounds. The junior event has 5 rounds.", 9, False),
    ],
)
def test_rounds(text, rounds, sure):
    found = read(text).provisions["rounds"]
    assert (found.value, found.sure) == (rounds, sure)


def test_bye_limits():
    text = "A player may request a bye twice. Such a bye scores half a point."
    assert value(text, "byes.half_point.max") == 2
    text = "Se puede pedir un bye de medio punto en las 4 primeras rondas del torneo."
    assert value(text, "byes.half_point.last_round") == 4


def test_norms_for_national_grades_are_not_title_norms():
    assert value("В турнире можно выполнить нормы спортивных разрядов.", "norms") is None
    assert value("В турнире можно выполнить норму международного мастера.", "norms") is True


@pytest.mark.parametrize(
    ("tie", "places"),
    [
        ("for first place", (1,)),
        ("for the title", (1,)),
        ("for first or second place", (1, 2)),
        ("for the first three places", (1, 2, 3)),
        ("for the top 3 places", (1, 2, 3)),
        ("on points", None),
    ],
)
def test_play_off_places(tie, places):
    text = f"A tie {tie} is decided by a play-off of two games."
    assert value(text, "playoff.places") == places
