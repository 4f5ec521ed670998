"""The entries of a sentence that no lexicon knows, in their places among the known ones."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from c07lint.prose.definitions import own_tiebreak
from c07lint.prose.layout import Sentence
from c07lint.prose.mentions import Mention
from c07lint.prose.passage import Passage
from c07lint.prose.slots import GLOSS_MARK, PADDING, fills_slot, starts_gloss

_SERIES_MARK = re.compile("[,;]")
_LONGEST_STEP = 10  # words
_LONGEST_NAME = 3
_SHORTEST_QUALIFIER = 4  # letters
# What may end a list, or be said of it, without being a tie-break.
NO_ENTRY = ("lots", "bare-lots", "play-off", "shared", "tie", "system", "c07", "ruled-out")
_REMARK = (
    *("if", "not", "drop", "without", "relative", "because", "but", "that-is", "including"),
    *("modifier", "counted", "example", "calculating", "date", "fide", "article", "program-name"),
    *("other-topic", "tiebreak", "tiebreak-regulations", "settles", "ranking", "vague"),
)


def accounted_for(passage: Passage, sentence: Sentence, names: list[Mention]) -> list[Mention]:
    """The names of one sentence, with whatever else stands in their series."""
    if not names or any(name.coded for name in names):
        return names
    is_bare = len(names) > 1 and sum(fills_slot(passage, name.words) for name in names) > 1
    stops = [name.words.start for name in names[1:]] + [sentence.words.stop]
    entries = list(_unknown_before(passage, sentence, names[0])) if is_bare else []
    for name, stop in zip(names, stops, strict=True):
        entry = _qualified(passage, sentence, name, in_series=len(names) > 1)
        rest = range(entry.words.stop, stop)
        entries += [entry, *_unknown_in(passage, rest, stop == sentence.words.stop, is_bare)]
    return entries


def step_after_score(passage: Passage, sentence: Sentence) -> Mention | None:
    """What a sentence on the standings puts after the points, if that is a kind of score too."""
    step = passage.outermost("then", sentence.words, last=False)
    if step is None:
        return None
    before, after = range(sentence.words.start, step.start), range(step.stop, sentence.words.stop)
    ranks = passage.has("ranking", before) and passage.has("score", before)
    is_other = _has_any(passage, (*NO_ENTRY, "other-topic", "pairing"), sentence.words)
    return (
        own_tiebreak(passage, after)
        if ranks and passage.has("score", after) and not is_other
        else None
    )


def _qualified(passage: Passage, sentence: Sentence, name: Mention, in_series: bool) -> Mention:
    """A known name with a word that changes it, as in "Percentage SB", is another tie-break."""
    start, stop = name.words.start, name.words.stop
    if passage.has("counts-wins", name.words):
        for forfeit in passage.tags("forfeit", range(stop, min(stop + 2, sentence.words.stop))):
            link = range(stop, forfeit.start)
            if not passage.words[stop].after_pause and not _has_any(passage, _REMARK, link):
                return own_tiebreak(passage, passage.scope("clause", name.words))
    if not passage.has("cuttable", name.words) or not passage.has("proper", name.words):
        return name
    for index, joint in ((start - 1, start), (stop, stop)):
        if index not in sentence.words or passage.words[joint].gap not in (" ", "-"):
            continue
        word = passage.words[index]
        wider = range(min(start, index), max(stop, index + 1))
        heads_item = sentence.marker is not None and wider.start == sentence.words.start
        if (
            (heads_item or (in_series and word.capitalised and index > sentence.words.start))
            and len(word.text) >= _SHORTEST_QUALIFIER
            and not (word.is_number or passage.lexicon.phrases.knows(word.written))
            and fills_slot(passage, wider)
        ):
            is_defined = wider.stop in sentence.words and starts_gloss(passage, wider.stop)
            return own_tiebreak(
                passage, range(wider.start, sentence.words.stop) if is_defined else wider
            )
    return name


def _unknown_in(passage: Passage, rest: range, is_last: bool, is_bare: bool) -> Iterator[Mention]:
    """Among the words after one name, up to the next name or the end of the sentence."""
    words = passage.words
    # After a colon or a dash, commas belong to the explanation.
    if not rest or GLOSS_MARK.search(words[rest.start].gap):
        return
    steps = {tag.start for tag in passage.tags("then", rest)}
    edges = range(rest.start, rest.stop + (not is_last))
    starts = [
        index
        for index in edges
        if not _within_brackets(passage, index)
        and (index in steps or "," in words[index].gap or ";" in words[index].gap)
    ]
    padding = passage.covered(PADDING, rest)
    for start, stop in pairwise([*starts, rest.stop] if is_last else starts):
        slot = range(next((i for i in range(start, stop) if i not in padding), stop), stop)
        if not slot or passage.in_brackets[slot.start]:
            continue
        own = own_tiebreak(passage, slot)
        whole = range(start, max(own.words.stop, start))
        if _has_any(passage, (*NO_ENTRY, *_REMARK, "proper", "described"), whole):
            continue
        is_name = words[slot.start].capitalised and len(own.words) <= _LONGEST_NAME
        compares = _has_any(passage, ("lowest", "highest"), own.words[:3])
        is_between = stop < rest.stop or not is_last
        if start in steps:
            is_entry = is_name or compares or passage.has("everyday", own.words)
        elif is_bare:
            is_entry = is_name or compares or (is_between and len(own.words) <= _LONGEST_NAME)
        else:
            is_entry = is_name and is_between and not is_last
        if is_entry and len(own.words) <= _LONGEST_STEP:
            yield own
        elif start in steps and _has_any(passage, ("lowest", "highest"), own.words):
            # "And finally in favour of the side whose average age is the lowest" defines itself.
            yield replace(own, definition=passage.text(own.words))


def _unknown_before(passage: Passage, sentence: Sentence, first: Mention) -> Iterator[Mention]:
    """Between the colon that announces a series and its first known name."""
    words = passage.words
    before = range(sentence.words.start, first.words.start)
    colon = next((index for index in reversed(before) if ":" in words[index].gap), None)
    if colon is None or not _SERIES_MARK.search(words[before.stop].gap):
        return
    if ":" in words[before.stop].gap or not _has_any(
        passage, ("tie", "tiebreak"), passage.scope("sentence", range(colon - 1, colon))
    ):
        return
    starts = [i for i in range(colon + 1, before.stop) if _SERIES_MARK.search(words[i].gap)]
    slots = [range(*edges) for edges in pairwise([colon, *starts, before.stop])]
    if any(len(slot) > _LONGEST_NAME or passage.in_brackets[slot.start] for slot in slots):
        return
    for slot in slots:
        is_padding = len(passage.covered(PADDING, slot)) == len(slot)
        is_other = _has_any(passage, (*NO_ENTRY, *_REMARK, "name", "score", "ordinal"), slot)
        if words[slot.start].capitalised and not (is_padding or is_other):
            yield own_tiebreak(passage, slot)


def _within_brackets(passage: Passage, index: int) -> bool:
    return passage.in_brackets[index] and "(" not in passage.words[index].gap


def _has_any(passage: Passage, concepts: tuple[str, ...], where: range) -> bool:
    return any(passage.has(concept, where) for concept in concepts)
