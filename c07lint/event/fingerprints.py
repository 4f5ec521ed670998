"""The little of a file that tells which event it is of. It can be sent between processes."""

import re
from array import array
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import date
from fractions import Fraction
from math import isnan, nan
from pathlib import Path
from typing import NamedTuple
from zlib import crc32

from c07lint.event.files import Kind, Opened
from c07lint.event.matching import words
from c07lint.event.prose import understanding_of
from c07lint.model.errors import InputError
from c07lint.model.results import Results
from c07lint.model.scoring import SCALES, USUAL, Result
from c07lint.model.tournament import Tournament
from c07lint.text import fold

_HALVES = {result: int(2 * USUAL.points(result)) for result in Result}
_WEIGHTS = {result: 1 + halves for result, halves in _HALVES.items()}
_SCALES = [(float(one.loss), float(one.draw), float(one.win)) for one in SCALES]
_SPELT_OUT = re.compile(r"(?<=[aou])e")  # Müller and Mueller
_BETWEEN_WORDS = re.compile(r"[^\w \n]|_")
_TITLE = re.compile(r"w?[gifc]m|a[gifc]m")
_MOST_NAMESAKES = 30  # a word that more players bear finds none of them
_HEADING = 200  # characters at the start of a document, in which it names its event


class Field(NamedTuple):
    """The participants of one table or one set of games. Words are kept as checksums."""

    words: Sequence[int]  # of their names
    owners: Sequence[int]  # for each word, whose it is
    ids: Sequence[int]  # FIDE's; this and the next three have an item for each participant
    points: Sequence[float]  # as stated; NaN for none
    game_points: Sequence[float]  # of teams
    outcomes: bytes  # in half points, `rounds` for each participant; empty without games
    rounds: int | None  # that the scores count
    finished: bool
    title: Sequence[int]
    days: tuple[date, ...]  # every reading of the first day

    def scores(self, rounds: int | None = None) -> Iterator[Sequence[float]]:
        """As stated, and as the games give them on each usual scale, perhaps after some round."""
        if rounds is None:
            yield from (self.points, self.game_points)
        if self.outcomes and self.rounds:
            starts = range(0, len(self.outcomes), self.rounds)
            own = [self.outcomes[at : at + (rounds or self.rounds)] for at in starts]
            counts = [(one.count(0), one.count(1), one.count(2)) for one in own]
            for loss, draw, win in _SCALES:
                yield [loss * lost + draw * drawn + win * won for lost, drawn, won in counts]

    @property
    def has_scores(self) -> bool:
        return bool(self.outcomes) or not all(map(isnan, self.points))


class Announcement(NamedTuple):
    """What regulations say of their event."""

    heading: Sequence[int]  # words
    text: Sequence[int]
    days: tuple[date, ...]  # the first of each section
    sections: int
    is_document: bool


class Fingerprint(NamedTuple):
    path: Path
    kind: Kind
    named: bool = False
    sure: bool = True  # False: it is of this kind only if it lists an event's players
    is_trf: bool = False
    fields: tuple[Field, ...] = ()  # none if it could not be read
    announces: Announcement | None = None
    has_values: bool = False  # columns of tie-breaks

    @property
    def has_games(self) -> bool:
        return self.kind == "results" or any(one.outcomes for one in self.fields)


def kind_of(file: Opened) -> Kind | None:
    """Its kind, or the one that it would have if it listed an event's players."""
    if file.kind or file.lost:
        return file.kind
    if file.may_be_a_list:
        return "pairings"
    rows = (row for one in file.contents.results if one.table for row in one.table.rows)
    return "standings" if any(row.points for row in rows) else None


def fingerprint(file: Opened, kind: Kind) -> Fingerprint:
    found = file.results() if file.contents.results else ()
    fields = [_field(one) for one in found if one.table or one.tournament]
    if kind == "pairings":
        rows = (row for rows in (file.pairings.readings if file.pairings else ()) for row in rows)
        names = dict.fromkeys(one.text for row in rows for one in row.mentions if not one.number)
        fields = [_named(list(names))] if names else []
    return Fingerprint(
        file.path,
        kind,
        file.named,
        sure=file.kind is not None,
        is_trf=file.contents.format == "TRF",
        fields=() if kind == "regulations" else tuple(fields),
        announces=_announcement(file) if kind == "regulations" or file.rules else None,
        has_values=any(one.table and one.table.columns for one in found),
    )


def games_digest(tournament: Tournament) -> int | None:
    """The same for the same games, whatever their order, the event's name or the numbers."""
    rows = tournament.participants
    # Cut to 24 bits, since Python is slower with large numbers.
    spelt = zip(rows, _name_checksums([one.name for one in rows]), strict=True)
    names = {one.number: 1 + (checksum & 0xFFFFFF) for one, checksum in spelt}
    sums = [
        sum([names.get(one.opponent, 0) * _WEIGHTS[one.result] for one in row.rounds])
        for row in rows
    ]
    # Of whole numbers, so alike in any process.
    paired = (hash((names[row.number], own)) for row, own in zip(rows, sums, strict=True) if own)
    return sum(paired) or None


def _name_checksums(names: list[str]) -> list[int]:
    """Alike for the same words in any order. A whole field is done at once, which is quicker."""
    joined = fold("\n".join([name.replace("\n", " ") for name in names]))
    lines = _BETWEEN_WORDS.sub(" ", joined).encode(errors="replace").split(b"\n")
    return [sum(map(crc32, line.split())) for line in lines[: len(names)]]


def _checksum(word: str) -> int:
    return crc32(word.encode(errors="replace"))


def _words_of(text: str | None) -> "array[int]":
    telling = (w for w in words(text or "") if w.isdigit() or (w[1:] and not _TITLE.fullmatch(w)))
    return array("I", dict.fromkeys(_checksum(_SPELT_OUT.sub("", word)) for word in telling))


def _floats(values: Iterable[Fraction | None]) -> "array[float]":
    return array("f", (nan if one is None or abs(one) > 9999 else float(one) for one in values))


def _named(names: Sequence[str]) -> Field:
    each = [_words_of(name) for name in names]
    owners = array("I", (index for index, own in enumerate(each) for _ in own))
    none = array("f", [nan]) * len(names)
    all_words = array("I", (word for own in each for word in own))
    return Field(all_words, owners, (), none, (), b"", None, True, (), ())


def _field(results: Results) -> Field:
    table, games = results.table, results.tournament
    people = games.participants if games else table.rows if table else ()
    field = _named([one.name for one in people])._replace(
        ids=array("I", (_checksum(one.fide_id or "") for one in people)),
        points=_floats(one.points for one in people),
        rounds=table.after_round if table else None,
        title=_words_of((games and games.name) or (table.title if table else None)),
        days=(games and games.start_dates) or (table.start_dates if table else ()),
    )
    if not games:
        return field
    cells = (cell for one in games.participants for cell in one.rounds)
    outcomes = bytes([_HALVES[cell.result] for cell in cells])
    return field._replace(
        game_points=_floats(one.game_points for one in games.participants) if games.teams else (),
        outcomes=outcomes if len(outcomes) == games.rounds * len(people) else b"",
        rounds=games.rounds,
        finished=games.finished,
    )


def _announcement(file: Opened) -> Announcement:
    if stated := file.contents.regulations:
        name = _words_of(" ".join(f"{one.name or ''} {one.section or ''}" for one in stated))
        days = tuple(one.start for one in stated if one.start)
        return Announcement(name, name, days, len(stated), is_document=False)
    if (document := file.rules or file.contents.document) is None:
        return Announcement((), (), (), 1, is_document=False)
    text = document.prose.text
    try:
        whole = understanding_of(document.prose)
        parts = [whole, *whole.sections]
    except InputError:  # it is reported when the event is built
        parts = []
    starts = (one.provisions["start"].value for one in parts if "start" in one.provisions)
    heading = " ".join([" ".join(text.split())[:_HEADING], *(one.name or "" for one in parts)])
    days = tuple(dict.fromkeys(day for day in starts if isinstance(day, date)))
    return Announcement(_words_of(heading), _words_of(text), days, max(len(parts) - 1, 1), True)


def shared_players(listed: Field, games: Field) -> tuple[float, list[tuple[int, int]]]:
    """The share of the smaller field that is in both, and who is who in each."""
    bearers, names = defaultdict(set), defaultdict(list)
    for word, owner in zip(games.words, games.owners, strict=True):
        bearers[word].add(owner)
    for word, owner in zip(listed.words, listed.owners, strict=True):
        names[owner].append(word)
    lengths, pairs = Counter(games.owners), {}
    for owner, name in names.items():
        known = [bearers[word] for word in name if word in bearers]
        rare = set().union(*(one for one in known if len(one) <= _MOST_NAMESAKES))
        votes = sorted((sum(other in one for one in known), other) for other in rare)
        # Two words, since a first name alone is anybody's; and no namesake as good.
        if votes and not (votes[1:] and votes[-2][0] == votes[-1][0]):
            common, other = votes[-1]
            if common >= min(2, len(name), lengths[other]):
                pairs[other] = owner
    by_id = {one: index for index, one in enumerate(listed.ids) if one}
    pairs |= {other: by_id[one] for other, one in enumerate(games.ids) if one in by_id}
    smaller = max(min(len(listed.points), len(games.points)), 1)
    return len(pairs) / smaller, [(owner, other) for other, owner in pairs.items()]
