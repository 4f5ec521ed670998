"""The sections that a festival or rule book names, and which words of the text are whose."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import islice
from typing import NamedTuple

from c07lint.prose.layout import Sentence
from c07lint.prose.lexicon import section_words
from c07lint.prose.passage import Passage

_MOST_NAMES = 40  # further sections are read together, as shared text
_LONGEST_LABEL = 8  # words
_LETTER = re.compile(r" ([A-F])(?=:)")  # which the layout may take for the mark of an item
_STEM = 6  # letters
_Key = frozenset[str]  # the words that tell a name from the others


@dataclass
class Section:
    name: str
    stretches: list[range] = field(default_factory=list)
    stands_out: bool = False  # it has a heading or a label, and is not only named in passing
    is_titled: bool = False  # its name has no section's word, as "Harbour Cup" has none
    is_bare: bool = False  # nor a word for an event, so it may be any chapter


class _Name(NamedTuple):
    key: _Key
    words: range
    text: str
    stands_out: bool = False
    is_titled: bool = False
    is_bare: bool = False


class _Claim(NamedTuple):
    """A stretch of words, and the names that it stands under, the closest first."""

    stretch: range
    names: tuple[tuple[_Name, ...], ...]


def find_sections(
    passage: Passage, language: str, regulates: Callable[[Section], bool]
) -> tuple[list[Section], list[range]]:
    """The sections that have provisions of their own, and the stretches that all of them share."""
    claims = list(_claims(passage, language))
    named: dict[_Key, Section] = {}
    for stretch, levels in claims:
        is_aside = _is_beside_the_event(passage, passage.sentence_at(stretch.start))
        names = [] if is_aside else [name for level in levels for name in level]
        # A chapter such as "Tournament format" does not own what it says of the Open.
        for name in [name for name in names if not name.is_titled] or names:
            new = Section(name.text, is_titled=name.is_titled, is_bare=name.is_bare)
            section = named.setdefault(name.key, new)
            section.stands_out |= name.stands_out
            section.stretches.append(stretch)
    keys = list(islice((key for key in named if regulates(_joined(named[key]))), _MOST_NAMES))
    if sum(named[key].is_bare for key in keys) < 2:
        keys = [key for key in keys if not named[key].is_bare]
    # "The Opens" speaks of Open A and Open B, and is no third section.
    keys = [key for key in keys if sum(key < other for other in keys) < 2]
    sections = {key: named[key] for key in keys}
    for section in sections.values():
        section.stretches = []

    @cache
    def meant(key: _Key) -> list[_Key]:
        return [key] if key in sections else [one for one in keys if key < one]

    owned = []
    for stretch, levels in claims:
        owners = ({key for name in level for key in meant(name.key)} for level in levels)
        owned.append((stretch, frozenset(next(filter(None, owners), ()))))
    shared = Section("")
    following = _lists_that_follow(passage, owned)
    for stretch, own in owned:
        for section in [sections[key] for key in following.get(stretch, own)] or [shared]:
            section.stretches.append(stretch)
    return [_joined(one) for one in sections.values() if one.stretches], _joined(shared).stretches


def _lists_that_follow(
    passage: Passage, owned: Sequence[tuple[range, frozenset[_Key]]]
) -> dict[range, frozenset[_Key]]:
    """Where one section after another is followed by a list, each list is that section's."""
    found = {}
    latest: frozenset[_Key] = frozenset()
    for stretch, owners in owned:
        if owners and any(passage.has(sign, stretch) for sign in ("system", "rounds", "round")):
            latest = owners
        elif latest and not owners and passage.has("listed", stretch):
            found[stretch] = latest
    return found if len(set(found.values())) > 1 else {}


def _joined(section: Section) -> Section:
    stretches: list[range] = []
    for one in section.stretches:
        if stretches and one.start <= stretches[-1].stop:
            stretches[-1] = range(stretches[-1].start, one.stop)
        else:
            stretches.append(one)
    section.stretches = stretches
    return section


def _is_beside_the_event(passage: Passage, sentence: Sentence) -> bool:
    """An age group that has a prize, or a pace that has a play-off, is no section for that."""
    own = sentence.words
    return (
        sentence.aside == "navigation"
        or passage.has("other-event", own)
        or (passage.has("play-off", own) and not passage.has("listed", own))
        or (passage.has("prize", own) and not passage.has("system", own))
    )


def _claims(passage: Passage, language: str) -> Iterator[_Claim]:
    titles = _titles(passage)
    below: dict[range, tuple[_Name, ...]] = {}  # what a sentence passes on to those under it
    line: tuple[_Name, ...] = ()  # a label holds to the end of its line
    chapters: dict[str, tuple[_Name, ...]] = {}  # clause 4.2 stands under the line "4 ..."
    chapter: tuple[_Name, ...] = ()
    for sentence in passage.sentences:
        names = [] if sentence.words in titles else _names(passage, language, sentence)
        if sentence.opens_line:
            line = ()
        first = passage.words[sentence.words.start]
        if sentence.marker and sentence.marker.is_clause_number:
            chapter = chapters.get(sentence.marker.number.partition(".")[0], ())
        elif sentence.opens_line and first.is_number:
            chapters[first.text] = tuple(
                name for name in names if name.words.start in sentence.words[:_LONGEST_LABEL]
            )
        above = (line, *(below.get(one, ()) for one in (sentence.lead, *reversed(sentence.path))))
        parts = _divided(passage, sentence, names)
        for stretch, own in parts:
            yield _Claim(stretch, (own, *above, chapter))
        last = parts[-1][1]
        if last and (last[0].stands_out or not sentence.is_finished):
            below[sentence.words] = last
        if last and last[0].stands_out:
            line = last


def _titles(passage: Passage) -> set[range]:
    """Headings over the whole text, which name the festival and not one of its sections."""
    said = [*passage.tags("system"), *passage.tags("listed"), *passage.tags("rounds")]
    sentences = [passage.sentence_at(tag.start) for tag in said]
    paths = [{*one.path, one.words} for one in sentences]
    headings = {one.words for one in passage.sentences if one.is_heading}
    return headings.intersection(*paths)


def _names(passage: Passage, language: str, sentence: Sentence) -> list[_Name]:
    own, words = sentence.words, passage.words
    found: defaultdict[str, set[int]] = defaultdict(set)
    for start, stop, kind in section_words(language).matches(words, own.start, own.stop):
        found[kind].update(range(start, stop))
    telling = passage.covered(["section"], own) | found["name"]
    if not passage.has("play-off", own):
        telling |= found["pace"]
    telling -= found["other"] | passage.covered(["name", "play-off"], own)
    label = own if sentence.is_heading else _label(passage, own)
    # In "the blitz is a team event", the kind describes the section and does not name one.
    if label or not telling:
        telling |= found["kind"] - found["other"]
    names = []
    for run in _runs(passage, own, telling, found["generic"]):
        key = frozenset(_stem(words[i].text) for i in run if i not in found["generic"])
        stands_out = run.start in label or passage.gap_after(run).lstrip("*").startswith(":")
        name = _Name(key, run, passage.text(run), stands_out)
        if letter := _LETTER.match(passage.prose.text, words[run[-1]].end):
            name = _Name(key | {letter[1].lower()}, run, name.text + letter[0], True)
        names.append(name)
    if any(name.stands_out for name in names):
        return [name for name in names if name.stands_out]
    if sentence.is_heading and not any(
        passage.has(concept, own) for concept in ("tiebreak", "tie", "system", "regulations")
    ):
        title, is_bare = passage.text(own), not passage.has("event", own)
        key = frozenset({f"heading {own.start}" if is_bare else title.lower()})
        return [_Name(key, own, title, True, True, is_bare)]
    return names


def _stem(word: str) -> str:
    return word[:_STEM].removesuffix("s") or word


def _label(passage: Passage, own: range) -> range:
    """The words before a colon or the end of a table's first cell."""
    for index in own[:_LONGEST_LABEL]:
        if set(passage.gap_after(range(index, index + 1)).partition("\n")[0]) & set(":|"):
            return range(own.start, index + 1)
    return range(0)


def _runs(passage: Passage, own: range, telling: set[int], generic: set[int]) -> Iterator[range]:
    """Each name whole, with its letter and its noun: "Open A", "GM tournament"."""
    words = passage.words
    start = None
    for index in range(own.start, own.stop + 1) if telling else ():
        if start is not None:
            word = words[index] if index in own else None
            if word and word.gap in (" ", "-"):
                is_letter = word.written in tuple("ABCDEF")
                if is_letter or index in telling or index in generic:
                    continue
            yield range(start, index)
        start = index if index in telling else None


def _divided(
    passage: Passage, sentence: Sentence, names: Sequence[_Name]
) -> list[tuple[range, tuple[_Name, ...]]]:
    """The parts of a sentence, each with the names that it speaks of."""
    groups: list[list[_Name]] = []
    for name in names:
        between = range(groups[-1][-1].words.stop, name.words.start) if groups else None
        if between is not None and len(between) <= 3 and not _says_something(passage, between):
            groups[-1].append(name)
        else:
            groups.append([name])
    own = sentence.words
    if len(groups) < 2:
        return [(own, tuple(names))]
    first = passage.scope("clause", groups[0][0].words)
    # "Nine rounds in the Open and seven in the Blitz" names each section after its provision.
    if _says_something(passage, range(first.start, groups[0][0].words.start)):
        cuts = [group[-1].words.stop for group in groups[:-1]]
    else:
        cuts = [group[0].words.start for group in groups[1:]]
    parts = map(range, [first.start, *cuts], [*cuts, own.stop])
    divided = [(range(own.start, first.start), ()), *zip(parts, map(tuple, groups), strict=True)]
    return [(stretch, group) for stretch, group in divided if stretch]


def _says_something(passage: Passage, stretch: range) -> bool:
    return any(passage.has(concept, stretch) for concept in ("figure", "system", "name"))
