"""Entries that are explained further down, in a sentence of their own."""

from collections import defaultdict
from dataclasses import replace

from c07lint.prose.mentions import Mention, described_cut
from c07lint.prose.passage import Passage
from c07lint.prose.slots import starts_gloss

_OPENING = 3  # words of a sentence within which the explained name starts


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
        if is_open and passage.has("self-explanatory", entry.words):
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
