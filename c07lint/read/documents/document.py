"""What the readers of documents share: their result, the limit on length, and list numbers."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from c07lint.model.errors import InputError
from c07lint.model.frozen import frozen
from c07lint.model.span import Prose, Span
from c07lint.model.statement import Remark

if TYPE_CHECKING:
    from c07lint.read.tables.blocks import Line, Printed

# Running text takes far more time and memory than its size in bytes suggests.
MOST_PAGES = 2_000
MOST_CHARACTERS = 2_000_000  # of a document, which may hold results too
MOST_WORDS = 40_000  # of regulations

_ITEM_NUMBER = re.compile(r"\s*(\(?(?:\d\d?|[a-z])[.)])\s")
_BULLETS = "•◦▪"
_ALPHABETS = {"a": "abcdefghijklmnopqrstuvwxyz", "а": "абвгдежзиклмнопрстуфхцчшщыэюя"}
_UNITS = ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")


@frozen
class Document:
    prose: Prose
    comments: tuple[Span, ...] = ()  # of HTML comments; one for each of a comment's lines
    remarks: tuple[Remark, ...] = ()
    blocks: "Sequence[Line | list[Line] | Printed]" = ()  # the same text, to find tables in


def too_long(name: str, most: int = MOST_CHARACTERS, unit: str = "characters") -> InputError:
    cause = f"This text is longer than the limit of {most:,} {unit}"
    return InputError.at(name, cause, "Give only the regulations.")


def check_length(name: str, characters: int) -> None:
    if characters > MOST_CHARACTERS:
        raise too_long(name)


def numeral(number: int, style: str) -> str:
    """`style` is how the first item is numbered: 1, a, A, i, I, or a Cyrillic а or А."""
    alphabet: Sequence[str] = _ALPHABETS.get(style.lower(), "")
    if 0 < number <= len(alphabet):
        written = alphabet[number - 1]
    elif style in ("i", "I") and 0 < number < 40:
        written = "x" * (number // 10) + _UNITS[number % 10]
    else:
        return str(number)
    return written.upper() if style.isupper() else written


def item_number(struck: str) -> str:
    """All that stays of a struck-through line, so that its list is seen to go on."""
    return match[1] if (match := _ITEM_NUMBER.match(struck)) else ""


def whole(written: str | None, default: int) -> int:
    """An attribute that should be a small number."""
    return int(written) if written and written.isdecimal() and len(written) < 7 else default


def bullet(depth: int) -> str:
    """An inner list has a bullet of its own, by which it is told from the outer one."""
    return _BULLETS[depth % len(_BULLETS)]
