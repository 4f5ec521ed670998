"""Records that change a participant's rounds or points: byes (240) and abnormal points (299)."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import NamedTuple

from c07lint.model.scoring import PLAYED, Result, Scoring
from c07lint.model.tournament import ABSENT, Participant, Round, cell_at, last_paired, with_cell
from c07lint.read.trf.cells import RESULTS, round_number
from c07lint.read.trf.lines import Line, quoted
from c07lint.read.trf.records import Records

# Match points, game points and round, then where the numbers start. The first layout is the
# specification's table, the second its example.
_LAYOUTS = ((((6, 11), (13, 17), (19, 22)), 23), (((5, 10), (10, 15), (16, 19)), 20))
_STANDINGS_ONLY = 999


class Bye(NamedTuple):
    number: int
    round: int
    result: Result
    line: Line


def read_byes(records: Records, limit: int) -> list[Bye]:
    parsed = records.read(records.lines("240"), partial(_byes, limit=limit))
    return [bye for byes in parsed for bye in byes]


def read_absences(records: Records, players: Sequence[Participant]) -> list[Bye]:
    """`XXZ`: absent from the round about to be paired. A bye entered for it stands."""
    if not (lines := records.lines("XXZ")):
        return []
    coming = last_paired(players) + 1
    excused = {one.number for one in players if cell_at(one, coming) != ABSENT}

    def absences(line: Line) -> list[Bye]:
        numbers = replace(line, text=re.sub("[,;/]", " ", line.text)).wholes(3, "number")
        return [Bye(n, coming, Result.ZERO_BYE, line) for n in numbers if n and n not in excused]

    return [bye for byes in records.read(lines, absences) for bye in byes]


def enter_byes(
    records: Records, participants: Sequence[Participant], byes: Sequence[Bye]
) -> list[Participant]:
    """Fill the rounds that are otherwise empty. A cell that says something else stands."""
    entered = list(participants)
    places = {one.number: place for place, one in reversed(list(enumerate(participants)))}
    for bye in byes:
        place = places.get(bye.number)
        cell = None if place is None else cell_at(entered[place], bye.round)
        if place is not None and cell == ABSENT:
            entered[place] = with_cell(entered[place], bye.round, Round(0, "", bye.result))
        elif cell is None or cell.result is not bye.result:
            why = "nobody has that number" if cell is None else "the results say otherwise"
            message = (
                f"record {bye.line.code} gives number {bye.number} a {bye.result} "
                f"in round {bye.round}, but {why}"
            )
            records.remark("record-not-applied", message, bye.line.span())
    return entered


def _byes(line: Line, limit: int) -> list[Bye]:
    kind, *rest = line.words()
    letter = line.field(*kind).upper()
    if letter not in ("F", "H", "Z"):
        raise line.error(f"{quoted(letter)} is not a kind of bye", kind, "Use F, H or Z.")
    columns = rest[0] if rest else (6, 9)
    number = round_number(line, columns, limit)
    return [
        Bye(who, number, RESULTS[letter], line) for who in line.wholes(columns[1], "number") if who
    ]


class Abnormal(NamedTuple):
    result: Result | None  # None: points to add
    match_points: Fraction | None
    game_points: Fraction | None
    round: int  # 0: not stated
    numbers: frozenset[int]  # empty: everybody
    line: Line

    @property
    def general(self) -> bool:
        """Whether it sets what a result is worth, whoever has it and when."""
        return self.result is not None and not self.round and not self.numbers

    @property
    def player_points(self) -> Fraction | None:
        return self.match_points if self.game_points is None else self.game_points


class TeamScoring(NamedTuple):
    """What it takes to know a team's game points in a round."""

    games: Scoring
    boards: int
    bye: Fraction | None

    def game_points(self, match: Round) -> Fraction:
        if match.game_points is not None:
            return match.game_points
        if match.boards:
            return sum(map(self.games.points, match.boards), Fraction(0))
        if match.result is Result.PAIRING_BYE:
            return self.boards * self.games.draw if self.bye is None else self.bye
        return self.boards * self.games.points(match.result)


def read_abnormal(records: Records) -> list[Abnormal]:
    return records.read(records.lines("299"), _abnormal)


def apply_abnormal(
    records: Records,
    participants: Sequence[Participant],
    entries: Sequence[Abnormal],
    scoring: Scoring,
    teams: TeamScoring | None = None,
) -> list[Participant]:
    """`scoring` gives the participants' own points: match points, where they are teams."""
    changed = list(participants)
    for entry in entries:
        if entry.general and (teams is None or entry.result in PLAYED):
            continue  # already part of the scoring
        applied = False
        for place, before in enumerate(changed):
            if not entry.numbers or before.number in entry.numbers:
                changed[place] = _applied(before, entry, scoring, teams)
                applied |= changed[place] is not before
        if not applied and not entry.general:
            kind = f"{entry.result}" if entry.result else "participant"
            message = f"record 299 was not applied: there is no such {kind} in the results"
            records.remark("record-not-applied", message, entry.line.span())
    return changed


def _applied(
    participant: Participant, entry: Abnormal, scoring: Scoring, teams: TeamScoring | None
) -> Participant:
    points = entry.match_points if teams else entry.player_points
    game_points = entry.game_points if teams else None
    if entry.result is not None:
        for number, cell in enumerate(participant.rounds, 1):
            if cell.result is entry.result and entry.round in (0, number):
                if points is not None and not entry.general:
                    cell = replace(cell, points=points)
                if game_points is not None:
                    cell = replace(cell, game_points=game_points)
                participant = with_cell(participant, number, cell)
        return participant
    if entry.round in (0, _STANDINGS_ONLY) or entry.round > len(participant.rounds):
        return replace(
            participant,
            bonus=_plus(participant.bonus, points),
            game_bonus=_plus(participant.game_bonus, game_points),
        )
    cell = participant.rounds[entry.round - 1]
    if points:
        earned = scoring.points(cell.result) if cell.points is None else cell.points
        cell = replace(cell, points=earned + points)
    if game_points and teams:
        cell = replace(cell, game_points=teams.game_points(cell) + game_points)
    return with_cell(participant, entry.round, cell)


def _plus(total: Fraction | None, more: Fraction | None) -> Fraction | None:
    return (total or 0) + more if more else total


def _abnormal(line: Line) -> Abnormal:
    letter = line.field(3, 5).upper()
    if letter and letter not in RESULTS:
        help = "Use W, D, L, F, H, Z, + or -, or a blank for a penalty or bonus."
        raise line.error(f"{quoted(letter)} is not a kind of result", (3, 5), help)
    for fields, rest in _LAYOUTS:
        if line.fits(fields, rest) and not line.field(5, fields[0][0]):
            return Abnormal(
                RESULTS.get(letter),
                line.points(fields[0], "match points"),
                line.points(fields[1]),
                line.whole(fields[2], "round"),
                frozenset(line.wholes(rest, "number")) - {0},
                line,
            )
    help = "Record 299 has points in 8-11 and 14-17, the round in 20-22 and numbers from 24."
    raise line.error("The columns of this line are shifted", help=help)
