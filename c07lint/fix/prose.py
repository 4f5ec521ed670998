"""Checks that an edit of prose changes nothing else that the text says."""

import re
from bisect import bisect_left
from collections.abc import Sequence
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


def keeps_the_rest(prose: Prose, before: Understanding, edits: Edits, change: int | None) -> bool:
    """`change` is how many entries a list is to gain; None if every list is to stay as it is."""
    after = understand(Prose(applied(prose.text, in_prose(prose, edits)), prose.file))
    lost = {one.topic for one in before.statements} - {one.topic for one in after.statements}
    old, new = _lists(before), _lists(after)
    return (
        after.language is not None
        and len(lost) <= 1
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
