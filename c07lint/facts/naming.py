"""How findings name a participant and a colour."""

from c07lint.model.tournament import Participant, Tournament
from c07lint.sentences import say

COLOURS = {"w": "White", "b": "Black", "": None}


def called(tournament: Tournament, participant: Participant) -> str:
    """`Ada Example (4)`."""
    if tournament.numbered:
        key = "pairings.named" if participant.name else "pairings.unnamed"
    else:
        key = "pairings.named_row" if participant.name else "pairings.unnamed_row"
    return say(key, name=participant.name, number=participant.number)
