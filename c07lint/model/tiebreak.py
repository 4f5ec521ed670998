"""A tie-break as a list names it: what it is, and with which modifiers."""

from collections.abc import Mapping
from dataclasses import field, replace
from functools import cache, cached_property
from typing import Any, Literal, get_args

from c07lint.model.frozen import frozen
from c07lint.model.statement import TiebreakEntry, TiebreakList
from c07lint.model.tournament import TeamScore
from c07lint.resources import data_file

Need = Literal[
    "colours",
    "ratings",
    "pairing-numbers",
    "game-points",
    "boards",
    "round-order",
    "adjusted-scores",
]
# Whose results can change a value, from the nearest to the furthest.
RESTS_ON = ("nobody", "own", "opponents", "their-opponents")


@frozen(eq=False)
class Kind:
    """One entry of `data/tiebreaks.yaml`."""

    code: str
    name: str
    family: str
    definition: str
    function: str  # in `tiebreak/families`: "buchholz.fore_buchholz"
    needs: tuple[Need, ...]  # has no default, so that no entry can leave it out
    rests_on: str  # one of RESTS_ON
    article: str | None = None  # with its rulebook: "C.07 8.1"
    types: str = ""  # C.07 4.3
    # C cut, M median, L limit, R reverse, F Fore Buchholz, P forfeits as games, K divisor,
    # and "score" for :MP and :GP.
    modifiers: tuple[str, ...] = ()
    # What C.07 13 and 14 allow, but with more than one meaning: C, M, and GP for :GP.
    open_modifiers: tuple[str, ...] = ()
    only: str | None = None  # "teams" or "individuals"
    since: str | None = None  # the first edition that has it
    in_older_editions: tuple[str, ...] = ()  # the codes that do its job before then
    unconfirmed: str | None = None  # what our sources leave in doubt; printed with the values

    # How it ranks.
    orders_group: bool = False  # its value is a place within the tied group
    lowest_first: bool = False
    breaks_every_tie: bool = False
    only_if_level_on: TeamScore | None = None
    cuts_rounds: bool = False  # a cut takes the first rounds, not the lowest opponents
    # It is computed even with "gaps" in the records, or with "open-games" or
    # "open-games-if-uncut": a grid's empty cells, which may be postponed or not yet due.
    despite: tuple[str, ...] = ()

    # What it looks like in a published table.
    tally: bool = False  # a number of games, which tables also print for information
    small: bool = False  # like a tally, it has so few values that a column can fit by chance
    fractional: bool = False  # a column of whole numbers must have been rounded
    step: float | None = None  # with ordinary scoring, every value is a multiple of this
    at_most: str | None = None  # "points" scored, or what "perfect-opponents" would add up to
    other_sports: bool = False  # such a column does not show that the table is about chess
    lookalikes: tuple[str, ...] = ()  # what a program's settings may have given in its place
    in_prose: str | None = None  # the code that prose seldom tells it from

    # How `explain` shows it. Without these, it shows the definition and each round's term.
    explained_as: str | None = None  # a layout in `explain/values.py`
    from_each_opponent: str = "rating"
    method: str | None = None
    cuts_before_2023: Mapping[str, str] = field(default_factory=dict)  # articles, new to old

    def __post_init__(self) -> None:
        if not set(self.needs) <= set(get_args(Need)) or self.rests_on not in RESTS_ON:
            raise ValueError(
                f"{self.code} needs some of {get_args(Need)}, and rests on one of {RESTS_ON}"
            )

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Kind) and self.code == other.code

    def __hash__(self) -> int:
        return hash(self.code)


@cache
def kinds() -> dict[str, Kind]:
    """Every tie-break that can be computed, by its code."""
    found = {}
    for code, entry in data_file("tiebreaks.yaml")["tiebreaks"].items():
        fields: dict[str, Any] = {
            key: tuple(value) if isinstance(value, list) else value
            for key, value in entry.items()
            if not key.endswith("names")
        }
        found[code] = Kind(code, **fields)
    return found


def kind_of(code: str) -> Kind:
    """For a code with or without modifiers. One that is not known is the organiser's own."""
    return kinds().get(code.partition("/")[0].partition(":")[0], OTHER)


def basic_code(family: str) -> str:
    """The plain tie-break that a family is named after."""
    return next(code for code, kind in kinds().items() if kind.family == family)


OTHER = Kind(
    "OTHER",
    "Own tie-break",
    "other",
    "Defined by the event's regulations.",
    function="",
    needs=(),
    rests_on="opponents",
    article="C.07 4.1",
)


@frozen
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
    plain_name: str = field(default="", compare=False)  # of the secondary score, in one event

    def __hash__(self) -> int:
        return hash((self.kind.code, self.cut, self.median))  # enough, and often asked for

    def after(self, primary: TeamScore | None) -> "Tiebreak":
        """As it is called where teams are first ranked by `primary`."""
        if self.kind.code != secondary_score_code():
            return self
        return replace(self, plain_name="match points" if primary == "GP" else "game points")

    @property
    def label(self) -> str:
        """What people read where there is no room for the name."""
        return self.plain_name or self.code

    @cached_property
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

    @cached_property
    def name(self) -> str:
        if self.own_name or self.plain_name:
            return self.own_name or self.plain_name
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


def label_of(key: str, name: str) -> str:
    """The same as `Tiebreak.label`, for a column that is known by its key, such as `DE#2`."""
    return name if key.partition("#")[0] == secondary_score_code() else key


@frozen
class Fault:
    """Why an entry of a list names no tie-break."""

    kind: str  # "unknown", "modifier", "open-modifier" or "ambiguous"
    cause: str
    help: str | None = None
    suggestion: str | None = None  # the code that was probably meant


@frozen
class Listed:
    """An entry of a list, and what it was found to mean."""

    entry: TiebreakEntry
    tiebreak: Tiebreak  # with a fault, a stand-in of the family "other" that has no value
    fault: Fault | None = None
    old_name: bool = False  # written as GE, or as Games one Elected to Play


@frozen
class ResolvedList:
    """A list without the primary score at its head, and where it came from."""

    written: TiebreakList
    items: tuple[Listed, ...]
    origin: str  # "option", "regulations", "prose" or "results"
    primary: TeamScore | None = None  # where the list opens with MPTS or GPTS
    points_first: bool = True  # False: `items` are the whole order, and may hold the score

    @property
    def tiebreaks(self) -> tuple[Tiebreak, ...]:
        return tuple(item.tiebreak for item in self.items)


def secondary_score_code() -> str:
    return str(data_file("tiebreaks.yaml")["secondary_score"])
