"""A team event, from its rosters, its matches and its crosstable (records 801 and 802)."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from math import ceil

from c07lint.model.scoring import PLAYED, Result, Scoring
from c07lint.model.tournament import (
    ABSENT,
    Colour,
    Participant,
    Round,
    Tournament,
    cell_at,
    cut_to,
    last_paired,
    split_repeated,
    with_cell,
)
from c07lint.read.trf.adjustments import (
    Abnormal,
    Bye,
    TeamScoring,
    apply_abnormal,
    enter_byes,
    read_abnormal,
    read_byes,
)
from c07lint.read.trf.cells import RESULTS, too_many_rounds
from c07lint.read.trf.lines import Line, decimal, quoted
from c07lint.read.trf.matches import MOST_BOARDS, Fixtures, Matches, outcome, read_fixtures
from c07lint.read.trf.places import Places
from c07lint.read.trf.records import Records
from c07lint.read.trf.rosters import Roster
from c07lint.read.trf.scoring import (
    game_values,
    infer_match_scoring,
    match_values,
    scoring_of,
    unknown_results,
)
from c07lint.text import series

_PLUS_WITHOUT_OPPONENT = Round(0, "", Result.PAIRING_BYE, inferred=True)
_UNOPPOSED = Round(0, "", Result.FORFEIT_WIN, inferred=True)

# Writers differ on the widths, so both records are read word by word.
_HEAD = re.compile(
    r"80[12] +([0-9]{1,4}) (.{0,40}?) ([0-9.]{1,6}) +([0-9]{1,4}\.[0-9]{1,2})(?= |$)"
)
_BY_BOARD = re.compile(
    r" +(?:([0-9]{1,4}) ([wb-]) ([10=+WDL?-]+)(?: [0-9A-Z*]+(?= |$)(?! [wb] ))?|([UFHZ])\4*)(?= |$)"
)
_BY_TOTAL = re.compile(
    r" +(?:([0-9]{1,4}) ([wb-])|(PAB|[FHZ]PB))(?: {1,6}([0-9]{1,3}\.[0-9])(f?))?(?= |$)"
)
_TOTAL_WIDTH = 13
_COLOURS: dict[str, Colour] = {"w": "w", "b": "b", "-": ""}


def team_event(
    records: Records,
    rows: Sequence[Participant],
    rosters: Sequence[Roster],
    places: Places,
    limit: int,
) -> Tournament:
    fixtures, abnormal = read_fixtures(records, limit), read_abnormal(records)
    byes = [*fixtures.byes, *read_byes(records, limit)]
    scoring, match_scoring = _scorings(records, fixtures, abnormal)
    players, repeated_players = split_repeated(map(_as_team_member, rows))
    matches = Matches(rosters, players, fixtures, scoring)
    if not last_paired(players) and records.first("801", "802"):
        rosters = _with_crosstable(rosters, _read_crosstable(records, scoring, limit))
        teams = [roster.team for roster in rosters]
    else:
        slots = (*fixtures.forfeits, *fixtures.line_ups)
        last = max([0, *(len(one.rounds) for one in players), *(number for number, _ in slots)])
        teams = [replace(one.team, rounds=matches.of(one.team.number, last)) for one in rosters]
    _remark_on_rosters(records, rosters, players, fixtures)
    if unknown := unknown_results(players, places):
        message = (
            "in a team event, the points for an unknown result (X in record 162) are not used: "
            "the game counts for nothing, and its match has no result yet"
        )
        records.remark("record-not-used", message, places.rows[min(unknown)].span())
    teams = enter_byes(records, _without_guessed_byes(teams, byes), byes)
    rounds = max(last_paired(teams), last_paired(players))
    boards = matches.boards or _boards_in_crosstable(teams, scoring)
    teams = apply_abnormal(
        records,
        [cut_to(team, rounds) for team in teams],
        abnormal,
        match_scoring,
        TeamScoring(scoring, boards, fixtures.bye_game_points),
    )
    places = replace(
        places,
        rosters={roster.line.number: roster for roster in rosters},
        stated={(bye.round, bye.number): bye.line for bye in byes} | fixtures.lines,
        first_player=matches.first_player,
    )
    if "match_scoring" not in records.spans:
        match_scoring = infer_match_scoring(records, teams, places, match_scoring)
    participants, repeated = split_repeated(teams)
    return Tournament(
        places.file,
        participants,
        rounds,
        places,
        scoring=scoring,
        repeated=(*repeated, *(cut_to(player, rounds) for player in repeated_players)),
        teams=True,
        players=tuple(cut_to(player, rounds) for player in players),
        boards=boards or None,
        match_scoring=match_scoring,
        bye_game_points=fixtures.bye_game_points,
    )


def _scorings(
    records: Records, fixtures: Fixtures, abnormal: Sequence[Abnormal]
) -> tuple[Scoring, Scoring]:
    games, black = game_values(records)
    if black:
        message = "in a team event, the points that XXS gives for Black are not used"
        records.remark("record-not-used", message, records.lines("XXS")[0].span())
    matches = match_values(records)
    for entry in abnormal:
        if entry.general and entry.result and entry.match_points is not None:
            matches[entry.result] = entry.match_points
            records.spans.setdefault("match_scoring", entry.line.span())
        if entry.general and entry.result in PLAYED and entry.game_points is not None:
            games[entry.result] = entry.game_points
            records.spans.setdefault("scoring", entry.line.span())
    if fixtures.bye_match_points is not None:
        matches[Result.PAIRING_BYE] = fixtures.bye_match_points
    bye = matches.get(Result.PAIRING_BYE, matches[Result.DRAW])
    match_scoring = scoring_of(matches)
    special = {**match_scoring.special, Result.PAIRING_BYE: bye}
    return scoring_of(games), replace(match_scoring, special=special)


def _as_team_member(player: Participant) -> Participant:
    """Here `0000 - +` is a win against an empty board, not a bye."""
    cells = (_UNOPPOSED if cell == _PLUS_WITHOUT_OPPONENT else cell for cell in player.rounds)
    return replace(player, rounds=tuple(cells))


def _with_crosstable(rosters: Sequence[Roster], crosstable: list[Roster]) -> list[Roster]:
    rounds = {row.team.number: row.team.rounds for row in crosstable}
    return [
        roster._replace(team=replace(roster.team, rounds=rounds.get(roster.team.number, ())))
        for roster in rosters
    ] or crosstable


def _boards_in_crosstable(teams: Sequence[Participant], scoring: Scoring) -> int:
    """Record 802 has no boards, but a match shares out at most a win for each."""
    listed = max((len(match.boards) for team in teams for match in team.rounds), default=0)
    if listed or scoring.win <= 0:
        return listed
    shared_out: dict[tuple[int, frozenset[int]], Fraction] = defaultdict(Fraction)
    for team in teams:
        for index, match in enumerate(team.rounds):
            if match.opponent and match.game_points:
                shared_out[index, frozenset((team.number, match.opponent))] += match.game_points
    return min(ceil(max(shared_out.values(), default=0) / scoring.win), MOST_BOARDS)


def _without_guessed_byes(teams: Sequence[Participant], byes: Sequence[Bye]) -> list[Participant]:
    """Records 240 and 320 know the kind of a team's bye better than its players' cells do."""
    cleared = list(teams)
    places = {team.number: place for place, team in enumerate(teams)}
    for bye in byes:
        if (place := places.get(bye.number)) is not None:
            cell = cell_at(cleared[place], bye.round)
            if not cell.opponent and cell.game_points is None:
                cleared[place] = with_cell(cleared[place], bye.round, ABSENT)
    return cleared


def _remark_on_rosters(
    records: Records, rosters: Sequence[Roster], players: Sequence[Participant], fixtures: Fixtures
) -> None:
    listed = Counter(member for roster in rosters for member in roster.team.members)
    known = {player.number for player in players}
    paired = [one.number for one in players if any(cell.opponent for cell in one.rounds)]
    faults = {
        "are listed more than once": [number for number, times in listed.items() if times > 1],
        "are on a roster but have no record 001": sorted(listed.keys() - known) if known else [],
        "have games but are on no roster": [number for number in paired if number not in listed],
    }
    for fault, numbers in faults.items():
        if numbers and rosters:
            message = f"some players {fault}: {series(numbers, most=8)}"
            records.remark("roster-doubtful", message, rosters[0].line.span())
    teams = {roster.team.number for roster in rosters}
    for (_, team), line in fixtures.lines.items():
        if team and team not in teams:
            message = f"record 330 names team {team}, which the file does not list"
            records.remark("record-not-applied", message, line.span())


def _read_crosstable(records: Records, scoring: Scoring, limit: int) -> list[Roster]:
    """Teams with their matches. Record 801 goes first, since it has the boards."""
    lines = records.lines("801") or records.lines("802")
    rows = records.read(lines, partial(_row, limit=limit))
    teams = {row.team.number: row.team for row in rows}
    return [row._replace(team=_decided(row.team, teams, scoring)) for row in rows]


def _row(line: Line, limit: int) -> Roster:
    if not (head := _HEAD.match(line.text)):
        raise line.error(f"Record {line.code} must open with number, name, match and game points")
    cells: list[Round] = []
    position = head.end()
    while position < len(line.text):
        if line.code == "801" and (match := _BY_BOARD.match(line.text, position)):
            cells.append(_with_boards(match))
        elif line.code == "802" and (match := _BY_TOTAL.match(line.text, position)):
            number = (max(match.end(1), match.end(3)) - head.end()) // _TOTAL_WIDTH
            cells += [*[ABSENT] * (number - len(cells)), _with_total(match)]
        else:
            word = line.words(position)[0]
            raise line.error(f"{quoted(line.field(*word))} does not start a match or a bye", word)
        if len(cells) > limit:
            raise too_many_rounds(line, len(cells))
        position = match.end()
    team = Participant(
        int(head[1]),
        head[2].strip(),
        tuple(cells),
        points=decimal(head[3]),
        game_points=decimal(head[4]),
        line=line.number,
    )
    return Roster(
        team, line, {"number": head.span(1), "name": head.span(2), "points": head.span(3)}
    )


def _with_boards(match: re.Match[str]) -> Round:
    opponent, colour, letters, bye = match.groups()
    if bye:
        return Round(0, "", RESULTS[bye])
    boards = tuple(RESULTS[letter] for letter in letters)
    return Round(int(opponent), _COLOURS[colour], Result.PENDING, boards=boards)


def _with_total(match: re.Match[str]) -> Round:
    opponent, colour, bye, total, forfeit = match.groups()
    points = decimal(total or "")
    if bye:
        kind = Result.PAIRING_BYE if bye == "PAB" else RESULTS[bye[0]]
        return Round(0, "", kind, game_points=points or None)
    result = Result.FORFEIT_WIN if points else Result.FORFEIT_LOSS
    return Round(
        int(opponent), _COLOURS[colour], result if forfeit else Result.PENDING, game_points=points
    )


def _decided(team: Participant, teams: Mapping[int, Participant], scoring: Scoring) -> Participant:
    def total(cell: Round) -> Fraction | None:
        if not cell.boards or Result.PENDING in cell.boards:
            return cell.game_points
        return sum(map(scoring.points, cell.boards), Fraction(0))

    def decided(number: int, cell: Round) -> Round:
        if cell.result is not Result.PENDING or cell.opponent not in teams:
            return cell
        facing = cell_at(teams[cell.opponent], number)
        if set(cell.boards) == {Result.FORFEIT_LOSS}:
            return replace(cell, result=Result.FORFEIT_LOSS)
        if set(facing.boards) == {Result.FORFEIT_LOSS}:
            return replace(cell, result=Result.FORFEIT_WIN)
        own, other = total(cell), total(facing)
        return cell if own is None or other is None else replace(cell, result=outcome(own, other))

    return replace(team, rounds=tuple(decided(*one) for one in enumerate(team.rounds, 1)))
