"""Which drafts are tie-break lists, and the systems that each one serves."""

from collections import defaultdict
from dataclasses import replace
from itertools import pairwise

from c07lint.model.span import Aside
from c07lint.model.statement import TiebreakEntry, TiebreakList
from c07lint.model.system import System
from c07lint.prose.definitions import Definitions
from c07lint.prose.listreader import Draft, ListReader
from c07lint.prose.mentions import Mention
from c07lint.prose.passage import Passage
from c07lint.prose.series import step_after_score
from c07lint.prose.slots import fills_slot, starts_gloss
from c07lint.prose.systems import Systems


def find_lists(passage: Passage, systems: Systems) -> list[Draft]:
    """Also tags `listed` on each entry and `list-step` on lots that stand in a list."""
    # Regulations may be quoted whole, but beside a list of their own a quoted one is another's.
    drafts = (
        _read(passage, systems, (None, "front matter"))
        or _read(passage, systems, ("quotation", "footnote"))
        or _unnamed(passage)
    )
    definitions = Definitions(passage)
    for draft in drafts:
        draft.entries = [definitions.completed(entry) for entry in draft.entries]
        systems.note_list(draft.entries[0].words.start)
        if not all(entry.unknown for entry in draft.entries):
            for entry in draft.entries:
                passage.tag("listed", entry.words)
    return drafts


def _read(passage: Passage, systems: Systems, asides: tuple[Aside | None, ...]) -> list[Draft]:
    reader = ListReader(passage, systems)
    for sentence in passage.sentences:
        if sentence.aside in asides:
            reader.read(sentence)
    drafts = [draft for draft in reader.drafts if _is_a_list(passage, draft)]
    longest = max((len(d.entries) for d in drafts if not _has_other_purpose(passage, d)), default=0)
    return [draft for draft in drafts if not _gives_way(passage, draft, longest)]


def _unnamed(passage: Passage) -> list[Draft]:
    """A ranking "by points, then by" something that no lexicon knows."""
    for sentence in passage.sentences:
        if not sentence.aside and (entry := step_after_score(passage, sentence)):
            return [Draft(sentence, entries=[entry], codes={entry.code})]
    return []


def _introduction(passage: Passage, draft: Draft) -> tuple[range, range]:
    """The lead of the first entry, and the words before it in its sentence."""
    first = draft.entries[0].words.start
    sentence = passage.sentence_at(first)
    return sentence.lead, range(sentence.words.start, first)


def _has_other_purpose(passage: Passage, draft: Draft) -> bool:
    return any(
        passage.has(concept, stretch)
        for concept in ("prize", "other-event", "pairing")
        for stretch in _introduction(passage, draft)
    )


def _gives_way(passage: Passage, draft: Draft, longest: int) -> bool:
    """Criteria for a prize, an invitation or a pairing are the list only for want of a better."""
    if not _has_other_purpose(passage, draft):
        return False
    is_personal = all(passage.has("personal", entry.words) for entry in draft.entries)
    is_for_system = any(passage.has("system", each) for each in _introduction(passage, draft))
    return is_personal or (len(draft.entries) < longest and not is_for_system)


def tiebreak_lists(
    passage: Passage, systems: Systems, drafts: list[Draft]
) -> tuple[TiebreakList, ...]:
    """One list for each system that a draft serves, without those that only echo the last."""
    lists = []
    rivals: defaultdict[object, set[tuple[str, ...]]] = defaultdict(set)
    echoed: tuple[list[System | None], set[str]] = ([], set())
    serving = [(draft, _served_systems(passage, systems, draft)) for draft in drafts]
    listed_for = {system for draft, served in serving if len(draft.codes) > 1 for system in served}
    for draft, served in serving:
        if served == echoed[0] and draft.codes <= echoed[1] and _only_explains(passage, draft):
            continue
        if listed_for.issuperset(served) and _is_passing(passage, draft):
            continue
        if listed_for and len(draft.entries) == 1 and not _is_about_ties(passage, draft):
            continue
        echoed = (served, draft.codes | {entry.family for entry in draft.entries})
        entries = tuple(
            TiebreakEntry(
                passage.text(e.words), e.code, passage.span(e.words), e.definition, e.vague
            )
            for e in draft.entries
        )
        span = passage.span(range(draft.entries[0].words.start, draft.entries[-1].words.stop))
        sure, place = _is_sure(passage, draft), _place(passage, draft)
        for system in served:
            lists.append((place, TiebreakList(entries, span, system, sure)))
            rivals[place, system].add(tuple(entry.meaning for entry in entries))
    return tuple(
        replace(one, sure=False) if len(rivals[place, one.system]) > 1 else one
        for place, one in lists
    )


def _place(passage: Passage, draft: Draft) -> object:
    """Equal for two lists if nothing tells which players each is for."""
    sentence = passage.sentence_at(draft.entries[0].words.start)
    labels = [each for each in _introduction(passage, draft) if passage.has("section", each)]
    headings = [each for each in sentence.path if passage.sentence_at(each.start).is_heading]
    return (sentence.heading.start, *headings, *labels)


def _is_sure(passage: Passage, draft: Draft) -> bool:
    entries = draft.entries
    sentence = passage.sentence_at(entries[0].words.start)
    if sentence.aside or draft.has_gap or any(entry.unread for entry in entries):
        return False
    if all(entry.unknown for entry in entries):
        return False
    if any(passage.has("example", each) for each in _introduction(passage, draft)):
        return False
    if any(_are_alternatives(passage, left, right) for left, right in pairwise(entries)):
        return False
    return len(entries) > 1 or _is_about_ties(passage, draft)


def _is_about_ties(passage: Passage, draft: Draft) -> bool:
    """Whether a lone name is put forward as a tie-break, and not met in passing."""
    first = draft.entries[0].words
    sentence = passage.sentence_at(first.start)
    around = (sentence.words, sentence.lead, sentence.heading, *sentence.path)
    if fills_slot(passage, first) or passage.has("settles", passage.scope("clause", first)):
        return True
    return any(
        passage.has(concept, each)
        for concept in ("tie", "tiebreak", "system", "then")
        for each in around
    )


def _are_alternatives(passage: Passage, left: Mention, right: Mention) -> bool:
    """As in "Buchholz or Sonneborn-Berger", but not "or, failing that, Sonneborn-Berger"."""
    between = range(left.words.stop, right.words.start)
    return (
        len(between) <= 3
        and passage.has("either", between)
        and not passage.has("carries-on", between)
    )


def _only_explains(passage: Passage, draft: Draft) -> bool:
    return len(draft.codes) == 1 or all(_is_glossed(passage, entry) for entry in draft.entries)


def _is_glossed(passage: Passage, entry: Mention) -> bool:
    rest = range(entry.words.stop, passage.sentence_at(entry.words.start).words.stop)
    return len(rest) > 2 and (
        starts_gloss(passage, rest.start) or passage.has("explains", rest[:3])
    )


def _is_passing(passage: Passage, draft: Draft) -> bool:
    """One name is a list of its own only where it is given to a section or a system."""
    sentence = passage.sentence_at(draft.entries[0].words.start)
    return len(draft.entries) == 1 and not any(
        passage.has(concept, stretch)
        for concept in ("section", "system")
        for stretch in (sentence.words, sentence.lead, sentence.heading)
    )


def _served_systems(passage: Passage, systems: Systems, draft: Draft) -> list[System | None]:
    first = draft.entries[0].words
    sentence = passage.sentence_at(first.start)
    around = (sentence.lead, sentence.words, passage.scope("next", draft.entries[-1].words))
    is_shared = any(passage.has("for-both-systems", stretch) for stretch in around)
    if is_shared and draft.system is None and len(systems.all_kinds) > 1:
        return list(systems.all_kinds)
    return [draft.system or systems.governing(first.start)]


def _is_a_list(passage: Passage, draft: Draft) -> bool:
    if all(passage.has("PTS", entry.words) for entry in draft.entries):
        return False
    known = [entry for entry in draft.entries if not entry.unknown]
    proper = sum(passage.has("proper", entry.words) for entry in draft.entries)
    if proper > 1 or any(passage.has("makes-list", entry.words) for entry in known):
        return True
    first = draft.entries[0]
    sentence = passage.sentence_at(first.words.start)
    if proper:
        above = (sentence.words, sentence.lead, *(sentence.path if draft.has_bare_item else ()))
        is_qualified = not known
        return (draft.has_bare_item or is_qualified) and any(
            passage.has(concept, each)
            for concept in ("tiebreak", "tie", "system")
            for each in above
        )
    # The organiser's own tie-break may be the only one: numbered, named and defined.
    return (
        sentence.marker is not None
        and sentence.marker.ordinal == 1
        and passage.has("tiebreak", sentence.lead)
        and ":" in passage.gap_after(first.words)
        and first.definition is not None
    )
