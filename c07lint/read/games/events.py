"""Games between named sides, from a PGN or a list, to the events that they make."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from c07lint.model.errors import IncompleteError, InputError, Problem
from c07lint.model.results import Results
from c07lint.model.scoring import Result
from c07lint.model.span import Span
from c07lint.model.statement import Remark
from c07lint.model.tournament import (
    ABSENT,
    MOST_ROUNDS,
    Colour,
    Part,
    Participant,
    Round,
    Tournament,
    cut_to,
    cycle_length,
)
from c07lint.read.games.notation import Score, name_key
from c07lint.read.games.rounds import Pair, Schedule, all_meet, schedule
from c07lint.read.system import Declaration, tell_system
from c07lint.text import count, series

MOST_GAMES = 100_000
_HALF, _MOSTLY = Fraction(1, 2), Fraction(3, 4)  # of the field, who play in an average round
_COUNTED = {
    "dates": "The rounds are counted from the dates of the games",
    "order": "The rounds are counted from the order of the games",
    "made up": "Nothing tells the order of the rounds, so any round named here is made up",
}


class Side(NamedTuple):
    name: str
    rating: int | None = None
    fide_id: str | None = None


class Game(NamedTuple):
    """A game, a match or a bye."""

    first: Side
    second: Side | None  # None: a bye
    score: Score | None  # None: not given
    locate: Callable[[], Span]
    round: int | None = None
    day: date | None = None
    sure: bool = True  # False where the score may not be all that happened
    boards: tuple[tuple[Result, Result], ...] = ()


class Listing(NamedTuple):
    """What a file says of its games as a whole."""

    file: str
    noun: str  # "PGN" or "list"
    name: str | None = None
    section: str | None = None
    boards: int | None = None  # None: the sides are players
    colours_known: bool = False  # the first side has White
    start_dates: tuple[date, ...] = ()
    declaration: Declaration = Declaration()
    remarks: tuple[Remark, ...] = ()


def events_of(listing: Listing, games: Sequence[Game]) -> list[Results]:
    """Games that make no whole event give a problem, and are not `recognised`."""
    groups = _groups(games)
    found = []
    for number, group in enumerate(groups, 1):
        section = listing.section
        if len(groups) > 1:
            section = f"{section or ''} group {number}".strip()
        try:
            found.append(Results(_tournament(listing, group), section=section))
        except InputError as error:
            whole = not isinstance(error, IncompleteError)
            found.append(Results(section=section, problems=error.problems, recognised=whole))
    return found


def results_of(score: Score | None, teams: bool = False) -> tuple[Result, Result]:
    if score is None:
        return Result.PENDING, Result.PENDING

    def result(own: Fraction, other: Fraction) -> Result:
        if not score.total or (score.forfeit and not min(own, other)):
            return Result.FORFEIT_WIN if own else Result.FORFEIT_LOSS
        if teams:
            return Result.WIN if own > other else Result.LOSS if own < other else Result.DRAW
        return Result.WIN if own == 1 else Result.DRAW if own else Result.LOSS

    return result(score.first, score.second), result(score.second, score.first)


def _numbered(games: Sequence[Game]) -> tuple[list[Pair], dict[int, list[Side]]]:
    """By first appearance. A FIDE ID joins two spellings, and parts two namesakes."""
    ids: dict[str, set[str]] = defaultdict(set)
    for game in games:
        for side in (game.first, game.second):
            if side and side.fide_id:
                ids[name_key(side.name)].add(side.fide_id)
    only = {key: min(found) for key, found in ids.items() if len(found) == 1}
    numbers: dict[str, int] = {}
    sides: dict[int, list[Side]] = defaultdict(list)

    def number(side: Side | None) -> int:
        if side is None:
            return 0
        key = name_key(side.name)
        found = numbers.setdefault(side.fide_id or only.get(key, f" {key}"), len(numbers) + 1)
        sides[found].append(side)
        return found

    return [(number(game.first), number(game.second)) for game in games], sides


def _groups(games: Sequence[Game]) -> list[Sequence[Game]]:
    """Round robins that share a list and no participant. A young Swiss also falls into parts."""
    pairs, sides = _numbered(games)
    opponents = defaultdict(list)
    for first, second in pairs:
        opponents[first].append(second or first)
        opponents[second].append(first)
    group_of: dict[int, int] = {}
    for start in sides:
        waiting = [start]
        while waiting:
            if (side := waiting.pop()) not in group_of:
                group_of[side] = start
                waiting += opponents[side]
    groups = defaultdict(list)
    for index, pair in enumerate(pairs):
        groups[group_of[pair[0]]].append(index)
    if all(all_meet([pairs[index] for index in group], 0.8) for group in groups.values()):
        return [[games[index] for index in group] for group in groups.values()]
    return [games]


def _once_each(games: Sequence[Game], pairs: Sequence[Pair]) -> list[int]:
    """The games to keep. Where many repeats differ in their result, they are further games."""
    copies = defaultdict(list)
    for index, (game, pair) in enumerate(zip(games, pairs, strict=True)):
        copies[game.round or game.day, pair].append(index)
    kept, differing = [], 0
    for indexes in copies.values():
        by_score = {games[index].score: index for index in reversed(indexes)}
        decided = [index for score, index in by_score.items() if score]
        kept += decided or indexes[:1]
        differing += len(decided) > 1
    return list(range(len(games))) if differing > max(1, len(copies) // 10) else sorted(kept)


def _from_both_sides(games: Sequence[Game], pairs: Sequence[Pair]) -> bool:
    """Each game is given again with the names and the score turned round."""
    told = {
        (game.round, pair): game.score
        for game, pair in zip(games, pairs, strict=True)
        if game.round and pair[1]
    }
    return bool(told) and all(
        told.get((number, pair[::-1]), False) == (score and score.turned)
        for (number, pair), score in told.items()
    )


def _tournament(listing: Listing, games: Sequence[Game]) -> Tournament:
    pairs, sides = _numbered(games)
    kept = _once_each(games, pairs)
    if _from_both_sides(games, pairs):
        kept = [
            index for index in kept if pairs[index][0] <= pairs[index][1] or not pairs[index][1]
        ]
        listing = listing._replace(colours_known=False)
    repeats = len(games) - len(kept)
    games, pairs = [games[index] for index in kept], [pairs[index] for index in kept]
    plan = schedule(pairs, [game.round for game in games], [game.day for game in games])
    _refuse_part(listing, games, pairs, plan)
    places = _places(games, pairs, plan, sides)
    listed, teams = max(plan.rounds), listing.boards is not None
    known = plan.basis != "made up"
    scored = (n for n, game in zip(plan.rounds, games, strict=True) if game.second and game.score)
    rounds = max(scored) if known else listed

    def cell(number: int, round_: int) -> Round:
        index = places[number].get(round_)
        return ABSENT if index is None else _cell(listing, games[index], pairs[index], number)

    def locate(participant: Participant, part: Part) -> Span:
        own = places[participant.number]
        first = min(own.values())
        return games[own.get(part, first) if isinstance(part, int) else first].locate()

    field = [
        _participant(number, own, tuple(cell(number, n) for n in range(1, listed + 1)))
        for number, own in sides.items()
    ]
    verdict = tell_system(listing.declaration, field, listed, None, teams)
    round_robin = bool(verdict.system and verdict.system.round_robin)
    gaps = {}
    for index, one in enumerate(field):
        own = {n: games[at] for n, at in places[one.number].items()}
        free = _free_rounds(own, listed, len(field), verdict.cycles) if round_robin else set()
        cells = tuple(ABSENT if n in free else cell for n, cell in enumerate(one.rounds, 1))
        field[index] = replace(cut_to(replace(one, rounds=cells), rounds), later_rounds=())
        untold = (
            n for n in range(1, rounds + 1) if n not in free and not _tells(own.get(n), teams)
        )
        if missing := tuple(untold):
            gaps[one.number] = missing
    start = games[0].locate()
    tournament = Tournament(
        listing.file,
        tuple(field),
        rounds,
        locate,
        name=listing.name,
        start_dates=listing.start_dates,
        system=verdict.system,
        system_reason=verdict.reason,
        system_declared=verdict.declared,
        cycles=verdict.cycles,
        scheduled_rounds=listed if listed > rounds else None,
        numbered=False,
        spans=dict.fromkeys(("start", "system", "rounds", "scoring", "match_scoring"), start),
        rounds_known=known,
        colours_known=listing.colours_known,
        ratings_known=all(len({s.rating for s in own} - {None}) == 1 for own in sides.values()),
        gaps=gaps,
        teams=teams,
        boards=listing.boards,
    )
    remarks = (Remark(*one, start) for one in _assumptions(listing, tournament, plan, repeats))
    return replace(tournament, remarks=(*listing.remarks, *remarks))


def _refuse_part(
    listing: Listing, games: Sequence[Game], pairs: Sequence[Pair], plan: Schedule
) -> None:
    size, numbers = len(set().union(*pairs) - {0}), set(plan.rounds)
    last, stated = max(numbers), plan.basis == "stated"
    if not any(game.score for game in games if game.second):
        why = "no game has a result"
    elif size < 3:
        why = f"it has just {count(len(games), 'game')}, of {count(size, 'participant')}"
    # A program prints a round's list whole, while a PGN may be of the first boards alone.
    elif len(numbers) == 1 and (last > 1 or not stated or listing.noun == "PGN"):
        why = f"it has only round {last}" if stated else "nobody plays twice"
    elif _too_thin(pairs, plan):
        why = f"its {size} participants have only {count(len(games), 'game')} between them"
    elif len(numbers) < last:
        why = f"it has no game of round {min(set(range(1, len(numbers) + 2)) - numbers)}"
    elif last > max(MOST_ROUNDS, 2 * cycle_length(size) if all_meet(pairs, 0.5) else 0):
        cure = f"The limit is {MOST_ROUNDS} rounds, or what a round robin of the field needs."
        place = games[plan.rounds.index(last)].locate()
        raise InputError.at(place, f"This {listing.noun} goes up to round {last}", cure)
    else:
        return
    cause = f"This {listing.noun} is not a whole event: {why}"
    cure = "Give every game of every round, or the event's TRF or crosstable."
    raise IncompleteError.at(games[0].locate(), cause, cure)


def _too_thin(pairs: Sequence[Pair], plan: Schedule) -> bool:
    """One player's games, a knockout, or the top boards, which are as many in every round."""
    played = Counter(side for pair in pairs for side in pair if side)
    seats = len(played) - len(played) % 2
    if plan.basis == "made up":
        most = max(played.values())
        return most == len(pairs) or played.total() < _MOSTLY * seats * most
    sizes = Counter(plan.rounds)
    top_boards = len(set(sizes.values())) == 1
    least = (_MOSTLY if top_boards else _HALF) * seats
    return played.total() <= least * len(sizes) or 0 < 2 * sizes[1] < _HALF * seats


def _places(
    games: Sequence[Game], pairs: Sequence[Pair], plan: Schedule, sides: dict[int, list[Side]]
) -> dict[int, dict[int, int]]:
    """For each side and round, the index of its game."""
    places: dict[int, dict[int, int]] = defaultdict(dict)
    problems = []
    for index, (pair, number) in enumerate(zip(pairs, plan.rounds, strict=True)):
        game = games[index]
        if pair[0] == pair[1]:
            problems.append(Problem(game.locate(), f"{game.first.name} is on both sides"))
            continue
        twice = [n for n in pair if n and places[n].setdefault(number, index) != index]
        if twice:
            other = games[places[twice[0]][number]].locate()
            cause = f"{sides[twice[0]][0].name} already has a game in round {game.round or number}"
            cure = f"The other is at {other.address}. Correct the round, the name or the result."
            problems.append(Problem(game.locate(), cause, cure))
    if problems:
        raise InputError(*problems)
    return places


def _participant(number: int, sides: Sequence[Side], cells: tuple[Round, ...]) -> Participant:
    name = Counter(side.name for side in sides).most_common(1)[0][0]
    rating = next((side.rating for side in sides if side.rating), None)
    fide_id = next((side.fide_id for side in sides if side.fide_id), None)
    return Participant(number, name, cells, rating, fide_id)


def _cell(listing: Listing, game: Game, pair: Pair, number: int) -> Round:
    score, teams = game.score, listing.boards is not None
    if game.second is None:
        if score and not score.first:
            return ABSENT
        half = score and not teams and score.first < 1
        return Round(0, "", Result.HALF_BYE if half else Result.PAIRING_BYE, inferred=True)
    side = pair.index(number)
    colours: tuple[Colour, Colour] = ("w", "b") if listing.colours_known else ("", "")
    cell = Round(pair[1 - side], colours[side], results_of(score, teams)[side])
    if not teams or not score or (score.forfeit and score.total <= 1):
        return cell
    points = score.second if side else score.first
    return replace(cell, game_points=points, boards=tuple(one[side] for one in game.boards))


def _free_rounds(own: dict[int, Game], rounds: int, size: int, cycles: int | None) -> set[int]:
    """An odd round robin rests each side once in a cycle, for no points."""
    idle = {
        number
        for number in range(1, rounds + 1)
        if (game := own.get(number)) is None or not (game.second or game.score)
    }
    return idle if len(idle) <= size % 2 * (cycles or 1) else set()


def _tells(game: Game | None, teams: bool) -> bool:
    if game is None or not game.sure:
        return False
    if game.second:
        return True
    # The score of a team's bye does not say how many match points it brought.
    return game.score is not None and not (teams and game.score.first)


def _assumptions(
    listing: Listing, tournament: Tournament, plan: Schedule, repeats: int
) -> Iterator[tuple[str, str]]:
    if plan.basis in _COUNTED:
        yield "no-rounds", _COUNTED[plan.basis]
    if tournament.rounds == 1 and not tournament.scheduled_rounds:
        yield "rounds", f"The {listing.noun} has round 1 alone, and the event may have gone on"
    if repeats:
        yield "repeats", f"{count(repeats, 'game is', 'games are')} given twice, and counted once"
    if listing.boards:
        boards = count(listing.boards, "board")
        yield "scoring", f"Matches are taken to have {boards} and to score 2-1-0"
    if tournament.gaps:
        names = series((tournament.by_number[number].name for number in tournament.gaps), most=3)
        yield (
            "gaps",
            f"The {listing.noun} does not tell every round of "
            f"{count(len(tournament.gaps), 'participant')} ({names}). A bye, a forfeit or a "
            "missing game may have brought points, so their scores and all places are uncertain",
        )
    elif listing.noun == "PGN":
        yield "gaps", "A PGN need not show byes or forfeits, so anyone who never played is missing"
