"""Small helpers for putting numbers and lists into words, and for comparing spellings."""

import unicodedata
from collections.abc import Iterable
from fractions import Fraction

Number = int | float

_WITHOUT_DECOMPOSITION = str.maketrans(
    {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "æ": "ae", "œ": "oe", "ı": "i"}
    | {chr(code + 0xFEE0): chr(code) for code in range(0x21, 0x7F)}  # full-width forms
)


def fold(text: str) -> str:
    """Lower case without accents, so that two spellings of a word compare equal."""
    if text.isascii():
        return text.lower()
    decomposed = unicodedata.normalize("NFD", text.casefold())
    bare = "".join(char for char in decomposed if not unicodedata.combining(char))
    return bare.translate(_WITHOUT_DECOMPOSITION)


def closest(word: str, choices: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The choice that `word` is most likely a misspelling of."""
    from difflib import get_close_matches

    by_spelling = {fold(choice): choice for choice in choices}
    matches = get_close_matches(fold(word), by_spelling, n=1, cutoff=cutoff)
    return by_spelling[matches[0]] if matches else None


def did_you_mean(word: str, choices: Iterable[str]) -> str | None:
    match = closest(word, choices)
    return f"Did you mean `{match}`?" if match else None


def round_half_up(value: Fraction, places: int = 0) -> Fraction:
    """FIDE's rounding. Python's `round` takes halves to the even side."""
    scale = 10**places
    return Fraction((2 * value * scale + 1) // 2, scale)


def plain_number(value: Fraction | int) -> Number:
    """The value as JSON and templates take it: whole where it is whole."""
    numerator, denominator = value.as_integer_ratio()
    return numerator if denominator == 1 else numerator / denominator


def figure(value: Fraction | float | None, places: int = 4) -> str:
    """A number as an arbiter writes it: 12, 12.5, 7.25. No value is a dash."""
    if value is None:
        return "-"
    return f"{float(round_half_up(Fraction(value), places)):.{places}f}".rstrip("0").rstrip(".")


def ordinal(number: int) -> str:
    suffix = (
        "th" if 10 <= number % 100 <= 20 else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    )
    return f"{number}{suffix}"


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def count(number: int, noun: str, plural: str | None = None) -> str:
    return f"{number} {noun if number == 1 else plural or noun + 's'}"


def series(items: Iterable[object], joiner: str = "and", most: int | None = None) -> str:
    """`a, b and c`; past `most` items, `a, b and 5 more`."""
    words = [str(item) for item in items]
    if most is not None and len(words) > most + 1:
        words = [*words[:most], f"{len(words) - most} more"]
    if len(words) < 2:
        return "".join(words)
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}"


def printable(text: str) -> str:
    """Text that cannot move the cursor or recolour a terminal, and is legal in XML."""
    if text.isprintable():
        return text
    return "".join(
        char if char.isprintable() else " " if char.isspace() else "\ufffd" for char in text
    )


def cells(text: str) -> int:
    """The columns that a terminal gives the text."""
    return len(text) if text.isascii() else sum(map(_cells, text))


def _cells(char: str) -> int:
    if unicodedata.category(char) in ("Mn", "Me"):
        return 0
    return 2 if unicodedata.east_asian_width(char) in "WF" else 1
