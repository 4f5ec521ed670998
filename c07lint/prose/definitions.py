"""List entries that the organiser defines: beside their name, or in a sentence further down."""

from collections import defaultdict
from dataclasses import replace

from c07lint.prose.mentions import Mention, described_cut
from c07lint.prose.passage import Passage
from c07lint.prose.slots import starts_gloss

_LONGEST_OWN_NAME = 5  # words
_SHORTEST_SUM = 4  # words, as in "sum of opponents' Buchholz"
_OPENING = 3  # words of a sentence within which the explained name starts


def own_tiebreak(passage: Passage, stretch: range) -> Mention:
    """An entry that no lexicon knows: its name, and its definition if one follows."""
    words = passage.words
    stop = next((index for index in stretch[1:] if starts_gloss(passage, index)), stretch.stop)
    name = range(stretch.start, stop)
    defining = range(stop, stretch.stop) or (name if _describes(passage, name) else None)
    filler = passage.covered(["filler"], name)
    telling = [index for index in name if index not in filler] or list(name)
    code = "_".join(words[index].written for index in telling[:_LONGEST_OWN_NAME])
    definition = passage.text(defining) if defining else None
    return Mention(name, f"OTHER_{code}", definition, unknown=True)


def _describes(passage: Passage, name: range) -> bool:
    """Whether the words say what is compared, as "fewest games lost" does."""
    compares = passage.has("lowest", name) or passage.has("highest", name)
    return len(name) > _LONGEST_OWN_NAME or (compares and len(name) > 1)


class Definitions:
    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self._starts: defaultdict[str, list[int]] = defaultdict(list)
        for sentence in passage.sentences:
            for index in sentence.words[:_OPENING]:
                self._starts[passage.words[index].text].append(index)

    def completed(self, entry: Mention) -> Mention:
        passage = self._passage
        is_open = entry.code.startswith("OTHER_") and entry.definition is None
        if not (entry.vague or is_open):
            return entry
        if rest := self._explanation(entry.words):
            if is_open:
                return replace(entry, definition=passage.text(rest), vague=False)
            cut = described_cut(passage, replace(entry, code=entry.family), rest)
            return replace(entry, code=f"{entry.family}/{cut}" if cut else entry.code, vague=False)
        spells_out_sum = entry.code == "OTHER_BUCHHOLZ_SUM" and len(entry.words) >= _SHORTEST_SUM
        if is_open and (spells_out_sum or passage.has("self-explanatory", entry.words)):
            return replace(entry, definition=passage.text(entry.words))
        return entry

    def _explanation(self, name: range) -> range | None:
        passage = self._passage
        spelt = [passage.words[index].text for index in name]
        for start in self._starts[spelt[0]][-20:]:
            rest = range(start + len(spelt), passage.sentence_at(start).words.stop)
            if start < name.stop or len(rest) < 3:
                continue
            is_same = [word.text for word in passage.words[start : rest.start]] == spelt
            if is_same and (starts_gloss(passage, rest.start) or passage.has("explains", rest[:3])):
                return rest
        return None
