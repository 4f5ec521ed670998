"""Users' text stays text, whatever it is written into."""

import csv
import io
import re
from collections.abc import Iterable

from c07lint.text import printable

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$#!]|(?<=\w):(?=//)|(?<=www)\.|@")
# A CI runner obeys a line that opens with `::`, and `##[` or `##vso[` anywhere. `::: ` is the text
# report's own arrow, and names no command.
_OPENS_A_COMMAND = re.compile(r"^([^\S\n]*+)(?=::(?!: ))", re.MULTILINE)
_HOLDS_A_COMMAND = re.compile(r"##(?=(?:vso|teamcity)?\[)", re.IGNORECASE)
_SPELT_OTHERWISE = {
    **dict.fromkeys(("json", "sarif"), r"#\\u0023"),
    **dict.fromkeys(("html", "junit"), "#&#35;"),
}
_CONTROL = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]|\r(?!\n)")


def without_commands(output: str, format: str = "text") -> str:
    """A whole output that a CI log cannot obey. JSON, XML and HTML still say the same."""
    if "##" in output:
        output = _HOLDS_A_COMMAND.sub(_SPELT_OTHERWISE.get(format, "## "), output)
    if "::" in output and format != "github":
        # An empty comment is nothing in XML and HTML.
        output = _OPENS_A_COMMAND.sub(
            r"\1<!---->" if format in _SPELT_OTHERWISE else r"\1'", output
        )
    return output


def without_controls(text: str) -> str:
    """For lines that must otherwise stay exact: tabs, line ends and odd spaces are kept."""
    return _CONTROL.sub("\ufffd", text)


def markdown(text: str) -> str:
    """Safe in a table cell too. Addresses do not become links."""
    return _MARKDOWN.sub(r"\\\g<0>", printable(text))


def csv_text(rows: Iterable[Iterable[str | float | None]]) -> str:
    """Text that a spreadsheet would run as a formula gets a leading apostrophe."""
    out = io.StringIO()
    plain = csv.writer(out, lineterminator="\n")
    quoting = csv.writer(out, lineterminator="\n", quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        cells = [_inert(cell) if isinstance(cell, str) else cell for cell in row]
        # Where a spreadsheet splits at semicolons, only quotes keep such a cell whole.
        quoted = any(isinstance(cell, str) and ";" in cell for cell in cells)
        (quoting if quoted else plain).writerow(cells)
    return out.getvalue()


def _inert(text: str) -> str:
    text = printable(text)
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@", "::")) else text
