"""The tie-breaks of `data/tiebreaks.yaml`, and every name that they go by."""

import re
from functools import cache
from itertools import product
from typing import NamedTuple

from c07lint.resources import data_file
from c07lint.text import fold

Words = tuple[str, ...]

_LOWERED_LIMIT = re.compile(r"\b(l|limit)\s*[-−–]\s*(?=\d)")
_WORD = re.compile(r"[^\W\d_]+|[0-9]{1,9}")


class Name(NamedTuple):
    codes: tuple[str, ...]  # several where the name leaves the choice open
    old: bool = False


def words_of(text: str) -> Words:
    """`BH-C1`, `bh/c1` and `BH C 1` all give bh, c, 1."""
    plain = fold(text).replace("'", "").replace("’", "")
    return tuple(_WORD.findall(_LOWERED_LIMIT.sub("l minus ", plain)))


@cache
def names() -> dict[Words, Name]:
    data = data_file("tiebreaks.yaml")
    found = {words_of(name): Name((code,)) for name, code in data["names"].items()}
    for code, entry in data["tiebreaks"].items():
        for name in (code, entry["name"], *entry.get("names", ())):
            found[words_of(name)] = Name((code,))
        for rulebook, name in product(entry.get("rulebook_names", ()), entry.get("names", ())):
            found[words_of(f"{rulebook} {name}")] = Name((code,))
        for name in entry.get("old_names", ()):
            found[words_of(name)] = Name((code,), old=True)
    for entry in data["ambiguous"]:
        for name in entry["names"]:
            found[words_of(name)] = Name(tuple(entry["choices"]))
    return found


@cache
def orders() -> dict[Words, tuple[str, ...]]:
    """Names that stand for a whole list."""
    entries = data_file("tiebreaks.yaml").get("orders", ())
    return {words_of(name): tuple(entry["list"]) for entry in entries for name in entry["names"]}
