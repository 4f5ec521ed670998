"""Pairing each round again by the Dutch system, to compare it with the results file."""

from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, NamedTuple

if TYPE_CHECKING:
    from c07lint.model.report import DifferingBoard

DIFFERENCE, SKIP = "replayed", "replay_skip"  # the names of its sources

Progress = Callable[[int, int], None]  # the rounds of one event replayed so far, and in all


class Replay(NamedTuple):
    differences: Sequence[Mapping[str, Any]] = ()  # the facts of the source `replayed`
    skips: Sequence[Mapping[str, Any]] = ()  # and those of `replay_skip`
    notices: tuple[str, ...] = ()
    new_boards: Sequence["DifferingBoard"] | None = None  # None unless a new round was replayed
