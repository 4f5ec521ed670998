"""The systems that a text announces, and which of them governs a given place in it."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence

from c07lint.model.span import Span
from c07lint.model.system import System
from c07lint.prose.layout import Sentence
from c07lint.prose.passage import Passage


def _individual_mentions(passage: Passage) -> set[int]:
    """Where a text that has a team event names the system of an individual one."""
    found = {mention.start for mention in passage.tags("individual-system")}
    found.update(tag.start for tag in passage.tags("system") if _in_individual_part(passage, tag))
    first = passage.sentence_at(passage.tags("team-event")[0].start).words
    earlier = range(first.start)
    # A system and its list are complete before the team event brings a system of its own.
    if (
        passage.has("settled-system", first)
        and passage.has("makes-list", earlier)
        and not passage.has("team-sign", earlier)
    ):
        found.update(mention.start for mention in passage.tags("system", earlier))
    headings = (passage.sentence_at(tag.start).heading for tag in passage.tags("settled-system"))
    starts = sorted({heading.start for heading in headings if heading})
    # What the title or the preamble says holds for every section.
    if not starts or passage.has(
        "team-event", range(max(starts[0], passage.sentences[0].words.stop))
    ):
        return found
    parts = map(range, starts, [*starts[1:], passage.everything.stop])
    # Only a part with tie-breaks of its own is an event rather than a chapter.
    events = [part for part in parts if passage.has("makes-list", part)]
    if any(passage.has("team-event", event) for event in events):
        for event in events:
            if not passage.has("team-sign", event):
                found.update(mention.start for mention in passage.tags("system", event))
    return found


def _in_individual_part(passage: Passage, mention: range) -> bool:
    """Whether the closest heading or clause that tells teams from players says players."""
    sentence = passage.sentence_at(mention.start)
    for stretch in (sentence.words, *reversed(sentence.path)):
        if passage.has("team-event", stretch):
            return False
        is_heading = passage.sentence_at(stretch.start).is_heading
        if is_heading and passage.has("individual", stretch):
            return True
    return False


class Systems:
    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        self._teams = passage.has("team-event", passage.everything)
        self._individual = _individual_mentions(passage) if self._teams else set()
        self._paragraphs: dict[int, range] = {}
        for sentence in passage.sentences:
            first = self._paragraphs.get(sentence.paragraph, sentence.words).start
            self._paragraphs[sentence.paragraph] = range(first, sentence.words.stop)
        self.all_kinds = list(dict.fromkeys(map(self.kind, passage.tags("system"))))
        self._settled: defaultdict[System, list[int]] = defaultdict(list)
        for concept in ("settled-swiss", "settled-round-robin"):
            for mention in passage.tags(concept):
                self._settled[self.kind(mention)].append(mention.start)
        self._of_section = self._bind_sections()
        self._list_starts: list[int] = []

    def announced(self, within: Sequence[range]) -> tuple[tuple[System, Span], ...]:
        """Each system at its first mention. A fallback alone does not make the event's system."""
        if not self._mentions("settled-system", within):
            return ()
        first: dict[System, range] = {}
        for mention in self._mentions("system", within):
            first.setdefault(self.kind(mention), mention)
        return tuple((system, self._passage.span(mention)) for system, mention in first.items())

    def fallbacks(self, within: Sequence[range]) -> frozenset[System]:
        """Those played only on a condition. Giving one a list of its own does not settle it."""
        mentions = self._mentions("settled-system", within)
        settled = {one for one in mentions if not self._is_alternative(one)}
        conditional = {
            self.kind(one) for one in self._mentions("system", within) if one not in settled
        }
        played = {self.kind(one) for one in settled if not self._heads_a_list(one)}
        rest = set(map(self.kind, settled)) - conditional
        return frozenset(conditional - played) if played or rest else frozenset()

    def _mentions(self, concept: str, within: Sequence[range]) -> list[range]:
        return [tag for stretch in within for tag in self._passage.tags(concept, stretch)]

    def _is_alternative(self, mention: range) -> bool:
        """As in "a Swiss or, with few entries, a round robin"."""
        passage = self._passage
        before = range(passage.sentence_at(mention.start).words.start, mention.start)
        first = passage.outermost("settled-system", before, last=False)
        return (
            first is not None
            and self.kind(first) != self.kind(mention)
            and passage.has("entries", range(first.stop, mention.start))
            and not passage.has("section", range(first.stop, mention.start))
        )

    def _heads_a_list(self, mention: range) -> bool:
        passage = self._passage
        sentence = passage.sentence_at(mention.start)
        return passage.has("listed", sentence.words) or (
            not sentence.is_finished and passage.has("listed", passage.scope("next", mention))
        )

    def kind(self, mention: range) -> System:
        teams = self._teams and mention.start not in self._individual
        return System.of(round_robin=self._passage.has("round-robin", mention), teams=teams)

    def named_in(self, stretch: range) -> list[tuple[range, System]]:
        """The systems that a stretch names, or else those of the sections that it names."""
        passage = self._passage
        if mentions := passage.tags("system", stretch):
            return [(mention, self.kind(mention)) for mention in mentions]
        sections = [(tag, self._section_name(tag)) for tag in passage.tags("section", stretch)]
        return [(tag, self._of_section[name]) for tag, name in sections if name in self._of_section]

    def settled_in(self, stretch: range) -> list[System]:
        return [
            kind
            for kind, starts in self._settled.items()
            if bisect_left(starts, stretch.start) < bisect_left(starts, stretch.stop)
        ]

    def note_list(self, start: int) -> None:
        """A list uses up the systems named before it: later text is about later ones."""
        self._list_starts.append(start)

    def governing(self, index: int) -> System | None:
        """The system of the closest surroundings that name any; None if they name two."""
        passage = self._passage
        sentence = passage.sentence_at(index)
        part = passage.scope("part", range(index, index + 1))
        for stretch in (part, sentence.words, sentence.lead, sentence.heading):
            if named := {system for _, system in self.named_in(stretch)}:
                return named.pop() if len(named) == 1 else None
        for stretch in self._surroundings(sentence):
            if settled := self.settled_in(stretch):
                if len(settled) == 1:
                    return settled[0]
                if stretch.stop == sentence.words.start:
                    return None
        return None

    def tied_to(self, index: int) -> System | None:
        """In a festival, a paragraph that names no system and has no list is for every section."""
        passage = self._passage
        sentence = passage.sentence_at(index)
        around = (self._paragraphs[sentence.paragraph], sentence.lead, *sentence.path)
        is_tied = any(passage.has(sign, one) for sign in ("system", "listed") for one in around)
        return self.governing(index) if is_tied else None

    def _surroundings(self, sentence: Sentence) -> list[range]:
        here = sentence.words.start
        earlier = bisect_left(self._list_starts, here)
        since_lists = [0, 0, *self._list_starts[max(earlier - 2, 0) : earlier]]
        return [
            self._passage.everything,
            self._paragraphs[sentence.paragraph],
            range(since_lists[-1], here),
            range(since_lists[-2], here),
        ]

    def _section_name(self, tag: range) -> str:
        """The shortest word tells "Group A" and "the A section" to be the same."""
        return min((self._passage.words[index].text for index in tag), key=len)

    def _bind_sections(self) -> dict[str, System]:
        """Which system each named section of a festival is played under."""
        passage = self._passage
        if len(self.settled_in(passage.everything)) < 2:
            return {}
        found: defaultdict[str, set[System]] = defaultdict(set)
        taken = 0
        for mention in passage.tags("settled-system"):
            sentence = passage.sentence_at(mention.start)
            for stretch in (
                range(max(taken, sentence.words.start), mention.start),
                range(mention.stop, passage.scope("clause", mention).stop),
                sentence.lead,
                sentence.heading,
            ):
                if sections := passage.tags("section", stretch):
                    for tag in sections:
                        found[self._section_name(tag)].add(self.kind(mention))
                    taken = max(mention.stop, sections[-1].stop)
                    break
        return {name: kinds.pop() for name, kinds in found.items() if len(kinds) == 1}
