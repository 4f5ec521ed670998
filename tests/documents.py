"""Small DOCX, ODT and PDF files, built from text."""

import io
import zipfile
from pathlib import Path
from xml.sax.saxutils import escape

from c07lint.event.files import Opened
from c07lint.model.regulations import Regulations
from c07lint.read.formats import open_bytes

WORD = (
    'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" '
    'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006"'
)
OPEN_DOCUMENT = " ".join(
    f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{prefix}:1.0"'
    for prefix in ("office", "text", "table", "style", "draw")
)


def archive(members):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as packed:
        for name, content in members.items():
            packed.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def docx(text):
    """A paragraph for each line."""
    lines = (escape(line) for line in text.splitlines())
    return docx_of("".join(f"<w:p><w:r><w:t>{line}</w:t></w:r></w:p>" for line in lines))


def docx_of(body, **parts):
    """From the XML inside the body, and inside parts such as `numbering`."""
    parts["document"] = f"<w:body>{body}</w:body>"
    return archive({f"word/{n}.xml": f"<w:{n} {WORD}>{xml}</w:{n}>" for n, xml in parts.items()})


def odt(text):
    """A paragraph for each line."""
    return odt_of("".join(f"<text:p>{escape(line)}</text:p>" for line in text.splitlines()))


def odt_of(body, styles=""):
    content = (
        f"<office:document-content {OPEN_DOCUMENT}>"
        f"<office:automatic-styles>{styles}</office:automatic-styles>"
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    )
    return archive({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content})


def pdf(*pages):
    """A page for each text, in any alphabet. An empty text gives a page like a scan's."""
    return pdf_of(
        *([(60, 740 - 12 * n, line) for n, line in enumerate(p.splitlines())] for p in pages)
    )


def pdf_of(*pages, trailer=""):
    """Each page is a list of (x, y, text), in points from the bottom left of an A4 sheet."""
    used = {char for page in pages for _, _, text in page for char in text}
    codes = {char: 128 + n for n, char in enumerate(sorted(c for c in used if not c.isascii()))}
    codes |= {char: ord(char) for char in used if char.isascii()}
    mapping = "".join(
        f"1 beginbfchar <{code:02x}> <{ord(char):04x}> endbfchar\n"
        for char, code in sorted(codes.items())
    )
    kids = " ".join(f"{5 + 2 * n} 0 R" for n in range(len(pages)))
    objects = [
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {len(pages)} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /ToUnicode 4 0 R /Encoding "
        f"<< /BaseEncoding /WinAnsiEncoding /Differences [128 {'/n ' * 128}] >> >>",
        _stream(f"begincmap 1 begincodespacerange <00> <ff> endcodespacerange\n{mapping}endcmap"),
    ]
    for page in pages:
        objects.append(
            "<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] "
            f"/Resources << /Font << /F 3 0 R >> >> /Contents {len(objects) + 2} 0 R >>"
        )
        shown = (
            f"BT /F 10 Tf {x} {y} Td <{bytes(codes[char] for char in text).hex()}> Tj ET"
            for x, y, text in page
        )
        objects.append(_stream("\n".join(shown)))
    return pdf_of_objects(*objects, trailer=trailer)


def pdf_of_objects(*objects, trailer=""):
    """Numbered from 1, which is the catalogue."""
    body, table = "%PDF-1.4\n", "0000000000 65535 f \n"
    for number, content in enumerate(objects, 1):
        table += f"{len(body):010} 00000 n \n"
        body += f"{number} 0 obj\n{content}\nendobj\n"
    size = len(objects) + 1
    return (
        f"{body}xref\n0 {size}\n{table}trailer\n<< /Size {size} /Root 1 0 R {trailer} >>\n"
        f"startxref\n{len(body)}\n%%EOF\n"
    ).encode()


def _stream(content):
    return f"<< /Length {len(content)} >>\nstream\n{content}\nendstream"


def read_document(name, data, encoding=None):
    """The prose of a file, as `check` gets it."""
    opened = Opened(Path(name), open_bytes(name, data, encoding))
    opened.added_to(Regulations(name))
    return opened.contents.document
