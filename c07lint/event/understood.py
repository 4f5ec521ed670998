"""What was made of a text, in words, for its author to confirm."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from c07lint.model.regulations import Regulations
from c07lint.model.statement import Understanding
from c07lint.model.tiebreak import ResolvedList
from c07lint.text import figure, series

_LABELS = {
    "rounds": "rounds",
    "participants": "participants",
    "cycles": "cycles",
    "start": "first day",
    "end": "last day",
    "rated": "rated",
    "norms": "norms",
    "pairing": "pairing",
    "acceleration": "acceleration",
    "scoring.win": "a win",
    "scoring.draw": "a draw",
    "scoring.primary": "primary score",
    "byes.pairing_allocated": "pairing-allocated bye",
    "byes.half_point": "half-point byes",
    "byes.half_point.max": "at most",
    "byes.half_point.last_round": "until round",
    "byes.full_point": "full-point byes",
    "playoff": "play-off",
    "remaining_ties": "remaining ties",
    "unrated": "rule for unrated players",
    "prizes.split": "sharing of prizes",
}
_EXPECTED = ("rounds", "start", "remaining_ties")


def what_was_understood(
    regulations: Regulations, understood: Sequence[Understanding], lists: Sequence[ResolvedList]
) -> Iterator[str]:
    for one in understood:
        if one.language is None:
            continue
        systems = [system.label for system in dict(one.systems)]
        parts = [f"system: {series(systems)}"] if systems else []
        parts += [
            f"{label}: {shown(one.provisions[path].value)}"
            for path, label in _LABELS.items()
            if path in one.provisions
        ]
        parts += [_list_in_words(listed) for listed in lists if listed.written in one.lists]
        if parts or regulations.is_document:
            yield f"understood from the text ({one.language}): {'; '.join(parts) or 'nothing'}"
        if regulations.is_document:
            missing = [] if systems else ["system"]
            missing += [_LABELS[path] for path in _EXPECTED if path not in one.provisions]
            if missing:
                yield f"not found in the text: {series(missing)}"


def shown(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return figure(value) if isinstance(value, Fraction) else str(value)


def _list_in_words(listed: ResolvedList) -> str:
    system = listed.written.system
    codes = ", ".join(one.code for one in listed.tiebreaks) or "none"
    return f"tie-breaks{f' for the {system.label}' if system else ''}: {codes}"
