"""Matches the rows of a published table to the participants, by ID, number or name.

A name that is only similar is suggested, never matched.
"""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import field, replace
from fractions import Fraction
from functools import cache, partial
from typing import NamedTuple

from c07lint.model.frozen import frozen
from c07lint.model.table import Row
from c07lint.model.tournament import Participant, Tournament
from c07lint.text import closest, fold

_MOST_SUGGESTIONS = 20
_MOST_DAMAGED = 200  # each is held against every free name
_MOST_COMPARED = 100_000  # pairs of a row and a participant
_WORD = re.compile(r"[^\W_]+")
_DAMAGED_WORD = re.compile(r"(?:[a-z0-9?]|[^\x00-\x7f])+")
_UNSURE = re.compile(r"[^a-z0-9]")
_TITLES = frozenset({"gm", "im", "fm", "cm", "wgm", "wim", "wfm", "wcm", "dr", "prof"})
_SPELT_OUT = re.compile(r"(?<=[aou])e")  # Müller and Mueller
_SHORTEST_CUT_NAME = 12
_SAMPLE = 8
_CODE_PAGES = (
    "utf-8",
    *(f"cp{number}" for number in (*range(1250, 1259), 437, 775, 850, 852, 857, 866)),
    *(f"iso8859-{number}" for number in (2, 4, 5, 7, 10, 13, 16)),
    *("koi8-r", "mac-roman", "mac-latin2", "mac-cyrillic"),
)


class TooManyStrangersError(Exception):
    """Each name that is nobody's, or not one participant's alone, is held against many."""


class Stranger(NamedTuple):
    row: Row
    suggestion: str | None


@frozen
class Matched:
    rows: dict[int, Row]  # by pairing number, in the table's order
    strangers: list[Stranger]
    by: list[str]  # what the rows were matched by, the most used first
    # The rows that bear another person's name, by pairing number, with what they were matched by.
    misnamed: dict[int, str] = field(default_factory=dict)


def match_rows(
    rows: Sequence[Row],
    tournament: Tournament,
    scores: Mapping[int, Fraction],
    suggestions: int = _MOST_SUGGESTIONS,
) -> Matched:
    matcher = _Matcher(*_in_one_code_page(rows, tournament.participants))
    matcher.pair_on("FIDE ID", lambda one: one.fide_id)
    matcher.pair_on("name", lambda one: words(one.name))
    if tournament.numbered and matcher.numbers_agree():
        matcher.pair_on("starting number", lambda one: one.number)
    matcher.pair_on("name", lambda one: loosely(one.name))
    # Namesakes.
    matcher.pair_on("name", lambda one: one.rating and (words(one.name), one.rating))
    matcher.pair_on(
        "name",
        lambda one: (
            words(one.name),
            one.points if isinstance(one, Row) else scores.get(one.number),
        ),
    )
    matcher.pair_cut_short()
    matcher.pair_damaged()
    return matcher.result(suggestions)


def match_names(
    rows: Sequence[Row], participants: Sequence[Participant]
) -> list[tuple[int | None, str | None]]:
    """For rows of which several may be one participant's: the number, or else a similar name."""
    rows, participants = _in_one_code_page(rows, participants)
    by_name = defaultdict(list)
    for one in participants:
        by_name[loosely(one.name)].append(one)
    found: list[tuple[int | None, str | None]] = []
    compared = 0
    for row in rows:
        candidates = by_name.get(loosely(row.name)) or participants
        if (compared := compared + len(candidates)) > _MOST_COMPARED:
            raise TooManyStrangersError
        matcher = _Matcher([row], candidates)
        matcher.pair_on("name", lambda one: words(one.name))
        matcher.pair_on("name", lambda one: loosely(one.name))
        matcher.pair_on("name", lambda one: one.number and (loosely(one.name), one.number))
        matcher.pair_on("name", lambda one: one.rating and (loosely(one.name), one.rating))
        matcher.pair_cut_short()
        matcher.pair_damaged()
        matched = matcher.result()
        suggestions = (one.suggestion for one in matched.strangers)
        found.append((next(iter(matched.rows), None), next(suggestions, None)))
    return found


def own_rows(rows: Sequence[Row], crosstable: Tournament) -> Matched:
    numbers = crosstable.table_rows
    return Matched({numbers[row.place]: row for row in rows if row.place in numbers}, [], [])


def _in_one_code_page(
    rows: Sequence[Row], participants: Sequence[Participant]
) -> tuple[Sequence[Row], Sequence[Participant]]:
    listed, filed = [row.name for row in rows], [one.name for one in participants]
    if recode := recoding(filed, listed):
        return rows, [replace(one, name=recode(one.name)) for one in participants]
    if recode := recoding(listed, filed):
        return [row._replace(name=recode(row.name)) for row in rows], participants
    return rows, participants


class _Matcher:
    def __init__(self, rows: Sequence[Row], participants: Sequence[Participant]) -> None:
        self._all = rows
        self._rows = dict(enumerate(rows))
        self._participants = {one.number: one for one in participants}
        self._pairs: dict[int, int] = {}
        self._by: Counter[str] = Counter()
        self._misnamed: dict[int, str] = {}

    def pair_on(self, label: str, key: Callable[[Row | Participant], Hashable]) -> None:
        """Pairs those who alone, on each side, have some key."""
        if not self._rows:
            return
        rows, participants = defaultdict(list), defaultdict(list)
        for index, row in self._rows.items():
            rows[key(row)].append(index)
        for number, participant in self._participants.items():
            participants[key(participant)].append(number)
        for value, indices in rows.items():
            if value and len(indices) == len(participants[value]) == 1:
                self._pair(indices[0], participants[value][0], label)

    def numbers_agree(self) -> bool:
        """A file renumbered for rating has other starting numbers than its table."""
        agree = [self._all[i].number == n for i, n in self._pairs.items() if self._all[i].number]
        return sum(agree) >= 0.9 * len(agree)

    def pair_cut_short(self) -> None:
        by_word = defaultdict(list)
        for participant in self._participants.values():
            for word in set(words(participant.name)):
                by_word[word].append(participant)
        for index, row in list(self._rows.items()):
            sharing = (by_word[word] for word in words(row.name) if by_word[word])
            fitting = [
                one.number
                for one in min(sharing, key=len, default=())[:50]
                if one.number in self._participants and is_cut_short(row.name, one.name)
            ]
            if len(fitting) == 1:
                self._pair(index, fitting[0], "name")

    def pair_damaged(self) -> None:
        free, spelt = self._participants.values() if self._rows else (), cache(words)
        damaged = [(one, _fitter(one.name)) for one in free if is_damaged(one.name)]
        for index, row in list(self._rows.items())[:_MOST_DAMAGED]:
            if is_damaged(row.name):
                fits = _fitter(row.name)
                fitting = [one for one in self._participants.values() if fits(spelt(one.name))]
            else:
                fitting = [one for one, fits in damaged if fits(spelt(row.name))]
            if len(fitting) == 1 and fitting[0].number in self._participants:
                self._pair(index, fitting[0].number, "name")

    def _pair(self, index: int, number: int, label: str) -> None:
        self._pairs[index] = number
        self._by[label] += 1
        row, participant = self._rows.pop(index), self._participants.pop(number)
        if label == "name":
            return
        parts = words(row.name)
        anonymous = len(parts) <= 2 and str(number) in parts  # such as Entrant 4
        if not anonymous and is_another_person(row.name, participant.name):
            self._misnamed[number] = label

    def result(self, suggestions: int = _MOST_SUGGESTIONS) -> Matched:
        free = {" ".join(words(one.name)): one.name for one in self._participants.values()}
        strangers = []
        for position, row in enumerate(self._rows.values()):
            near = position < suggestions and closest(" ".join(words(row.name)), free)
            strangers.append(Stranger(row, free[near] if near else None))
        rows = {number: self._all[index] for index, number in sorted(self._pairs.items())}
        return Matched(
            rows, strangers, [label for label, _ in self._by.most_common()], self._misnamed
        )


def words(name: str) -> tuple[str, ...]:
    """In any order, since tables differ on which of the names comes first."""
    return tuple(sorted(_WORD.findall(fold(name))))


def loosely(name: str) -> str:
    return "".join(sorted(_SPELT_OUT.sub("", word) for word in words(name) if word not in _TITLES))


def is_cut_short(first: str, second: str) -> bool:
    """One is the other without its end, as when a column is too narrow for it."""
    short, whole = sorted((_WORD.findall(fold(name)) for name in (first, second)), key=_length)
    if _length(short) < _SHORTEST_CUT_NAME or short[-1].isdigit():
        return False
    rest = Counter(whole)
    rest.subtract(short[:-1])
    return min(rest.values()) >= 0 and any(word.startswith(short[-1]) for word in +rest)


def _length(parts: Iterable[str]) -> int:
    return sum(map(len, parts))


def is_damaged(name: str) -> bool:
    return "\ufffd" in name or "?" in name


def _fitter(damaged: str) -> Callable[[Sequence[str]], bool]:
    """Whether `damaged` is a name's words, but for letters that its code page lacked."""
    pieces = [_UNSURE.sub(".", piece) for piece in _DAMAGED_WORD.findall(damaged.lower())]
    if 2 * "".join(pieces).count(".") >= _length(pieces):
        return lambda _: False  # too little of it is legible
    tests = [re.compile(piece).fullmatch for piece in pieces]
    return lambda whole: len(tests) == len(whole) and all(any(map(one, whole)) for one in tests)


def is_another_person(first: str, second: str) -> bool:
    """Each has a word that is like none of the other's. Other scripts cannot be compared."""
    if first == second or loosely(first) == loosely(second) or is_damaged(first + second):
        return False
    own, other = (
        [word for word in words(name) if word not in _TITLES and not word.isdigit()]
        for name in (first, second)
    )
    if not (_is_latin(own) and _is_latin(other)) and _script(own) != _script(other):
        return False
    return _has_an_unlike_word(own, other) and _has_an_unlike_word(other, own)


def _is_latin(parts: Collection[str]) -> bool:
    letters = "".join(parts)
    return 2 * sum(map(str.isascii, letters)) > len(letters)


def _script(parts: Collection[str]) -> set[int]:
    return {ord(word[0]) >> 7 for word in parts}  # an alphabet has a block of Unicode to itself


def _has_an_unlike_word(own: Collection[str], other: Collection[str]) -> bool:
    rest = [word for word in other if word not in own]
    return any(word not in other and not any(_alike(word, one) for one in rest) for word in own)


def _alike(first: str, second: str) -> bool:
    """An initial, a short form such as Bob for Robert, or another transcription."""
    short, long = sorted((first, second), key=len)
    from difflib import SequenceMatcher

    matcher = SequenceMatcher(None, short, long)
    shared = matcher.find_longest_match().size
    clipped = shared > 1 and 2 * shared > len(short)
    return (
        long.startswith(short)
        or clipped
        or matcher.ratio() >= (0.4 if short[0] == long[0] else 0.6)
    )


def recoding(names: Collection[str], others: Collection[str]) -> Callable[[str], str] | None:
    """What turns `names` into `others`, if one file was decoded by the wrong code page.

    A few accented names are too little to guess a code page from, but the other file shows it.
    """
    foreign = [name for name in names if not name.isascii()]
    known = set(map(loosely, others)) if foreign else set()
    lost = [name for name in foreign if loosely(name) not in known]
    wanted = known - set(map(loosely, names)) if lost else set()
    if not wanted:
        return None
    sample = "\n".join(lost[:: len(lost) // _SAMPLE + 1])
    sources = {_as_bytes(sample, page): page for page in _CODE_PAGES if _fits(sample, page)}
    readings = {
        data.decode(meant, "replace"): partial(_recode, guessed=guessed, meant=meant)
        for data, guessed in sources.items()
        for meant in _CODE_PAGES
    }
    hits = {text: sum(loosely(one) in wanted for one in text.split("\n")) for text in readings}
    most = max(hits.values(), default=0)
    best, found = None, len(foreign) - len(lost)
    for text in (text for text in readings if most and hits[text] == most):
        # It must do better than the names as they are, over all of them.
        total = sum(loosely(readings[text](name)) in known for name in foreign)
        if total > found:
            best, found = readings[text], total
    return best


def _fits(text: str, page: str) -> bool:
    return all(_as_bytes(char, page) for char in set(text) - {"\ufffd"})


def _as_bytes(text: str, page: str) -> bytes:
    """A byte that its code page leaves undefined may have come through as a control character."""
    return b"".join(
        char.encode(page, "ignore") or (char.encode("latin-1") if char < "\xa0" else b"")
        for char in text
    )


def _recode(name: str, guessed: str, meant: str) -> str:
    if name.isascii():
        return name
    pieces = name.split("\ufffd")
    return "\ufffd".join(_as_bytes(one, guessed).decode(meant, "replace") for one in pieces)
