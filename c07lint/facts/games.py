"""The general sources `player`, `game` and `round`: the results as they stand, with no verdict."""

from __future__ import annotations

from typing import TYPE_CHECKING

from c07lint.model.tournament import Participant, Tournament
from c07lint.sentences import say

if TYPE_CHECKING:
    pass


def called(tournament: Tournament, participant: Participant) -> str:
    """How findings name a participant: `Ada Example (4)`."""
    key = "named" if participant.name else "unnamed"
    key += "" if tournament.numbered else "_row"
    return say(f"pairings.{key}", name=participant.name, number=participant.number)
