"""Keeps parsed data files and compiled rules from one run to the next. Only speed rests on it.

An entry is found by a digest of all that it was made from, so none can be stale. The file holds
code, so it is sealed, and one that this installation did not write is never unpacked.
"""

import atexit
import marshal
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hashlib import blake2b
from pathlib import Path

_SEAL_BYTES = 32
_MOST_BYTES = 8_000_000  # beyond this, only what the run has used is kept


def remembered(make: Callable[[], bytes], *made_from: bytes) -> bytes:
    """What `make` gives, which must follow from `made_from` alone."""
    store = _store()
    if store is None:
        return make()
    key = blake2b(b"".join(b"%d:%b" % (len(part), part) for part in made_from)).digest()
    if key not in store.entries:
        store.entries[key], store.changed = make(), True
    store.used.add(key)
    return store.entries[key]


def save() -> None:
    """Done at exit. A worker process ends without that, and so calls this itself."""
    store = _store()
    if store and store.changed:
        store.changed = False
        with suppress(OSError):
            store.write()


class _Store:
    def __init__(self, folder: Path) -> None:
        installation = os.fsencode(f"{__file__} {sys.version}")
        self._path = folder / f"{blake2b(installation, digest_size=8).hexdigest()}.cache"
        # Whoever sends a file cannot know where on the disk, or in which nanosecond, we were put.
        own = Path(__file__).stat()
        self._secret = b"%b %d %d" % (installation, own.st_ino, own.st_ctime_ns)
        self.entries = self._read()
        self.used: set[bytes] = set()
        self.changed = False

    def write(self) -> None:
        from c07lint.atomic import write_atomically

        entries = self._read() | self.entries  # another run may have added some meanwhile
        if sum(map(len, entries.values())) > _MOST_BYTES:
            entries = self.entries = {key: entries[key] for key in self.used}
        body = marshal.dumps(entries)
        self._path.parent.mkdir(0o700, parents=True, exist_ok=True)
        if self._is_private() and (self._is_plain_file() or not os.path.lexists(self._path)):
            write_atomically(self._path, self._seal(body) + body)

    def _read(self) -> dict[bytes, bytes]:
        with suppress(OSError):
            if self._is_private() and self._is_plain_file():
                with self._path.open("rb") as file:
                    seal, body = file.read(_SEAL_BYTES), file.read(2 * _MOST_BYTES)
                if seal == self._seal(body):
                    return dict(marshal.loads(body))
        return {}

    def _seal(self, body: bytes) -> bytes:
        key = blake2b(self._secret).digest()
        return blake2b(body, key=key, digest_size=_SEAL_BYTES).digest()

    def _is_plain_file(self) -> bool:
        return self._path.is_file() and not self._path.is_symlink()

    def _is_private(self) -> bool:
        """Nobody else can write in the folder. On Windows, the user's profile sees to that."""
        if sys.platform == "win32":
            return True
        status = self._path.parent.stat()
        return status.st_uid == os.geteuid() and not status.st_mode & 0o022


@cache
def _store() -> _Store | None:
    if os.environ.get("C07LINT_NO_CACHE") or sys.platform == "emscripten":
        return None
    with suppress(OSError, RuntimeError):  # the second, where there is no home
        # A relative path would lie in whichever folder is being checked.
        if (folder := _user_folder()).is_absolute():
            store = _Store(folder / "c07lint")
            atexit.register(save)
            return store
    return None


def _user_folder() -> Path:
    if chosen := os.environ.get("XDG_CACHE_HOME"):
        return Path(chosen)
    if sys.platform == "win32":
        return Path(os.environ.get("LOCALAPPDATA", ""))
    return Path.home() / ("Library/Caches" if sys.platform == "darwin" else ".cache")
