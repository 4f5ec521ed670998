"""What results are worth: as the file declares, or else as its points column shows."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any, NamedTuple

from c07lint.model.scoring import MATCH_SCALES, PLAYED, SCALES, USUAL, Result, Scoring
from c07lint.model.span import Span
from c07lint.model.tournament import Participant, Round, with_cell
from c07lint.read.trf.cells import is_bare_dash, is_lone_dash, is_unknown
from c07lint.read.trf.lines import Line, quoted
from c07lint.read.trf.places import Places
from c07lint.read.trf.records import Records
from c07lint.text import count, figure

Values = dict[Result, Fraction]
_Symbols = Mapping[str, tuple[Result, ...]]

_ABSENCES = (Result.ZERO_BYE, Result.FORFEIT_LOSS)
_GAME_SYMBOLS: _Symbols = {
    "W": (Result.WIN,),
    "D": (Result.DRAW,),
    "L": (Result.LOSS,),
    "A": _ABSENCES,
    "Z": _ABSENCES,
    "P": (Result.PAIRING_BYE,),
    "U": (Result.PAIRING_BYE,),
    "F": (Result.FULL_BYE,),
    "H": (Result.HALF_BYE,),
    "X": (Result.PENDING,),  # only where the cell says `?` or `X`: see `with_unknown_results`
}
_MATCH_SYMBOLS: _Symbols = {
    prefix + symbol: () if symbol == "X" else results
    for prefix in ("", "T")
    for symbol, results in _GAME_SYMBOLS.items()
}
_BBP_LINES = {
    "BBW": Result.WIN,
    "BBD": Result.DRAW,
    "BBL": Result.LOSS,
    "BBZ": Result.ZERO_BYE,
    "BBF": Result.FORFEIT_LOSS,
    "BBU": Result.PAIRING_BYE,
}
_JAVAFO_SYMBOLS: _Symbols = {
    **dict.fromkeys(("WW", "BW"), (Result.WIN,)),
    **dict.fromkeys(("WD", "BD"), (Result.DRAW,)),
    **dict.fromkeys(("WL", "BL", "L"), (Result.LOSS,)),
    "W": (Result.WIN, Result.FORFEIT_WIN, Result.FULL_BYE),
    "D": (Result.DRAW, Result.HALF_BYE),
    "FW": (Result.FORFEIT_WIN,),
    "FL": (Result.FORFEIT_LOSS,),
    "FPB": (Result.FULL_BYE,),
    "HPB": (Result.HALF_BYE,),
    "ZPB": (Result.ZERO_BYE,),
    "PAB": (Result.PAIRING_BYE,),
}
_ASSIGNMENT = re.compile(r"(?:([A-Za-z]+) *=? *|(?=\S))([^\sA-Za-z]*)")

_DASH = "dash"  # stands beside the results for `0000 - -`


def scoring_of(values: Mapping[Result, Fraction]) -> Scoring:
    """Only what departs from the usual worth of a bye or a forfeit is kept as special."""
    if not values:
        return USUAL
    plain = Scoring(
        values.get(Result.WIN, USUAL.win),
        values.get(Result.DRAW, USUAL.draw),
        values.get(Result.LOSS, USUAL.loss),
    )
    special: Values = {
        result: value
        for result, value in values.items()
        if value != plain.points(result) and result is not Result.PENDING
    }
    return replace(plain, special=special)


def game_values(records: Records) -> tuple[Values, Values]:
    """What each result is worth, and what it is worth with Black where that differs."""
    values: Values = {}
    black: Values = {}

    def read_fide(line: Line) -> None:
        for _, result, points in _assignments(line, _GAME_SYMBOLS):
            values[result] = points

    def read_bbp(line: Line) -> None:
        values[_BBP_LINES[line.code]] = line.points(line.words()[0]) or Fraction(0)

    def read_javafo(line: Line) -> None:
        for symbol, result, points in _assignments(line, _JAVAFO_SYMBOLS):
            if symbol not in ("BW", "BD", "BL"):
                values[result] = points
            if symbol not in ("WW", "WD", "WL") and result in PLAYED:
                black[result] = points

    records.read(records.lines(*_BBP_LINES), read_bbp)
    records.read(records.lines("162"), read_fide)
    if javafo := records.lines("XXS"):
        # In this dialect no value follows another: after W=3 the bye is still worth 1.
        before = scoring_of(values)
        values.update({result: before.points(result) for result in set(Result) - {Result.PENDING}})
        black.update({result: before.points(result) for result in PLAYED})
        records.read(javafo, read_javafo)
    if line := records.first("162", "XXS", *_BBP_LINES):
        records.spans["scoring"] = line.span()
    return values, {result: value for result, value in black.items() if value != values[result]}


def match_values(records: Records) -> Values:
    values = {Result.WIN: Fraction(2), Result.DRAW: Fraction(1)}
    lines = records.lines("362")
    for stated in records.read(lines, lambda line: list(_assignments(line, _MATCH_SYMBOLS))):
        values.update({result: points for _, result, points in stated})
    if lines:
        records.spans["match_scoring"] = lines[0].span()
    return values


def with_black_points(player: Participant, black: Values) -> Participant:
    def scored(cell: Round) -> Round:
        differs = cell.colour == "b" and cell.result in black
        return replace(cell, points=black[cell.result]) if differs else cell

    return replace(player, rounds=tuple(map(scored, player.rounds)))


_UNKNOWN = re.compile("[?Xx]")


def unknown_results(players: Sequence[Participant], places: Places) -> dict[int, list[int]]:
    """The rounds marked `?` or `X`, by the player's line."""
    if not places.in_any_cell("?", "X", "x"):
        return {}
    return {
        player.line: rounds
        for player in players
        if player.line and _UNKNOWN.search(places.rows[player.line].text, 89)
        if (
            rounds := [
                number
                for number in range(1, len(player.rounds) + 1)
                if is_unknown(places.rows[player.line], number)
            ]
        )
    }


def with_unknown_results(
    players: Sequence[Participant], unknown: Mapping[int, Sequence[int]], points: Fraction | None
) -> list[Participant]:
    scored = []
    for player in players:
        for number in unknown.get(player.line or 0, ()):
            player = with_cell(player, number, replace(player.rounds[number - 1], points=points))
        scored.append(player)
    return scored


def usual_worth_of_unknown(
    records: Records,
    players: Sequence[Participant],
    unknown: Mapping[int, Sequence[int]],
    scoring: Scoring,
    places: Places,
) -> Fraction | None:
    """A draw, unless the points column shows that the program counts such games for nothing."""
    concerned = [one for one in players if one.line in unknown and one.points is not None]
    uncounted = [
        one
        for one in with_unknown_results(concerned, unknown, None)
        if one.points == _total(one, scoring)
    ]
    if 2 * len(uncounted) <= len(concerned):
        return scoring.draw
    message = "an unknown result is usually worth a draw, but the points column counts it as 0"
    records.remark("scoring-inferred", message, places(uncounted[0], "points"))
    return None


def _total(player: Participant, scoring: Scoring) -> Fraction:
    earned = (scoring.points(c.result) if c.points is None else c.points for c in player.rounds)
    return sum(earned, player.bonus or Fraction(0))


def _assignments(line: Line, symbols: _Symbols) -> Iterator[tuple[str, Result, Fraction]]:
    for match in _ASSIGNMENT.finditer(line.text.replace(", ", "  "), 3):
        symbol = (match[1] or "").upper()
        if symbol not in symbols:
            cause = f"{quoted(match[1] or match[0])} names no result in record {line.code}"
            raise line.error(cause, match.span(), f"Use {', '.join(list(symbols)[:12])}.")
        points = line.points(match.span(2))
        if points is None:
            raise line.error(f"{quoted(symbol)} has no points", match.span())
        for result in symbols[symbol]:
            yield symbol, result, points


class _Guess(NamedTuple):
    """A scoring to try against the points column, in half points so that sums are quick."""

    win: int
    draw: int
    loss: int
    bye: int
    dash: int = 0

    def halves(self) -> dict[str, int]:
        return {
            **dict.fromkeys(Result, 0),
            **dict.fromkeys((Result.WIN, Result.FORFEIT_WIN, Result.FULL_BYE), self.win),
            **dict.fromkeys((Result.DRAW, Result.HALF_BYE), self.draw),
            Result.LOSS: self.loss,
            Result.PAIRING_BYE: self.bye,
            _DASH: self.dash,
        }

    def scoring(self) -> Scoring:
        results = (Result.WIN, Result.DRAW, Result.LOSS, Result.PAIRING_BYE)
        return scoring_of(
            {one: Fraction(half, 2) for one, half in zip(results, self, strict=False)}
        )


class _Row(NamedTuple):
    stated: Fraction  # in half points
    # Programs differ on whether byes count before their round is over: each way to tally them.
    tallies: tuple[tuple[tuple[str, int], ...], ...]

    def totals(self, halves: Mapping[str, int]) -> set[int]:
        return {sum(halves[kind] * times for kind, times in tally) for tally in self.tallies}


def _in_halves(scale: Scoring) -> tuple[int, int, int]:
    return int(2 * scale.win), int(2 * scale.draw), int(2 * scale.loss)


def infer_game_scoring(
    records: Records, players: Sequence[Participant], places: Places
) -> tuple[Scoring, Sequence[Participant]]:
    """The scoring, and the players with `0000 - -` read as the bye that their points show."""
    if _adds_up(players, USUAL.in_units[1]):
        return USUAL, players
    usual = _Guess(*_in_halves(USUAL), bye=2)
    guesses = [
        _Guess(win, draw, loss, bye, dash)
        for win, draw, loss in map(_in_halves, SCALES)
        for dash in (0, draw, win)
        for bye in dict.fromkeys((win, draw, 2, 0))
    ]
    guess = _best(
        records, _rows(players, places.rows), guesses, "player", places(players[0], "points")
    )
    if guess.dash:
        bye = Result.HALF_BYE if guess.dash == guess.draw else Result.PAIRING_BYE
        if bye is Result.PAIRING_BYE and guess.bye != guess.win:
            bye = Result.FULL_BYE
        players = [_with_dashes_as(player, bye, places.rows) for player in players]
    elif guess == usual:
        players = _with_mixed_dashes(records, players, places)
    return guess.scoring(), players


def _with_mixed_dashes(
    records: Records, players: Sequence[Participant], places: Places
) -> Sequence[Participant]:
    """A lone `-` may stand for every kind of bye, so that only the points tell them apart."""
    scoring, mended, short = Scoring(), {}, 0
    for index, player in enumerate(players):
        surplus = (player.points or 0) - _total(player, scoring)
        if player.points is None or not surplus:
            continue
        line, cells = places.rows[player.line or 0], list(player.rounds)
        dashes = [i for i in range(len(cells)) if is_lone_dash(line, i + 1)]
        short += 1
        # Byes are asked for early, and absences come late.
        for left, position in zip(range(len(dashes), 0, -1), dashes, strict=True):
            if surplus > 0:
                bye = Result.FULL_BYE if surplus > left * scoring.draw else Result.HALF_BYE
                cells[position] = Round(0, "", bye, inferred=True)
                surplus -= scoring.points(bye)
        if not surplus:
            mended[index] = replace(player, rounds=tuple(cells))
    if len(mended) < 2 or 2 * len(mended) <= short:
        return players
    message = (
        f"a lone `-` does not say what a bye is worth; for {count(len(mended), 'player')} it was "
        "read as the points column shows, the earliest rounds first"
    )
    records.remark("scoring-inferred", message, places(next(iter(mended.values())), "points"))
    return [mended.get(index, player) for index, player in enumerate(players)]


def infer_match_scoring(
    records: Records, teams: Sequence[Participant], places: Places, stated: Scoring
) -> Scoring:
    """`stated` is the usual match points, with the bye as record 320 may give it."""
    bye = stated.points(Result.PAIRING_BYE)
    guesses = [
        _Guess(win, draw, loss, halves)
        for win, draw, loss in map(_in_halves, MATCH_SCALES)
        for halves in ((int(2 * bye),) if records.first("320") else (draw, win, 0))
    ]
    if _adds_up(teams, guesses[0].halves()):
        return stated
    guess = _best(records, _rows(teams, {}), guesses, "team", places(teams[0], "points"))
    if guess == guesses[0]:
        return stated
    return replace(guess.scoring(), special={Result.PAIRING_BYE: Fraction(guess.bye, 2)})


def _adds_up(participants: Sequence[Participant], halves: Mapping[Any, int]) -> bool:
    """The quick test that nearly every file passes."""
    for one in participants:
        if one.points is not None:
            numerator, denominator = one.points.as_integer_ratio()
            if sum([halves[cell.result] for cell in one.rounds]) * denominator != 2 * numerator:
                return False
    return True


def _rows(participants: Sequence[Participant], lines: Mapping[int, Line]) -> Counter[_Row]:
    in_progress = any(
        one.rounds and one.rounds[-1].result is Result.PENDING for one in participants
    )
    rows: Counter[_Row] = Counter()
    for one in participants:
        cells = one.rounds + one.later_rounds
        if one.points is None or one.bonus or any(cell.points is not None for cell in cells):
            continue
        line = lines.get(one.line or 0)
        kinds = [
            _DASH if line and not cell.opponent and is_bare_dash(line, number) else cell.result
            for number, cell in enumerate(cells, 1)
        ]
        ends = {len(cells), len(one.rounds), len(one.rounds) - in_progress}
        tallies = tuple(tuple(sorted(Counter(kinds[:end]).items())) for end in ends)
        rows[_Row(2 * one.points, tallies)] += 1
    return rows


def _best(
    records: Records, rows: Counter[_Row], guesses: Sequence[_Guess], noun: str, span: Span
) -> _Guess:
    """The first guess, unless another explains nearly all that it leaves unexplained."""
    usual = guesses[0]
    wrong_as_usual = set(_misfits(rows, usual))
    guess = min(guesses, key=lambda one: sum(rows[row] for row in _misfits(rows, one)))
    wrong = set(_misfits(rows, guess))
    explained = sum(rows[row] for row in wrong_as_usual - wrong)
    left = sum(rows[row] for row in wrong)
    against = sum(
        rows[row] for row in wrong if row.totals(guess.halves()) != row.totals(usual.halves())
    )
    if explained <= left or 4 * against > explained or left > max(1, rows.total() // 10):
        return usual
    message = (
        f"the file declares no scoring; it was read with {_described(guess, usual)}, "
        f"which gives the points of {rows.total() - left} of {count(rows.total(), noun)}"
    )
    if explained == 1:
        message += f". Only one {noun}'s points show this, so they may instead be a typing error"
    records.remark("scoring-inferred", message, span)
    return guess


def _misfits(rows: Counter[_Row], guess: _Guess) -> Iterator[_Row]:
    halves = guess.halves()
    return (row for row in rows if row.stated not in row.totals(halves))


def _described(guess: _Guess, usual: _Guess) -> str:
    win, draw, loss, bye, dash = (figure(Fraction(half, 2)) for half in guess)
    parts = []
    if guess[:3] != usual[:3]:
        parts.append(f"{win} for a win, {draw} for a draw and {loss} for a loss")
    if guess.bye != (guess.win if usual.bye == usual.win else guess.draw):
        parts.append(f"{bye} for the pairing-allocated bye")
    if guess.dash:
        parts.append(f"{dash} for a `-` without an opponent")
    return ", and ".join(parts)


def _with_dashes_as(player: Participant, bye: Result, lines: Mapping[int, Line]) -> Participant:
    line = lines[player.line or 0]
    cells = tuple(
        Round(0, "", bye, inferred=True) if is_bare_dash(line, number) else cell
        for number, cell in enumerate(player.rounds + player.later_rounds, 1)
    )
    paired = len(player.rounds)
    return replace(player, rounds=cells[:paired], later_rounds=cells[paired:])
