"""Which drafts are tie-break lists, and the systems that each one serves."""

from c07lint.model.statement import TiebreakEntry, TiebreakList
from c07lint.model.system import System
from c07lint.prose.definitions import Definitions
from c07lint.prose.listreader import Draft, ListReader
from c07lint.prose.mentions import Mention
from c07lint.prose.passage import Passage
from c07lint.prose.slots import starts_gloss
from c07lint.prose.systems import Systems


def find_lists(passage: Passage, systems: Systems) -> list[Draft]:
    """Also tags `listed` on each entry and `list-step` on lots that stand in a list."""
    reader = ListReader(passage, systems)
    for sentence in passage.sentences:
        reader.read(sentence)
    drafts = [draft for draft in reader.drafts if _is_a_list(passage, draft)]
    definitions = Definitions(passage)
    for draft in drafts:
        draft.entries = [definitions.completed(entry) for entry in draft.entries]
        systems.note_list(draft.entries[0].words.start)
        for entry in draft.entries:
            passage.tag("listed", entry.words)
    return drafts


def tiebreak_lists(
    passage: Passage, systems: Systems, drafts: list[Draft]
) -> tuple[TiebreakList, ...]:
    """One list for each system that a draft serves, without those that only echo the last."""
    lists = []
    echoed: tuple[list[System | None], set[str]] = ([], set())
    serving = [(draft, _served_systems(passage, systems, draft)) for draft in drafts]
    listed_for = {system for draft, served in serving if len(draft.codes) > 1 for system in served}
    for draft, served in serving:
        if served == echoed[0] and draft.codes <= echoed[1] and _only_explains(passage, draft):
            continue
        if listed_for.issuperset(served) and _is_passing(passage, draft):
            continue
        echoed = (served, draft.codes | {entry.family for entry in draft.entries})
        entries = tuple(
            TiebreakEntry(
                passage.text(e.words), e.code, passage.span(e.words), e.definition, e.vague
            )
            for e in draft.entries
        )
        span = passage.span(range(draft.entries[0].words.start, draft.entries[-1].words.stop))
        lists += [TiebreakList(entries, span, system) for system in served]
    return tuple(lists)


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
    return any(passage.has("makes-list", entry.words) for entry in draft.entries) or (
        sum(passage.has("proper", entry.words) for entry in draft.entries) > 1
    )
