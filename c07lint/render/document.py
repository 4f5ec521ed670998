"""A document of plain text, and its output as Markdown, HTML or DOCX from the templates here."""

import io
import re
import zipfile
from functools import cache
from pathlib import PurePath
from typing import ClassVar

from jinja2 import Environment, PackageLoader, StrictUndefined, select_autoescape

from c07lint.model.frozen import frozen
from c07lint.text import printable

FORMATS = ("markdown", "html", "docx")

_EXTENSIONS = {".html": "html", ".htm": "html", ".docx": "docx"}
_DOCX_PARTS = {
    "[Content_Types].xml": "types.xml",
    "_rels/.rels": "package-links.xml",
    "word/_rels/document.xml.rels": "document-links.xml",
    "word/document.xml": "document.xml",
    "word/numbering.xml": "numbering.xml",
    "word/styles.xml": "styles.xml",
}
# An underscore inside a word is no markup, so codes such as USCF_MM stay readable.
_MARKUP = re.compile(r"[\\`*\[\]<>|&~$#@]|(?<![^\W_])_|_(?![^\W_])|(?<=\w):(?=//)|(?<=www)\.|^[-+]")
_LIST_NUMBER = re.compile(r"^(\d+)([.)])(?= |$)")


@frozen
class Heading:
    kind: ClassVar[str] = "heading"
    text: str
    level: int


@frozen
class Paragraph:
    kind: ClassVar[str] = "paragraph"
    text: str


@frozen
class Items:
    kind: ClassVar[str] = "items"
    texts: tuple[str, ...]
    numbered: bool = False


Block = Heading | Paragraph | Items


@frozen
class Document:
    title: str
    language: str
    blocks: tuple[Block, ...]


def format_of(output: str | None) -> str:
    return _EXTENSIONS.get(PurePath(output or "").suffix.lower(), "markdown")


def encode(document: Document, format_: str) -> bytes:
    if format_ != "docx":
        return _filled("regulations.html" if format_ == "html" else "regulations.md", document)
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w") as archive:
        archive.comment = b"c07lint render"  # gone once a word processor saves the file
        for name, template in _DOCX_PARTS.items():
            # Undated and uncompressed, so that the bytes are the same on every machine.
            part = zipfile.ZipInfo(name)
            part.create_system = 0
            archive.writestr(part, _filled(f"docx/{template}", document))
    return out.getvalue()


def _filled(template: str, document: Document) -> bytes:
    return _environment().get_template(template).render(document=document).encode()


def _one_line(value: object) -> object:
    return " ".join(printable(value).split()) if isinstance(value, str) else value


def _markdown(text: str) -> str:
    return _LIST_NUMBER.sub(r"\1\\\2", _MARKUP.sub(r"\\\g<0>", str(_one_line(text))))


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("c07lint.render"),
        autoescape=select_autoescape(["html", "xml"]),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
        finalize=_one_line,
    )
    environment.filters["markdown"] = _markdown
    return environment
