"""What a check leaves unread, and why."""

from collections.abc import Iterable, Iterator
from dataclasses import fields
from pathlib import Path

from c07lint.event.files import Opened
from c07lint.event.loading import Bundle
from c07lint.event.members import read_file
from c07lint.event.ours import is_left_by_us
from c07lint.event.planning import Batch
from c07lint.model.errors import InputError, Problem, Skipped
from c07lint.sentences import say

_REASONS = {
    "picture": (".png", ".jpg", ".jpeg", ".gif", ".heic", ".webp", ".bmp", ".tif", ".tiff"),
    "old-document": (".doc", ".rtf", ".pages"),
    "program": (".tunx", ".turx", ".tumx", ".tutx", ".tun", ".tur", ".papi", ".vegz", ".sws"),
}


def paths_of(bundle: Bundle) -> Iterator[Path]:
    for field in fields(bundle):
        value = getattr(bundle, field.name)
        for one in value if isinstance(value, tuple) else (value,):
            if isinstance(one, Opened | Path):
                yield one.path if isinstance(one, Opened) else one


def passed_over(
    batches: Iterable[Batch], used: Iterable[Path], unreadable: Iterable[Problem]
) -> list[Skipped]:
    """Whatever is neither used nor reported, so that no file can be dropped in silence."""
    known = {*used, *(Path(problem.file) for problem in unreadable)}
    left = (entry for batch in batches for entry in batch if entry.path not in known)
    return [Skipped(str(entry.path), reason) for entry in left if (reason := _reason(entry.path))]


def _reason(path: Path) -> str | None:
    """None for a report that an earlier run left in the folder."""
    for reason, suffixes in _REASONS.items():
        if path.suffix.lower() in suffixes:
            return say(f"containers.{reason}")
    if is_left_by_us(path):
        return None
    try:
        read_file(path)
    except InputError as error:
        return error.problems[0].cause
    return say("containers.unrelated")
