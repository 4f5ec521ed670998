"""Which row of a published table is which participant. A near match is only suggested."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

from c07lint.facts.names import (
    fits_damaged,
    is_another_person,
    is_cut_short,
    is_damaged,
    loosely,
    recoding,
    words,
)
from c07lint.model.table import Row
from c07lint.model.tournament import Participant, Tournament
from c07lint.text import closest

_MOST_SUGGESTIONS = 20
_MOST_DAMAGED = 200  # each is held against every free name


class Stranger(NamedTuple):
    row: Row
    suggestion: str | None


@dataclass(frozen=True, slots=True)
class Matched:
    rows: dict[int, Row]  # by pairing number, in the table's order
    strangers: list[Stranger]
    by: list[str]  # what the rows were matched by, the most used first
    # The rows that bear another person's name, by pairing number, with what they were matched by.
    misnamed: dict[int, str] = field(default_factory=dict)


def match_rows(
    rows: Sequence[Row], tournament: Tournament, scores: Mapping[int, Fraction]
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
    return matcher.result()


def own_rows(rows: Sequence[Row], crosstable: Tournament) -> Matched:
    numbers = crosstable.table_rows
    return Matched({numbers[row.place]: row for row in rows if row.place in numbers}, [], [])


def _in_one_code_page(
    rows: Sequence[Row], participants: Sequence[Participant]
) -> tuple[Sequence[Row], Sequence[Participant]]:
    listed, filed = [row.name for row in rows], [one.name for one in participants]
    if recode := recoding(filed, listed):
        return rows, [one._replace(name=recode(one.name)) for one in participants]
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
        damaged = [one for one in self._participants.values() if is_damaged(one.name)]
        for index, row in list(self._rows.items())[:_MOST_DAMAGED]:
            if is_damaged(row.name):
                fitting = [
                    one for one in self._participants.values() if fits_damaged(row.name, one.name)
                ]
            else:
                fitting = [one for one in damaged if fits_damaged(one.name, row.name)]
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

    def result(self) -> Matched:
        free = {" ".join(words(one.name)): one.name for one in self._participants.values()}
        strangers = []
        for position, row in enumerate(self._rows.values()):
            near = position < _MOST_SUGGESTIONS and closest(" ".join(words(row.name)), free)
            strangers.append(Stranger(row, free[near] if near else None))
        rows = {number: self._all[index] for index, number in sorted(self._pairs.items())}
        return Matched(
            rows, strangers, [label for label, _ in self._by.most_common()], self._misnamed
        )
