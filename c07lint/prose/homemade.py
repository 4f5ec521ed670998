"""List entries that no lexicon knows, taken as the organiser's own tie-breaks."""

from itertools import pairwise

from c07lint.prose.mentions import Mention
from c07lint.prose.passage import Passage
from c07lint.prose.slots import PADDING, starts_gloss

_LONGEST_OWN_NAME = 5  # words


def own_tiebreak(passage: Passage, stretch: range) -> Mention:
    """An entry that no lexicon knows: its name, and its definition if one follows."""
    words = passage.words
    stop = next((index for index in stretch[1:] if starts_gloss(passage, index)), stretch.stop)
    name = range(stretch.start, stop)
    defining = range(stop, stretch.stop) or (name if len(name) > _LONGEST_OWN_NAME else None)
    filler = passage.covered(["filler"], name)
    telling = [index for index in name if index not in filler] or list(name)
    code = "_".join(words[index].written for index in telling[:_LONGEST_OWN_NAME])
    return Mention(name, f"OTHER_{code}", passage.text(defining) if defining else None)


def unknown_between(passage: Passage, left: Mention, right: Mention) -> list[Mention]:
    """Short names that stand between commas among known ones."""
    words = passage.words
    commas = [i for i in range(left.words.stop, right.words.start + 1) if "," in words[i].gap]
    slots = [range(start, stop) for start, stop in pairwise(commas)]
    return [
        own_tiebreak(passage, slot)
        for slot in slots
        if words[slot.start].capitalised
        and not passage.in_brackets[slot.start]
        and len(own_tiebreak(passage, slot).words) <= 3
        and not any(passage.has(c, slot[:1]) for c in ("name", "no-tiebreak", *PADDING))
    ]
