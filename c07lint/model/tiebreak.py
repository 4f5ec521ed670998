"""A tie-break as a list names it: what it is, and with which modifiers."""

from dataclasses import dataclass

from c07lint.model.statement import TiebreakEntry, TiebreakList
from c07lint.model.tournament import TeamScore


@dataclass(frozen=True, slots=True)
class Kind:
    """One entry of `data/tiebreaks.yaml`."""

    code: str
    name: str
    family: str
    definition: str
    article: str | None = None  # with its rulebook: "C.07 8.1"
    types: str = ""  # C.07 4.3
    modifiers: tuple[str, ...] = ()  # of C M L R F P K, and "score" for :MP and :GP
    only: str | None = None  # "teams" or "individuals"
    since: str | None = None  # the first edition that has it
    orders_group: bool = False  # its value is a place within the tied group
    lowest_first: bool = False
    unconfirmed: str | None = None  # what our sources leave in doubt


@dataclass(frozen=True, slots=True)
class Tiebreak:
    kind: Kind
    score: TeamScore | None = None
    cut: int = 0
    median: int = 0
    limit: int = 0  # Koya's threshold, in half points
    reverse: bool = False
    fore: bool = False
    forfeits: bool = False
    divisor: int = 0
    own_name: str = ""  # of a tie-break that the organiser defines (C.07 4.1)

    @property
    def code(self) -> str:
        """The canonical spelling, in the grammar of TRF records 202 and 212."""
        if self.own_name:
            return "OTHER_" + "_".join(self.own_name.replace(",", " ").split())
        options = (
            self.cut and f"C{self.cut}",
            self.median and f"M{self.median}",
            self.limit and f"L{self.limit:+}",
            self.reverse and "R",
            self.fore and "F",
            self.forfeits and "P",
            self.divisor and f"K{self.divisor}",
        )
        base = f"{self.kind.code}:{self.score}" if self.score else self.kind.code
        return "/".join([base, *(option for option in options if option)])

    @property
    def name(self) -> str:
        if self.own_name:
            return self.own_name
        name = self.kind.name
        name += f" Cut {self.cut}" if self.cut else f" Median {self.median}" if self.median else ""
        options = (
            self.score and f"on {'match' if self.score == 'MP' else 'game'} points",
            self.limit and f"limit {self.limit:+} half points",
            self.reverse and "reversed",
            self.fore and "with Fore Buchholz",
            self.forfeits and "forfeits count as games",
            self.divisor and f"divisor {self.divisor}",
        )
        notes = ", ".join(option for option in options if option)
        return f"{name} ({notes})" if notes else name

    @property
    def lowest_first(self) -> bool:
        return self.kind.orders_group or self.kind.lowest_first != self.reverse


@dataclass(frozen=True, slots=True)
class Fault:
    """Why an entry of a list names no tie-break."""

    kind: str  # "unknown", "modifier" or "ambiguous"
    cause: str
    help: str | None = None
    suggestion: str | None = None  # the code that was probably meant


@dataclass(frozen=True, slots=True)
class Listed:
    """An entry of a list, and what it was found to mean."""

    entry: TiebreakEntry
    tiebreak: Tiebreak  # with a fault, a stand-in of the family "other" that has no value
    fault: Fault | None = None
    old_name: bool = False  # written as GE, or as Games one Elected to Play


@dataclass(frozen=True, slots=True)
class ResolvedList:
    """A list without its primary score, and where it came from."""

    written: TiebreakList
    items: tuple[Listed, ...]
    origin: str  # "option", "regulations", "prose" or "results"
    primary: TeamScore | None = None  # where the list opens with MPTS or GPTS

    @property
    def tiebreaks(self) -> tuple[Tiebreak, ...]:
        return tuple(item.tiebreak for item in self.items)
