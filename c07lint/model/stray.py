"""Keys that belong to one kind of event, and the regulations without those of another kind."""

import re
from dataclasses import replace
from typing import Literal

from c07lint.model.regulations import Regulations
from c07lint.model.system import System

Kind = Literal["swiss", "round-robin", "teams"]

# "Swiss-Manager" and its like are programs, which pair round robins too.
_SWISS_METHOD = re.compile(
    r"\b(dutch|dubov|burstein|lim|monrad|amalfi|baku|accelerated"
    r"|swiss(?![\W_]*(manager|master|perfect|chess|sys\b)))\b",
    re.IGNORECASE,
)
_ROUND_ROBIN_METHOD = re.compile(r"\b(berger|varma|crenshaw)\b", re.IGNORECASE)


def is_of_kind(system: System | None, kind: Kind) -> bool:
    system = system or System.OTHER
    return {"swiss": system.swiss, "round-robin": system.round_robin, "teams": system.teams}[kind]


def stray_keys(stated: Regulations, system: System | None) -> dict[str, Kind]:
    """The keys of a YAML file that cannot apply to this system, and the kind that each is for."""
    if system in (None, System.OTHER):
        return {}
    byes, method = stated.byes, stated.pairing or ""
    swiss, round_robin = _SWISS_METHOD.search(method), _ROUND_ROBIN_METHOD.search(method)
    keys: list[tuple[str, Kind, object]] = [
        ("pairing", "swiss", swiss and not round_robin),
        ("pairing", "round-robin", round_robin and not swiss),
        ("acceleration", "swiss", (stated.acceleration or "none").casefold() != "none"),
        ("byes.half_point", "swiss", byes.half_point_offered),
        ("byes.full_point", "swiss", byes.full_point_offered),
        ("byes.pairing_allocated", "swiss", byes.pairing_allocated),
        ("unplayed_rounds", "swiss", stated.unplayed_rounds),
        ("cycles", "round-robin", (stated.cycles or 1) > 1),
        ("withdrawals", "round-robin", stated.withdrawals == "cancel-under-half"),
        ("scoring.boards", "teams", stated.boards),
        ("scoring.match_points", "teams", stated.match_scoring),
        ("scoring.primary", "teams", stated.primary),
    ]
    return {
        key: kind
        for key, kind, given in keys
        if given and key in stated.spans.keys() - stated.understood and not is_of_kind(system, kind)
    }


def without(stated: Regulations, keys: list[str]) -> Regulations:
    """As if these of the keys above had not been written."""
    byes = stated.byes
    if "byes.half_point" in keys:
        byes = replace(
            byes,
            half_point_offered=False,
            half_point_max=None,
            half_point_last_round=None,
            half_point_not_in_last=None,
        )
    if "byes.full_point" in keys:
        byes = replace(byes, full_point_offered=None)
    if "byes.pairing_allocated" in keys:
        byes = replace(byes, pairing_allocated=None, pairing_allocated_game_points=None)
    gone = tuple(f"{key}." for key in keys)
    return replace(
        stated,
        byes=byes,
        pairing=None if "pairing" in keys else stated.pairing,
        acceleration=None if "acceleration" in keys else stated.acceleration,
        unplayed_rounds={} if "unplayed_rounds" in keys else stated.unplayed_rounds,
        cycles=None if "cycles" in keys else stated.cycles,
        withdrawals=None if "withdrawals" in keys else stated.withdrawals,
        boards=None if "scoring.boards" in keys else stated.boards,
        match_scoring=None if "scoring.match_points" in keys else stated.match_scoring,
        primary=None if "scoring.primary" in keys else stated.primary,
        spans={key: at for key, at in stated.spans.items() if not f"{key}.".startswith(gone)},
    )


def applicable(stated: Regulations) -> Regulations:
    """What may be published: the regulations without any key of another kind of event."""
    keys = list(stray_keys(stated, stated.system))
    return without(stated, keys) if keys else stated
