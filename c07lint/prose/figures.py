"""Counts and amounts of points, in digits or in words, and the labels that they stand under."""

import re
from fractions import Fraction

from c07lint.prose.passage import Passage

_HALVES = re.compile(r"½|0[.,]50?(?!\d)|1/2(?![\d/])")
_SCORING = re.compile(r"(?<![\d./-])([2-5]) ?([-–/:]) ?(1|2|1[.,]5) ?\2 ?([01])(?![\d/-]|\.\d)")
_CLOCK = re.compile(r"(?:[01]?\d|2[0-3])[:.h][0-5]\d(?!\.?\d)")
_INCREMENT = re.compile(r"\d\d?['′’]? ?\+ ?\d\d?(?!\d)")
_JOINED = (":", "/", "-", "–", ",", "+")
_CURRENCY = re.compile(r"[€$£₽₹]")
_FIELD = re.compile(r"[:|=]|\t")
_LONGEST_LABEL = 9  # words


def tag_figures(passage: Passage) -> None:
    """Tag each number as what it looks like; docs/languages.md lists the concepts."""
    words, text = passage.words, passage.prose.text
    in_dates = passage.covered(["day", "days"], passage.everything)
    for tag in passage.tags("numeral"):
        _give(passage, tag, passage.values["numeral", tag])
    for concept, value in (("half-point", "1/2"), ("full-point", "1")):
        passage.values.update({(concept, tag): value for tag in passage.tags(concept)})
    for index, word in enumerate(words):
        if not (word.is_number or word.text == "½") or index in in_dates:
            continue
        here = range(index, index + 1)
        after = passage.gap_after(here)
        if _CURRENCY.search(word.gap[-2:] + after[:2]):
            passage.tag("money", here)
        elif index and words[index - 1].is_number and word.gap in _JOINED:
            if word.gap in ("-", "–") and word.text.isdecimal() and len(word.text) <= 2:
                passage.give("range-end", here, word.text)
            continue
        elif half := _HALVES.match(text, word.start):
            parts = 2 if half[0][1:2] in (",", "/") else 1
            _give(passage, range(index, min(index + parts, len(words))), "1/2")
        elif triple := _SCORING.match(text, word.start):
            passage.give("score-triple", here, " ".join(triple.group(1, 3, 4)).replace(",", "."))
        elif _INCREMENT.match(text, word.start):
            passage.tag("increment", here)
        elif _CLOCK.match(text, word.start):
            passage.tag("clock", here)
        elif after in _JOINED and index + 1 < len(words) and words[index + 1].is_number:
            continue
        elif word.text.count(".") < 2 and len(word.text) <= 4:
            _give(passage, here, word.text)


def _give(passage: Passage, where: range, value: str) -> None:
    passage.give("amount", where, value)
    if Fraction(value).denominator == 1:
        passage.give("figure", where, value)
    elif Fraction(value) == Fraction(1, 2):
        passage.tag("one-half", where)
    if _FIELD.search(passage.words[where.start].gap):
        passage.tag("field-value", where)
    if passage.words[where.start].is_number and passage.gap_after(where)[:1] in tuple("ºª°"):
        passage.tag("nth", where)


def tag_fields(passage: Passage) -> None:
    words = passage.words
    for sentence in passage.sentences:
        own = sentence.words
        colon = next((i for i in own[1 : _LONGEST_LABEL + 1] if ":" in words[i].gap), own.start)
        for index in range(own.start, colon):
            passage.tag("label", range(index, index + 1))
    for figure in passage.tags("figure"):
        if figure.stop == passage.scope("clause", figure).stop:
            passage.tag("closing-figure", figure)
