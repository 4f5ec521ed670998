"""The general sources `player`, `game` and `round`: the results as they stand, with no verdict."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TYPE_CHECKING, Annotated, TypedDict

from c07lint.facts.header import Count, Text, individuals, round_dates, whole_number
from c07lint.facts.naming import COLOURS, called
from c07lint.facts.points import scores_of
from c07lint.facts.registry import Fact, FreeForm, Lazy, Place, once, source
from c07lint.facts.totals import UNRATED_CODES
from c07lint.model.details import Details, Sex
from c07lint.model.scoring import BYES, FORFEITS, PLAYED, Result
from c07lint.model.span import Span
from c07lint.model.tournament import Participant, Tournament
from c07lint.text import plain_number

if TYPE_CHECKING:
    from c07lint.facts import Audit

_FIELDS = (
    *("number", "sex", "title", "name", "rating"),
    *("federation", "fide_id", "born", "points", "rank"),
)
# FIDE's titles, each with the spellings of older files.
_TITLES = {
    spelling: title
    for title, older in {
        **{"GM": "G", "IM": "M I", "FM": "F", "CM": "C"},
        **{"WGM": "WG GF", "WIM": "WM WI MF", "WFM": "WF FF", "WCM": "WC CF"},
    }.items()
    for spelling in (title, *older.split())
}


class CellFields(TypedDict):
    round: Annotated[int | None, "The round; none in a grid."]
    opponent: Annotated[int | None, "The opponent's pairing number; none for a bye."]
    colour: Annotated[str | None, "`White` or `Black`."]
    result: Annotated[Result, "The result in words."]
    written: Annotated[Text, "The cell as a TRF has it, such as `12 w 1`."]
    code: Annotated[Text, "The last sign of that, in capitals: `1`, `+` or `H`."]
    span: Annotated[Place, "The cell."]


class PlayerFact(Fact):
    """One for each player in the results, a team's players included. Without a TRF, the details
    are those in the columns of the crosstable or the standings. Only a TRF has a place for each:
    test `event.has_trf` before reporting that one is missing."""

    number: Annotated[int, "The pairing number, or the row where the results give none."]
    name: Annotated[str, "The name alone."]
    label: Annotated[Lazy[str], "The name with the pairing number: `Ada Example (4)`."]
    rating: Annotated[int | None, "The rating; none if unrated."]
    fide_rating: Annotated[Count, "That of a TRF's record 001, even if a national one counts."]
    title: Annotated[Text, "A FIDE title, such as `WGM`, however it is spelt."]
    sex: Annotated[Lazy[Sex | None], "A TRF's `w` reads as `f`."]
    federation: Annotated[Text, "In capitals."]
    fide_id: Annotated[str | None, "Without leading zeros; none if it is blank or zero."]
    fide_number: Annotated[int | None, "The same as a number; none unless it is all digits."]
    same_id: Annotated[Lazy[list[str]], "The labels of the other players with that number."]
    born: Annotated[Lazy[int | None], "The year of birth."]
    birth_date: Annotated[Text, "As `1990-01-02`, if the whole day is given and clear."]
    points: Annotated[float | None, "As the file states them."]
    rank: Annotated[int | None, "As the file states it."]
    team: Annotated[str | None, "The name of the player's team, in a team event."]
    paired: Annotated[Lazy[int], "In how many rounds the player has an opponent."]
    played: Annotated[Lazy[int], "How many games were played over the board."]
    rounds: Annotated[Lazy[list[CellFields]], "The player's side of each round, byes included."]
    written: Annotated[
        Lazy[FreeForm],
        "The text of `number`, `sex`, `title`, `name`, `rating`, `federation`, `fide_id`, `born`, "
        "`points` and `rank` in a TRF, even if it cannot be parsed: `player.written.born`.",
    ]
    places: Annotated[Lazy[FreeForm], "Where those stand, for `at`: `player.places.fide_id`."]


@source("player", PlayerFact)
def players(audit: Audit) -> Iterator[PlayerFact]:
    if (tournament := audit.event.as_filed) is None:
        return
    teams = {number: team.name for team in tournament.participants for number in team.members}
    details = once(partial(_in_tables, audit), tournament)
    by_id: dict[int | None, list[Participant]] = {}
    for row in individuals(tournament):
        by_id.setdefault(whole_number(row.fide_id), []).append(row)
    by_id.pop(None, None)
    for row in individuals(tournament):
        fact = _player(tournament, row, teams.get(row.number))
        if len(sharing := by_id.get(fact["fide_number"], [])) > 1:
            fact["same_id"] = partial(_others, tournament, row, sharing)
        if not (tournament.written or tournament.teams):
            _fill(fact, details()[row.number])
        yield fact


def _others(tournament: Tournament, row: Participant, rows: Sequence[Participant]) -> list[str]:
    return [called(tournament, other) for other in rows if other is not row]


def _in_tables(audit: Audit, tournament: Tournament) -> dict[int, Details]:
    from c07lint.facts.entrants import details_of

    assert audit.ledger
    return details_of(tournament, audit.event.table, scores_of(audit.ledger))


def _fill(fact: PlayerFact, details: Details) -> None:
    fact["rating"] = details.rating or None
    fact["title"] = _TITLES.get(details.title or "")
    fact["sex"] = details.known_sex
    fact["federation"] = details.federation
    fact["born"] = details.born
    fact["birth_date"] = details.birth_date


class GameFact(Fact):
    """One for each game between two players whose rows name each other, by round. Byes are in
    `player.rounds`."""

    round: Annotated[int | None, "The round; none in a grid."]
    date: Annotated[str | None, "The round's day, as `2026-06-01`."]
    white: Annotated[PlayerFact, "As in `player`. Without colours, the lower pairing number."]
    black: Annotated[PlayerFact, "The opponent."]
    has_colours: Annotated[bool, "The file says who had White."]
    white_result: Annotated[Result, "White's result in words."]
    black_result: Annotated[Result, "Black's."]
    played: Annotated[bool, "It was played over the board."]
    forfeited: Annotated[bool, "One side or both forfeited."]
    pending: Annotated[bool, "It has no result yet."]
    rated: Annotated[Lazy[bool], "It was played, and a TRF does not mark it `W`, `D` or `L`."]
    lead: Annotated[Lazy[int], "White's wins less losses before it, forfeits included."]
    black_span: Annotated[Place, "Black's cell. `span` is White's."]


@source("game", GameFact)
def games(audit: Audit) -> Iterator[GameFact]:
    if (tournament := audit.event.as_filed) is None:
        return
    facts = {player["number"]: player for player in players(audit)}
    days = dict(enumerate((day for day, _ in round_dates(tournament)), 1))
    for number in range(1, tournament.rounds + 1):
        for white, black in _boards(tournament, number):
            own, other = white.rounds[number - 1], black.rounds[number - 1]
            results = {own.result, other.result}
            yield {
                "span": partial(tournament.locate, white, number),
                "round": number if tournament.rounds_known else None,
                "date": days.get(number),
                "white": facts[white.number],
                "black": facts[black.number],
                "has_colours": tournament.colours_known and own.colour != other.colour,
                "white_result": own.result,
                "black_result": other.result,
                "played": results <= PLAYED,
                "forfeited": not results.isdisjoint(FORFEITS),
                "pending": Result.PENDING in results,
                "rated": results <= PLAYED and partial(_is_rated, tournament, white, number),
                "lead": partial(_lead, white, number),
                "black_span": partial(tournament.locate, black, number),
            }


def _lead(row: Participant, number: int) -> int:
    before = [cell.result for cell in row.rounds[: number - 1] if cell.opponent]
    won = before.count(Result.WIN) + before.count(Result.FORFEIT_WIN)
    return won - before.count(Result.LOSS) - before.count(Result.FORFEIT_LOSS)


class RoundFact(Fact):
    """One for each round that is paired, if the results show the rounds. In a team event the
    counts are of the players' own games."""

    number: Annotated[int, "From 1."]
    date: Annotated[str | None, "Its day by record 132, as `2026-06-01`, if that is clear."]
    written_date: Annotated[str | None, "The same as written, even if it cannot be parsed."]
    date_span: Annotated[Span | None, "Where that stands."]
    same_day: Annotated[list[int], "The rounds of that day that have games, this one included."]
    previous_date: Annotated[str | None, "The day of the nearest earlier round that has one."]
    last: Annotated[bool, "This is the last round announced or, failing that, the last paired."]
    games: Annotated[int, "How many games are paired."]
    played: Annotated[int, "How many of them were played over the board."]
    forfeited: Annotated[int, "How many were forfeited."]
    pending: Annotated[int, "How many have no result yet."]
    byes: Annotated[int, "How many players have a pairing-allocated, full- or half-point bye."]
    absent: Annotated[int, "How many have a zero-point bye, or are not in the event that round."]


@source("round", RoundFact)
def rounds(audit: Audit) -> Iterator[RoundFact]:
    tournament = audit.event.tournament
    if tournament is None or not tournament.rounds_known:
        return
    dates = dict(enumerate(round_dates(tournament), 1))
    by_day: dict[str | None, list[int]] = {}
    for number, (day, _) in dates.items():
        if day and number <= tournament.rounds and any(_boards(tournament, number)):
            by_day.setdefault(day, []).append(number)
    day = previous = None
    for number in range(1, tournament.rounds + 1):
        previous = day or previous
        day, written = dates.get(number, (None, None))
        boards = [
            {row.rounds[number - 1].result for row in board}
            for board in _boards(tournament, number)
        ]
        results = [row.rounds[number - 1].result for row in individuals(tournament)]
        absent = results.count(Result.ZERO_BYE)
        yield {
            "span": partial(tournament.locate, tournament.participants[0], number),
            "number": number,
            "date": day,
            "written_date": (written.text or None) if written else None,
            "date_span": written.span if written else None,
            "same_day": by_day.get(day, []),
            "previous_date": previous,
            "last": number == max(tournament.scheduled_rounds or 0, tournament.rounds),
            "games": len(boards),
            "played": sum(board <= PLAYED for board in boards),
            "forfeited": sum(not board.isdisjoint(FORFEITS) for board in boards),
            "pending": sum(Result.PENDING in board for board in boards),
            "byes": sum(result in BYES for result in results) - absent,
            "absent": absent,
        }


def _boards(tournament: Tournament, number: int) -> Iterator[tuple[Participant, Participant]]:
    """A round's games, White first."""
    rows = {row.number: row for row in individuals(tournament)}
    for row in rows.values():
        own = row.rounds[number - 1]
        if own.opponent > row.number and (other := rows.get(own.opponent)):
            reply = other.rounds[number - 1]
            if reply.opponent == row.number:
                second = own.colour != reply.colour and (own.colour == "b" or reply.colour == "w")
                yield (other, row) if second else (row, other)


def _player(tournament: Tournament, row: Participant, team: str | None) -> PlayerFact:
    from c07lint.read.personal import birth_date, birth_year, sex_of  # most runs have no such rule

    text = partial(_text, tournament, row)
    return {
        "span": partial(tournament.locate, row, "name"),
        "number": row.number,
        "name": row.name,
        "label": partial(called, tournament, row),
        "rating": row.rating,
        "fide_rating": lambda: whole_number(text("rating")),
        "title": lambda: _TITLES.get(text("title").upper()),
        "sex": lambda: sex_of(text("sex")),
        "federation": lambda: text("federation").upper() or None,
        "fide_id": row.fide_id,
        "fide_number": whole_number(row.fide_id),
        "same_id": [],
        "born": lambda: birth_year(text("born")),
        "birth_date": lambda: birth_date(text("born")),
        "points": None if row.points is None else plain_number(row.points),
        "rank": row.rank,
        "team": team,
        "paired": lambda: sum(bool(cell.opponent) for cell in row.rounds),
        "played": lambda: sum(cell.result in PLAYED for cell in row.rounds if cell.opponent),
        "rounds": lambda: [_cell(tournament, row, n) for n in range(1, len(row.rounds) + 1)],
        "written": lambda: FreeForm({name: found for name in _FIELDS if (found := text(name))}),
        "places": lambda: FreeForm({name: _place(tournament, row, name) for name in _FIELDS}),
    }


def _cell(tournament: Tournament, row: Participant, number: int) -> CellFields:
    cell = row.rounds[number - 1]
    return {
        "round": number if tournament.rounds_known else None,
        "opponent": cell.opponent or None,
        "colour": COLOURS[cell.colour] if tournament.colours_known else None,
        "result": cell.result,
        "written": lambda: _text(tournament, row, number) or None,
        "code": lambda: _text(tournament, row, number)[-1:].upper() or None,
        "span": partial(tournament.locate, row, number),
    }


def _text(tournament: Tournament, row: Participant, part: str | int) -> str:
    return tournament.written(row, part).text if tournament.written else ""


def _place(tournament: Tournament, row: Participant, name: str) -> Span:
    if tournament.written:
        return tournament.written(row, name).span
    return tournament.locate(row, "name")


def _is_rated(tournament: Tournament, row: Participant, number: int) -> bool:
    return not _text(tournament, row, number).upper().endswith(UNRATED_CODES)
