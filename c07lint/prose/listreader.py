"""Gathers names into drafts of lists, which may run over items, lines and sentences."""

from dataclasses import dataclass, field, replace

from c07lint.model.system import System
from c07lint.prose.definitions import own_tiebreak
from c07lint.prose.layout import Sentence
from c07lint.prose.markers import Marker
from c07lint.prose.mentions import Mention, mentions_in
from c07lint.prose.passage import Passage
from c07lint.prose.series import NO_ENTRY, accounted_for
from c07lint.prose.slots import fills_slot, opens
from c07lint.prose.systems import Systems

_LONGEST_INTERRUPTION = 3  # sentences
_LONGEST_DEFINITION = 8
_LONGEST_FIRST_NAME = 4  # words
_LONGEST_NAME = 6


@dataclass
class Draft:
    last: Sentence  # that belonged to it
    marker: Marker | None = None  # of its latest item
    system: System | None = None  # where its own sentence gives it one of several
    entries: list[Mention] = field(default_factory=list)
    codes: set[str] = field(default_factory=set)
    has_bare_item: bool = False  # an item that opens with a name, so these are no clauses
    introduced: set[str] = field(default_factory=set)  # codes given before its items began
    parent: tuple[range, ...] = ()  # the path of its latest item
    waiting: list[Mention] = field(default_factory=list)  # entries, if a known name follows
    has_gap: bool = False  # an item was neither an entry nor plainly something else

    def add(self, mention: Mention) -> None:
        self.entries.append(mention)
        self.codes.add(mention.code)


class ListReader:
    def __init__(self, passage: Passage, systems: Systems) -> None:
        self._passage = passage
        self._systems = systems
        self._open: Draft | None = None
        self.drafts: list[Draft] = []

    def read(self, sentence: Sentence) -> None:
        draft = self._open
        if draft and sentence.number - draft.last.number > _LONGEST_INTERRUPTION:
            draft = self._open = None
        if draft and draft.entries and self._ends_list(draft, sentence):
            draft = self._open = None
        if draft and self._is_code_of_last(draft, sentence):
            code = self._passage.values["name", sentence.words]
            draft.entries[-1] = replace(draft.entries[-1], code=code, unknown=False, vague=False)
            draft.codes = {entry.code for entry in draft.entries}
            draft.last = sentence
        elif draft and self._is_next_item(draft, sentence):
            self._read_item(draft, sentence)
        elif draft and self._is_inside_item(draft, sentence):
            self._define_last(draft, sentence)
            draft.last = sentence
        elif self._is_first_item(sentence):
            carries_on = draft is not None and self._lead_continues(draft, sentence)
            if draft and carries_on:
                draft.introduced = set(draft.codes)
            self._read_item(draft if draft and carries_on else self._start(sentence), sentence)
        elif draft and draft.has_bare_item and not (sentence.opens_line or sentence.marker):
            self._read_after_item(draft, sentence)
        else:
            self._read_prose(sentence, mentions_in(self._passage, sentence, is_item=False))

    def _start(self, sentence: Sentence, system: System | None = None) -> Draft:
        self._open = Draft(sentence, system=system)
        self.drafts.append(self._open)
        return self._open

    def _ends_list(self, draft: Draft, sentence: Sentence) -> bool:
        """Bullets have no numbers to show that they go on past a heading or another system."""
        passage, own = self._passage, sentence.words
        if draft.marker is None or draft.marker.ordinal is not None or passage.has("name", own):
            return False
        is_title = sentence.is_heading and not passage.has("carries-on", own)
        return is_title or (len(own) <= _LONGEST_FIRST_NAME and passage.has("system", own))

    def _is_code_of_last(self, draft: Draft, sentence: Sentence) -> bool:
        """As in "- Games one chose to play. REP", where the code has the last word."""
        passage, own = self._passage, sentence.words
        word = passage.words[own.start]
        return (
            bool(draft.marker and draft.entries)
            and draft.entries[-1].words.start in draft.last.words
            and not (sentence.marker or sentence.opens_line)
            and len(own) == 1
            and ("name", own) in passage.values
            and (word.is_code or passage.has(word.written, own))
            and word.written != draft.entries[-1].family
        )

    def _is_next_item(self, draft: Draft, sentence: Sentence) -> bool:
        before, marker = draft.marker, sentence.marker
        is_adjacent = sentence.number == draft.last.number + 1
        if before is None and marker and is_adjacent and not draft.last.is_finished:
            # The numbers of the earlier items went unnoticed in their running text.
            return (marker.ordinal or 0) > 2 and len(draft.entries) > 1
        if before is None or marker is None or before.style != marker.style:
            return False
        if before.ordinal is None:
            is_sibling = sentence.lead == draft.last.lead and sentence.path == draft.parent
            return is_sibling or is_adjacent
        # Markdown may number every item 1.
        return marker.ordinal == before.ordinal + 1 or (
            marker.ordinal == before.ordinal == 1 and is_adjacent
        )

    def _is_inside_item(self, draft: Draft, sentence: Sentence) -> bool:
        """Whether it belongs to the definition of the latest item."""
        passage, marker = self._passage, draft.marker
        if not (marker and draft.has_bare_item and draft.entries) or sentence.marker:
            return False
        if sentence.number != draft.last.number + 1:
            return False
        indent = passage.words[sentence.words.start].gap.rpartition("\n")[2]
        if draft.entries[-1].coded and (not sentence.opens_line or indent.startswith("  ")):
            return not passage.has("still-tied", sentence.words[:8]) or not passage.has(
                "proper", sentence.words
            )
        ahead = passage.sentences[sentence.number : sentence.number + _LONGEST_DEFINITION]
        following = next((each.marker for each in ahead if each.marker), None)
        return (
            marker.ordinal is not None
            and following == Marker(marker.style, marker.ordinal + 1)
            and not passage.has("carries-on", sentence.words[:4])
            and not passage.has("system", sentence.words)
        )

    def _define_last(self, draft: Draft, sentence: Sentence) -> None:
        entry = draft.entries[-1]
        if entry.code.startswith("OTHER_") and entry.definition is None:
            draft.entries[-1] = replace(entry, definition=self._passage.text(sentence.words))

    def _is_first_item(self, sentence: Sentence) -> bool:
        passage, marker = self._passage, sentence.marker
        if marker is None or marker.ordinal not in (None, 1):
            return False
        is_introduced = sentence.lead.stop == sentence.words.start
        if is_introduced and passage.has("list-cue", sentence.lead):
            return True
        if self._precedes_named_item(sentence):
            return True
        names = mentions_in(passage, sentence, is_item=False)
        if not names or (passage.has("everyday", names[0].words) and marker.ordinal is None):
            return False
        return opens(passage, sentence, names[0].words)

    def _precedes_named_item(self, sentence: Sentence) -> bool:
        """A list is known by its second item, whatever words the first one has."""
        passage, marker = self._passage, sentence.marker
        return marker is not None and any(
            each.marker == Marker(marker.style, 2)
            and any(opens(passage, each, tag) for tag in passage.tags("proper", each.words)[:1])
            for each in passage.sentences[sentence.number + 1 : sentence.number + 2]
        )

    def _lead_continues(self, draft: Draft, sentence: Sentence) -> bool:
        """Whether items go on with a list that began in or before their lead."""
        if self._systems.named_in(sentence.lead) and draft.last.words != sentence.lead:
            return False
        return draft.last.words == sentence.lead or self._passage.has("carries-on", sentence.lead)

    def _read_item(self, draft: Draft, sentence: Sentence) -> None:
        passage = self._passage
        names = mentions_in(passage, sentence, is_item=True)
        entries = accounted_for(passage, sentence, names)
        is_bare = bool(names) and opens(passage, sentence, entries[0].words)
        if self._is_defined_among_codes(draft, sentence, names):
            draft.add(own_tiebreak(passage, sentence.words))
        elif names and self._systems.named_in(sentence.words) and not (is_bare and draft.entries):
            self._read_prose(sentence, names)
            draft = self._open or draft
        elif names:
            draft.has_bare_item |= is_bare
            for own in draft.waiting if is_bare else ():
                draft.add(own)
            draft.waiting.clear()
            self._add(
                draft, sentence, names, may_repeat=is_bare and names[0].code not in draft.introduced
            )
        else:
            self._read_unknown_item(draft, sentence)
        if not (sentence.marker and sentence.marker.is_clause_number) or draft.has_bare_item:
            self._mark_steps(sentence, only_slots=not draft.entries)
        draft.last, draft.marker, draft.parent = sentence, sentence.marker, sentence.path

    def _read_unknown_item(self, draft: Draft, sentence: Sentence) -> None:
        passage = self._passage
        own = own_tiebreak(passage, sentence.words)
        is_first = not (draft.entries or draft.waiting)
        if not self._may_be_entry(draft, sentence):
            is_explained = any(passage.has(c, sentence.words) for c in (*NO_ENTRY, "unplayed"))
            draft.has_gap |= draft.has_bare_item and not is_explained
        elif is_first and self._is_the_score(own.words):
            return
        elif self._is_own_tiebreak(draft, sentence):
            draft.add(own)
        elif not sentence.is_finished or len(own.words) <= _LONGEST_NAME:
            draft.waiting.append(own)

    def _is_the_score(self, name: range) -> bool:
        """Many lists open with the points, in any number of wordings."""
        return self._passage.has("PTS", name) and not self._passage.has("opponent", name)

    def _is_defined_among_codes(
        self, draft: Draft, sentence: Sentence, names: list[Mention]
    ) -> bool:
        """Where the others have codes, a name without one is home-made, whatever defines it."""
        own = own_tiebreak(self._passage, sentence.words)
        return (
            own.words.stop < sentence.words.stop
            and not any(name.words.start in own.words for name in names)
            and self._is_own_tiebreak(draft, sentence)
            and any(entry.coded for entry in draft.entries)
        )

    def _is_own_tiebreak(self, draft: Draft, sentence: Sentence) -> bool:
        name = own_tiebreak(self._passage, sentence.words).words
        opens_list = not draft.entries and len(name) <= _LONGEST_FIRST_NAME
        return self._may_be_entry(draft, sentence) and (draft.has_bare_item or opens_list)

    def _may_be_entry(self, draft: Draft, sentence: Sentence) -> bool:
        passage = self._passage
        name = own_tiebreak(passage, sentence.words).words
        if sentence.marker and sentence.marker.is_clause_number:
            return False
        following = passage.sentences[sentence.number + 1 : sentence.number + 2]
        if not draft.entries and any(
            each.marker and sentence.words in each.path for each in following
        ):
            return False  # it only leads the items under it
        if any(passage.has(concept, name) for concept in NO_ENTRY):
            return False
        if not passage.has("no-tiebreak", name):
            return True
        # "Fewest forfeits" and "Club tie-break" are names, though a remark has such words too.
        compares = passage.has("lowest", name) or passage.has("highest", name)
        is_name = len(name) <= (_LONGEST_NAME if compares else 3) and len(name) > 1
        is_remark = any(passage.has(c, name) for c in ("other-topic", "if", "dummy", "pairing"))
        is_label = name != sentence.words and not compares
        return draft.has_bare_item and is_name and not (is_remark or is_label)

    def _read_after_item(self, draft: Draft, sentence: Sentence) -> None:
        """An item's further sentences explain it, unless they say what comes next."""
        if self._passage.has("carries-on", sentence.words) or self._passage.has(
            "system", sentence.words
        ):
            self._read_prose(sentence, mentions_in(self._passage, sentence, is_item=False))
        draft.last = sentence

    def _read_prose(self, sentence: Sentence, names: list[Mention]) -> None:
        if not names:
            if self._open and self._open.entries and self._open.last.number == sentence.number - 1:
                self._mark_steps(sentence, only_slots=True)
            return
        groups = self._by_system(sentence, names)
        for system, group in groups:
            draft = self._open
            if draft is None or len(groups) > 1 or not self._continues(draft, sentence, group[0]):
                draft = self._start(sentence, system)
            self._add(draft, sentence, group, may_repeat=False)
        self._mark_steps(sentence, only_slots=True)

    def _continues(self, draft: Draft, sentence: Sentence, first: Mention) -> bool:
        passage = self._passage
        if not draft.entries:
            return True
        if named := self._systems.named_in(sentence.words):
            current = draft.system or self._systems.governing(draft.entries[0].words.start)
            if any(system != current for _, system in named):
                return False
        between = range(draft.last.words.stop, sentence.words.start)
        if self._systems.named_in(between) or passage.has("section", between):
            return False
        if self._starts_afresh(draft, sentence, first):
            return False
        if passage.has("carries-on", range(sentence.words.start, first.words.start)):
            return True
        if passage.has("then", sentence.words) and not passage.has("list-cue", sentence.words):
            return True
        if passage.has("ordinal", sentence.words):
            return not passage.has("list-cue", between)
        if passage.has("list-cue", between) or not opens(passage, sentence, first.words):
            return False
        if passage.has("proper", first.words):
            return not between or fills_slot(passage, first.words)
        rest = range(first.words.stop, sentence.words.stop)
        # An ordinary word may be the label of another field, as in "Rating: FIDE rapid".
        is_label = passage.has("everyday", first.words) and bool(rest)
        # Or the subject of a remark, as in "Game points are scaled to five rounds".
        is_subject = (
            draft.last.is_finished
            and len(rest) > _LONGEST_FIRST_NAME
            and not fills_slot(passage, first.words)
            and not any(passage.has(c, rest) for c in ("name", "settles", "decides", "carries-on"))
        )
        return not (between or sentence.marker or is_label or is_subject)

    def _starts_afresh(self, draft: Draft, sentence: Sentence, first: Mention) -> bool:
        """Whether a heading or a label of its own, such as "Blitz:", sets it apart."""
        passage = self._passage
        between = passage.sentences[draft.last.number + 1 : sentence.number]
        titles = [each.words for each in between if each.is_heading]
        if sentence.heading.start == sentence.words.start < first.words.start:
            titles.append(sentence.heading)
        return any(
            title and not any(passage.has(c, title) for c in ("carries-on", "name", "step"))
            for title in titles
        )

    def _by_system(
        self, sentence: Sentence, names: list[Mention]
    ) -> list[tuple[System | None, list[Mention]]]:
        """Split the names where the sentence gives each system its own."""
        named = self._systems.named_in(sentence.words)
        first, last = names[0].words.start, names[-1].words.start
        if not any(first < where.start < last for where, _ in named):
            return [(None, names)]
        systems_follow = named[0][0].start > first and named[-1][0].start > last
        groups: dict[System | None, list[Mention]] = {}
        for name in names:
            before = [system for where, system in named if where.start < name.words.start]
            after = [system for where, system in named if where.start > name.words.start]
            owner = after[0] if systems_follow else before[-1] if before else None
            groups.setdefault(owner, []).append(name)
        if None in groups and len(self._systems.all_kinds) == 1:
            return [(None, names)]
        return list(groups.items())

    def _add(
        self, draft: Draft, sentence: Sentence, names: list[Mention], *, may_repeat: bool
    ) -> None:
        passage = self._passage
        earlier = {name.code for name in names} & draft.codes
        for name in accounted_for(passage, sentence, names):
            is_listed_again = may_repeat or (
                name.code not in earlier and fills_slot(passage, name.words)
            )
            if name.code not in draft.codes or is_listed_again:
                draft.add(name)
            may_repeat = False
        draft.last = sentence

    def _mark_steps(self, sentence: Sentence, *, only_slots: bool) -> None:
        passage = self._passage
        for concept in ("lots", "bare-lots"):
            for tag in passage.tags(concept, sentence.words):
                opens_field = tag.start == sentence.words.start and ":" in passage.gap_after(tag)
                if opens_field and sentence.marker is None:
                    continue
                if fills_slot(passage, tag) or (concept == "lots" and not only_slots):
                    passage.tag("list-step", tag)
