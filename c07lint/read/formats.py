"""The one way in: a file's bytes to what it holds, by the first of `FORMATS` that fits.

Every reader is imported when it is needed, since most runs need only one or two.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from importlib import import_module
from pathlib import PurePath
from typing import TYPE_CHECKING, NamedTuple

from c07lint.model.errors import InputError, Problem
from c07lint.model.frozen import frozen
from c07lint.model.regulations import Regulations
from c07lint.model.results import Results
from c07lint.read.decoding import Decoded, decode
from c07lint.read.documents.document import Document

if TYPE_CHECKING:
    from c07lint.read.archives import Archive
    from c07lint.read.tables.blocks import Page

YAML_SUFFIXES = (".yaml", ".yml")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
PACKED_SUFFIXES = (".docx", ".odt", ".pdf")
PAGE_SUFFIXES = (".html", ".htm", ".xhtml")
MARKDOWN_SUFFIXES = (".md", ".markdown")

_OPENING = 1 << 16
_ZIP = b"PK\x03\x04"
_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"  # Office before 2007, and any later file with a password
_PDF = re.compile(rb"\A\s*%PDF-|%PDF-\d\.\d[\r\n ]")
_ODT = b"application/vnd.oasis.opendocument.text"
_MAIN_PART = re.compile(r"word/document\d*\.xml")  # Word on the web names it document2.xml
_CONTROL = re.compile(r"[\x00-\x08\x0e-\x19\x1c-\x1f]")
_PREAMBLE = r"(?:\s|<\?xml[^>]*>|<!--.*?-->)*+"
_PAGE = re.compile(_PREAMBLE + r"<(?:!doctype\s+html|html|head|body|meta)\b", re.I | re.S)
_FRAGMENT = re.compile(
    _PREAMBLE + r"<(?:p|div|h[1-6]|table|[ou]l|section|article|main|title)[\s>]", re.I | re.S
)
_OTHER_XML = re.compile(_PREAMBLE + r"<(?:svg|Workbook|office:|w:|pkg:|!DOCTYPE svg)", re.S)
_TABLE_TAG = re.compile(r"<(?:!doctype html|html|body|table|tr|pre)[\s>]", re.I)


@frozen(eq=False)
class Contents:
    """What a file holds. A page or a document may give both prose and results."""

    format: str | None = None
    regulations: Sequence[Regulations] = ()  # from YAML: one for each section
    names: tuple[str, ...] | None = None  # the files that YAML names; None if others may join it
    document: Document | None = None
    results: Sequence[Results] = ()
    problems: tuple[Problem, ...] = ()  # why it gives no regulations or prose, or nothing at all
    is_blank: bool = False  # a table's text, with no line after the first
    pages: "Callable[[], Iterable[Page]] | None" = None  # its cells, to be read as a prize list


@dataclass
class File:
    """Bytes, and the views of them that tests and readers share."""

    name: str
    data: bytes
    encoding: str | None = None
    named: bool = True  # by the user, who so vouches for its extension

    @cached_property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    @cached_property
    def archive(self) -> "Archive | None":
        if not self.data.startswith(_ZIP):
            return None
        from c07lint.read.archives import Archive

        return Archive(self.name, self.data)

    @cached_property
    def decoded(self) -> Decoded:
        return decode(self.name, self.data, self.encoding)

    @cached_property
    def opening(self) -> str:
        return self.decoded.source.text[:_OPENING]


class Format(NamedTuple):
    name: str
    test: Callable[[File], object]
    read: Callable[[File], Contents]


def open_bytes(name: str, data: bytes, encoding: str | None = None, named: bool = True) -> Contents:
    """Raises nothing for a bad file: what is wrong with it is among its contents."""
    file, found = File(name, data, encoding, named), None
    try:
        found = next((one for one in FORMATS if one.test(file)), None)
        return replace(found.read(file), format=found.name) if found else Contents()
    except InputError as error:
        return Contents(found.name if found else None, problems=error.problems)


def _main_part(file: File) -> str | None:
    members = file.archive.members if file.archive else ()
    return min(filter(_MAIN_PART.fullmatch, members), default=None)


def _is_odt(file: File) -> bool:
    return bool(file.archive and file.archive.read("mimetype", missing=b"").startswith(_ODT))


def _is_workbook(file: File) -> bool:
    if archive := file.archive:
        is_ods = b"opendocument.spreadsheet" in archive.read("mimetype", missing=b"")
        return is_ods or any(member.lower().startswith("xl/") for member in archive.members)
    if not file.data.startswith(_COMPOUND_FILE) or file.suffix == ".doc":
        return False
    return file.suffix in TABLE_SUFFIXES or "Workbook".encode("utf-16-le") in file.data


def _is_other_office(file: File) -> bool:
    return file.data.startswith((_ZIP, _COMPOUND_FILE, b"{\\rtf"))


def _has_keys(file: File) -> bool:
    from c07lint.read.yaml.detect import looks_like_regulations

    return looks_like_regulations(file.opening)


def _is_trf(file: File) -> bool:
    from c07lint.read.trf import looks_like_trf

    return looks_like_trf(file.opening)


def _is_page(file: File) -> bool:
    is_fragment = _FRAGMENT.match(file.opening) and file.suffix not in MARKDOWN_SUFFIXES
    return bool(_PAGE.match(file.opening) or is_fragment or file.suffix in PAGE_SUFFIXES)


def _is_text(file: File) -> bool:
    is_binary = len(_CONTROL.findall(file.opening)) > len(file.opening) / 50
    return file.suffix not in YAML_SUFFIXES and (file.suffix == ".trf" or not is_binary)


def _docx(file: File) -> Contents:
    from c07lint.read.documents.docx import read_docx

    assert file.archive
    return _with_tables(file, read_docx(file.name, file.archive, _main_part(file) or ""))


def _odt(file: File) -> Contents:
    from c07lint.read.documents.odt import read_odt

    assert file.archive
    return _with_tables(file, read_odt(file.name, file.archive))


def _pdf(file: File) -> Contents:
    from c07lint.read.documents.pdf import read_pdf

    return _with_tables(file, read_pdf(file.name, file.data))


def _with_tables(file: File, document: Document) -> Contents:
    from c07lint.read.results import results_in_blocks
    from c07lint.read.tables.blocks import Page

    hint = "If its text is a picture, give the file that the picture was made from."
    _refuse_no_text(document, hint)
    results = [
        replace(one, table=replace(one.table, remarks=(*one.table.remarks, *document.remarks)))
        if one.table
        else one
        for one in results_in_blocks(file.name, document.blocks)
    ]
    pages = [Page(file.name, document.blocks)]
    return Contents(document=replace(document, blocks=()), results=results, pages=lambda: pages)


def _refuse_no_text(document: Document, hint: str | None = None) -> None:
    if not any(char.isalnum() for char in document.prose.text):
        raise InputError.at(document.prose.file, "This document has no text", hint)


def _workbook(file: File) -> Contents:
    from c07lint.read.results import results_in_workbook
    from c07lint.read.tables.spreadsheet import read_spreadsheet

    pages = partial(read_spreadsheet, file.name, file.data)
    return Contents(results=results_in_workbook(file.name, file.data), pages=pages)


def _other_office(file: File) -> Contents:
    from c07lint.read.archives import damaged, encrypted

    cure = "Open it and save it as DOCX."
    if file.data.startswith(_COMPOUND_FILE):
        if "EncryptedPackage".encode("utf-16-le") in file.data:
            raise encrypted(file.name)
        raise InputError.at(file.name, "Word's old .doc format cannot be read", cure)
    if not file.archive:
        raise InputError.at(file.name, "RTF files cannot be read", cure)
    if file.suffix in PACKED_SUFFIXES:
        raise damaged(file.name)
    hint = "If it is an archive, unpack it and check the folder."
    raise InputError.at(file.name, "This file is not a spreadsheet or a text document", hint)


def _yaml(file: File) -> Contents:
    from c07lint.read.regulations import files_named, regulations_in
    from c07lint.read.yaml.file import parse_yaml

    parsed = parse_yaml(file.decoded.source)
    try:
        return Contents(regulations=regulations_in(parsed), names=files_named(parsed))
    except InputError as error:
        return Contents(names=files_named(parsed), problems=error.problems)


def _trf(file: File) -> Contents:
    from c07lint.read.trf import read_trf

    try:
        return Contents(results=[Results(read_trf(file.decoded))])
    except InputError as error:
        return Contents(results=[Results(problems=error.problems)])


def _page(file: File) -> Contents:
    from c07lint.read.documents.webpage import PageText
    from c07lint.read.results import results_in_html

    prose = PageText(file.decoded.source)
    return _with_prose(file, results_in_html(file.decoded, prose), prose.document)


def _text(file: File) -> Contents:
    """CSV, Markdown, fixed-width tables and plain prose, which only their tables tell apart."""
    from c07lint.read.archives import damaged
    from c07lint.read.documents.plain import read_plain
    from c07lint.read.results import results_in_html, results_in_text

    # "System: Swiss" in a leaflet looks like YAML too, so only a valid file is taken for it.
    if file.suffix not in TABLE_SUFFIXES and _has_keys(file):
        with suppress(InputError):
            if (keys := _yaml(file)).regulations:
                return keys
    has_tags = _TABLE_TAG.search(file.decoded.source.text)
    results = results_in_html(file.decoded) if has_tags else []
    if not any(one.recognised for one in results):  # Markdown may have tables of both kinds
        in_text = results_in_text(file.decoded)
        results = in_text if in_text[0].recognised or not results else results
    if not any(one.recognised for one in results):
        if file.suffix == ".trf":
            return _trf(file)  # its reader will say what is wrong
        if file.data and file.suffix in PACKED_SUFFIXES:
            raise damaged(file.name)
    if _OTHER_XML.match(file.opening):
        return Contents(results=results)
    return _with_prose(file, results, lambda one: read_plain(one, file.suffix in MARKDOWN_SUFFIXES))


def _with_prose(
    file: File, results: list[Results], read: Callable[[Decoded], Document]
) -> Contents:
    from c07lint.read.results import every_page

    pages = partial(every_page, file.decoded, bool(_TABLE_TAG.search(file.decoded.source.text)))
    found = Contents(results=results, pages=pages)
    if file.suffix in TABLE_SUFFIXES:
        return replace(found, is_blank=len(file.opening.strip().splitlines()) < 2)
    try:
        _refuse_no_text(document := read(file.decoded))
    except InputError as error:
        return replace(found, problems=error.problems)
    return replace(found, document=document)


def _of_results(name: str, module: str) -> Format:
    """A format of text whose module has `fits(opening)` and `read(decoded)`."""
    load = partial(import_module, f"c07lint.read.{module}")
    return Format(
        name,
        lambda file: load().fits(file.opening),
        lambda file: Contents(results=load().read(file.decoded)),
    )


# In the order of their tests. Those of bytes come first, since any other decodes the file.
FORMATS = (
    Format("DOCX", _main_part, _docx),
    Format("ODT", _is_odt, _odt),
    Format("workbook", _is_workbook, _workbook),
    Format("other office", _is_other_office, _other_office),
    Format("PDF", lambda file: _PDF.search(file.data, 0, 1024), _pdf),
    Format("YAML", lambda f: f.suffix in YAML_SUFFIXES and (f.named or _has_keys(f)), _yaml),
    Format("TRF", _is_trf, _trf),
    Format("HTML", _is_page, _page),
    _of_results("PGN", "games.pgn"),
    Format("text", _is_text, _text),
)
