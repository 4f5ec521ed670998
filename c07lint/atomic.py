"""Writing a file so that it is either whole or as it was."""

import errno
import os
import stat
from contextlib import suppress
from pathlib import Path


def write_atomically(path: Path, data: bytes) -> None:
    """Writes to the target of a link, and keeps an existing file's owner and permissions.

    Raises `OSError` with the file untouched. A pipe or a device is written to, and not replaced.
    """
    if path.exists() and not path.is_file():
        path.write_bytes(data)
        return
    check_writable(path)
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


def create_atomically(path: Path, data: bytes) -> None:
    """Raises `FileExistsError` if the name is taken. After any other error there is no file."""
    path.touch(exist_ok=False)
    try:
        write_atomically(path, data)
    except BaseException:
        path.unlink()
        raise


def check_writable(path: Path) -> None:
    """Raises the `OSError` that can be foreseen. Replacing a file would ignore its permissions."""
    real = Path(os.path.realpath(path))
    if real.is_dir():
        code = errno.EISDIR
    elif not real.parent.is_dir():
        code = errno.ENOENT
    elif real.is_symlink():
        code = errno.ELOOP
    elif real.exists() and not (real.stat().st_mode & 0o222 and os.access(real, os.W_OK)):
        code = errno.EACCES
    else:
        return
    raise OSError(code, os.strerror(code))


def _inherit(path: Path, status: os.stat_result) -> None:
    with suppress(OSError, AttributeError):  # not everyone may, and Windows has no owners
        os.chown(path, status.st_uid, status.st_gid)
    if path.stat().st_mode != status.st_mode:  # a memory stick has one mode, and may refuse chmod
        path.chmod(stat.S_IMODE(status.st_mode))
