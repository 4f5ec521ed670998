"""What regulations say, in one form whether it came from a YAML key, a sentence or a TRF."""

from collections.abc import Mapping
from dataclasses import field
from datetime import date
from fractions import Fraction

from c07lint.model.frozen import frozen
from c07lint.model.span import Span
from c07lint.model.system import System

# A provision that is no key: so many rounds at the end, of an unknown number, have no such byes.
NOT_IN_LAST = "byes.half_point.not_in_last"


@frozen
class TiebreakEntry:
    """One item of a tie-break list."""

    text: str  # as the organiser wrote it
    meaning: str  # a code or an English name, for `tiebreak.codes` to parse
    span: Span | None
    definition: str | None = None  # of the organiser's own tie-break (C.07 4.1)
    vague: bool = False  # the words leave the calculation open, and `meaning` is only the likeliest


@frozen
class TiebreakList:
    entries: tuple[TiebreakEntry, ...]
    span: Span | None
    system: System | None = None  # the system that the text ties this list to, if any
    sure: bool = True  # False where the text may mean another list, or an item went unread
    whole: bool = False  # the whole ranking order: points count only where it names them


@frozen
class Statement:
    """A provision that rules may want to judge, such as "lots settle the remaining ties"."""

    topic: str
    span: Span  # the key's value, or the whole sentence
    text: str = ""
    system: System | None = None  # the system that the text ties it to, if any
    details: Mapping[str, str | int | bool] = field(default_factory=dict)
    declared: bool = False  # given by a YAML key, not read from prose


@frozen
class Provision:
    """What a text gives for one key of the regulations file."""

    value: str | int | bool | Fraction | date | tuple[int, ...]
    span: Span
    sure: bool = True  # False where it only outranks another value narrowly


@frozen
class Understanding:
    """What was made of a piece of prose."""

    language: str | None  # None when no lexicon fits
    systems: tuple[tuple[System, Span], ...] = ()  # each one announced, play-offs apart
    lists: tuple[TiebreakList, ...] = ()
    statements: tuple[Statement, ...] = ()
    # By the key's path, such as "rounds" or "byes.half_point.max"; absent unless the text is clear.
    provisions: Mapping[str, Provision] = field(default_factory=dict)
    unsettled: frozenset[str] = frozenset()  # the keys that it speaks of, with no one clear value
    name: str | None = None  # of a section
    sections: tuple["Understanding", ...] = ()  # of a festival or rule book, each one complete
    fallbacks: frozenset[System] = frozenset()  # those of `systems` that hang on a condition
    lines: tuple[range, ...] = ()  # those under a section's own headings, in a file that has lines

    @property
    def clauses(self) -> int:
        """Its statements and the entries of its lists."""
        return len(self.statements) + sum(len(listed.entries) for listed in self.lists)

    @property
    def system(self) -> System | None:
        """The one that is played, if the text leaves no doubt of it."""
        played = {system for system, _ in self.systems} - self.fallbacks
        return played.pop() if len(played) == 1 else None


@frozen
class Remark:
    """Something that a reader had to assume or skip, which the report must pass on."""

    topic: str
    message: str
    span: Span
