"""The participant that a user means by a pairing number or part of a name."""

import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher
from itertools import islice

from c07lint.model.errors import UsageError
from c07lint.model.table import Table
from c07lint.model.tournament import Participant, Tournament
from c07lint.text import count, fold

_WORD = re.compile(r"[^\W_]+")
_NUMBER = re.compile(r"#?([0-9]{1,9})")
_MOST_LISTED = 10
_NEAR = 0.7

Words = list[str]

# From the best kind of match to the worst.
_MATCHES: tuple[Callable[[Words, Words], bool], ...] = (
    lambda asked, name: asked == name,
    lambda asked, name: sorted(asked) == sorted(name),
    lambda asked, name: all(word in name for word in asked),
    lambda asked, name: all(any(word in part for part in name) for word in asked),
    lambda asked, name: "".join(asked) in "".join(name),
)


def find_participant(tournament: Tournament, wanted: int | str) -> int:
    noun = "team" if tournament.teams else "player"
    return _find(tournament.participants, wanted, noun, tournament.players)


def find_in_table(table: Table, wanted: int | str) -> int:
    """The `key` of a row."""
    return _find([Participant(row.key, row.name, ()) for row in table.rows], wanted, "player")


def _find(
    everyone: Sequence[Participant],
    wanted: int | str,
    noun: str,
    players: Sequence[Participant] = (),
) -> int:
    text = str(wanted).strip()
    if digits := _NUMBER.fullmatch(text):
        numbers = [one.number for one in everyone if one.number > 0]
        if int(digits[1]) in numbers:
            return int(digits[1])
        known = f": they run from {min(numbers)} to {max(numbers)}" if numbers else "; give a name"
        raise UsageError(f"No {noun} has the pairing number {digits[1]}{known}.")
    asked = _words(text)
    if not asked:
        raise UsageError(f"Give a {noun}'s pairing number or part of a name, not `{text}`.")
    found = _matching(asked, everyone)
    if len(found) == 1:
        return found[0].number
    if found:
        raise UsageError(
            f"`{text}` fits {count(len(found), noun)}. Give one's number: {_listed(found)}."
        )
    members = {player.number for player in _matching(asked, players)}
    if teams := [team for team in everyone if members.intersection(team.members)]:
        raise UsageError(f"`{text}` is a player, and this event ranks teams. Try {_listed(teams)}.")
    nearest = _nearest(asked, everyone)
    hint = f"Did you mean {_listed(nearest)}?" if nearest else "A pairing number will do too."
    raise UsageError(f"No {noun}'s name has `{text}` in it. {hint}")


def _words(text: str) -> Words:
    return _WORD.findall(fold(text))


def _matching(asked: Words, participants: Sequence[Participant]) -> list[Participant]:
    names = [(one, _words(one.name)) for one in participants]
    by_quality = ([one for one, name in names if fits(asked, name)] for fits in _MATCHES)
    return next(filter(None, by_quality), [])


def _nearest(asked: Words, participants: Sequence[Participant]) -> list[Participant]:
    def likeness(participant: Participant) -> float:
        name = _words(participant.name) or [""]
        best = (max(SequenceMatcher(None, word, part).ratio() for part in name) for word in asked)
        return sum(best) / len(asked)

    rated = [(likeness(one), one) for one in participants]
    top = max([_NEAR, *(ratio for ratio, _ in rated)])
    return [one for ratio, one in rated if ratio == top]


def _listed(participants: Sequence[Participant]) -> str:
    labels = (f"{one.name} ({one.number})" if one.number > 0 else one.name for one in participants)
    listed = "; ".join(islice(labels, _MOST_LISTED))
    more = len(participants) - _MOST_LISTED
    return f"{listed}; and {more} more" if more > 0 else listed
