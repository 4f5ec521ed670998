"""Reads the rounds that are typed into the calculator, such as `3.5:1, 4 draw; half bye`.

A comma may part two rounds or stand in a number, and a blank may part two rounds or two words. So
every way to cut the text into rounds is tried, and just one must be left.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from c07lint.model.errors import UsageError
from c07lint.model.scoring import Result
from c07lint.resources import data_file
from c07lint.sentences import say
from c07lint.text import figure

MOST_ROUNDS = 100
_LONGEST = 40  # characters in a round

_SCORE = r"(?P<score>[0-9]{0,4}½|[0-9]{0,4}\.[0-9]{1,3}|[0-9]{1,4})"
_GAP = re.compile(r"[ ,;]+|$")
# As far as a round that is not understood seems to go.
_STRETCH = re.compile(
    r"(?:[0-9]+,(?=[0-9]))?(?:[^ ,;:]+ ?: ?)?[^ ,;]+(?: [^\W\d_½][^ ,;:]*(?![^ ,;]))*"
)


class Item(NamedTuple):
    """One round."""

    result: Result
    score: Fraction | None = None  # the opponent's; None for a bye
    text: str = ""  # as it was typed

    @property
    def in_half_points(self) -> bool:
        return self.score is None or self.score.denominator <= 2


_Reading = tuple[Item, ...]


def read_items(given: str | Iterable[str]) -> list[Item]:
    text = _tidy(given if isinstance(given, str) else " ".join(given))
    if not text:
        raise UsageError(say("calculator.empty"))
    readings: dict[int, list[_Reading]] = {0: [()]}  # of the text up to each position
    while (start := min(readings)) < len(text):
        so_far = _likeliest(readings.pop(start))
        if len(so_far[0]) >= MOST_ROUNDS:
            raise UsageError(say("calculator.too-many", most=MOST_ROUNDS))
        for item, after in _rounds_at(text, start):
            readings.setdefault(after, []).extend((*one, item) for one in so_far)
        if not readings:
            raise _not_understood(text[start:], len(so_far[0]) + 1)
    first, *others = _likeliest(readings[start])
    if others:
        raise _ambiguous(first, others[0])
    return list(first)


def _tidy(text: str) -> str:
    lines = ";".join(" ".join(line.split()) for line in text.splitlines())
    return re.sub(r"^(?:[ ;]|,(?![0-9]))+", "", lines).rstrip(" ,;")


def _likeliest(readings: Sequence[_Reading]) -> list[_Reading]:
    """Two at most. A comma is not taken to make a score such as 5.4 where it need not."""
    odd = {one: sum(not item.in_half_points for item in one) for one in readings}
    fewest = min(odd.values())
    return [one for one in odd if odd[one] == fewest][:2]


def _rounds_at(text: str, start: int) -> Iterator[tuple[Item, int]]:
    """Each round that can begin here, and where the next then begins."""
    found = []
    for gap in _GAP.finditer(text, start + 1):
        if gap.start() > start + _LONGEST:
            break
        if item := _item(text[start : gap.start()]):
            found.append((item, gap))
    if found and found[-1][0].score is None:
        del found[:-1]  # `half bye` is one round, though each word is a round too
    for item, gap in found:
        yield item, gap.end()
        if len(gap[0]) > 1 and gap[0].endswith(","):  # `,5` is a score
            yield item, gap.end() - 1


def _plain(text: str) -> str:
    words = re.sub(r"(?<=[\w½])[-‐‑–](?=[a-z])", " ", text.lower())
    return re.sub(r",(?=[0-9])", ".", words)


@cache
def _results(*kinds: str) -> dict[str, Result]:
    listed = data_file("rounds.yaml")
    return {
        word: Result(name)
        for kind in kinds
        for name, words in listed[kind].items()
        for word in words
    }


@cache
def _forms() -> list[tuple[re.Pattern[str], dict[str, Result]]]:
    links = "|".join(map(re.escape, data_file("rounds.yaml")["links"]))
    return [
        (re.compile(rf"{_SCORE} ?: ?(?P<result>.+)"), _results("figures", "signs", "words")),
        (re.compile(rf"{_SCORE} ?(?P<result>.+)"), _results("signs", "words")),
        (re.compile(rf"(?P<result>.+?)(?: (?:{links}))?(?: | ?: ?){_SCORE}"), _results("words")),
    ]


def _item(text: str) -> Item | None:
    plain = _plain(text)
    if bye := _results("byes").get(plain):
        return Item(bye, None, text)
    for form, results in _forms():
        if (found := form.fullmatch(plain)) and found["result"] in results:
            score = Fraction(found["score"].replace("½", ".5"))
            return Item(results[found["result"]], score, text)
    return None


def _not_understood(rest: str, position: int) -> UsageError:
    text = found[0] if (found := _STRETCH.match(rest)) else rest
    score, colon, result = map(str.strip, text.partition(":" if ":" in text else " "))
    if _plain(text) in _results("signs", "words"):
        fault = "no-score"
    elif not re.fullmatch(_SCORE, _plain(score)):
        fault = "score" if colon == ":" else "other"
    elif _plain(result) in _results("byes"):
        fault = "bye"
    else:
        fault = "result" if result else "no-result"
    why = say(f"calculator.fault.{fault}", text=text, score=score, result=result)
    return UsageError(say("calculator.not-understood", round=position, text=text, fault=why))


def _ambiguous(first: _Reading, second: _Reading) -> UsageError:
    position = 1
    while first[0] == second[0]:
        first, second, position = first[1:], second[1:], position + 1
    while first[1:] and second[1:] and first[-1] == second[-1]:
        first, second = first[:-1], second[:-1]
    ways = {"first": _spelt_out(first), "second": _spelt_out(second)}
    return UsageError(say("calculator.ambiguous", round=position, **ways))


def _spelt_out(items: _Reading) -> str:
    return "; ".join(
        one.result if one.score is None else f"{figure(one.score)}:{one.result}" for one in items
    )
