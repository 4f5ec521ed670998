"""Records 310 and 013: the teams and their players."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from c07lint.model.tournament import Participant
from c07lint.read.trf.lines import Columns, Line, is_whole
from c07lint.read.trf.records import Records


class _Layout(NamedTuple):
    strength: Columns
    match_points: Columns
    game_points: Columns
    rank: Columns
    members: int


_LAYOUTS = (
    _Layout((47, 53), (54, 60), (61, 67), (68, 71), 72),
    _Layout((47, 53), (54, 58), (59, 65), (66, 69), 70),  # the 2024 draft
)
_NUMBER, _NAME = (3, 7), (8, 40)
_OLD_NAME, _OLD_MEMBERS = (4, 36), 36

Slot = tuple[int, int]  # a round and a team


class Roster(NamedTuple):
    team: Participant  # without rounds
    line: Line
    fields: Mapping[str, Columns]


def read_rosters(records: Records) -> list[Roster]:
    """Record 310 replaces 013, which numbers its teams only by their order."""
    if lines := records.lines("310"):
        return records.read(lines, _roster)
    rosters = records.read(records.lines("013"), _old_roster)
    return [one._replace(team=replace(one.team, number=at)) for at, one in enumerate(rosters, 1)]


def team_of_each(rosters: Sequence[Roster]) -> dict[int, int]:
    """A player who is on two rosters belongs to the first."""
    return {member: one.team.number for one in reversed(rosters) for member in one.team.members}


def play_as_teams(rosters: Sequence[Roster], players: Sequence[Participant]) -> bool:
    """Whether team-mates face one other team in each round, a few slips apart."""
    team_of = team_of_each(rosters)
    games = Counter(
        (number, team_of.get(player.number), team_of.get(cell.opponent))
        for player in players
        for number, cell in enumerate(player.rounds, 1)
        if cell.opponent
    )
    largest: dict[tuple[int, int], int] = {}
    for (number, team, other), boards in games.items():
        if team and other and team != other and boards > 1:
            largest[number, team] = max(boards, largest.get((number, team), 0))
    return bool(largest) and sum(largest.values()) >= 0.8 * games.total()


def _roster(written: Line) -> Roster:
    fitting = [
        (line, layout)
        for layout in _LAYOUTS
        for line in written.readings()
        if line.fits(layout[:4], layout.members)
    ]
    if not fitting:
        help = "Record 310 has match points in 55-60, game points in 62-67 and players from 74."
        raise written.error("The columns of this line are shifted", help=help)
    line, layout = max(fitting, key=lambda one: _right_aligned(one[0], one[1].members + 5))
    number = line.whole(_NUMBER, "team number")
    if not number:
        raise line.error("A team needs a number", _NUMBER)
    team = Participant(
        number=number,
        name=line.field(*_NAME),
        rounds=(),
        rating=int(line.points(layout.strength, "rating points") or 0) or None,
        points=line.points(layout.match_points, "match points"),
        game_points=line.points(layout.game_points, "game points"),
        rank=line.whole(layout.rank, "rank") or None,
        line=line.number,
        members=_members(line, layout.members),
    )
    fields = {"number": _NUMBER, "name": _NAME, "points": layout.match_points, "rank": layout.rank}
    return Roster(team, line, fields)


def _old_roster(written: Line) -> Roster:
    def merit(line: Line) -> tuple[bool, int]:
        return _right_aligned(line, _OLD_MEMBERS + 4), len(line.words(_OLD_MEMBERS))

    line = max(written.readings(), key=merit)
    members = _members(line, _OLD_MEMBERS)
    team = Participant(0, line.field(*_OLD_NAME), (), line=line.number, members=members)
    return Roster(team, line, {})


def _right_aligned(line: Line, first_end: int) -> bool:
    return all(
        (end - first_end) % 5 == 0 and is_whole(line.text[start:end])
        for start, end in line.words(first_end - 4)
    )


def _members(line: Line, start: int) -> tuple[int, ...]:
    return tuple(number for number in line.wholes(start, "player's number") if number)
