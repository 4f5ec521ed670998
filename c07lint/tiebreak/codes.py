"""A code or an English name to a tie-break. What is not understood is never guessed."""

import re
from dataclasses import replace
from functools import cache, lru_cache
from itertools import product
from typing import Any, NamedTuple

from c07lint.model.errors import UsageError
from c07lint.model.tiebreak import OTHER, Fault, Kind, Tiebreak, kinds
from c07lint.resources import data_file
from c07lint.sentences import say
from c07lint.text import closest, fold

Words = tuple[str, ...]

_LOWERED_LIMIT = re.compile(r"\b(l|limit)\s*[-−–]\s*(?=\d)")
_WORD = re.compile(r"[^\W\d_]+|[0-9]{1,9}")


class Name(NamedTuple):
    codes: tuple[str, ...]  # several where the name leaves the choice open
    old: bool = False


@lru_cache(maxsize=1024)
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


# C.07 cuts one value or two. A few events cut more; beyond this it is a slip of the pen.
_DEEPEST_CUT = 4
_OWN = re.compile(r"other[_:]\s*(\S.*)", re.IGNORECASE | re.DOTALL)
_OPTION = re.compile(
    r"""(?:(?:c|cut)\ (?P<cut>\d+)
         | (?:m|median)\ (?P<median>\d+)
         | (?:l|limit)\ (?P<limit>(?:minus\ )?\d+)(?:\ half\ points?)?
         | (?:k|divisor)\ (?P<divisor>\d+)
         | (?P<reverse>r|reverse|reversed)
         | (?P<fore>f|with\ fore\ buchholz)
         | (?P<forfeits>p|forfeits\ count\ as\ games)
         | (?:on\ )?(?P<score>mp|gp|match\ points|game\ points)
        )(?:\ |$)""",
    re.VERBOSE,
)
_MODIFIER = {
    "cut": ("C", "/C1, /C2"),
    "median": ("M", "/M1, /M2"),
    "limit": ("L", "/L+n, /L-n"),
    "reverse": ("R", "/R"),
    "fore": ("F", "/F"),
    "forfeits": ("P", "/P"),
    "divisor": ("K", "/Kn"),
    "score": ("score", ":MP, :GP"),
}


class Parsed(NamedTuple):
    tiebreak: Tiebreak
    fault: Fault | None = None
    old_name: bool = False


def tiebreak_named(text: str) -> Tiebreak:
    """For codes given as an option or in our own data, where a fault stops everything."""
    tiebreak, fault, _ = parse(text)
    if fault:
        raise UsageError(f"{fault.cause}. {fault.help}")
    return tiebreak


@lru_cache(maxsize=1024)
def parse(text: str) -> Parsed:
    text = " ".join(text.split())
    if own := _OWN.fullmatch(text):
        return Parsed(Tiebreak(OTHER, own_name=own[1].replace("_", " ").strip() or text))
    outcome = _understand(text, words_of(text)) or _code_in_brackets(text) or _unknown(text)
    if isinstance(outcome, Fault):
        return Parsed(Tiebreak(OTHER, own_name=text or "?"), outcome)
    return outcome


def _understand(text: str, words: Words) -> Parsed | Fault | None:
    """The longest name that the rest can follow as modifiers."""
    for length in range(min(len(words), 10), 0, -1):
        name = names().get(words[:length])
        if name and (options := _options(name, words[length:])) is not None:
            return _build(text, name, options)
    return None


def _code_in_brackets(text: str) -> Parsed | None:
    """`Buchholz Cut 1 (BH-C1)`, where both halves say the same."""
    name, _, code = text.removesuffix(")").rpartition("(")
    first, second = (_understand(text, words_of(half)) for half in (name, code))
    if isinstance(first, Parsed) and isinstance(second, Parsed):
        agreed = first.tiebreak == second.tiebreak
        return first._replace(old_name=first.old_name or second.old_name) if agreed else None
    return None


def _options(name: Name, words: Words) -> list[tuple[str, Any]] | None:
    built_in = words_of(name.codes[0].partition("/")[2])
    if built_in and words and words[0].isdigit():  # Median Buchholz 2
        built_in = built_in[:-1]
    rest, position, options = " ".join(built_in + words), 0, []
    while position < len(rest):
        match = _OPTION.match(rest, position)
        if not match or not match.lastgroup:
            return None
        options.append((match.lastgroup, _value(match.lastgroup, match[match.lastgroup])))
        position = match.end()
    return options


def _value(option: str, written: str) -> int | bool | str:
    if option == "score":
        return "MP" if written.startswith("m") else "GP"
    return int(written.replace("minus ", "-")) if written[-1].isdigit() else True


def _build(text: str, name: Name, options: list[tuple[str, Any]]) -> Parsed | Fault:
    if len(name.codes) > 1:
        hint = say("tiebreaks.name-one", codes=name.codes)
        return Fault("ambiguous", say("tiebreaks.ambiguous", text=text), hint)
    kind = kinds()[name.codes[0].partition("/")[0]]
    chosen = dict(options)
    misfit = _misfit(kind, options)
    unclear = [option for option, value in options if _is_open(kind, option, value)]
    if not misfit and not unclear:
        return Parsed(Tiebreak(kind, **chosen), old_name=name.old)
    fitting = {
        key: value for key, value in options if key not in unclear and _fits(kind, key, value)
    }
    if "cut" in fitting:
        fitting.pop("median", None)
    if "score" in unclear:
        fitting["score"] = "MP"
    suggestion = replace(Tiebreak(kind), **fitting).code
    if misfit:
        return _modifier_fault(misfit, text, kind, suggestion)
    cause = say(f"tiebreaks.open-{'score' if unclear == ['score'] else 'cut'}", text=text)
    return Fault("open-modifier", cause, say("tiebreaks.define-it", code=suggestion), suggestion)


def _is_open(kind: Kind, option: str, value: Any) -> bool:
    return (value if option == "score" else _MODIFIER[option][0]) in kind.open_modifiers


def _fits(kind: Kind, option: str, value: Any) -> bool:
    if _MODIFIER[option][0] not in kind.modifiers and not _is_open(kind, option, value):
        return False
    if option in ("cut", "median"):
        return bool(1 <= value <= _DEEPEST_CUT)
    return option != "divisor" or value > 0


def _misfit(kind: Kind, options: list[tuple[str, Any]]) -> str | None:
    if not all(_fits(kind, option, value) for option, value in options):
        return "unfit-modifier"
    given = ["cut" if option == "median" else option for option, _ in options]
    if len(set(given)) < len(given):
        return "double-modifier"
    return None


def _modifier_fault(misfit: str, text: str, kind: Kind, suggestion: str) -> Fault:
    taken = ", ".join(shown for letter, shown in _MODIFIER.values() if letter in kind.modifiers)
    key = "takes" if taken else "takes-none"
    hint = say(f"tiebreaks.{key}", code=kind.code, modifiers=taken, suggestion=suggestion)
    return Fault(
        "modifier", say(f"tiebreaks.{misfit}", text=text, name=kind.name), hint, suggestion
    )


def _unknown(text: str) -> Fault:
    head, separator, _ = text.partition("/")
    if separator and isinstance(base := _understand(head, words_of(head)), Parsed):
        kind = base.tiebreak.kind
        return _modifier_fault("unknown-modifier", text, kind, kind.code)
    cause = say("tiebreaks.unknown", text=text)
    if near := _nearest(words_of(text)[:20]):
        hint = say("tiebreaks.did-you-mean", code=near.code, name=near.name)
        return Fault("unknown", cause, hint, near.code)
    return Fault("unknown", cause, say("tiebreaks.use-a-code"))


def _nearest(words: Words) -> Tiebreak | None:
    """The tie-break with the nearest name, keeping whatever modifiers can be read."""
    known = {" ".join(spelling): spelling for spelling in names()}
    for length in range(1, len(words) + 1):
        head, tail = " ".join(words[:length]), words[length:]
        if len(tail) == 1 and tail[0].isdigit():  # Buchholz-1
            tail = ("c", *tail)
        abbreviated = (name for name in known if len(head) > 3 and name.startswith(head))
        swapped = (name for name in known if len(head) < 6 and sorted(name) == sorted(head))
        name = (
            next(swapped, None)
            or closest(head, known, 0.75)
            or min(abbreviated, key=len, default=None)
        )
        if name and isinstance(parsed := _understand(head, known[name] + tail), Parsed):
            return parsed.tiebreak
    return None
