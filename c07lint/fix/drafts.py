"""The fixed text of a file: kept in memory, and then shown as a diff or saved."""

import difflib
import os
import re
import stat
from pathlib import Path

from c07lint.atomic import write_atomically
from c07lint.event.files import Opened
from c07lint.event.members import outermost, read_file
from c07lint.model.errors import InputError
from c07lint.read.decoding import decode
from c07lint.read.formats import open_bytes
from c07lint.sentences import say

_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_COMMAND = re.compile(r"\s+::")


class Draft:
    def __init__(self, name: str, encoding: str | None, data: bytes | None = None) -> None:
        self.name = name
        self.is_packed = bool(outermost(Path(name)))
        self._data = read_file(Path(name), data=data)
        decoded = decode(name, self._data, encoding)
        self.text = self.original = decoded.source.text
        self._encoding, self._mark = decoded.encoding, decoded.byte_order_mark
        body = self._mark + self.text.encode(self._encoding, "replace")
        self._faithful = self._data.startswith(body)
        self._padding = self._data[len(body) :]

    @property
    def changed(self) -> bool:
        return self.text != self.original

    @property
    def data(self) -> bytes:
        return self._mark + self.text.encode(self._encoding) + self._padding

    def can_hold(self, text: str) -> bool:
        """Whether it can be written in the file's encoding, with no other byte changed."""
        try:
            text.encode(self._encoding)
        except UnicodeError:
            return False
        return self._faithful

    def diff(self) -> str:
        mark = "\ufeff" if self._mark else ""
        before, after = (_LINE.findall(mark + text) for text in (self.original, self.text))
        name = _in_a_header(self.name)
        lines = (
            part
            for line in difflib.unified_diff(before, after, name, name)
            # A CI runner would obey this line of context. Taken out and put back, it is harmless.
            for part in ([f"-{line[1:]}", f"+{line[1:]}"] if _COMMAND.match(line) else [line])
        )
        return "".join(
            line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n"
            for line in lines
        )

    def save(self) -> None:
        """Atomically, and to the target of a link. Raises `InputError` with the file untouched."""
        if self.is_packed:
            hint = say("containers.not-fixed-help")
            raise InputError.at(self.name, say("containers.not-fixed"), hint)
        path = Path(self.name).resolve()
        try:
            status = path.stat()
            if not (status.st_mode & stat.S_IWUSR and os.access(path, os.W_OK)):
                raise InputError.at(self.name, "This file is read-only, so it was not fixed")
            if path.read_bytes() != self._data:
                raise InputError.at(self.name, "This file changed meanwhile, so it was not fixed")
            write_atomically(path, self.data)
        except OSError as error:
            cause = f"This file cannot be written, so it was not fixed: {error.strerror}"
            raise InputError.at(self.name, cause) from None


def _in_a_header(file: str) -> str:
    """As git writes a name, so that `patch` finds the file."""
    name = Path(file).as_posix()
    if name.isprintable() and not re.search(r'["\\]|##', name):
        return f"{name}\t" if " " in name else name
    octal = re.sub(rb"[^\w./ -]", lambda found: b"\\%03o" % found[0][0], os.fsencode(name))
    return f'"{octal.decode()}"'


class Drafts:
    """One draft for each file, even if several paths lead to it."""

    def __init__(self, encoding: str | None) -> None:
        self._encoding = encoding
        self._opened: dict[Path, Draft] = {}

    def open(self, name: str) -> Draft:
        path = Path(name).resolve()
        if path not in self._opened:
            self._opened[path] = self._new(name)
        return self._opened[path]

    def _new(self, name: str) -> Draft:
        return Draft(name, self._encoding)

    def changed(self) -> list[Draft]:
        return [draft for draft in self._opened.values() if draft.changed]

    def read(self, name: str) -> Opened:
        """The file as it would be with the fixes so far."""
        draft = self._opened.get(Path(name).resolve())
        data = draft.data if draft and draft.changed else read_file(Path(name))
        return Opened(Path(name), open_bytes(name, data, self._encoding))
