"""Checks that an edit of prose changes nothing else that the text says."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from c07lint.fix.edits import Edit, Edits, applied
from c07lint.model.span import Prose
from c07lint.model.statement import Understanding
from c07lint.prose import understand
from c07lint.prose.lexicon import load_lexicon
from c07lint.prose.passage import Passage
from c07lint.prose.words import split_words

# Concepts from the lexicons. A sentence is replaced only if it mentions none of _OTHER_MATTERS,
# and each of its clauses mentions one of _OF_TIES.
_OTHER_MATTERS = (
    *("other-topic", "other-document", "other-game-purpose", "play-off", "prize", "money"),
    *("minutes", "unrated", "section", "quota"),
)
_OF_TIES = (
    *("tie", "still-tied", "tiebreak", "lots", "bare-lots", "forfeit", "bye", "unplayed"),
    *("dummy", "virtual-opponent", "opponent", "opposite-result", "remaining-rounds"),
    *("same-score", "drawn", "tiebreak-regulations", "c07", "edition", "real-game"),
)
_SHORT = 600  # characters
_BREAK = re.compile(r"\n[ \t\r]*\n")
_BRACKETED_CODE = re.compile(r"\(([A-Z]{2,5})\)")
_BRACKETS = (("(", ")"), ("[", "]"), ("«", "»"), ("<", ">"))


def in_prose(prose: Prose, edits: Edits) -> Edits:
    """From offsets in the file to offsets in its prose."""
    if (offsets := prose.offsets) is None:
        return edits
    return tuple(
        Edit(bisect_left(offsets, start), bisect_left(offsets, end), new)
        for start, end, new in edits
    )


def cuts_markup(removed: str) -> bool:
    """Whether it holds half of a pair of marks, a table's rule, a comment or a link."""
    return (
        any(removed.count(opening) != removed.count(closing) for opening, closing in _BRACKETS)
        or any(removed.count(mark) % 2 for mark in ("**", "*", "__", "_", "`"))
        or any(mark in removed for mark in ("|", "<!--", "://"))
    )


def says_one_thing(sentence: str, language: str) -> bool:
    """Whether every clause is about ties, so that the sentence can go as a whole."""
    words = split_words(sentence)
    passage = Passage(Prose(sentence, ""), words, load_lexicon(language))
    own = passage.covered(("tiebreak-regulations", "c07", "final"), passage.everything)
    if passage.covered(_OTHER_MATTERS, passage.everything) - own:
        return False
    starts = {0, len(passage.words)}
    starts.update(tag.start for name in ("conjunction", "but") for tag in passage.tags(name))
    starts.update(i for i, word in enumerate(passage.words) if re.search("[;—]", word.gap))
    about_ties = passage.covered(_OF_TIES, passage.everything)
    return all(
        about_ties.intersection(range(first, stop))
        for first, stop in pairwise(sorted(starts))
        if stop - first > 2  # shorter is no clause: "byes and absences"
    )


def surroundings(text: str, start: int, end: int) -> tuple[int, int]:
    """The paragraphs that an edit can bear on. Rereading more for each edit would be quadratic."""
    if len(text) <= _SHORT:
        return 0, len(text)
    earliest, latest = max(start - _SHORT, 0), min(end + _SHORT, len(text))
    breaks = [found.end() for found in _BREAK.finditer(text, earliest, start)]
    # A heading, or the line that leads to a list, goes with what follows it.
    while len(breaks) > 1 and not text[breaks[-2] : breaks[-1]].rstrip().endswith("."):
        breaks.pop()
    after = _BREAK.search(text, end, latest)
    first = breaks[-1] if breaks else text.rfind("\n", 0, earliest) + 1
    return max(first, earliest - _SHORT), after.start() if after else latest


def repeats_a_code(text: str, edit: Edit) -> bool:
    """As when the new name ends in `(REP)`, and its line goes on with `REP`."""
    start, end, new = edit
    near = text[max(start - _SHORT, 0) : start].rpartition("\n")[2]
    near += " " + text[end : end + _SHORT].partition("\n")[0]
    codes = set(_BRACKETED_CODE.findall(new)) - set(re.findall(r"\w+", text[start:end]))
    return bool(codes.intersection(re.findall(r"\w+", near)))


@lru_cache(maxsize=64)
def _understood(text: str, language: str) -> Understanding:
    return understand(Prose(text, ""), language)


def keeps_the_rest(text: str, language: str, edits: Edits, change: int | None) -> bool:
    """`change` is how many entries a list is to gain; None if every list is to stay as it is."""
    before, after = _understood(text, language), _understood(applied(text, edits), language)
    lost = {one.topic for one in before.statements} - {one.topic for one in after.statements}
    old, new = _lists(before), _lists(after)
    return (
        len(lost) <= 1
        and {system for system, _ in before.systems} <= {system for system, _ in after.systems}
        and before.provisions.keys() - {"remaining_ties"} <= after.provisions.keys()
        and len(old) == len(new)
        and (old == new or change is not None)
        and (old != new or not change)
        and all(_differ_by(a, b, change or 0) for a, b in zip(old, new, strict=True) if a != b)
    )


def _lists(understanding: Understanding) -> list[list[str]]:
    return [[entry.meaning for entry in one.entries] for one in understanding.lists]


def _differ_by(old: Sequence[str], new: Sequence[str], change: int) -> bool:
    if len(new) - len(old) != change or len(new) - len(set(new)) > len(old) - len(set(old)):
        return False
    if change == 0:
        return sum(a != b for a, b in zip(old, new, strict=True)) == 1
    shorter, longer = (old, new) if change > 0 else (new, old)
    return any([*longer[:i], *longer[i + 1 :]] == shorter for i in range(len(longer)))
