"""Whether two spellings are of one name."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterable
from difflib import SequenceMatcher
from functools import partial

from c07lint.text import fold

_WORD = re.compile(r"[^\W_]+")
_DAMAGED_WORD = re.compile(r"(?:[a-z0-9?]|[^\x00-\x7f])+")
_UNSURE = re.compile(r"[^a-z0-9]")
_TITLES = frozenset({"gm", "im", "fm", "cm", "wgm", "wim", "wfm", "wcm", "dr", "prof"})
_SPELT_OUT = re.compile(r"(?<=[aou])e")  # Müller and Mueller
_SHORTEST_STUMP = 12
_SAMPLE = 8
_CODE_PAGES = (
    "utf-8",
    *(f"cp{number}" for number in (*range(1250, 1259), 437, 775, 850, 852, 857, 866)),
    *(f"iso8859-{number}" for number in (2, 4, 5, 7, 10, 13, 16)),
    *("koi8-r", "mac-roman", "mac-latin2", "mac-cyrillic"),
)


def words(name: str) -> tuple[str, ...]:
    """In any order, since tables differ on which of the names comes first."""
    return tuple(sorted(_WORD.findall(fold(name))))


def loosely(name: str) -> str:
    return "".join(sorted(_SPELT_OUT.sub("", word) for word in words(name) if word not in _TITLES))


def is_cut_short(first: str, second: str) -> bool:
    """One is the other without its end, as when a column is too narrow for it."""
    short, whole = sorted((_WORD.findall(fold(name)) for name in (first, second)), key=_length)
    if _length(short) < _SHORTEST_STUMP or short[-1].isdigit():
        return False
    rest = Counter(whole)
    rest.subtract(short[:-1])
    return min(rest.values()) >= 0 and any(word.startswith(short[-1]) for word in +rest)


def _length(parts: Iterable[str]) -> int:
    return sum(map(len, parts))


def is_damaged(name: str) -> bool:
    return "\ufffd" in name or "?" in name


def fits_damaged(damaged: str, name: str) -> bool:
    """`damaged` has lost letters that its code page lacked, and is otherwise `name`."""
    pieces, whole = _DAMAGED_WORD.findall(damaged.lower()), words(name)
    patterns = [_UNSURE.sub(".", piece) for piece in pieces]
    legible = 2 * "".join(patterns).count(".") < _length(patterns)
    fitting = (any(re.fullmatch(pattern, word) for word in whole) for pattern in patterns)
    return legible and len(patterns) == len(whole) and all(fitting)


def is_another_person(first: str, second: str) -> bool:
    """Each has a word that is like none of the other's. Other scripts cannot be compared."""
    if first == second or loosely(first) == loosely(second) or is_damaged(first + second):
        return False
    own, other = (
        [word for word in words(name) if word not in _TITLES and not word.isdigit()]
        for name in (first, second)
    )
    if not (_is_latin(own) and _is_latin(other)) and _script(own) != _script(other):
        return False
    return _has_a_stray(own, other) and _has_a_stray(other, own)


def _is_latin(parts: Collection[str]) -> bool:
    letters = "".join(parts)
    return 2 * sum(map(str.isascii, letters)) > len(letters)


def _script(parts: Collection[str]) -> set[int]:
    return {ord(word[0]) >> 7 for word in parts}  # an alphabet has a block of Unicode to itself


def _has_a_stray(own: Collection[str], other: Collection[str]) -> bool:
    rest = [word for word in other if word not in own]
    return any(word not in other and not any(_alike(word, one) for one in rest) for word in own)


def _alike(first: str, second: str) -> bool:
    """An initial, a short form such as Bob for Robert, or another transcription."""
    short, long = sorted((first, second), key=len)
    matcher = SequenceMatcher(None, short, long)
    shared = matcher.find_longest_match().size
    clipped = shared > 1 and 2 * shared > len(short)
    return (
        long.startswith(short)
        or clipped
        or matcher.ratio() >= (0.4 if short[0] == long[0] else 0.6)
    )


def recoding(names: Collection[str], others: Collection[str]) -> Callable[[str], str] | None:
    """What turns `names` into `others`, if one file was decoded by the wrong code page.

    A few accented names are too little to guess a code page from, but the other file shows it.
    """
    foreign = [name for name in names if not name.isascii()]
    known = set(map(loosely, others)) if foreign else set()
    lost = [name for name in foreign if loosely(name) not in known]
    wanted = known - set(map(loosely, names)) if lost else set()
    if not wanted:
        return None
    sample = "\n".join(lost[:: len(lost) // _SAMPLE + 1])
    sources = {_as_bytes(sample, page): page for page in _CODE_PAGES if _fits(sample, page)}
    readings = {
        data.decode(meant, "replace"): partial(_recode, guessed=guessed, meant=meant)
        for data, guessed in sources.items()
        for meant in _CODE_PAGES
    }
    hits = {text: sum(loosely(one) in wanted for one in text.split("\n")) for text in readings}
    most = max(hits.values(), default=0)
    best, found = None, len(foreign) - len(lost)
    for text in (text for text in readings if most and hits[text] == most):
        # It must do better than the names as they are, over all of them.
        total = sum(loosely(readings[text](name)) in known for name in foreign)
        if total > found:
            best, found = readings[text], total
    return best


def _fits(text: str, page: str) -> bool:
    return all(_as_bytes(char, page) for char in set(text) - {"\ufffd"})


def _as_bytes(text: str, page: str) -> bytes:
    """A byte that its code page leaves undefined may have come through as a control character."""
    return b"".join(
        char.encode(page, "ignore") or (char.encode("latin-1") if char < "\xa0" else b"")
        for char in text
    )


def _recode(name: str, guessed: str, meant: str) -> str:
    if name.isascii():
        return name
    pieces = name.split("\ufffd")
    return "\ufffd".join(_as_bytes(one, guessed).decode(meant, "replace") for one in pieces)
