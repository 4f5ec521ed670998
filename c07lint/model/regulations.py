"""An event's regulations. None and empty mean "not stated"."""

from collections.abc import Mapping
from dataclasses import field
from datetime import date
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from c07lint.model.frozen import frozen
from c07lint.model.prizes import Prizes as Prizes
from c07lint.model.scoring import Scoring
from c07lint.model.span import Prose, Source, Span
from c07lint.model.statement import Remark, TiebreakList
from c07lint.model.system import System
from c07lint.model.tournament import TeamScore


class Key(NamedTuple):
    """A key of the regulations file."""

    attribute: str | None = None  # where `Regulations` keeps it, if not under the key's own path
    in_notice: bool = True  # the notice of what was read from prose shows it
    compared: bool = True  # it is a mismatch if the prose gives another value


_DETAIL = Key(in_notice=False, compared=False)

# The keys that regulate an event, by their paths and in the notice's order. The system and the
# tie-breaks are not here, since prose can give several of each.
KEYS = {
    "name": _DETAIL,
    **dict.fromkeys(("rounds", "participants", "cycles", "start", "end"), Key()),
    "rated": Key(compared=False),
    "norms": Key(),
    # A text may name the program where the key names the pairing system.
    **dict.fromkeys(("pairing", "acceleration"), Key(compared=False)),
    "scoring.win": Key(),
    "scoring.draw": Key(),
    "scoring.loss": Key(in_notice=False),
    "scoring.primary": Key("primary"),
    "byes.pairing_allocated": Key(),
    "byes.half_point": Key("byes.half_point_offered"),
    "byes.half_point.max": Key("byes.half_point_max"),
    "byes.half_point.last_round": Key("byes.half_point_last_round"),
    "byes.full_point": Key("byes.full_point_offered"),
    "withdrawals": _DETAIL,
    "playoff": Key(compared=False),
    "playoff.places": _DETAIL,
    "playoff.before_tiebreaks": _DETAIL,
    "playoff.format": _DETAIL,
    "playoff.colours": _DETAIL,
    "playoff.time_control": _DETAIL,
    "remaining_ties": Key(),
    "unrated": Key(),
    "unplayed_rounds": _DETAIL,
    "prizes": _DETAIL,
    "prizes.split": Key(),
}
# Free text that a TRF's header has too, under the same names. Prose is not searched for it.
PARTICULARS = ("venue", "federation", "chief_arbiter", "time_control")


@frozen
class Byes:
    pairing_allocated: Fraction | None = None  # points; match points for teams
    pairing_allocated_game_points: Fraction | None = None  # teams
    half_point_max: int | None = None  # 0 where the regulations say that there are none
    half_point_last_round: int | None = None
    half_point_offered: bool = False
    full_point_offered: bool | None = None
    half_point_not_in_last: int | None = None  # so many rounds at the end have none

    def last_round_of(self, rounds: int | None) -> int | None:
        """The last round with half-point byes in an event of this length; 0 if there is none."""
        if self.half_point_not_in_last and rounds:
            return max(rounds - self.half_point_not_in_last, 0)
        return self.half_point_last_round


@frozen
class Playoff:
    """What C.07 3.1 asks regulations to settle."""

    places: tuple[int, ...] = ()
    before_tiebreaks: bool | None = None
    format: str | None = None
    pairing_numbers: str | None = None
    colours: str | None = None
    time_control: str | None = None
    schedule: str | None = None
    finish: tuple[int | str, ...] = ()  # best first; numbers alone, once the results are known
    only_if_still_level: bool = False  # it is for those whom the tie-breaks leave level


@frozen(eq=False)
class Regulations:
    """One event: a whole file, or one of its sections laid over the keys that they share."""

    file: str
    system: System | None = None
    name: str | None = None
    section: str | None = None
    start: date | None = None
    end: date | None = None
    rated: bool = True
    norms: bool | None = None
    participants: int | None = None
    rounds: int | None = None
    cycles: int | None = None
    pairing: str | None = None
    acceleration: str | None = None
    scoring: Scoring | None = None  # only if win, draw or loss is given
    match_scoring: Scoring | None = None
    boards: int | None = None
    primary: TeamScore | None = None
    byes: Byes = field(default_factory=Byes)
    withdrawals: Literal["results-stand", "cancel-under-half"] | None = None
    tiebreaks: TiebreakList | None = None
    remaining_ties: Literal["shared", "play-off", "lots"] | None = None
    playoff: Playoff | None = None
    unrated: int | None = None
    unplayed_rounds: Mapping[str, str] = field(default_factory=dict)
    prizes: Prizes | None = None
    text: Prose | None = None
    document_text: Prose | None = None  # also in `text`, unless the YAML has wording of its own
    document: str | None = None  # these three as written: relative to the file's own folder
    results: str | None = None
    standings: str | None = None
    extra: Mapping[str, Any] = field(default_factory=dict)
    # Of each value, by its path: "rounds", "byes.half_point.max", "tiebreaks.0". A mapping or
    # list has the span of its key, and "" is the place for what the event leaves out.
    spans: Mapping[str, Span] = field(default_factory=dict)
    source: Source | None = None
    comments: tuple[Span, ...] = ()  # each marks one comment, in which an ignore may stand
    remarks: tuple[Remark, ...] = ()
    is_document: bool = False  # there is no YAML file, and so nothing but prose
    understood: frozenset[str] = frozenset()  # the paths in `spans` that were read from prose
    prize_list: str | None = None  # the file with the prizes as they were published
    time_control: str | None = None
    venue: str | None = None
    federation: str | None = None
    chief_arbiter: str | None = None

    def value(self, path: str) -> Any:
        """Of one of the `KEYS`."""
        value: Any = self
        for name in (KEYS[path].attribute or path).split("."):
            value = value and getattr(value, name)
        return value

    @property
    def particulars(self) -> dict[str, str]:
        """Those of the `PARTICULARS` that are stated."""
        return {key: text for key in PARTICULARS if (text := getattr(self, key))}

    @property
    def prose(self) -> tuple[Prose, ...]:
        both = (self.text, None if self.document_text is self.text else self.document_text)
        return tuple(one for one in both if one)
