"""Writing a file so that it is either whole or as it was."""

import os
import stat
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Writes to the target of a link, and keeps an existing file's owner and permissions.

    Raises `OSError` with the file untouched.
    """
    path = Path(os.path.realpath(path))
    temporary = path.with_name(f".c07lint-{os.urandom(8).hex()}")
    try:
        with temporary.open("xb") as file:
            with suppress(FileNotFoundError):
                _inherit(temporary, path.stat())
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def _inherit(path: Path, status: os.stat_result) -> None:
    with suppress(OSError, AttributeError):  # not everyone may, and Windows has no owners
        os.chown(path, status.st_uid, status.st_gid)
    path.chmod(stat.S_IMODE(status.st_mode))
