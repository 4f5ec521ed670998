"""Keeps a folder of notes up to date, and leaves everything else in it alone.

A note ends with a checksum of its text. So it is known for ours without a list beside it, and
once somebody has edited it, it is theirs.
"""

import hashlib
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator
from itertools import count as numbers
from pathlib import Path

from c07lint.atomic import write_atomically
from c07lint.model.errors import UsageError
from c07lint.model.report import Report
from c07lint.report.escaping import without_commands
from c07lint.report.notes import Note, notes
from c07lint.text import count

_LONGEST_NAME = 120  # in bytes
_LARGEST_NOTE = 1_000_000
_DEVICE = re.compile(r"con|prn|aux|nul|(?:com|lpt)\d", re.IGNORECASE)  # reserved on Windows
_SIGNED = re.compile(rb"(.*\n)\nReference ([0-9a-f]{8})\n", re.DOTALL)


def check_folder(folder: str) -> None:
    """Before any work, so that no fix or report is written in vain."""
    if not folder:
        raise UsageError("--notes needs the name of a folder.")
    there = (one for one in (Path(folder), *Path(folder).parents) if os.path.lexists(one))
    if not next(there, Path()).is_dir():
        raise _unwritable(folder, "it is not a folder")


def write_notes(report: Report, folder: str) -> list[str]:
    """Returns what to tell the user. A note that no longer applies is named, and not deleted."""
    try:
        Path(folder).mkdir(parents=True, exist_ok=True)
        return list(_update(notes(report), Path(folder)))
    except (OSError, ValueError) as error:
        raise _unwritable(folder, getattr(error, "strerror", None) or str(error)) from None


def _unwritable(folder: str, reason: str) -> UsageError:
    return UsageError(f"The notes cannot be written to `{folder}`: {reason}.")


def file_stem(subject: str) -> str:
    """Letters and digits of any script, with hyphens between the words."""
    text = unicodedata.normalize("NFKC", subject)
    words = "".join(char if unicodedata.category(char)[0] in "LMN" else " " for char in text)
    stem = "-".join(words.split()).encode()[:_LONGEST_NAME].decode(errors="ignore").rstrip("-")
    return f"{stem}-event" if _DEVICE.fullmatch(stem) else stem or "event"


def _update(wanted: Iterable[Note], folder: Path) -> Iterator[str]:
    old: dict[str, Path] = {}
    others: dict[str, Path] = {}
    for path in sorted(folder.iterdir()):
        (old if _is_note(path) else others)[_folded(path.name)] = path
    taken, written = set(others), 0
    for note in wanted:
        # An event with no note keeps its name too, so that its namesake's note does not move.
        stem = file_stem(note.subject)
        names = (f"{stem}-{number}.txt" if number > 1 else f"{stem}.txt" for number in numbers(1))
        name = next(name for name in names if _folded(name) not in taken)
        taken.add(_folded(name))
        if note.text is None:
            continue
        path = old.pop(_folded(name), folder / name)
        text = without_commands(note.text).encode("utf-8", "replace")
        data = text + b"\nReference " + _checksum(text) + b"\n"
        if not path.exists() or path.read_bytes() != data:
            write_atomically(path, data)
        written += 1
        if other := others.get(_folded(f"{stem}.txt")):
            yield f"{other} was edited or is not a note, so it stays; the note is {path.name}"
    for path in old.values():
        yield f"{path} no longer applies to anything that was checked; you can delete it"
    yield f"{count(written, 'note')} to send in {folder}"


def _is_note(path: Path) -> bool:
    try:
        if path.suffix != ".txt" or path.is_symlink() or not path.is_file():
            return False
        with path.open("rb") as file:
            signed = _SIGNED.fullmatch(file.read(_LARGEST_NOTE).replace(b"\r\n", b"\n"))
    except OSError:
        return False
    return bool(signed and signed[2] == _checksum(signed[1]))


def _checksum(text: bytes) -> bytes:
    return hashlib.sha256(text).hexdigest()[:8].encode()


def _folded(name: str) -> str:
    """Some file systems tell neither case nor composed letters apart."""
    return unicodedata.normalize("NFC", name.upper().casefold())
