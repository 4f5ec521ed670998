"""What the regulations provide, by their keys."""

from collections.abc import Iterator

from c07lint.model.regulations import Regulations
from c07lint.model.statement import Statement

_DUMMY_TOPICS = {"virtual-opponent": "virtual-opponent", "own-score": "dummy-own-score"}


def declared_statements(regulations: Regulations) -> Iterator[Statement]:
    spans = regulations.spans
    if regulations.remaining_ties == "lots" and "remaining_ties" not in regulations.understood:
        yield Statement("lots-settle-ties", spans["remaining_ties"], "lots", declared=True)
    dummy = regulations.unplayed_rounds.get("dummy", "")
    if topic := _DUMMY_TOPICS.get(dummy):
        details = {"capped": False} if dummy == "own-score" else {}
        span = spans["unplayed_rounds.dummy"]
        yield Statement(topic, span, dummy, details=details, declared=True)
