"""A table that takes the other reading of an open point gets a note, and no error.

Every order and value is worked out from the rule's text under that other reading.
"""

from typing import NamedTuple

import pytest

from c07lint.facts.circumstances import CIRCUMSTANCES
from c07lint.facts.diagnosis import departures
from c07lint.tiebreak.editions import switch_in_words
from tests.events import ALL_PLAYED, ROUND_ROBIN, SWISS, WITH_BYES
from tests.facts.support import said
from tests.running import checked, run, write

NOW, IN_2025, IN_2022 = "042 2026/06/01\n", "042 2025/06/01\n", "042 2022/06/01\n"
TEAM_SWISS, TEAM_ROUND_ROBIN = "192 CUSTOM_TEAM_SWISS_MP\n", "192 BERGER_TEAM_ROUNDROBIN\n"
NAMES = ("Ash", "Box", "Elm", "Fir", "Oak")


class Games(NamedTuple):
    text: str
    points: tuple
    teams: bool = False

    def under(self, header):
        return self._replace(text=header + self.text)


def players(header, rows, points, ratings=()):
    lines = rows.splitlines()
    if ratings:
        lines = [f"{line} rating={rating}" for line, rating in zip(lines, ratings, strict=True)]
    return Games(header + "\n".join(lines), points)


def teams(header, *rows):
    """A row is match points, game points, and the matches as record 801 has them."""
    lines = (
        f"801 {number:2} {NAMES[number - 1]}  {match_points}  {game_points:.1f}  {matches}"
        for number, (match_points, game_points, matches) in enumerate(rows, 1)
    )
    return Games(NOW + header + "\n".join(lines), tuple(row[0] for row in rows), teams=True)


RATINGS = (2000, 1900, 1800, 1400)
FORFEIT = players(
    ROUND_ROBIN,
    "1: 4w+ 2w0 3b1\n2: 3w0 1b1 4b1\n3: 2b1 4w0 1w0\n4: 1b- 3b1 2w0",
    (2, 2, 1, 1),
    RATINGS,
)
BOTH_LOSE = "1: 3w{0} 2b=\n2: 4b0 1w=\n3: 1b{0} 4w1\n4: 2w1 3b0"
DOUBLE_FORFEIT = players(NOW + SWISS, BOTH_LOSE.format("-"), (0.5, 0.5, 1, 1))
NIL_NIL = players(NOW + SWISS, BOTH_LOSE.format("0"), (0.5, 0.5, 1, 1))
PLAIN = players(NOW + SWISS, ALL_PLAYED, (2, 1.5, 2.5, 1.5, 1, 0.5))
BYES = players(SWISS, WITH_BYES, (2.5, 2.5, 2, 0.5, 1.5))
NO_GAME = players(NOW + SWISS, "1: 2w1\n2: 1b0\n3: Z", (1, 0, 0))
LAST_FORFEITED = players(
    NOW + SWISS, "1: 3w1 2b+\n2: 4b1 1w-\n3: 1b0 4w1\n4: 2w0 3b0", (2, 1, 1, 0)
)
ODD_FIELD = players(NOW + ROUND_ROBIN, "1: Z 2w1 3b1\n2: 3w1 1b0 Z\n3: 2b0 Z 1w0", (2, 1, 0))
LOST_TO_BOTH = players(NOW + SWISS, "1: U 2w0 3b0\n2: Z 1b1 Z\n3: Z Z 1w1", (1, 1, 1))
TWO_FORFEITS = players(NOW + SWISS, "1: 3w0 2b+ Z\n2: Z 1w- 3b+\n3: 1b1 Z 2w-", (1, 1, 1))
BYE_AND_LOSS = players(NOW + SWISS, "1: U 2b0\n2: 3w0 1w1\n3: 2b1 U", (1, 1, 2), [2000] * 3)
THREE_FOR_A_WIN = players(
    NOW + SWISS + "162  W 3.0    D 1.0    L 0.0\n",
    "1: 4w= 2b= 3w=\n2: 5b1 1w= 4b=\n3: 6w1 5b1 1b=\n"
    "4: 1b= 6w1 2w=\n5: 2w0 3w0 6b1\n6: 3b0 4b0 5w0",
    (3, 5, 7, 5, 3, 0),
    [2000] * 6,
)
ABSENCE = players(
    SWISS, "1: 3w1 2b1 Z\n2: 4b1 1w0 3b1\n3: 1b0 4w1 2w0\n4: 2w0 3b0 U", (2, 2, 1, 1), RATINGS
)
OPEN_GAME = players(NOW + SWISS, "1: 3w1 2b\n2: 4b1 1w\n3: 1b0 4w=\n4: 2w0 3b=", (1, 1, 0.5, 0.5))
# Game points leave Ash, Box and Elm level. Among them they have 4, 2 and 0 match points, but
# 5, 5.5 and 1.5 game points.
FIVE_LEVEL = teams(
    TEAM_ROUND_ROBIN,
    (4, 8, "5 w 1=00  ZZZZ  2 w 11=0  3 b 11=0  4 b 1=00"),
    (4, 8, "4 b 11=0  5 w 0000  1 b 00=1  ZZZZ  3 w 1111"),
    (4, 8, "ZZZZ  4 w 1111  5 b 11=0  1 w 00=1  2 b 0000"),
    (4, 6.5, "2 w 00=1  3 b 0000  ZZZZ  5 b 11=0  1 w 0=11"),
    (4, 9.5, "1 b 0=11  2 b 1111  3 w 00=1  4 w 00=1  ZZZZ"),
)
# Box won the highest decided board of their match, but Ash has more on board 1 in the event.
THREE_BOARDS = teams(
    TEAM_SWISS,
    (3, 3.5, "3 w 110  2 b =01"),
    (3, 3.5, "4 b 011  1 w =10"),
    (2, 4, "1 b 001  4 w 111"),
    (0, 1, "2 w 100  3 b 000"),
)
UNEQUAL = teams(
    TEAM_SWISS,
    (3, 3, "3 w 11  2 b 01"),
    (3, 2.5, "4 b 1=  1 w 10"),
    (2, 2, "1 b 00  4 w 11"),
    (0, 0.5, "2 w 0=  3 b 00"),
)
DEFAULTED = teams(
    TEAM_SWISS,
    (3, 3, "3 w ++  2 b =="),
    (3, 3, "4 b 11  1 w =="),
    (2, 2, "1 b --  4 w 11"),
    (0, 0, "2 w 00  3 b 00"),
)
PART_WAY = "142 5\n"


class Case(NamedTuple):
    departure: str
    games: Games
    tiebreaks: str
    order: tuple
    values: tuple = ()  # of the first tie-break, by pairing number
    reorders: bool = True  # our own reading gives another order


# fmt: off
CASES = [
    Case("round-robin-forfeit-wins-as-games", FORFEIT.under(NOW), "WON,TPN", (1, 2, 3, 4),
         (2, 2, 1, 1)),
    Case("round-robin-forfeits-rated", FORFEIT.under(IN_2025), "ARO", (2, 1, 4, 3),
         (1700, 1733, 1767, 1900)),
    Case("round-robin-forfeits-elected", FORFEIT.under(IN_2025), "BPG,TPN", (2, 1, 4, 3),
         (1, 2, 1, 2)),
    Case("round-robin-forfeits-elected", FORFEIT.under(IN_2025), "REP,TPN/R", (2, 1, 4, 3),
         (3, 3, 3, 3)),
    Case("double-forfeit-as-level", DOUBLE_FORFEIT, "STD,TPN/R", (3, 4, 1, 2), (1, 0.5, 1.5, 1)),
    Case("standard-points-against-a-draw", NIL_NIL, "STD,TPN/R", (4, 3, 2, 1), (0.5, 0.5, 1, 1)),
    Case("rounded-before-comparing", PLAIN, "AOB", (3, 1, 4, 2, 5, 6),
         ("4.000", "4.670", "5.000", "5.000", "4.330", "4.000"), reorders=False),
    Case("empty-mean-as-zero", NO_GAME, "AOB,TPN/R", (1, 3, 2)),
    Case("cap-on-announced-rounds", BYES.under(NOW + PART_WAY), "BH", (1, 2, 3, 5, 4),
         (7, 4.5, 5, 6, 4.5), reorders=False),
    Case("latest-round-drawn", PLAIN.under(PART_WAY), "FB", (3, 1, 4, 2, 5, 6),
         (5, 4.5, 4, 5, 4.5, 4)),
    Case("last-round-forfeit-kept", LAST_FORFEITED, "FB,TPN", (1, 3, 2, 4), (1.5, 1.5, 2.5, 1.5)),
    Case("koya-with-free-round", ODD_FIELD, "KS", (1, 2, 3), (0, 0, 0), reorders=False),
    Case("direct-encounter-from-either-end", LOST_TO_BOTH, "DE,TPN", (2, 3, 1)),
    Case("forfeit-as-empty-encounter", TWO_FORFEITS, "DE,TPN", (3, 1, 2)),
    Case("perfect-performance-on-whole-score", BYE_AND_LOSS, "PTP", (3, 1, 2), (2736, 1997, 2736)),
    Case("performance-from-own-points", THREE_FOR_A_WIN, "TPR,TPN/R", (3, 4, 2, 5, 1, 6),
         (1875, 2043, 2220, 2043, 1875, 1200)),
    Case("absence-cut-everywhere", ABSENCE.under(NOW), "PS/C1,TPN/R", (2, 1, 3, 4), (3, 3, 2, 1)),
    Case("absence-cut-everywhere", ABSENCE.under(NOW), "ARO/C1,TPN", (2, 1, 3, 4),
         (1850, 1900, 1950, 1900)),
    Case("restart-from-primary-score", FIVE_LEVEL, "EDE", (5, 1, 2, 3, 4)),
    Case("chain-on-whole-event", THREE_BOARDS, "EDET", (1, 2, 3, 4)),
    Case("boards-on-unequal-totals", UNEQUAL, "EDET,TPN", (2, 1, 3, 4)),
    Case("boards-on-unequal-totals", UNEQUAL, "BC,TPN", (2, 1, 3, 4)),
    Case("unplayed-matches-left-out", DEFAULTED, "TBR,TPN", (2, 1, 3, 4)),
    Case("unplayed-matches-left-out", DEFAULTED, "BC,TPN/R", (1, 2, 3, 4), (1.5, 4.5, 3, 0)),
    Case("team-sb-on-game-points", THREE_BOARDS, "SB", (1, 2, 3, 4),
         (8.5, 4.5, 3, 3), reorders=False),
    Case("wins-counted-by-board", THREE_BOARDS, "BWG,TPN", (1, 2, 3, 4), (2, 2, 2, 0)),
    *(Case("wins-counted-by-board", THREE_BOARDS, code, (1, 2, 3, 4), values, reorders=False)
      for code, values in {"WIN": (3, 3, 4, 1), "WON": (3, 3, 4, 1), "BPG": (3, 3, 3, 3),
                           "REP": (6, 6, 6, 6), "STD": (3.5, 3.5, 4, 1)}.items()),
    Case("pending-as-forfeited", OPEN_GAME, "REP", (1, 2, 3, 4), (1, 1, 2, 2), reorders=False),
    Case("draw-against-dummy", BYES.under(IN_2022), "SB", (1, 2, 3, 5, 4), (3.5, 2.5, 1, 0.5, 0.75),
         reorders=False),
    Case("no-rating-cut-after-absence", ABSENCE.under(IN_2022), "ARO/C1,TPN", (2, 1, 3, 4),
         (1850, 1900, 1950, 1850)),
]
# fmt: on


def each(cases):
    return pytest.mark.parametrize(
        "case", cases, ids=lambda one: f"{one.departure} {one.tiebreaks}"
    )


def audited(folder, case, with_values):
    games = case.games
    lines = [f"Rank,{'Team' if games.teams else 'Name'},Points" + ",TB1" * with_values]
    for place, number in enumerate(case.order, 1):
        name = NAMES[number - 1] if games.teams else f"Player {number}"
        value = f",{case.values[number - 1]}" if with_values else ""
        lines.append(f"{place},{name},{games.points[number - 1]}{value}")
    write(folder, results_trf=games.text, table_csv="\n".join(lines))
    files = (folder / "results.trf", "--standings", folder / "table.csv")
    return checked(*files, "--tiebreaks", case.tiebreaks, "--select", "results,standings,files")


def assert_only_a_note(event, case):
    assert "reading-differs" in event["rules"], said(event)
    assert [one["rule"] for one in event["findings"] if one["severity"] == "error"] == []
    (departure,) = (one for one in departures() if one.name == case.departure)
    assert all(switch_in_words(*setting) in said(event) for setting in departure.sets.items())


@each([case for case in CASES if case.values])
def test_values_by_the_other_reading(here, case):
    assert_only_a_note(audited(here, case, with_values=True), case)


@each([case for case in CASES if case.reorders])
def test_ranks_alone_by_the_other_reading(here, case):
    assert_only_a_note(audited(here, case, with_values=False), case)


@each(
    [
        # From 2026-03, 15.2 leaves forfeits out of ratings, and lost ones out of one's own record.
        Case("rated", FORFEIT.under(NOW), "ARO", (2, 1, 4, 3)),
        Case("rated", FORFEIT.under(NOW), "REP,ARO,WON", (2, 1, 3, 4)),
        Case("lost", FORFEIT.under(NOW), "BPG,TPN", (2, 1, 4, 3)),
        # Elm lost to Ash and Box, and is behind them by either reading.
        Case("neither", FIVE_LEVEL, "EDE", (5, 3, 1, 2, 4)),
    ]
)
def test_an_order_that_no_reading_allows_is_still_an_error(here, case):
    event = audited(here, case, with_values=False)
    assert (event["status"], event["rules"]) == (1, ["rank-differs"])


def test_every_departure_shows_with_a_known_circumstance():
    assert {one.shows_with for one in departures()} == {None, *CIRCUMSTANCES}


def test_a_note_calls_no_place_the_right_one(here):
    write(here, open_trf=NOW + SWISS + "1: 2w1 rank=1\n2: 1b0 rank=3\n3: Z rank=2")
    report = run("check", "open.trf", "--tiebreaks", "AOB,TPN/R").stdout
    assert "3rd by c07lint's own reading" in report
    assert "rightly" not in report
