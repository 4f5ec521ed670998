"""A pairing list, made the next round of the results that stand beside it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from c07lint.event.matching import loosely, match_rows, words
from c07lint.model.errors import InputError, Problem
from c07lint.model.pairings import ListRow, Mention, PairingList
from c07lint.model.scoring import Result
from c07lint.model.span import Span
from c07lint.model.statement import Remark
from c07lint.model.table import Row
from c07lint.model.tournament import ABSENT, Part, Participant, Round, Tournament, Written
from c07lint.sentences import say
from c07lint.text import closest

_MOST_SUGGESTIONS = 20
_MOST_INEXACT = 2_000_000  # names by players, each pair of which is compared


class _Seat(NamedTuple):
    player: Participant
    span: Span


class _Board(NamedTuple):
    row: ListRow
    seats: list[_Seat]  # White and Black, or the one who has no opponent


class _Round(NamedTuple):
    boards: list[_Board]
    problems: list[Problem]

    @property
    def pairs(self) -> set[tuple[int, ...]]:
        return {
            tuple(seat.player.number for seat in seats) for _, seats in self.boards if seats[1:]
        }

    @property
    def fits(self) -> bool:
        return len(self.pairs) > len(self.problems)


def is_list_for(listed: PairingList, tournament: Tournament) -> bool:
    """Most of its boards are between these players."""
    return _read(listed, tournament).fits


def is_filed(listed: PairingList, tournament: Tournament) -> bool:
    """The results have these games already, as when a folder keeps the lists of past rounds."""
    found = _read(listed, tournament)
    number = _round_of(found, tournament)
    # An earlier round may have been paired again since. The latest may yet be.
    return number <= _last_played(tournament) or found.pairs == _pairs_in(tournament, number)


def with_round(tournament: Tournament, listed: PairingList) -> Tournament:
    """Raises `InputError` unless every board is understood, since a lost one is a false alarm."""
    whole = Span(listed.file)
    if tournament.teams or not tournament.rounds_known:
        kind = "teams" if tournament.teams else "no-rounds"
        raise _refusal(whole, kind, file=tournament.file)
    found = _read(listed, tournament, _MOST_SUGGESTIONS)
    if not found.pairs or (not found.fits and len(found.problems) > 3):
        if len(found.problems) != 1:
            raise _refusal(whole, "other-players", file=tournament.file)
        raise InputError(*found.problems)
    number, last = _round_of(found, tournament), tournament.rounds
    start = found.boards[0].seats[0].span
    if number != last + 1:
        kind = "already-filed" if number <= last else "too-far"
        raise _refusal(start, kind, round=number, file=tournament.file, last=last, next=last + 1)
    if problems := [*found.problems, *_twice(found.boards)]:
        raise InputError(*problems)
    if listed.boards_declared not in (None, len(found.boards), len(found.pairs)):
        raise _refusal(whole, "count", declared=listed.boards_declared, rows=len(found.boards))
    return _added(tournament, listed.file, found.boards)


def _problem(span: Span, kind: str, **values: object) -> Problem:
    return Problem(span, say(f"list.{kind}", **values), say(f"list.{kind}-help", **values))


def _refusal(span: Span, kind: str, **values: object) -> InputError:
    return InputError(_problem(span, kind, **values))


def _pairs_in(tournament: Tournament, number: int) -> set[tuple[int, ...]]:
    cells = ((p.number, one) for p in tournament.participants for one in p.rounds[number - 1 :][:1])
    return {(own, one.opponent) for own, one in cells if one.opponent and one.colour == "w"}


def _last_played(tournament: Tournament) -> int:
    played = (
        number
        for one in tournament.participants
        for number, cell in enumerate(one.rounds, 1)
        if cell.opponent and cell.result is not Result.PENDING
    )
    return max(played, default=0)


def _round_of(found: _Round, tournament: Tournament) -> int:
    """As stated; else a round with the same games; else the first that has no result."""
    if found.boards and (stated := found.boards[0].row.round):
        return stated
    pairs = found.pairs
    same = (n for n in range(1, tournament.rounds + 1) if pairs == _pairs_in(tournament, n))
    return next(same if len(pairs) > 1 else iter(()), _last_played(tournament) + 1)


def _read(listed: PairingList, tournament: Tournament, suggestions: int = 0) -> _Round:
    readings = []
    for rows in listed.readings:
        # Of a file with several rounds, the next one, or else the last.
        rounds = {row.round for row in rows if len(row.mentions) > 1}
        wanted = tournament.rounds + 1
        chosen = wanted if wanted in rounds else max(rounds, key=lambda one: one or 0)
        own = [row for row in rows if row.round == chosen]
        readings.append(_boards(own, _Field(tournament, own, suggestions)))
    return max(
        readings,
        key=lambda one: (
            one.fits and one.boards[0].row.round == tournament.rounds + 1,
            len(one.pairs),
            len(one.boards),
            len(one.problems),  # the other has lost a line
        ),
    )


class _Field:
    """Who a list can mean by a name or a number."""

    def __init__(self, tournament: Tournament, rows: Sequence[ListRow], suggestions: int) -> None:
        self._tournament, self._suggestions = tournament, suggestions
        self._words = [(one, words(one.name)) for one in tournament.participants]
        self._bearers: dict[str, list[int]] = defaultdict(list)  # of each word, in `_words`
        for at, (_, name) in enumerate(self._words):
            for word in name:
                self._bearers[word].append(at)
        self._named: dict[str, list[Participant]] = defaultdict(list)
        for one in tournament.participants:
            self._named[loosely(one.name)].append(one)
        texts = dict.fromkeys(
            one.text for row in rows for one in row.mentions if one.number is None
        )
        listed = [Row(text, None, None, (), place) for place, text in enumerate(texts)]
        # As a table's rows are: through another code page, or cut short by a narrow column.
        for number, row in match_rows(listed, tournament, {}, suggestions=0).rows.items():
            self._named.setdefault(loosely(row.name), [tournament.by_number[number]])
        self._unknown = 0
        self._few = len(texts) * len(self._words) <= _MOST_INEXACT

    def exactly(self, mention: Mention) -> list[Participant]:
        if mention.number is not None:
            found = self._tournament.by_number.get(mention.number)
            return [found] if found and self._tournament.numbered else []
        keys = map(loosely, filter(None, (mention.longer, mention.text)))
        return next((self._named[key] for key in keys if key and key in self._named), [])

    def partly(self, mention: Mention) -> list[Participant]:
        """By a surname, with initials if any; or by the whole name and a federation's code."""
        if mention.number is not None or not self._few:
            return []
        own = [word for word in words(mention.text) if loosely(word)]
        if not any(len(word) > 1 for word in own):
            return []
        sharing = sorted({at for word in own for at in self._bearers.get(word, ())})
        return [
            one
            for one, name in map(self._words.__getitem__, sharing)
            if all(any(word in (part, part[0]) for part in name) for word in own)
            or (name[1:] and {*name} < {*own} and all(len(w) <= 3 for w in {*own} - {*name}))
        ]

    def unknown(self, mention: Mention) -> Problem:
        tournament = self._tournament
        if mention.number is not None:
            kind = "unknown-number" if tournament.numbered else "no-numbers"
            return _problem(mention.span, kind, number=mention.number, file=tournament.file)
        problem = _problem(mention.span, "unknown-name", name=mention.text, file=tournament.file)
        self._unknown += 1
        if self._unknown > self._suggestions:
            return problem
        names = {" ".join(name): one.name for one, name in self._words}
        near = closest(" ".join(words(mention.text)), names)
        return replace(problem, help=say("list.similar", name=names[near])) if near else problem


def _boards(rows: Sequence[ListRow], field: _Field) -> _Round:
    found, numbered = _Round([], []), any(row.board for row in rows)
    seated = [_candidates(row, field) for row in rows]
    known = [at for at, row in enumerate(rows) if len(seated[at]) > (0 if row.bye else 1)]
    for at, (row, candidates) in enumerate(zip(rows, seated, strict=True)):
        wanted = 1 if row.bye else 2
        if row.unread:
            found.problems.append(_problem(row.mentions[0].span, "unread-line"))
        elif len(candidates) < wanted:
            if _is_meant_as_board(rows, at, known, bool(candidates), numbered):
                taken = [mention for mention, _ in candidates]
                rest = [one for one in row.mentions if one not in taken and loosely(one.text)]
                rest.sort(key=lambda one: (len(words(one.text)) < 2, one.text.isupper()))
                found.problems.extend(
                    map(field.unknown, rest[: wanted - len(taken)])
                    if rest
                    else [
                        _problem(row.mentions[-1].span, "no-opponent", name=row.mentions[-1].text)
                    ]
                )
        elif len(candidates) > 2 and not row.bye:
            found.problems.append(_problem(candidates[2][0].span, "too-many"))
        elif unclear := [(one, players) for one, players in candidates if players[1:]]:
            found.problems.extend(_ambiguous(*one) for one in unclear)
        else:
            seats = [_Seat(players[0], mention.span) for mention, players in candidates]
            groups = [[seat] for seat in seats] if row.bye else [seats]
            found.boards.extend(_Board(row, group) for group in groups)
    return found


def _candidates(row: ListRow, field: _Field) -> list[tuple[Mention, list[Participant]]]:
    found = [(one, field.exactly(one)) for one in row.mentions]
    wanted = 1 if row.bye else 2
    if sum(bool(players) for _, players in found) < wanted:
        # One word among others may be a club's, or the sound half of a misspelt name.
        enough = [one for one in row.mentions if len(found) <= wanted or words(one.text)[1:]]
        found = [(one, own or (field.partly(one) if one in enough else [])) for one, own in found]
    return [(one, _by_figures(players, row)) for one, players in found if players]


def _by_figures(players: list[Participant], row: ListRow) -> list[Participant]:
    """Namesakes are told apart by a rating or a starting number on their line."""
    rated = [one for one in players if one.rating and one.rating in row.figures]
    return rated if len(rated) == 1 else [p for p in players if p.number in row.figures] or players


def _is_meant_as_board(
    rows: Sequence[ListRow], at: int, known: list[int], named: bool, numbered: bool
) -> bool:
    """A title or a footer has words too, and may name an arbiter who plays."""
    row = rows[at]
    if row.bye or row.mentions[0].number is not None:
        return True
    inside = not known or known[0] < at < known[-1]
    if named:
        return bool(row.board or row.versus or (inside and known))
    beside = (one.board for one in rows[max(at - 1, 0) : at + 2] if one.board)
    runs_on = any(abs(board - (row.board or -9)) == 1 for board in beside)
    is_unnumbered = row.versus and inside and not numbered
    return len(row.mentions) > 1 and (runs_on or is_unnumbered)


def _ambiguous(mention: Mention, players: Sequence[Participant]) -> Problem:
    names = [f"{one.name} ({one.number})" for one in players]
    return _problem(mention.span, "ambiguous", name=mention.text, names=names)


def _twice(boards: Sequence[_Board]) -> Iterator[Problem]:
    first: dict[int, _Seat] = {}
    for seat in (seat for board in boards for seat in board.seats):
        if (other := first.setdefault(seat.player.number, seat)) is not seat:
            yield _problem(seat.span, "twice", name=seat.player.name, other=other.span.address)


def _entered(player: Participant) -> Round:
    """What the results already hold for the new round."""
    return player.later_rounds[0] if player.later_rounds else ABSENT


def _bye(row: ListRow, player: Participant, tournament: Tournament) -> Round:
    """Programs print `bye` or `not paired` for any kind, and leave the rest to the points."""
    assert row.bye
    scoring, points = tournament.scoring, row.bye_points
    if row.bye is Result.HALF_BYE:
        return Round(0, "", row.bye)
    entered = tournament.written(player, tournament.rounds + 1).text if tournament.written else ""
    if points is None and (_entered(player) != ABSENT or entered.upper().endswith("Z")):
        return replace(_entered(player))  # not `ABSENT` itself, which stands for a blank
    if points is None:
        score = sum((scoring.points(one.result) for one in player.rounds), Fraction(0))
        # A half that is not the player's score can only be what the bye brings.
        points = scoring.draw if row.figures.count(Fraction(1, 2)) > (score == 0.5) else None
    if points == scoring.draw and scoring.points(row.bye) != points:
        return Round(0, "", Result.HALF_BYE)
    if points == 0 and scoring.points(row.bye):
        return Round(0, "", Result.ZERO_BYE)
    if points == scoring.win and row.bye is Result.ZERO_BYE:
        return Round(0, "", Result.FULL_BYE)
    return Round(0, "", row.bye)


def _added(tournament: Tournament, file: str, boards: Sequence[_Board]) -> Tournament:
    number = tournament.rounds + 1
    cells: dict[int, Round] = {}
    spans = {seat.player.number: seat.span for board in boards for seat in board.seats}
    remarks = [Remark("pairing-list", say("list.read", round=number, file=file), Span(file))]
    for row, seats in boards:
        first, second = seats[0].player, seats[-1].player
        if row.bye:
            cells[first.number] = _bye(row, first, tournament)
            continue
        cells[first.number] = Round(second.number, "w", Result.PENDING, board=row.board)
        cells[second.number] = Round(first.number, "b", Result.PENDING, board=row.board)
        for player, span in seats:
            if _entered(player) != ABSENT:
                message = say("list.had-bye", name=player.name, file=tournament.file, round=number)
                remarks.append(Remark("pairing-list", message, span))
    if len(plain := [n for n, one in cells.items() if one.result is Result.PAIRING_BYE]) > 1:
        # Some were asked for, and nothing tells which.
        cells |= {n: replace(cells[n], inferred=True) for n in plain}
        remarks.append(Remark("pairing-list", say("list.byes", byes=len(plain)), Span(file)))

    def locate(player: Participant, part: Part) -> Span:
        if part != number:
            return tournament.locate(player, part)
        return spans.get(player.number) or tournament.locate(player, "name")

    def written(player: Participant, part: str | int) -> Written:
        assert tournament.written
        if part != number or player.number not in cells:
            return tournament.written(player, part)
        return Written(_as_in_trf(cells[player.number]), spans[player.number])

    def extended(player: Participant) -> Participant:
        rounds = (*player.rounds, cells.get(player.number, _entered(player)))
        return replace(player, rounds=rounds, later_rounds=player.later_rounds[1:])

    return replace(
        tournament,
        participants=tuple(map(extended, tournament.participants)),
        repeated=tuple(replace(one, rounds=(*one.rounds, ABSENT)) for one in tournament.repeated),
        rounds=number,
        locate=locate,
        written=written if tournament.written else None,
        remarks=(*tournament.remarks, *remarks),
    )


def _as_in_trf(cell: Round) -> str:
    codes = {Result.PAIRING_BYE: "U", Result.FULL_BYE: "F", Result.HALF_BYE: "H"}
    if cell.opponent:
        return f"{cell.opponent} {cell.colour}"
    return f"0000 - {codes.get(cell.result, 'Z')}"
