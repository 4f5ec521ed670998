"""Regulations that are made to cost the most, for `benchmarks.limits`.

Most stay just within a limit of docs/limits.md, as an input past one is soon refused.
"""

import zlib
from collections.abc import Callable, Mapping

from c07lint.prose.words import split_words
from c07lint.read.documents.document import MOST_CHARACTERS, MOST_PAGES, MOST_WORDS
from tests.documents import docx, docx_of, odt_of, pdf, pdf_of, pdf_of_objects

Files = Mapping[str, str | bytes]  # by name; the command is given the first

RULES = (
    "The event is a Swiss of 9 rounds, from 1 June 2026 to 9 June 2026. Ties are broken by:\n"
    "1. Buchholz Cut 1\n2. Median Buchholz\n3. Sonneborn-Berger\n\n"
    "Unplayed games count as a draw against a virtual opponent.\n\n"
)
CITATION = "Ties follow C.02.13.{0} of the FIDE Handbook.\n\n"
MANY = 1_999_000


def filled(piece: str) -> str:
    """As many words as a text may have. `{0}` is the number of the piece."""
    times = (MOST_WORDS - 100) // len(split_words(piece.format(1)))
    return "".join(piece.format(number) for number in range(times))


def faulty(lists: int) -> str:
    """Each list differs from the others, and can be fixed."""
    return RULES + "".join(
        f"Ties are broken by Median Buchholz, Buchholz Cut {n % 9 + 1}, Koya and Koya. "
        f"{CITATION.format(n)}"
        for n in range(lists)
    )


def long(piece: str) -> str:
    return RULES + piece * ((MOST_CHARACTERS - 1000) // len(piece))


def festival(sections: int, shared: str) -> str:
    named = "".join(f"  - name: Group {number}\n" for number in range(sections))
    return f"system: swiss\nstart: 2026-06-01\n{shared}\nsections:\n{named}"


def text_key(text: str) -> str:
    return "text: |\n  " + text.replace("\n", "\n  ")


def run_of(text: str) -> str:
    return f"<w:p><w:r><w:t>{text}</w:t></w:r></w:p>"


def drawn(content: bytes, pages: int = 1) -> bytes:
    """A PDF whose pages share one packed stream, which may also draw itself as the form X."""
    packed = zlib.compress(content).hex()
    resources = "/Resources << /Font << /F 3 0 R >> /XObject << /X 4 0 R >> >>"
    kids = " ".join(f"{5 + number} 0 R" for number in range(pages))
    return pdf_of_objects(
        "<< /Type /Catalog /Pages 2 0 R >>",
        f"<< /Type /Pages /Kids [{kids}] /Count {pages} >>",
        "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>",
        f"<< /Subtype /Form /BBox [0 0 595 842] {resources} /Length {len(packed)} "
        f"/Filter [/ASCIIHexDecode /FlateDecode] >>\nstream\n{packed}\nendstream",
        *[f"<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] {resources} /Contents 4 0 R >>"]
        * pages,
    )


_TEXTS: dict[str, Callable[[], str]] = {
    "regulations over and over": lambda: filled(RULES),
    "many findings": lambda: faulty(110),
    "many findings in a long text": lambda: (
        faulty(100) + filled("Players shall be seated when the round starts.\n\n")[:210_000]
    ),
    "many fixes": lambda: (
        RULES
        + "".join(
            f"## Ties {n}\n\nUnplayed games count as a draw against a virtual opponent.\n\n"
            f"Round {n} is played in the hall. Doors open early. Tea is served.\n\n"
            for n in range(450)
        )
    ),
    "one long list": lambda: "A Swiss. Ties are broken by: " + "Median Buchholz, " * 490,
    "one line of regulations": lambda: filled(RULES.replace("\n", " ")),
    "one endless list": lambda: "Ties are broken by: " + filled("Buchholz, "),
    "a list of numbered items": lambda: RULES + filled("{0}. Median Buchholz\n"),
    "a finding in each sentence": lambda: RULES + filled(CITATION),
    "headings": lambda: RULES + filled("# Tie-breaks {0}\n\n"),
    "sections": lambda: filled(
        "# Cup {0}\n\nA Swiss of {0} rounds. Ties are broken by Buchholz.\n\n"
    ),
    "dates": lambda: RULES + filled("Round {0}: 1 June 2026, 10:00\n"),
    "prizes": lambda: RULES + "Prizes\n\n" + filled("{0}. prize: 100 EUR\n"),
    "figures": lambda: RULES + filled("1 "),
    "brackets": lambda: RULES + filled("(Buchholz "),
    "words that all differ": lambda: (
        RULES + filled("{0} ").translate(str.maketrans("0123456789", "buchzolern"))
    ),
    "one word": lambda: long("a"),
    "blanks": lambda: long(" ") + "Buchholz",
    "empty lines": lambda: RULES + "\n" * MANY + "Buchholz",
    "punctuation": lambda: long("*(.[-|") + "Buchholz",
    "a dotted number": lambda: long("1."),
    "comments": lambda: long("<!--a-->"),
    "comments that stay open": lambda: long("<!--"),
    "strokes that stay open": lambda: long("~~a<s>"),
    "links that stay open": lambda: long("](/"),
    "blocks of HTML": lambda: long("<p>a\n\n"),
}
_PAGES: dict[str, Callable[[], str]] = {
    "nested lists": lambda: "<ol><li>Buchholz" * 20_000,
    "nested quotations": lambda: "<blockquote>Buchholz." * 20_000,
    "nested headings": lambda: "<h1>Buchholz." * 20_000,
    "empty elements": lambda: RULES + "<i></i>" * 7_000_000,
    "elements that stay open": lambda: RULES + "<i>" * 16_000_000,
    "as much markup as it may have": lambda: filled(RULES) + "<i>" * 490_000,
    "paragraphs": lambda: filled("<p>Buchholz"),
    "attributes": lambda: RULES + "<p " + "a " * 24_000_000 + ">",
    "classes": lambda: RULES + "<p class='" + "a " * 24_000_000 + "'>",
    "tags that do not end": lambda: RULES + "<a " * 16_000_000,
    "entities": lambda: RULES + "&nbsp;" * 8_000_000,
    "lone signs": lambda: RULES + "< " * 24_000_000,
    "comments": lambda: RULES + "<!--a-->" * 6_000_000,
    "one comment": lambda: RULES + "<!--" + "a\n" * MANY + "-->",
    "spans of cells": lambda: "<table>" + "<tr><td colspan=999 rowspan=999>Swiss" * 20_000,
}
_WORD_BODIES: dict[str, Callable[[], str]] = {
    "two million empty paragraphs": lambda: "<w:p/>" * MANY,
    "two million empty runs": lambda: f"<w:p>{'<w:r/>' * MANY}</w:p>",
    "two million empty cells": lambda: (
        "<w:tbl>" + f"<w:tr>{'<w:tc/>' * 999}</w:tr>" * 1990 + "</w:tbl>"
    ),
    "two million empty tables": lambda: "<w:tbl/>" * MANY,
    "tiny paragraphs": lambda: run_of("a") * 249_000,
    "deep runs": lambda: f"<w:p>{'<w:r>' * 110}{'<w:tab/>' * MANY}{'</w:r>' * 110}</w:p>",
    "nested tables": lambda: (
        "<w:tbl><w:tr><w:tc/><w:tc>" * 35 + run_of("a") * 39_000 + "</w:tc></w:tr></w:tbl>" * 35
    ),
    "one long attribute": lambda: f"<w:p w:a='{'a' * 190_000_000}'/>",
    "attributes": lambda: "<w:p " + " ".join(f"a{n}=''" for n in range(12_000_000)) + "/>",
    "merged cells": lambda: (
        f"<w:tbl><w:tr><w:tc>{run_of('Swiss ' * 90_000)}</w:tc><w:tc/></w:tr>"
        + "<w:tr><w:tc><w:tcPr><w:vMerge/></w:tcPr></w:tc><w:tc/></w:tr>" * 90_000
        + "</w:tbl>"
    ),
    "one paragraph of regulations": lambda: run_of(filled(RULES.replace("\n", " "))),
}
_OPEN_BODIES: dict[str, Callable[[], str]] = {
    "empty paragraphs": lambda: "<text:p/>" * MANY,
    "nested lists": lambda: (
        "<text:list><text:list-item>" * 55
        + "<text:p>a</text:p>" * 900_000
        + "</text:list-item></text:list>" * 55
    ),
    "repeated cells": lambda: (
        "<table:table>"
        + (
            "<table:table-row><table:table-cell table:number-columns-repeated='999'>"
            f"<text:p>{'Swiss ' * 40}</text:p></table:table-cell><table:table-cell/>"
            "</table:table-row>"
        )
        * 1999
        + "</table:table>"
    ),
}


def _each(kind: str, name: str, makers: Mapping[str, Callable[[], str]], pack: Callable) -> dict:
    return {
        f"{kind}: {what}": lambda make=make: {name: pack(make())} for what, make in makers.items()
    }


_SHOWN = b"BT /F 9 Tf 9 9 Td (Swiss) Tj ET "
INPUTS: dict[str, Callable[[], Files]] = {
    **_each("Markdown", "a.md", _TEXTS, str),
    **_each("HTML", "a.html", _PAGES, str),
    **_each("DOCX", "a.docx", _WORD_BODIES, lambda body: docx_of(run_of(RULES) + body)),
    **_each("ODT", "a.odt", _OPEN_BODIES, lambda body: odt_of(f"<text:p>{RULES}</text:p>{body}")),
    "Text: regulations over and over": lambda: {"a.txt": filled(RULES)},
    "RTF: nested groups": lambda: {"a.rtf": "{\\rtf1" + "{" * 40_000_000},
    "DOCX: regulations over and over": lambda: {"a.docx": docx(filled(RULES))},
    "DOCX: every part is full": lambda: {
        "a.docx": docx_of(
            "<w:p/>" * MANY,
            **dict.fromkeys(("styles", "numbering", "footnotes", "endnotes"), "<w:p/>" * MANY),
        )
    },
    "DOCX: a large style for every run": lambda: {
        "a.docx": docx_of(
            run_of("a") * 50_000, styles=f"<w:style>{'<w:rPr/><w:pPr/>' * 50_000}</w:style>"
        )
    },
    "PDF: full pages": lambda: {"a.pdf": pdf(*[RULES * 9] * MOST_PAGES)},
    "PDF: regulations over and over": lambda: {"a.pdf": pdf(*[RULES * 9] * (MOST_WORDS // 340))},
    "PDF: as many words as it may have": lambda: {"a.pdf": pdf(*[RULES * 9] * 280)},
    "PDF: tiny words": lambda: {"a.pdf": pdf(*[("a " * 45 + "\n") * 30] * MOST_PAGES)},
    "PDF: words on one spot": lambda: {"a.pdf": pdf_of([(9, 9, f"a{n}") for n in range(90_000)])},
    "PDF: millions of shapes": lambda: {"a.pdf": drawn(_SHOWN + b"0 0 9 9 re f " * 10_000_000)},
    "PDF: pages share their shapes": lambda: {
        "a.pdf": drawn(_SHOWN + b"0 0 9 9 re f " * 100_000, MOST_PAGES)
    },
    "PDF: a form draws itself": lambda: {"a.pdf": drawn(_SHOWN + b"/X Do " * 1000)},
    "YAML: 300 sections share a text": lambda: {"a.yaml": festival(300, text_key(RULES * 120))},
    "YAML: 300 sections share a document": lambda: {
        "a.yaml": festival(300, "document: a.md"),
        "a.md": RULES * 120,
    },
    "YAML: 700 sections share a short text": lambda: {"a.yaml": festival(700, text_key(RULES))},
    "YAML: each section needs a fix": lambda: {
        "a.yaml": festival(1000, "").replace(
            "  - name", "  - tiebreaks: [Median Buchholz, BH, BH]\n    name"
        )
    },
    "YAML: a text with many findings": lambda: {"a.yaml": festival(1, text_key(faulty(110)))},
    "YAML: 10,000 sections share a short text": lambda: {
        "a.yaml": festival(10_000, text_key(RULES))
    },
    "YAML: each section has a long text": lambda: {
        "a.yaml": "system: swiss\nsections:\n"
        + "".join(
            f"  - {{name: G{n}, text: '{n} {RULES.replace(chr(10), ' ') * 500}'}}\n"
            for n in range(50)
        )
    },
}
