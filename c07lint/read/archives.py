"""Zip containers such as XLSX and DOCX, opened within the limit on their unpacked size."""

import io
import struct
import zipfile
import zlib

from c07lint.model.errors import InputError

MOST_UNPACKED = 200_000_000
MOST_MEMBERS = 10_000
DAMAGE = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(EOFError, OSError, ValueError, OverflowError, NotImplementedError),
)


def is_archive(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def damaged(name: str) -> InputError:
    return InputError.at(name, "This file is damaged or cut short", "Save or download it again.")


def encrypted(name: str) -> InputError:
    return InputError.at(name, "This file is protected by a password", "Save a copy without one.")


class Archive:
    """Every failure is an InputError. No member is unpacked beyond the size that it declares."""

    def __init__(self, name: str, data: bytes) -> None:
        self._name = name
        try:
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        except DAMAGE:
            raise damaged(name) from None
        members = self._zip.infolist()
        if len(members) > MOST_MEMBERS:
            raise InputError.at(name, f"This file has more than {MOST_MEMBERS:,} parts")
        if sum(member.file_size for member in members) > MOST_UNPACKED:
            raise InputError.at(name, "This file unpacks to more than the limit of 200 MB")
        if any(member.flag_bits & 1 for member in members):
            raise encrypted(name)
        # Office formats use no other method, and zipfile cannot bound the output of the others.
        if any(m.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for m in members):
            raise damaged(name)
        self.members = [member.filename for member in members]
        if b"encryption-data" in self.read("META-INF/manifest.xml", missing=b""):
            raise encrypted(name)

    def read(self, member: str, missing: bytes | None = None) -> bytes:
        """A member that is not there means damage, unless `missing` stands in for it."""
        try:
            entry = self._zip.getinfo(member)
            with self._zip.open(entry) as stream:
                return stream.read(entry.file_size + 1)
        except KeyError:
            if missing is None:
                raise damaged(self._name) from None
            return missing
        except DAMAGE:
            raise damaged(self._name) from None
