"""How findings name a participant and a colour."""

from c07lint.model.tournament import Participant, Tournament
from c07lint.sentences import say

COLOURS = {"w": "White", "b": "Black", "": None}


def called(tournament: Tournament, participant: Participant) -> str:
    """`Ada Example (4)`."""
    key = "named" if participant.name else "unnamed"
    key += "" if tournament.numbered else "_row"
    return say(f"pairings.{key}", name=participant.name, number=participant.number)
