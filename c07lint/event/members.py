"""Reading by name: a file on disk, or a member such as `inbox/a.zip!/open.trf`.

So a batch holds only names, and each process opens the archives that it needs. It keeps the last.
"""

import os
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from c07lint.model.errors import InputError
from c07lint.model.span import Span
from c07lint.read.names import LARGEST, containers_of
from c07lint.sentences import say
from c07lint.text import did_you_mean

if TYPE_CHECKING:
    from c07lint.read.containers import Container

_uploaded: dict[Path, "Container"] = {}


def read_file(path: Path, named_at: Span | None = None, data: bytes | None = None) -> bytes:
    """Errors point at `named_at`, where the regulations name the file. `data` is an upload."""
    place = named_at or Span(str(path))
    subject = say("event.named-file", path=path) if named_at else say("event.this-file")
    try:
        if data is not None:
            size = len(data)
        elif outermost(path):
            return _member(path)
        elif stat.S_ISREG((status := path.stat()).st_mode):
            size = status.st_size
        else:
            raise InputError.at(place, say("event.not-ordinary", file=subject))
        if size > LARGEST:
            raise InputError.at(place, say("event.too-large", file=subject))
        return path.read_bytes() if data is None else data
    except (FileNotFoundError, NotADirectoryError):
        similar = did_you_mean(path.name, (other.name for other in files_in(path.parent)))
        raise InputError.at(place, say("event.missing", file=subject), similar) from None
    except (OSError, ValueError) as error:
        reason = getattr(error, "strerror", None) or error
        raise InputError.at(place, say("event.cannot-open", file=subject, reason=reason)) from None


def files_in(folder: Path) -> list[Path]:
    """Empty if the folder cannot be opened."""
    try:
        if outermost(folder):
            return [path for path in map(Path, container(folder).files) if path.parent == folder]
        return sorted(folder.iterdir())
    except (OSError, ValueError, InputError):
        return []


def outermost(path: Path) -> Path | None:
    """The archive or mail in which the path lies. A folder may be called `a.zip!` too."""
    outer = map(Path, containers_of(str(path)))
    return next((one for one in outer if one in _uploaded or os.path.isfile(one)), None)  # noqa: PTH113


def container(path: Path) -> "Container":
    """The one that is at `path`, or in which it lies. Raises `InputError` if there is none."""
    outer = outermost(path) or path
    if outer in _uploaded:
        return _uploaded[outer]
    try:
        status = outer.stat()
    except (OSError, ValueError):
        return _opened(outer, None)
    return _opened(outer, (status.st_ino, status.st_size, status.st_mtime_ns))


def as_packed(path: Path) -> Path:
    """A member's name as its archive spells it."""
    return Path(container(path).spelling(path.as_posix()))


def forget() -> None:
    _opened.cache_clear()


@contextmanager
def uploaded(path: Path, data: bytes) -> Iterator[None]:
    """Meanwhile, the members of this upload can be read by their names."""
    _uploaded[path] = _read(path, data)
    try:
        yield
    finally:
        del _uploaded[path]


@lru_cache(maxsize=1)
def _opened(path: Path, version: object) -> "Container":
    return _read(path, None)


def _read(path: Path, data: bytes | None) -> "Container":
    from c07lint.read.containers import Container

    return Container(path.as_posix(), read_file(path, data=data))


def _member(path: Path) -> bytes:
    whole = container(path)
    name = whole.spelling(path.as_posix())
    if read := whole.files.get(name):
        return read()
    if problems := [one for one in whole.problems if one.file in (name, *containers_of(name))]:
        raise InputError(*problems)
    raise FileNotFoundError
