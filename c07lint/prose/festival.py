"""One complete event for each section of a text: its own provisions, laid over the shared ones."""

import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace

from c07lint.model.statement import TiebreakList, Understanding
from c07lint.model.system import System
from c07lint.prose.passage import Passage
from c07lint.prose.sections import Section, find_sections
from c07lint.sentences import say

_Read = Callable[[Sequence[range]], Understanding]
_OF_ONE_SYSTEM = ("rounds", "participants", "cycles")


def split_festival(
    passage: Passage, whole: Understanding, read: _Read
) -> tuple[Understanding, ...]:
    """Nothing, unless the sections differ in their system, rounds or list."""
    known = {listed.entries for listed in whole.lists}

    def read_part(within: Sequence[range]) -> Understanding:
        """A passing remark does not become a list by standing alone."""
        part = read(within)
        return replace(part, lists=tuple(one for one in part.lists if one.entries in known))

    named = _named(passage, whole, read_part) or [whole]
    found = [part for one in named for part in _by_system(one)]
    names = [one.name for one in found]
    return tuple(
        replace(one, name=f"{one.name} ({number})") if names.count(one.name) > 1 else one
        for number, one in enumerate(found, 1)
        if len(found) > 1
    )


def _named(passage: Passage, whole: Understanding, read: _Read) -> list[Understanding]:
    def regulates(section: Section) -> bool:
        signs = ("system",) if section.is_titled else ("system", "listed", "rounds", "round")
        if not any(passage.has(sign, part) for part in section.stretches for sign in signs):
            return False
        own = read(section.stretches)
        if section.is_bare:
            return bool(own.system and own.lists)
        # "Tournament schedule" is a chapter; an event that has only a title names its system.
        return bool(own.systems) if section.is_titled else any(_marks(own))

    sections, stretches = find_sections(passage, whole.language or "", regulates)
    if not sections:
        return []
    shared = read(stretches)
    has_teams = any(passage.has("team-event", part) for part in stretches)
    owns = []
    for section in sections:
        own = replace(read(section.stretches), name=section.name, lines=_lines(passage, section))
        opening = passage.sentence_at(section.stretches[0].start).words
        if (not has_teams or passage.has("individual", opening)) and not any(
            passage.has("team-sign", part) for part in section.stretches
        ):
            own = _for_players(own)
        owns += [own] if any(_marks(own)) else []
    # What every named section overrides is of an event that the text does not name.
    if owns and all(_conflict([shared, own]) for own in owns) and shared.system:
        if not any(section.stands_out for section in sections) and len(owns) < 2:
            return []
        owns.insert(0, Understanding(whole.language, name=say("event.main-section")))
    if not _conflict([*owns, shared]) or len(owns) < 2:
        return []
    found = [_laid_over(own, shared, whole) for own in owns]
    played = {system.round_robin for one in found for system, _ in one.systems}
    found = [_without_others(one, played, bool(whole.lists)) for one in found]
    placed = {listed.entries for one in found for listed in one.lists}
    # No list may go unchecked.
    if left := tuple(listed for listed in shared.lists if listed.entries not in placed):
        found.append(replace(shared, name=say("event.general-section"), lists=left))
    return found


def _lines(passage: Passage, section: Section) -> tuple[range, ...]:
    """Each up to the next word of the text, so that a table at the section's end is in it."""

    def line(word: int) -> int:
        if word == len(passage.words):
            return sys.maxsize
        return passage.span(range(word, word + 1)).line or sys.maxsize

    headed = (part for part in section.stretches if passage.sentence_at(part.start).is_heading)
    return tuple(range(line(part.start), line(part.stop)) for part in headed)


def _marks(one: Understanding) -> tuple[object, ...]:
    """What can tell one section from another, each part false where it is not stated."""
    rounds = one.provisions.get("rounds")
    return (
        frozenset(system for system, _ in one.systems) - one.fallbacks,
        rounds and rounds.value,
        frozenset(tuple(entry.meaning for entry in listed.entries) for listed in one.lists),
    )


def _conflict(parts: Sequence[Understanding]) -> bool:
    marks = zip(*map(_marks, parts), strict=True)
    return any(len(set(filter(None, stated))) > 1 for stated in marks)


def _for_players(one: Understanding) -> Understanding:
    def single(system: System) -> System:
        return System.of(round_robin=system.round_robin, teams=False)

    return replace(
        one,
        systems=tuple({single(system): span for system, span in one.systems}.items()),
        fallbacks=frozenset(map(single, one.fallbacks)),
        lists=tuple(replace(own, system=own.system and single(own.system)) for own in one.lists),
    )


def _laid_over(own: Understanding, shared: Understanding, whole: Understanding) -> Understanding:
    provisions = {
        **{path: one for path, one in shared.provisions.items() if path not in own.unsettled},
        **own.provisions,
    }
    # The festival's first day decides the edition better than no day at all.
    if start := whole.provisions.get("start"):
        provisions.setdefault("start", replace(start, sure=False))
    announcing = next((one for one in (own, shared) if one.systems), whole)
    if announcing is whole and whole.system is None:
        announcing = own
    system = announcing.system
    if own.system and shared.system and own.system.round_robin != shared.system.round_robin:
        for path in set(_OF_ONE_SYSTEM) - own.provisions.keys():
            provisions.pop(path, None)
    spoken_of = own.unsettled | shared.unsettled | {*whole.provisions, *whole.unsettled}
    lists, statements = own.lists, own.statements
    general = shared.statements
    if system and not announcing.fallbacks:
        lists = _tied_to(system, lists)
        statements = tuple(replace(one, system=system) for one in statements)
        general = tuple(replace(one, system=one.system or system) for one in general)
    return replace(
        own,
        systems=announcing.systems,
        fallbacks=announcing.fallbacks,
        lists=lists or shared.lists,
        statements=(*general, *statements),
        provisions=provisions,
        unsettled=spoken_of - provisions.keys(),
    )


def _tied_to(system: System, lists: tuple[TiebreakList, ...]) -> tuple[TiebreakList, ...]:
    return tuple({one.entries: replace(one, system=system) for one in lists}.values())


def _without_others(one: Understanding, played: set[bool], has_lists: bool) -> Understanding:
    """Without what the shared text ties to a system that only other sections play."""
    others = played - {system.round_robin for system, _ in one.systems} if one.systems else set()
    lists = tuple(x for x in one.lists if not (x.system and x.system.round_robin in others))
    return replace(
        one,
        lists=lists,
        # A list that stands with another section may have been meant for this one too.
        unsettled=one.unsettled | ({"tiebreaks"} if has_lists and not lists else set()),
        statements=tuple(
            x for x in one.statements if not (x.system and x.system.round_robin in others)
        ),
    )


def _by_system(one: Understanding) -> Iterator[Understanding]:
    """A rule book that has a list for each system regulates an event of each."""
    played = {system: span for system, span in one.systems if system not in one.fallbacks}
    listed_for = {listed.system for listed in one.lists}
    if len(played) < 2 or listed_for != played.keys() or len({x.entries for x in one.lists}) < 2:
        yield one
        return
    doubtful = one.provisions.keys() & _OF_ONE_SYSTEM
    for system, span in played.items():
        yield replace(
            one,
            name=", ".join(filter(None, (one.name, system.label))),
            systems=((system, span),),
            fallbacks=frozenset(),
            lists=tuple(listed for listed in one.lists if listed.system == system),
            statements=tuple(
                said for said in one.statements if said.system not in played.keys() - {system}
            ),
            provisions={path: x for path, x in one.provisions.items() if path not in doubtful},
            unsettled=one.unsettled | doubtful,
        )
