"""PyYAML's parser, with its complaints put into plain words."""

import re
from collections.abc import Iterator
from typing import Any

import yaml

from c07lint import resources
from c07lint.model.errors import InputError, Problem
from c07lint.model.span import Source
from c07lint.text import printable

MAX_DEPTH = 50
TOO_DEEP = f"This file is nested more than {MAX_DEPTH} levels deep"

_FORBIDDEN = re.compile("[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ud800-\udfff\ufffe\uffff]")
_SURROGATE = re.compile("[\ud800-\udfff]")
# PyYAML breaks lines at the first three, which editors and YAML 1.2 do not, and miscounts after
# the last. It is handed Unicode noncharacters in their place, which no document should hold.
_AWKWARD, _STAND_INS = "\x85\u2028\u2029\ufeff", "\ufdd0\ufdd1\ufdd2\ufdd3"
_HIDE, _RESTORE = str.maketrans(_AWKWARD, _STAND_INS), str.maketrans(_STAND_INS, _AWKWARD)

_NO_SPACE_AFTER_COLON = re.compile(r" *([\w-]+):(?=[^\s/])")
_EQUALS_FOR_COLON = re.compile(r" *([\w-]+) *=")
_KEY = re.compile(r" *(?:- +)*[\w-]+ *:(?: |$)")
_ODD_SPACE = re.compile(r"(?:^ *-?|:)([\xa0\u2000-\u200b\u202f\u3000])")
_BAD_ESCAPE = "A backslash between double quotes starts an escape, and this is not a valid one"
_USE_SINGLE_QUOTES = "Use single quotes, or write / in a path."
_USE_QUOTES = "If this is text, put the whole value in quotes."
_LINE_UP = "Keys of one level start in the same column, and so do the dashes of one list."


def quoted(text: str, most: int = 60) -> str:
    """The user's own words, safe and short enough to stand in a message."""
    return f"`{printable(text if len(text) <= most else text[: most - 3] + '...')}`"


def events(source: Source) -> Iterator[Any]:
    """The parser's events. The `index` of their marks counts the characters of `source`."""
    if forbidden := _FORBIDDEN.search(source.text):
        cause = f"This line holds the invisible control character U+{ord(forbidden[0]):04X}"
        raise InputError.at(source.span(*forbidden.span()), cause, "Delete it.")
    hiding = any(char in source.text for char in _AWKWARD)
    text = source.text.translate(_HIDE) if hiding else source.text
    position = 0
    event: Any
    try:
        for event in yaml.parse(text, resources.YamlLoader):
            position = event.start_mark.index
            if isinstance(event, yaml.ScalarEvent):
                if event.style == '"' and _SURROGATE.search(event.value):
                    raise ValueError
                if hiding:
                    event.value = event.value.translate(_RESTORE)
            yield event
    except yaml.MarkedYAMLError as error:
        raise InputError(_explain(source, error)) from None
    except (ValueError, OverflowError):  # the pure parser lets an escape name no character
        position = max(position, text.find("\\", position))
        span = source.span(position, position + 1)
        raise InputError.at(span, _BAD_ESCAPE, _USE_SINGLE_QUOTES) from None


def _explain(source: Source, error: yaml.MarkedYAMLError) -> Problem:
    """The C and the pure parser word things differently, so only fragments are matched."""
    said = f"{error.context} {error.problem}"
    stop = min(error.problem_mark.index if error.problem_mark else 0, len(source.text))
    opening = min(error.context_mark.index, stop) if error.context_mark else stop
    here, opened = source.span(stop, stop + 1), source.span(opening, opening + 1)
    char, opener = source.text[stop : stop + 1], source.text[opening : opening + 1]

    if "depth" in said:  # the C parser looks ahead, and can meet its own limit before ours
        return Problem(here, TOO_DEEP)
    if (here.excerpt or "").startswith("```"):
        cause = "This line is a Markdown code fence, not YAML"
        return Problem(source.on_line(here.line or 1), cause, "Delete the lines of backticks.")
    if "escape" in said or "hexdecimal" in said:
        return Problem(here, _BAD_ESCAPE, _USE_SINGLE_QUOTES)
    if "quoted scalar" in said:
        return Problem(opened, f"The quotation mark {opener} is never closed")
    if char == "\t" or "tab character" in said:
        return Problem(here, "This line holds a tab where YAML takes only spaces", "Use spaces.")
    if opener in ("[", "{") and ("flow sequence" in said or "flow mapping" in said):
        closer = "]" if opener == "[" else "}"
        hint = f"End it with `{closer}`, separate its items with commas, and quote any odd text."
        return Problem(opened, f"The `{opener}` is not closed properly", hint)
    if "flow node" in said and not char:
        last = len(source.text.rstrip())
        return Problem(source.span(last - 1, last), "The file ends before a `[` or `{` is closed")
    if "simple key" in said:
        hint = "Write `key: value`, or indent the line if it continues the text above."
        cause = "This line is not of the form `key: value`"
        return _mistyped(source, opened.line or 1) or Problem(
            source.on_line(opened.line or 1), cause, hint
        )
    return _misplaced(source, stop, said)


def _misplaced(source: Source, stop: int, said: str) -> Problem:
    here = source.span(stop, stop + 1)
    number, char = here.line or 1, source.text[stop : stop + 1]
    before = source.lines[number - 1][: (here.column or 1) - 1]
    if "mapping values" in said and _KEY.match(before):
        cause = "A colon followed by a space starts a new key, which cannot stand here"
        return Problem(here, cause, _USE_QUOTES)
    if "sequence entries" in said:
        cause = "A list cannot start on the line of its key"
        return Problem(here, cause, "Move the dash to the next line, or put the text in quotes.")
    if "block scalar" in said:
        cause = "The text after `|` or `>` must start on the next line"
        return Problem(here, cause, "Move it down and indent it, or put the value in quotes.")
    if "any token" in said or "an alias" in said or "an anchor" in said or "tag" in said:
        return Problem(here, "YAML gives this sign a meaning that does not fit here", _USE_QUOTES)
    if "mapping values" in said or not before.strip():
        # The parser runs a mistyped line on into the next one, and only stumbles there.
        above = _line_above(source, number)
        if problem := _mistyped(source, above) or _mistyped(source, number):
            return problem
        if "mapping values" in said and _is_bare_heading(source, above, before):
            cause = "This line is not of the form `key: value`"
            return Problem(
                source.on_line(above), cause, "Add the colon, or start a comment with #."
            )
        cause = "This line is not indented to match the lines above it"
        return Problem(source.on_line(number), cause, _LINE_UP)
    what = quoted(char) if char.strip() else "The end of the line"
    return Problem(here, f"{what} is not expected here", _USE_QUOTES)


def _line_above(source: Source, number: int) -> int:
    filled = (n for n in range(number - 1, 0, -1) if source.lines[n - 1].strip()[:1] not in "#")
    return next(filled, number)


def _is_bare_heading(source: Source, number: int, next_key: str) -> bool:
    line = source.lines[number - 1]
    return ":" not in line and not line.startswith((" ", "-")) and next_key not in line


def _mistyped(source: Source, number: int) -> Problem | None:
    line = source.lines[number - 1]
    if odd := _ODD_SPACE.search(line):
        cause = f"This line holds a special space (U+{ord(odd[1]):04X}), as word processors make"
        return Problem(source.on_line(number), cause, "Type an ordinary space in its place.")
    if key := _NO_SPACE_AFTER_COLON.match(line):
        cause = f"The colon after {quoted(key[1])} needs a space after it"
        return Problem(source.on_line(number), cause)
    if key := _EQUALS_FOR_COLON.match(line):
        return Problem(source.on_line(number), f"{quoted(key[1])} needs a colon, not `=`")
    return None
