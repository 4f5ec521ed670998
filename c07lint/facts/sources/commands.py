"""The command that shows the working behind a finding."""

from __future__ import annotations

import shlex
from collections.abc import Sequence
from typing import TYPE_CHECKING

from c07lint.model.event import Event

if TYPE_CHECKING:
    from c07lint.facts.review import Review


def explain_command(event: Event, review: Review, numbers: Sequence[int]) -> str:
    """With every option that it needs to reach the same figures, and quoted for a shell."""
    ledger, regulations = review.ledger, event.regulations
    file, words = ledger.tournament.file, list(event.stated)
    origins = ["results"]
    if regulations and (regulations.results or regulations.standings):
        file, origins = regulations.file, ["results", "regulations", "prose"]
        words += ["--section", regulations.section] if regulations.section else []
    elif regulations and regulations.start and "--date" not in words:
        words += ["--date", regulations.start.isoformat()]
    listed = review.published.tiebreaks
    if listed and not (event.ranking_list and event.ranking_list.origin in origins):
        words += ["--tiebreaks", ",".join(one.code for one in listed)]
    if ledger.rounds < ledger.tournament.rounds:
        words += ["--after-round", str(ledger.rounds)]
    file = f"./{file}" if file.startswith("-") else file
    return shlex.join(["c07lint", "explain", file, *map(str, numbers), *words])
