'''How Python offers facts to rules.

    class ByeFact(Fact):
        """One for each bye. This docstring and the notes below become the reference."""

        round: Annotated[int, "The round of the bye."]
        history: Annotated[Lazy[str], "Worked out only if a rule reads it."]

    @source("bye", ByeFact)
    def byes(audit: Audit) -> Iterator[ByeFact]: ...

A rule with `for: bye` then reads `bye.round`. Rules see only dictionaries, lists and plain
values, never the attributes of an object.
'''

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Any, NotRequired, TypeAlias, TypedDict, TypeVar

from c07lint.model.finding import Related
from c07lint.model.frozen import frozen
from c07lint.model.span import Span

if TYPE_CHECKING:
    from c07lint.facts import Audit

ALWAYS, WITH_GAMES = "always", "with games"

# Every module of this package that offers sources. Those marked WITH_GAMES have nothing to offer
# without games or a table of standings, and are then not imported, which keeps start-up short.
MODULES = {
    # The event
    "event": ALWAYS,
    # Its tie-breaks
    "tiebreaks": ALWAYS,
    # Its regulations and documents
    "regulations": ALWAYS,
    "playoff": ALWAYS,
    "prize_clause": ALWAYS,
    # What could not be checked
    "coverage": ALWAYS,
    "certainty": ALWAYS,
    # The other events of the run
    "repeats": ALWAYS,
    # Published standings
    "disagreements": WITH_GAMES,
    "discrepancies": WITH_GAMES,
    "matching": WITH_GAMES,
    "points": WITH_GAMES,
    "prize_list": WITH_GAMES,
    # Results
    "contradictions": WITH_GAMES,
    "games": WITH_GAMES,
    # Pairings
    "pairings.byes": WITH_GAMES,
    "pairings.swiss": WITH_GAMES,
    "pairings.roundrobin": WITH_GAMES,
    "replay.comparison": WITH_GAMES,
}

S = TypeVar("S")
T = TypeVar("T")
Lazy: TypeAlias = T | Callable[[], T]  # called each time that a rule reads it, and only then
Place: TypeAlias = Lazy[Span]

Collect: TypeAlias = Callable[["Audit"], Iterable[Mapping[str, Any]]]
C = TypeVar("C", bound=Collect)


class Fact(TypedDict):
    span: Annotated[Place, "Where a finding points, unless the rule has `at`."]
    related: NotRequired[Annotated[Lazy[Sequence[Related]], "Further places to show."]]


class FreeForm(dict[str, Any]):
    """A mapping whose keys are not known in advance, so that a missing one is no mistake."""


class Outlined:
    """A great many facts. Each is made only if its outline does not rule out a match.

    An outline is the values of a few `fields` that conditions test first.
    """

    def __init__(
        self,
        fields: tuple[str, ...],
        outlines: Sequence[tuple[Hashable, ...]],
        make: Callable[[int], Mapping[str, Any]],
    ) -> None:
        self.fields, self.make, self._count = fields, make, len(outlines)
        self.by_outline: dict[tuple[Hashable, ...], list[int]] = defaultdict(list)
        for index, outline in enumerate(outlines):
            self.by_outline[outline].append(index)

    def __len__(self) -> int:
        return self._count

    def __iter__(self) -> Iterator[Mapping[str, Any]]:
        return map(self.make, range(self._count))


Facts: TypeAlias = Sequence[Mapping[str, Any]] | Outlined


@frozen
class FactSource:
    name: str
    shape: type  # a TypedDict that extends Fact
    collect: Collect | None  # None where the linter itself holds the facts


REGISTERED: dict[str, FactSource] = {}


def register(name: str, shape: type, collect: Collect | None = None) -> None:
    if name in REGISTERED or not name.isidentifier():
        raise ValueError(f"A source needs a name of its own that a rule can spell, not {name!r}")
    REGISTERED[name] = FactSource(name, shape, collect)


def source(name: str, shape: type) -> Callable[[C], C]:
    """Offers what the decorated function yields to the rules that say `for: name`."""

    def decorate(collect: C) -> C:
        register(name, shape, collect)
        return collect

    return decorate


@cache
def sources(games: bool = True) -> Mapping[str, FactSource]:
    """The sources, by the name that a rule gives in `for:`."""
    for module, needed in MODULES.items():
        if games or needed == ALWAYS:
            import_module(f"c07lint.facts.{module}")
    return REGISTERED


def once(work: Callable[[S], T], subject: S) -> Callable[[], T]:
    """A lazy field that is worked out only the first time. `functools.cache` is slow to set up."""
    found: list[T] = []

    def value() -> T:
        if not found:
            found.append(work(subject))
        return found[0]

    return value


def resolve(value: Lazy[T]) -> T:
    return value() if callable(value) else value
