"""A file sorted into its records, with the problems and remarks met while reading them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable
from typing import TypeVar

from c07lint.model.errors import InputError, Problem
from c07lint.model.span import Source, Span
from c07lint.model.statement import Remark
from c07lint.read.trf.lines import Line, quoted
from c07lint.text import series

T = TypeVar("T")

MOST_PROBLEMS = 20

_LINE_START = r"(?:\A\ufeff?|[\r\n])[ \t]*"
_PLAYER = re.compile(_LINE_START + r"001[ \t|]+[0-9]{1,4}[ \t|][^\r\n]{40}")
_HEADER = re.compile(_LINE_START + r"(0[1-9]2|1[0-9]2|2[0-2]2|013|310|XX[RCS])(?= |[\r\n]|\Z)")
_OPENING = re.compile(r"\ufeff?\s*(?:012 +\S|001 +[0-9]{1,4} |###? .*\s+012 )")
_PLAYER_SHAPE = re.compile(r"(?!#).{2,12} [ 0-9]{3}[0-9] .{68,76}[0-9][.,][0-9] .* [wb-] [^ ]")
_LOOSE_CELLS = re.compile(
    r"(?!#|[0-9]{3} (?![wb] ))"  # neither a comment nor a header such as `012 2026 - A`
    r".{0,9}?(?:\b[0-9]{1,4} [wb-] [-+=01A-Z](?: +|$))+"
)
_DRAFT_CODES = ("340", "ACC", "TSE", "PAB", "FPB", "HPB", "ZPB", "MFO", "DFM", "OOO")
_RULER = re.compile(r"([A-Z])\1\1")
_VEGA_SCORING = re.compile(r"[0-9][.,][0-9] +[0-9][.,][0-9]")


def looks_like_trf(text: str) -> bool:
    """True also for a damaged TRF, and for one with headers only."""
    head = text[:20_000]
    if _OPENING.match(head):
        return True
    if "002" not in head[:2000] and _PLAYER.search(head[:2000]):
        return True
    headers = set(_HEADER.findall(head))
    # A table whose rows are numbered 001, 002, ... or past 100 has lines that open like headers.
    if head.startswith("%PDF-") or re.search(_LINE_START + r"(?:002|101|103)\s", head):
        return False
    return len(headers) >= 2 or _PLAYER.search(head) is not None


class Records:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.remarks: list[Remark] = []
        self.spans: dict[str, Span] = {}
        self._problems: list[Problem] = []
        self._by_code: dict[str, list[Line]] = defaultdict(list)
        add_player = self._by_code["001"].append
        for number, text in enumerate(source.lines, 1):
            if text := text.rstrip().replace("\xa0", " "):
                (add_player if text[:3] == "001" else self._add)(Line(source, number, text))
        self._refuse_vega_report()
        self._set_drafts_aside()

    @property
    def codes(self) -> list[str]:
        return list(self._by_code)

    def lines(self, *codes: str) -> list[Line]:
        """The lines that have a value, code by code."""
        found: list[Line] = []
        for code in codes:
            if code in self._by_code:
                found += [line for line in self._by_code[code] if line.text[3:4]]
        return found

    def first(self, *codes: str) -> Line | None:
        return lines[0] if (lines := self.lines(*codes)) else None

    def read(self, lines: Iterable[Line], parse: Callable[[Line], T]) -> list[T]:
        """Parse each line, and go on past a bad one so that all can be reported together."""
        parsed = []
        for line in lines:
            try:
                parsed.append(parse(line))
            except InputError as error:
                self.report(error)
        return parsed

    def report(self, error: InputError) -> None:
        self._problems += error.problems
        if len(self._problems) >= MOST_PROBLEMS:
            self.stop_on_problems()

    def stop_on_problems(self) -> None:
        if self._problems:
            in_order = sorted(self._problems, key=lambda problem: problem.line or 0)
            raise InputError(*in_order[:MOST_PROBLEMS])

    def remark(self, topic: str, message: str, span: Span) -> None:
        self.remarks.append(Remark(topic, message, span))

    def _add(self, line: Line) -> None:
        if line.text[0] in " \t\ufeff":
            indent = len(line.text) - len(line.text.lstrip(" \t\ufeff"))
            if re.match(r"(?:[0-9]{3}|XX[A-Z]|BB[A-Z]) ", line.text[indent:]):
                line = line.without(0, indent)
        code = line.code
        if code not in ("001", "310", "801", "802"):
            self._refuse_stray_games(line)
        self._by_code[code].append(line)

    def _refuse_stray_games(self, line: Line) -> None:
        """An unknown record is no error, unless games would be lost with it."""
        if _PLAYER_SHAPE.match(line.text):
            cause = f"This looks like a player's line, but starts with {quoted(line.code)}, not 001"
            self.report(line.error(cause, (0, 3)))
        elif _LOOSE_CELLS.fullmatch(line.text[:2000]):
            help = "If a long line was wrapped, join it to the line above."
            self.report(line.error("These rounds belong to no player", (0, len(line.text)), help))

    def _refuse_vega_report(self) -> None:
        signs = [line for line in self._by_code.get("001", ())[:1] if line.text.count("|") >= 3]
        signs += [line for line in self.lines("142") if _VEGA_SCORING.match(line.value)]
        if signs:
            cause = "This is the national report of Vega 6, which only resembles a TRF"
            raise signs[0].error(cause, help="Export the FIDE rating report instead.")

    def _set_drafts_aside(self) -> None:
        drafts = [line for line in self.lines(*_DRAFT_CODES) if not _RULER.match(line.value)]
        # The 2024 draft kept byes in record 330, which now holds forfeited matches.
        forfeits = self.lines("330")
        drafts += [line for line in forfeits if line.value[0].upper() in "FHZPU"]
        self._by_code["330"] = [line for line in forfeits if line.value[0].upper() not in "FHZPU"]
        for code in {line.code for line in drafts} - {"330"}:
            del self._by_code[code]
        if drafts:
            codes = series(sorted({line.code for line in drafts}))
            message = f"records of a TRF25 draft were skipped ({codes}), with all that they state"
            self.remark("draft-records-skipped", message, drafts[0].span(0))
