"""A text with its concepts marked, and the stretches of it in which to look for them."""

import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable

from c07lint.model.span import Prose, Span
from c07lint.prose.layout import Sentence, split_sentences
from c07lint.prose.lexicon import LANGUAGE_OF_THE_CODES, Lexicon, borrowed_names
from c07lint.prose.markers import take_markers
from c07lint.prose.outline import blocks_of, edges, place_sentences
from c07lint.prose.words import Word, mend_words, trailing_gap

_NAME_SECTIONS = ("proper", "described", "everyday")
_DASH = re.compile(r"\s[-–]|—")
_CLOSING_MARKS = re.compile(r"[)\"'”’»]*[.!?]?")
_CLOSING_BRACKET = re.compile(r"[`*]*\)")
_EMPHASIS = re.compile(r"\*\*+|`|<!--.{0,2000}?-->", re.DOTALL)
_FOLLOWING_SENTENCES = 3
_LONGEST_ITEM = 5  # sentences


def family_of(code: str) -> str:
    return code.partition("/")[0].partition(":")[0]


class Passage:
    """A tag is a concept on a range of word indexes."""

    def __init__(self, prose: Prose, words: list[Word], lexicon: Lexicon) -> None:
        self.prose = prose
        self.lexicon = lexicon
        mended = mend_words(words, lexicon.phrases.knows, lexicon.clitics)
        self.words, markers = take_markers(mended, lexicon)
        blocks = blocks_of(prose)
        sentences = split_sentences(self.words, markers, edges(blocks, self.words), lexicon)
        self.sentences = place_sentences(sentences, self.words, blocks)
        self.everything = range(len(self.words))
        self.values: dict[tuple[str, range], str] = {}  # of names, modifiers and months
        self._tags: defaultdict[str, list[range]] = defaultdict(list)
        self._starts: defaultdict[str, list[int]] = defaultdict(list)  # of the tags, to search
        self._covered: dict[tuple[str, ...], tuple[tuple[int, ...], set[int]]] = {}
        self._sentence_of = [sentence for sentence in self.sentences for _ in sentence.words]
        for sentence in self.sentences:
            own = sentence.words
            for start, stop, label in self._matches(lexicon, own):
                self._tag_match(label, range(start, stop))
            for start, stop, label in lexicon.provisions.matches(self.words, own.start, own.stop):
                self._tag_match(label, range(start, stop))
        clauses = {marker.number for marker in markers.values()}
        self.in_brackets = self._brackets()
        for index, word in enumerate(self.words):
            if word.text in clauses and word.is_number:
                self.tag("own-number", range(index, index + 1))
            if self.in_brackets[index]:
                self.tag("bracketed", range(index, index + 1))
        self._breaks = {"part": self._part_starts(), "clause": self._clause_starts()}

    def tag(self, concept: str, where: range) -> None:
        tags, starts = self._tags[concept], self._starts[concept]
        at = bisect_right(starts, where.start)
        if where not in tags[bisect_left(starts, where.start) : at]:
            tags.insert(at, where)
            starts.insert(at, where.start)

    def give(self, concept: str, where: range, value: str) -> None:
        self.tag(concept, where)
        self.values[concept, where] = value

    def gap_after(self, where: range) -> str:
        if where.stop < len(self.words):
            return self.words[where.stop].gap
        return trailing_gap(self.prose.text, self.words[-1])

    def tags(self, concept: str, within: range | None = None) -> list[range]:
        """The tags that start within the range, in order."""
        tags = self._tags.get(concept, [])
        if within is None or not tags:
            return list(tags)
        starts = self._starts[concept]
        return tags[bisect_left(starts, within.start) : bisect_left(starts, within.stop)]

    def has(self, concept: str, within: range) -> bool:
        return self.has_any((concept,), within)

    def has_any(self, concepts: Iterable[str], within: range) -> bool:
        start, stop = within.start, within.stop
        for concept in concepts:
            starts = self._starts.get(concept)
            if starts and starts[-1] >= start and starts[bisect_left(starts, start)] < stop:
                return True
        return False

    def covered(self, concepts: Iterable[str], within: range) -> set[int]:
        return {index for name in concepts for tag in self.tags(name, within) for index in tag}

    def covered_in(self, sentence: Sentence, *concepts: str) -> set[int]:
        """`covered`, kept for the latest sentence, as each of its names asks again."""
        state = (sentence.number, *(len(self._tags.get(name, ())) for name in concepts))
        if concepts not in self._covered or self._covered[concepts][0] != state:
            self._covered[concepts] = state, self.covered(concepts, sentence.words)
        return self._covered[concepts][1]

    def outermost(self, concept: str, within: range, *, last: bool) -> range | None:
        """The first or last of the tags that start within the range."""
        tags = self._tags.get(concept, [])
        index = bisect_left(self._starts[concept], within.stop if last else within.start) - last
        return tags[index] if 0 <= index < len(tags) and tags[index].start in within else None

    def sentence_at(self, index: int) -> Sentence:
        return self._sentence_of[index]

    def scope(self, name: str, anchor: range) -> range:
        """One of the stretches that patterns name, around the anchor."""
        if breaks := self._breaks.get(name):
            first = breaks[bisect_right(breaks, anchor.start) - 1]
            return range(first, breaks[bisect_left(breaks, anchor.stop)])
        sentence = self._sentence_of[anchor.start]
        if name == "sentence":
            return sentence.words
        before = self.sentences[max(sentence.number - 1, 0)].words.start
        match name:
            case "previous":
                return range(before, sentence.words.start)
            case "next":
                return range(sentence.words.stop, self._end_after(sentence, 1))
            case "vicinity":
                return range(before, self._end_after(sentence, _FOLLOWING_SENTENCES))
            case "item":
                recent = self.sentences[
                    max(sentence.number - _LONGEST_ITEM, 0) : sentence.number + 1
                ]
                opening = [each for each in recent if each.opens_line or each.marker] or recent
                return range(opening[-1].words.start, sentence.words.stop)
            case "lead":
                return sentence.lead
            case "heading":
                return sentence.heading
        return self.everything

    def span(self, where: range) -> Span:
        return self.prose.span(*self._offsets(where))

    def text(self, where: range) -> str:
        start, end = self._offsets(where)
        return " ".join(_EMPHASIS.sub("", self.prose.text[start:end]).split())

    def _offsets(self, where: range) -> tuple[int, int]:
        """The words' characters, and the bracket that closes among them."""
        start, end = self.words[where.start].start, self.words[where.stop - 1].end
        text = self.prose.text
        closing = _CLOSING_BRACKET.match(text, end)
        if closing and text.count("(", start, end) > text.count(")", start, end):
            end = closing.end()
        return start, end

    def quote(self, sentence: Sentence) -> tuple[Span, str]:
        """A whole sentence, with its full stop."""
        start, end = self.words[sentence.words.start].start, self.words[sentence.words[-1]].end
        text = self.prose.text
        start -= start > 0 and text[start - 1] in '("“«'
        if marks := _CLOSING_MARKS.match(text, end):
            end = marks.end()
        return self.prose.span(start, end), " ".join(text[start:end].split())

    def _end_after(self, sentence: Sentence, count: int) -> int:
        return self.sentences[min(sentence.number + count, len(self.sentences) - 1)].words.stop

    def _matches(self, lexicon: Lexicon, own: range) -> list[tuple[int, int, str]]:
        """The lexicon's phrases, with codes and borrowed names wherever those say more."""
        found = lexicon.phrases.matches(self.words, own.start, own.stop)
        extra = [
            (i, i + 1, f"proper={self.words[i].written}") for i in own if self.words[i].is_code
        ]
        if lexicon.language != LANGUAGE_OF_THE_CODES:
            extra += [
                (start, stop, label)
                for start, stop, label in borrowed_names().matches(self.words, own.start, own.stop)
                if not any(a <= start and stop <= b and "=" in known for a, b, known in found)
                and not any(a <= start and stop <= b and b - a > stop - start for a, b, _ in found)
            ]
        if not extra:
            return found
        kept = [m for m in found if not any(a <= m[0] and m[1] <= b for a, b, _ in extra)]
        return sorted(kept + extra)

    def _tag_match(self, label: str, where: range) -> None:
        section, _, value = label.partition("=")
        earlier = self._tags[section]
        if not value and earlier and earlier[-1].stop > where.start:
            earlier[-1] = range(earlier[-1].start, where.stop)
            return
        self.tag(section, where)
        if section in _NAME_SECTIONS:
            self.tag("name", where)
            self.tag(family_of(value), where)
            section = "name"
        if value:
            self.values.setdefault((section, where), value)

    def _brackets(self) -> list[bool]:
        inside = []
        for sentence in self.sentences:
            depth = 0
            for index in sentence.words:
                for char in self.words[index].gap:
                    depth = max(0, depth + (char in "([") - (char in ")]"))
                inside.append(depth > 0)
        return inside

    def _part_starts(self) -> list[int]:
        starts = {sentence.words.start for sentence in self.sentences}
        starts.update(index for index, word in enumerate(self.words) if ";" in word.gap)
        starts.update(tag.start for tag in self.tags("but"))
        return [*sorted(starts), len(self.words)]

    def _clause_starts(self) -> list[int]:
        starts = set(self._part_starts())
        starts.update(tag.start for name in ("conjunction", "because") for tag in self.tags(name))
        starts.update(
            index
            for index, word in enumerate(self.words)
            if word.after_pause or _DASH.search(word.gap)
        )
        return sorted(starts)
