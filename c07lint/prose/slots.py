"""Where words stand in a sentence: first, between separators, in brackets, before a gloss."""

import re

from c07lint.prose.layout import Sentence
from c07lint.prose.passage import Passage

SEPARATOR = re.compile(r"[,;:()\[\]|/&+=•·>→\n—]|\s[-–]|[-–]\s")
GLOSS_MARK = re.compile(r"[:=—]|\s[-–]\s|\s\|\s")
PADDING = ("filler", "lead-in", "then", "conjunction", "either", "suffix")
_JOINTS = ("then", "conjunction", "either")


def opens(passage: Passage, sentence: Sentence, where: range) -> bool:
    """Whether nothing of substance stands before the words."""
    return _is_padding(passage, range(sentence.words.start, where.start))


def fills_slot(passage: Passage, where: range) -> bool:
    """Whether the words stand alone between two separators, as an entry of a list does."""
    own = passage.sentence_at(where.start)
    sentence = own.words
    filler = passage.covered_in(own, "filler", "suffix", "number")
    openers = passage.covered_in(own, *_JOINTS, "lead-in")
    closers = passage.covered_in(own, *_JOINTS, "decides", "if")
    start, stop = where.start, where.stop
    while not (_is_break(passage, start, sentence) or start - 1 in openers):
        if start - 1 not in filler:
            return False
        start -= 1
    while not (_is_break(passage, stop, sentence) or stop in closers):
        if stop not in filler:
            return False
        stop += 1
    return True


def fills_bracket(passage: Passage, where: range) -> bool:
    return passage.words[where.start].gap.endswith("(") and passage.gap_after(where)[:1] == ")"


def starts_gloss(passage: Passage, index: int) -> bool:
    gap = passage.words[index].gap
    return bool("(" in gap or GLOSS_MARK.search(gap)) or passage.has(
        "that-is", range(index, index + 1)
    )


def _is_break(passage: Passage, index: int, sentence: range) -> bool:
    return index in (sentence.start, sentence.stop) or bool(
        SEPARATOR.search(passage.words[index].gap)
    )


def _is_padding(passage: Passage, stretch: range) -> bool:
    return len(passage.covered(PADDING, stretch)) >= len(stretch)
