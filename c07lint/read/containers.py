"""The files in a ZIP archive or a mail, and in those inside it, without writing any to disk."""

import io
import re
import stat
import unicodedata
import zipfile
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import PurePosixPath
from typing import TYPE_CHECKING

from c07lint.model.errors import InputError, Problem, Skipped
from c07lint.model.span import Span
from c07lint.read.archives import DAMAGE, MOST_MEMBERS, MOST_UNPACKED, is_archive
from c07lint.read.names import LARGEST, PACKED_NAME, is_container, is_hidden
from c07lint.sentences import say

if TYPE_CHECKING:
    from email.message import Message

_DEEPEST = 10
_MOST_GROWTH = 100  # times its own size, once it unpacks to more than `_ANY_SIZE`
_ANY_SIZE = 5_000_000
_UTF8_NAME, _PASSWORD = 0x800, 1  # a ZIP member's flags
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f\ud800-\udfff]")


class _PastLimitError(Exception):
    """Ends the reading of the whole, where an `InputError` loses only one member."""


class Container:
    """Its names are those of reports: `inbox/a.eml!/b.zip!/open.trf`.

    Past the limit on size or parts it has no files, and one problem.
    """

    def __init__(self, name: str, data: bytes) -> None:
        self.files: dict[str, Callable[[], bytes]] = {}  # each may raise `InputError`
        self.problems: list[Problem] = []
        self.skipped: list[Skipped] = []
        self._taken: dict[str, str] = {}  # every name, by its lower case
        self._copies: dict[str, int] = {}
        self._parts = self._size = 0
        self.packed_size = len(data)
        try:
            self._add(name, lambda: data, data[:4], 0)
        except _PastLimitError as error:
            self.files, self.skipped = {}, []
            self.problems = [Problem(Span(name), str(error), say("containers.limit-help"))]

    def spelling(self, name: str) -> str:
        """Those who pack on Windows or a Mac need not mind case or the form of accents."""
        return self._taken.get(_folded(name), name)

    def _add(self, name: str, read: Callable[[], bytes], opening: bytes, depth: int) -> None:
        path = PurePosixPath(name)
        if not (is_archive(opening) or is_container(path)):
            self.files[name] = read
            return
        try:
            if depth >= _DEEPEST:
                raise _refusal(name, "too-deep", most=_DEEPEST)
            data = read()
            if path.suffix.lower() == ".eml" and not is_archive(data):
                from c07lint.read.mail import parse_mail

                self._add_mail(name, parse_mail(name, data, partial(self._spend, parts=1)), depth)
            elif _is_office(archive := self._open_zip(name, data)):
                self._spend(size=sum(one.file_size for one in archive.infolist()))
                self.files[name] = read
            else:
                packed = name if is_container(path) else self._unique(f"{name}.zip")
                self._add_zip(packed, archive, depth)
        except InputError as error:
            self.problems += error.problems

    def _open_zip(self, name: str, data: bytes) -> zipfile.ZipFile:
        # zipfile would take seconds to list a directory that is far too long.
        end = data.rfind(b"PK\x05\x06")
        start = max(0, end - int.from_bytes(data[end + 12 : end + 16], "little"))
        if end >= 0 and (parts := data.count(b"PK\x01\x02", start, end)) > MOST_MEMBERS:
            self._spend(parts=parts)
        try:
            return zipfile.ZipFile(io.BytesIO(data))
        except DAMAGE:
            if kind := {b"Rar!": "RAR", b"7z\xbc\xaf": "7z"}.get(data[:4]):
                raise _refusal(name, "other-archive", kind=kind) from None
            raise _refusal(name, "damaged") from None

    def _add_zip(self, name: str, archive: zipfile.ZipFile, depth: int) -> None:
        listed = archive.infolist()
        # One that is too large is refused alone, and never unpacked.
        self._spend(len(listed), sum(one.file_size for one in listed if one.file_size <= LARGEST))
        named = [(_name_in_zip(one), one) for one in listed]
        members = [
            (inner, one)
            for written, one in named
            if not written.endswith(("/", "\\"))
            and not any(map(is_hidden, (inner := _safe(written)).split("/")))
        ]
        if not members:
            self.skipped.append(Skipped(name, say("containers.empty")))
        elif all(one.flag_bits & _PASSWORD for _, one in members):
            raise _refusal(name, "password")
        for inner, member in sorted(members, key=lambda one: one[0]):
            whole = self._unique(f"{name}!/{inner}")
            if stat.S_ISLNK(member.external_attr >> 16):
                self.skipped.append(Skipped(whole, say("containers.link")))
                continue
            read = partial(_unpacked, whole, archive, member)
            try:
                self._add(whole, read, read(4), depth + 1)
            except InputError as error:
                self.problems += error.problems

    def _add_mail(self, name: str, mail: "Message", depth: int) -> None:
        from c07lint.read.mail import attachments

        found = list(attachments(mail))
        if all(one.aside for one in found):
            self.skipped.append(Skipped(name, say("containers.no-attachment")))
        for one in found:
            inner = _safe(one.name).rpartition("/")[2].lstrip(".") or "attachment"
            whole = self._unique(f"{name}!/{inner}") if one.name else name
            if one.aside:
                self.skipped.append(Skipped(whole, say(f"containers.{one.aside}")))
            elif one.fault:
                self.problems += _refusal(whole, one.fault).problems
            elif isinstance(one.content, bytes):
                self._spend(size=len(one.content))
                self._add(whole, partial(bytes, one.content), one.content[:4], depth + 1)
            elif depth + 1 >= _DEEPEST:
                self.problems += _refusal(whole, "too-deep", most=_DEEPEST).problems
            else:
                self._add_mail(whole, one.content, depth + 1)

    def _spend(self, parts: int = 0, size: int = 0) -> None:
        self._parts += parts
        self._size += size
        if self._parts > MOST_MEMBERS:
            raise _PastLimitError(say("containers.too-many-parts", most=MOST_MEMBERS))
        if self._size > MOST_UNPACKED:
            raise _PastLimitError(say("containers.too-much-unpacked"))
        if self._size > max(_ANY_SIZE, _MOST_GROWTH * self.packed_size):
            raise _PastLimitError(say("containers.grows-too-much", most=_MOST_GROWTH))

    def _unique(self, name: str) -> str:
        """A second `open.trf` becomes `open (2).trf`."""
        key, suffix, free = _folded(name), PurePosixPath(name).suffix, name
        while _folded(free) in self._taken:
            self._copies[key] = self._copies.get(key, 1) + 1
            free = f"{name.removesuffix(suffix)} ({self._copies[key]}){suffix}"
        self._taken[_folded(free)] = free
        return free


def _refusal(name: str, why: str, **values: object) -> InputError:
    return InputError.at(name, say(f"containers.{why}", **values), say(f"containers.{why}-help"))


def _is_office(archive: zipfile.ZipFile) -> bool:
    names = set(archive.namelist())
    is_open_document = "mimetype" in names and "content.xml" in names
    parts = ("[Content_Types].xml", "word/document.xml", "xl/workbook.xml")
    return is_open_document or not names.isdisjoint(parts)


def _unpacked(name: str, archive: zipfile.ZipFile, member: zipfile.ZipInfo, most: int = 0) -> bytes:
    if member.flag_bits & _PASSWORD:
        raise _refusal(name, "password")
    if member.file_size > LARGEST:
        raise InputError.at(name, say("containers.too-large"))
    # zipfile cannot bound the output of the other methods.
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise _refusal(name, "method")
    try:
        with archive.open(member) as stream:
            return stream.read(most or member.file_size + 1)
    except DAMAGE:
        raise _refusal(name, "damaged") from None


def _name_in_zip(member: zipfile.ZipInfo) -> str:
    """Macs write UTF-8 without saying so, which zipfile then takes for cp437."""
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return member.filename.encode("cp437").decode()
    return member.filename


def _safe(written: str) -> str:
    """A path that stays inside, and in which no folder looks like a further archive."""
    text = unicodedata.normalize("NFC", _UNPRINTABLE.sub("_", written))
    parts = re.split(r"[/\\]", re.sub(r"^[A-Za-z]:(?=[/\\])", "", text))
    kept = (part for part in parts if part not in ("", ".", ".."))
    return "/".join(f"{part}_" if PACKED_NAME.search(part) else part for part in kept) or "unnamed"


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
