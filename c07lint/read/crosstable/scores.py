"""What each result and each round without a game is worth: whatever makes the scores add up."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cache
from itertools import pairwise, product

from c07lint.model.scoring import BYES, PLAYED, SCALES, TWO_ONE_ZERO, USUAL, Result, Scoring
from c07lint.model.tournament import ABSENT, Round, TeamScore
from c07lint.read.crosstable.notation import Entry, Notation, Symbol, symbol_of
from c07lint.read.tables.vocabulary import section

_SCALES = SCALES[:4]
_OPPOSITE = {Result.WIN: Result.LOSS, Result.LOSS: Result.WIN}
_BY_FORFEIT = {Result.WIN: Result.FORFEIT_WIN, Result.LOSS: Result.FORFEIT_LOSS}
_BLANK = symbol_of(None, (), False)
_VAGUE = (("bye",), ("-", "bye", "-"))
_MOST_UNKNOWN = 8
_SAMPLE = 300

# A point for no game may have been allocated or asked for: tables print both alike.
POINT_FOR_NO_GAME = Round(0, "", Result.PAIRING_BYE, inferred=True)
_NO_GAME = {
    Result.WIN: POINT_FOR_NO_GAME,
    Result.DRAW: Round(0, "", Result.HALF_BYE),
    **{bye: Round(0, "", bye) for bye in BYES},
}

Figures = Sequence[Fraction | None]
_Key = tuple[Symbol, bool]  # a symbol, and whether it has an opponent
_Meanings = dict[_Key, Result]


@dataclass(slots=True)
class Reading:
    """The games under one notation, and how well they hold."""

    records: list[list[Round]]
    scoring: Scoring  # match points, for teams
    score_column: int | None = None
    adding_up: int = 0  # the rows whose score is the sum of their games
    known: float = 1  # the share of the games whose result is written in a known way
    known_colours: bool = False
    unreadable: list[tuple[int, int]] = field(default_factory=list)  # rows and columns
    by_the_sums: list[tuple[str, Fraction]] = field(default_factory=list)  # words and their worth
    boards: int | None = None  # only where the cells give game points
    bye_game_points: Fraction | None = None
    primary: TeamScore | None = None

    def totals(self) -> list[Fraction]:
        return [self.total(record) for record in self.records]

    def total(self, rounds: Iterable[Round]) -> Fraction:
        """Equal rounds are counted first, since fractions add slowly."""
        times = Counter((one.result, one.points) for one in rounds)
        worth = self.scoring.points
        each = ((worth(result) if own is None else own) * n for (result, own), n in times.items())
        return sum(each, Fraction(0))

    def points(self, one: Round) -> Fraction:
        return self.scoring.points(one.result) if one.points is None else one.points


def printed_scale(notation: Notation) -> Scoring | None:
    """How cells write a win, a draw and a loss. None if they hold the game points of matches."""
    numbers: Counter[tuple[Fraction, Fraction]] = Counter()
    for (ours, theirs), times in notation.pairs.items():
        if ours.number is not None and theirs.number is not None and ours.number + theirs.number:
            numbers[ours.number, theirs.number] += times

    def games(scale: Scoring) -> int:
        return numbers[scale.win, scale.loss] * 2 + numbers[scale.draw, scale.draw]

    best = max(_SCALES[:3], key=games)
    of_matches = sum(times for pair, times in numbers.items() if sum(pair) == best.win > 1)
    if best is not USUAL and of_matches > 2 * numbers[best.win, best.loss] + numbers[
        USUAL.win, USUAL.win
    ] * (best.win == 2):
        return None
    return best if 2 * games(best) >= numbers.total() else None


def read_games(
    notation: Notation, printed: Scoring, columns: Mapping[int, Figures], teams: bool, byes: bool
) -> Reading:
    """`columns` may hold the scores, the likeliest first. `byes`: the table can show some."""
    keys = [[(one.symbol, bool(one.opponent)) for one in own] for own in notation.entries]
    known = {key: result for key in set().union(*keys) if (result := _known(key, printed))}
    choices = _open_choices(notation, keys if byes else [], known)
    start = {**dict.fromkeys(set().union(*keys), Result.LOSS), **known}
    for choice in choices:
        start |= choice[0]
    scales: Sequence[Scoring] = _SCALES if printed is USUAL else (printed,)
    if teams and printed is USUAL:
        scales = (TWO_ONE_ZERO, *scales)
    sums = _Sums(notation)
    # Any column may be the score, under any scale: keep the pair that fits the most rows.
    trials = [
        (*sums.best(start, choices, scale, figures), scale, column)
        for (column, figures), scale in product(columns.items(), scales)
    ]
    fit, meanings, scale, column = max(
        trials, key=lambda one: one[0], default=(0, start, USUAL, None)
    )
    if 2 * fit < min(len(keys), _SAMPLE) or fit < 2:
        meanings, scale, column = sums.by_the_order(start, choices, known), scales[0], None
        scale = max(scales, key=lambda one: sums.in_order(meanings, one))
    reading = _reading(notation, meanings, known, scale)
    if column is not None:
        reading.score_column = column
        _settle_vague_byes(reading, notation, columns[column])
        totals = sums.of_all(reading)
        reading.adding_up = sum(
            one in own for one, own in zip(columns[column], totals, strict=True)
        )
    _settle_byes(reading.records)
    return reading


@cache
def _words(name: str) -> dict[str, Result]:
    return {word: Result(result) for result, words in section(name).items() for word in words}


def _known(key: _Key, printed: Scoring) -> Result | None:
    """What a symbol means in the notations that are known."""
    symbol, paired = key
    number, signs = symbol.number, symbol.signs
    named = next((one for one in map(_words("no_game").get, signs) if one in BYES), None)
    if named and not paired and (named is Result.PAIRING_BYE or number is None):
        return named
    if number is not None:
        worth = {printed.loss: Result.LOSS, printed.draw: Result.DRAW, printed.win: Result.WIN}
        return worth.get(number)
    if paired:
        results = [found for found in map(_words("results").get, signs) if found]
        # A dash may also stand for the colour that a forfeit lacks.
        signed = [_words("results")[sign] for sign in "+=-" if sign in signs]
        return next(iter(signed or results), None if signs and signs != ("*",) else Result.PENDING)
    marks = [one for one in signs if one in "+=" or (one == "-" and signs.count("-") == 1)]
    words = [one for one in signs if one.isalpha()]
    if marks:
        return _words("results")[marks[0]]
    return next(filter(None, map(_words("no_game").get, words)), None) if words else Result.LOSS


def _open_choices(
    notation: Notation, keys: Sequence[Sequence[_Key]], known: _Meanings
) -> list[list[_Meanings]]:
    """What the sums are free to decide, each with its likeliest answer first."""
    choices: list[list[_Meanings]] = []
    decided: set[Symbol] = set()
    for (ours, theirs), _ in notation.pairs.most_common():
        one, other = (ours, True), (theirs, True)
        if ours in decided or (ours.number is not None) or known.get(one) is Result.PENDING:
            continue
        if ours == theirs and known.get(one) is not Result.LOSS:
            alike = [{one: Result.DRAW}, {one: Result.LOSS}, {one: Result.PENDING}]
            is_draw = known.get(one) is Result.DRAW or (one not in known and "?" not in ours.signs)
            choices.append(alike if is_draw else alike[::-1])
        elif theirs not in decided and theirs.number is None and ours != theirs:
            first = known.get(one) or _OPPOSITE.get(known.get(other, Result.LOSS), Result.WIN)
            sure = one in known and other in known and not ours.signs[0].isalpha()
            if first in _OPPOSITE and not sure:
                sides = (first, _OPPOSITE[first])
                choices.append([{one: side, other: _OPPOSITE[side]} for side in sides])
        decided |= {ours, theirs} if theirs.number is None and ours.signs else {ours}
    for key, _ in Counter(key for own in keys for key in own if not key[1]).most_common():
        if key[0].number is None and known.get(key) not in BYES:
            order = (known.get(key, Result.LOSS), Result.LOSS, Result.DRAW, Result.WIN)
            choices.append([{key: result} for result in dict.fromkeys(order)])
    return choices[:_MOST_UNKNOWN]


class _Sums:
    """Scores may leave out a round that is under way, or the games of those who soon withdrew."""

    def __init__(self, notation: Notation) -> None:
        rows, rounds = notation.entries, list(zip(*notation.entries, strict=True))
        paired = [at for at, cells in enumerate(rounds) if any(one.opponent for one in cells)]
        waiting = {
            at for at in paired if any(o.opponent and o.symbol == _BLANK for o in rounds[at])
        }
        over = [at for at in paired if at < min(waiting, default=len(rounds))]
        played = [sum(one.symbol.number is not None for one in own if one.opponent) for own in rows]
        most, in_play = max(played), set(paired)
        left = {row for row, games in enumerate(played, 1) if 2 * games < most}
        self._counted = [
            [
                [at for at, one in enumerate(own) if at in in_play or one.symbol != _BLANK],
                *([over] if len(over) < len(rounds) else []),
                *([[at for at in paired if own[at].opponent not in left]] if left else []),
            ]
            for own in rows
        ]
        self._tallies = [
            [Counter((own[at].symbol, bool(own[at].opponent)) for at in way) for way in ways]
            for own, ways in zip(rows[:_SAMPLE], self._counted, strict=False)
        ]

    def _totals(self, meanings: _Meanings, scale: Scoring) -> Iterator[list[float]]:
        worth = {
            key: float(scale.points(_round(key, result).result)) for key, result in meanings.items()
        }
        for tallies in self._tallies:
            yield [sum(worth[key] * times for key, times in one.items()) for one in tallies]

    def best(
        self, start: _Meanings, choices: list[list[_Meanings]], scale: Scoring, scores: Figures
    ) -> tuple[int, _Meanings]:
        """Changes one meaning at a time, for as long as more scores add up. Gives how many do."""
        stated = [None if score is None else float(score) for score in scores[:_SAMPLE]]

        def fit(meanings: _Meanings) -> int:
            return sum(map(list.__contains__, self._totals(meanings, scale), stated))

        best, most, improved = start, fit(start), True
        while improved and most < len(stated):
            improved = False
            for change in (change for choice in choices for change in choice):
                # One wrong score must not make a blank or a sign mean something else.
                signs = "".join(sign for symbol, _ in change for sign in symbol.signs)
                needed = 1 if signs.strip("-").isalpha() else 2
                if change.items() - best.items() and (found := fit(best | change)) >= most + needed:
                    best, most, improved = best | change, found, True
        return most, best

    def by_the_order(
        self, start: _Meanings, choices: list[list[_Meanings]], known: _Meanings
    ) -> _Meanings:
        """With no scores, the winner's symbol is the one under which the rows are in order."""
        first = choices[0] if choices else []
        if all(key in known or not key[1] for change in first for key in change):
            return start
        for choice in (one for one in choices if len(one[0]) == 2):
            for meanings in (start | change for change in choice):
                if self.in_order(meanings, USUAL):
                    known.update({key: result for key, result in meanings.items() if key[1]})
                    return meanings
        return start

    def in_order(self, meanings: _Meanings, scale: Scoring) -> bool:
        totals = [own[0] for own in self._totals(meanings, scale)]
        return all(above >= below for above, below in pairwise(totals))

    def of_all(self, reading: Reading) -> list[set[Fraction]]:
        return [
            {reading.total(record[at] for at in way) for way in ways}
            for record, ways in zip(reading.records, self._counted, strict=True)
        ]


def _round(key: _Key, result: Result) -> Round:
    return Round(1, "", result) if key[1] else _NO_GAME.get(result, ABSENT)


def _reading(notation: Notation, meanings: _Meanings, known: _Meanings, scale: Scoring) -> Reading:
    """The rounds that these meanings give, and the cells that none of them explains."""
    usual, seen = _as_played(notation, meanings), Counter[Symbol]()
    for (ours, _), times in notation.pairs.items():
        seen[ours] += times
    partners = {ours: theirs for (ours, theirs), _ in reversed(notation.pairs.most_common())}
    named = {(one.opponent, at) for own in notation.entries for at, one in enumerate(own)}
    reading = Reading([], scale)

    def is_unreadable(one: Entry, row: int, index: int) -> bool:
        symbol, key = one.symbol, (one.symbol, bool(one.opponent))
        if symbol.number is not None and key not in known:
            return True
        if not one.opponent:
            return key not in known and (row + 1, index) in named
        return is_odd(symbol)

    @cache
    def is_odd(symbol: Symbol) -> bool:
        odd = any(sign not in _words("results") and sign not in forfeits for sign in symbol.signs)
        rare = symbol not in usual and seen[symbol] < 2 and partners.get(symbol, symbol) in usual
        return odd and (rare or not seen[symbol])

    @cache
    def of_game(symbol: Symbol) -> Result:
        found, partner = meanings[symbol, True], partners.get(symbol, symbol)
        marked = any(sign in forfeits for sign in partner.signs) and seen[symbol] < 2
        return _BY_FORFEIT.get(found, found) if symbol not in usual or marked else found

    def result(one: Entry) -> Round:
        if one.opponent:
            return Round(one.opponent, one.colour, of_game(one.symbol))
        return _round((one.symbol, False), meanings[one.symbol, False])

    forfeits = section("forfeit_marks")
    for row, own in enumerate(notation.entries):
        reading.records.append([result(one) for one in own])
        reading.unreadable += [
            (row, one.column) for index, one in enumerate(own) if is_unreadable(one, row, index)
        ]
    _allocated_bye(reading, notation)
    sure = sum(
        times
        for symbol, times in seen.items()
        if known.get((symbol, True)) is meanings[symbol, True]
    )
    reading.known = sure / (seen.total() or 1)
    reading.by_the_sums = [
        ("".join(symbol.signs), scale.points(_round((symbol, False), found).result))
        for (symbol, paired), found in sorted(meanings.items(), key=lambda one: one[0][0].signs)
        if not paired and known.get((symbol, paired), Result.LOSS) is not found
    ]
    return reading


def _as_played(notation: Notation, meanings: _Meanings) -> set[Symbol]:
    """One way to write a win and a loss is for games. Any other is for forfeits."""
    forfeits = set(section("forfeit_marks"))

    def plainness(symbol: Symbol) -> int:
        if symbol.colourless or forfeits.intersection(symbol.signs):
            return 0
        if symbol.number is not None:
            return 1 if symbol.signs else 4
        return 3 if symbol.signs in (("w",), ("l",)) else 2

    times = Counter[Symbol]()
    for (ours, _), seen in notation.pairs.items():
        times[ours] += seen
    symbols = {symbol: found for (symbol, paired), found in meanings.items() if paired}
    usual = {
        symbol for symbol, found in symbols.items() if found not in _OPPOSITE and times[symbol]
    }
    for side in _OPPOSITE:
        written = [symbol for symbol, found in symbols.items() if found is side]
        best = max(written, key=lambda one: (plainness(one), times[one]), default=None)
        if best and (plainness(best) or 2 * times[best] > sum(map(times.__getitem__, written)) > 2):
            usual.add(best)
    return usual


def _allocated_bye(reading: Reading, notation: Notation) -> None:
    """`PAB ½` names the kind of bye and its worth."""
    for record, own in zip(reading.records, notation.entries, strict=True):
        for one, entry in zip(record, own, strict=True):
            worth = entry.symbol.number
            if one.result is Result.PAIRING_BYE and not one.inferred and worth == USUAL.draw:
                special = {Result.PAIRING_BYE: reading.scoring.draw}
                reading.scoring = replace(reading.scoring, special=special)


def _settle_vague_byes(reading: Reading, notation: Notation, scores: Figures) -> None:
    """A bare `bye` may be worth a point in one row and a half in another."""
    for record, own, score in zip(reading.records, notation.entries, scores, strict=True):
        vague = [
            index
            for index, one in enumerate(own)
            if not one.opponent and one.symbol.number is None and one.symbol.signs in _VAGUE
        ]
        if not vague or score is None or len(vague) > 4:
            continue
        rest = sum(reading.points(one) for at, one in enumerate(record) if at not in vague)
        options = product((POINT_FOR_NO_GAME, _NO_GAME[Result.DRAW], ABSENT), repeat=len(vague))
        for byes in ([record[at] for at in vague], *options):
            if rest + sum(map(reading.points, byes)) == score:
                for at, bye in zip(vague, byes, strict=True):
                    record[at] = bye
                break


def _settle_byes(records: Sequence[list[Round]]) -> None:
    """Only one bye in a round is allocated; of several alike, none can be called that one."""
    for index, cells in enumerate(zip(*records, strict=True)):
        if sum(cell.result is Result.PAIRING_BYE for cell in cells) > 1:
            for record, cell in zip(records, cells, strict=True):
                if cell is POINT_FOR_NO_GAME:
                    record[index] = replace(cell, result=Result.FULL_BYE)


def has_games(reading: Reading) -> bool:
    return any(one.result in PLAYED for record in reading.records for one in record)
