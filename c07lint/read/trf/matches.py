"""A team event's matches, from the players' games and from records 300, 320, 330 and 352."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from c07lint.model.scoring import BYES, Result, Scoring
from c07lint.model.tournament import ABSENT, Colour, Participant, Round, cell_at
from c07lint.read.trf.adjustments import Bye
from c07lint.read.trf.cells import round_number, too_many_rounds
from c07lint.read.trf.lines import Line, quoted
from c07lint.read.trf.records import Records
from c07lint.read.trf.rosters import Roster, Slot, team_of_each

MOST_BOARDS = 200
_FORFEITS = {"+": Result.FORFEIT_WIN, "-": Result.FORFEIT_LOSS}

_OPPOSITE: dict[Colour, Colour] = {"w": "b", "b": "w", "": ""}


class LineUp(NamedTuple):
    opponent: int
    players: tuple[int, ...]  # 0: an empty board


@dataclass
class Fixtures:
    colours: str = ""  # of one team, board by board
    line_ups: dict[Slot, LineUp] = field(default_factory=dict)
    forfeits: dict[Slot, Round] = field(default_factory=dict)
    byes: list[Bye] = field(default_factory=list)
    bye_match_points: Fraction | None = None
    bye_game_points: Fraction | None = None
    lines: dict[Slot, Line] = field(default_factory=dict)  # of each forfeit and bye


def read_fixtures(records: Records, limit: int) -> Fixtures:
    fixtures = Fixtures()

    def read_colours(line: Line) -> None:
        fixtures.colours = "".join(line.value.lower().split())
        if fixtures.colours.strip("wb") or len(fixtures.colours) > MOST_BOARDS:
            cause = f"{quoted(line.value)} is not a colour for each board"
            raise line.error(cause, help="Write W or B for each, such as WBWB.")

    def read_line_up(line: Line) -> None:
        number = round_number(line, (3, 7), limit)
        team, opponent = line.whole((7, 11), "team"), line.whole((11, 15), "team")
        starts = range(15, len(line.text), 5)
        players = tuple(line.whole((start, start + 5), "player's number") for start in starts)
        fixtures.line_ups[number, team] = LineUp(opponent, players)

    def read_byes(line: Line) -> None:
        fixtures.bye_match_points = line.points((3, 8), "match points")
        fixtures.bye_game_points = line.points((8, 13), "game points")
        for number, start in enumerate(range(13, len(line.text), 4), 1):
            if team := line.whole((start, start + 4), "team"):
                if number > limit:
                    raise too_many_rounds(line, number)
                fixtures.byes.append(Bye(team, number, Result.PAIRING_BYE, line))

    def read_forfeit(line: Line) -> None:
        outcome = line.field(3, 6)
        if outcome not in ("+-", "-+", "--"):
            cause = f"{quoted(outcome)} is not the result of a forfeited match"
            raise line.error(cause, (3, 6), "Use +-, -+ or --.")
        number = round_number(line, (6, 10), limit)
        white, black = line.whole((10, 14), "team"), line.whole((14, 19), "team")
        fixtures.forfeits[number, white] = Round(black, "w", _FORFEITS[outcome[0]])
        fixtures.forfeits[number, black] = Round(white, "b", _FORFEITS[outcome[1]])
        fixtures.lines[number, white] = fixtures.lines[number, black] = line

    records.read(records.lines("352"), read_colours)
    records.read(records.lines("300"), read_line_up)
    records.read(records.lines("320"), read_byes)
    records.read(records.lines("330"), read_forfeit)
    return fixtures


def outcome(own: Fraction, other: Fraction) -> Result:
    return Result.WIN if own > other else Result.LOSS if own < other else Result.DRAW


class Matches:
    """Each team's side of a match comes from its own players' cells."""

    def __init__(
        self,
        rosters: Sequence[Roster],
        players: Sequence[Participant],
        fixtures: Fixtures,
        scoring: Scoring,
    ) -> None:
        self._players = {player.number: player for player in players}
        self._fixtures = fixtures
        self._team_of = team_of_each(rosters)
        self._fielded_by = {
            (number, player): team
            for (number, team), line_up in fixtures.line_ups.items()
            for player in line_up.players
        }
        self._points = cache(lambda results: sum(map(scoring.points, results), Fraction(0)))
        self._present: dict[Slot, list[int]] = {}  # who has a cell, in roster order
        for roster in rosters:
            self._enter(roster.team)
        for slot, line_up in fixtures.line_ups.items():
            self._present[slot] = list(line_up.players)
        self._opponents = {slot: self._opponent(slot) for slot in self._present}
        self.boards = len(fixtures.colours) or max(
            (len(self._present[slot]) for slot, other in self._opponents.items() if other),
            default=0,
        )
        # A team that stayed away has no cells, but its opponent's line-up may name it.
        for (number, team), line_up in fixtures.line_ups.items():
            self._opponents.setdefault((number, line_up.opponent), team)

    def of(self, team: int, rounds: int) -> tuple[Round, ...]:
        cells = [self._match((number, team)) for number in range(1, rounds + 1)]
        while cells and cells[-1] == ABSENT:
            cells.pop()
        return tuple(cells)

    def first_player(self, slot: Slot) -> Participant | None:
        present = (self._players.get(number) for number in self._present.get(slot, ()))
        return next((player for player in present if player), None)

    def _enter(self, team: Participant) -> None:
        for member in dict.fromkeys(team.members):
            if member in self._players:
                for number, cell in enumerate(self._players[member].rounds, 1):
                    if cell != ABSENT and self._team(number, member) == team.number:
                        self._present.setdefault((number, team.number), []).append(member)

    def _team(self, number: int, player: int) -> int:
        return self._fielded_by.get((number, player)) or self._team_of.get(player, 0)

    def _cell(self, number: int, player: int) -> Round:
        return cell_at(self._players[player], number) if player in self._players else ABSENT

    def _opponent(self, slot: Slot) -> int:
        number, _ = slot
        faced = (self._cell(number, player).opponent for player in self._present[slot])
        votes = Counter(team for one in faced if one and (team := self._team(number, one)))
        if votes:
            return votes.most_common(1)[0][0]
        line_up = self._fixtures.line_ups.get(slot)
        return line_up.opponent if line_up else 0

    def _match(self, slot: Slot) -> Round:
        number, team = slot
        if forfeit := self._fixtures.forfeits.get(slot):
            cells = self._board_cells(slot, forfeit.opponent)
            known = any(cell != ABSENT for cell in cells)
            return replace(forfeit, boards=_results(cells) if known else ())
        opponent = self._opponents.get(slot)
        if not opponent:
            return self._bye(slot)
        cells = self._board_cells(slot, opponent)
        facing = self._board_cells((number, opponent), team)
        own, other = _results(cells), _results(facing)
        colour = self._colour(cells) or _OPPOSITE[self._colour(facing)]
        if all(cell == ABSENT for cell in cells + facing):  # only the line-ups are in
            return Round(opponent, colour, Result.PENDING)
        if Result.PENDING in own + other:
            return Round(opponent, colour, Result.PENDING, boards=own)
        if set(own) == {Result.FORFEIT_LOSS}:
            return Round(opponent, colour, Result.FORFEIT_LOSS, boards=own)
        if set(other) == {Result.FORFEIT_LOSS}:
            return Round(opponent, colour, Result.FORFEIT_WIN, boards=own)
        return Round(opponent, colour, outcome(self._points(own), self._points(other)), boards=own)

    def _bye(self, slot: Slot) -> Round:
        cells = (self._cell(slot[0], player) for player in self._present.get(slot, ()))
        kinds = Counter(cell.result for cell in cells if cell != ABSENT)
        if not kinds:
            return ABSENT
        kind = kinds.most_common(1)[0][0]
        if kind is Result.FORFEIT_WIN:
            return Round(0, "", Result.PAIRING_BYE, inferred=True)
        return Round(0, "", kind) if kind in BYES else ABSENT

    def _board_cells(self, slot: Slot, opponent: int) -> list[Round]:
        number, _ = slot
        cells = [self._cell(number, player) for player in self._present.get(slot, ())]
        if slot not in self._fixtures.line_ups:
            cells = self._seated(cells, self._present.get((number, opponent), []))
        return cells + [ABSENT] * (max(self.boards, 1) - len(cells))

    def _seated(self, cells: list[Round], facing: list[int]) -> list[Round]:
        """Without a line-up, the other team's order shows which board was left empty."""
        if len(cells) > self.boards:  # a reserve may be marked with a bye
            cells = [cell for cell in cells if cell.result not in BYES or cell.opponent]
        by_opponent = {cell.opponent: cell for cell in cells}
        if len(by_opponent) == len(cells) < len(facing) and by_opponent.keys() <= set(facing):
            return [by_opponent.pop(player, ABSENT) for player in facing]
        return cells

    def _colour(self, cells: list[Round]) -> Colour:
        """That of board 1, or what the next board with a colour implies for it."""
        pattern = self._fixtures.colours or "wb"
        for board, cell in enumerate(cells):
            if cell.colour:
                like_first = pattern[board % len(pattern)] == pattern[0]
                return cell.colour if like_first else _OPPOSITE[cell.colour]
        return ""


def _results(cells: list[Round]) -> tuple[Result, ...]:
    return tuple(Result.FORFEIT_LOSS if cell == ABSENT else cell.result for cell in cells)
