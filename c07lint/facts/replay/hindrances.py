"""Why an event cannot be replayed."""

import re

from c07lint.facts.replay import engine
from c07lint.facts.replay.conditions import announced_acceleration
from c07lint.facts.replay.outcome import Skip
from c07lint.facts.replay.writer import result_code
from c07lint.model.event import Event
from c07lint.model.scoring import PLAYED
from c07lint.model.system import System
from c07lint.model.tournament import Tournament
from c07lint.text import fold

_ENGINE_EDITION = "2026-02"
# Programs still call the rules of 2026 by the year in which they were first due.
_DUTCH_CODE = re.compile(r"FIDE_DUTCH(_202[56])?(_BAKU)?")
_OTHER_WORDS = re.compile(r"dubov|burstein|\blim\b|double|keizer|monrad|custom|modified")
# FIDE lists programs for the Dutch system alone, so naming one implies it.
_DUTCH_WORDS = re.compile(
    r"dutch|holl?and|c\.?04\.3|javafo|bbp|gacrux|vega|sharly|swiss.?(manager|master)"
    r"|^(fide|(fide )?swiss( system)?)$"
)


def hindrance(event: Event, tournament: Tournament, contradictory: bool) -> Skip | None:
    """The missing engine comes last, so that nobody installs it in vain."""
    return (
        _other_rules(event, tournament)
        or _unfit_results(tournament, contradictory)
        or _unknown_points(event, tournament)
        or (None if engine.installed() else Skip("no-engine"))
    )


def _other_rules(event: Event, tournament: Tournament) -> Skip | None:
    if tournament.system not in (System.SWISS, None):
        return Skip("system", tournament.system.label if tournament.system else "")
    if tournament.teams:
        return Skip("system", "team event")
    if event.governing.pairing_edition != _ENGINE_EDITION:
        return Skip("old-rules")
    words = event.regulations and event.regulations.pairing
    if words and (_OTHER_WORDS.search(fold(words)) or not _DUTCH_WORDS.search(fold(words))):
        return Skip("pairing", f"the regulations say `{words}`")
    if tournament.pairing and not _DUTCH_CODE.fullmatch(tournament.pairing):
        return Skip("pairing", f"record 192 says {tournament.pairing}")
    return None


def _unfit_results(tournament: Tournament, contradictory: bool) -> Skip | None:
    if not tournament.rounds:
        return Skip("no-games")
    if not tournament.rounds_known:
        return Skip("no-rounds")
    if not tournament.numbered:
        return Skip("no-numbers")
    if contradictory or tournament.repeated:
        return Skip("contradiction")
    cells = (cell for player in tournament.participants for cell in player.rounds)
    if not tournament.colours_known or any(
        cell.opponent and cell.result in PLAYED and not cell.colour for cell in cells
    ):
        return Skip("no-colours")
    return None


def _unknown_points(event: Event, tournament: Tournament) -> Skip | None:
    words = announced_acceleration(event)
    if words and not tournament.accelerations and "baku" not in fold(words):
        return Skip("acceleration", words)
    for player in tournament.participants:
        for round_number, cell in enumerate(player.rounds, 1):
            if result_code(cell, tournament.scoring) is None:
                return Skip("scoring", f"round {round_number} of number {player.number}")
    return None
