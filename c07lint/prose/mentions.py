"""The tie-breaks that one sentence puts forward, with their cuts."""

import re
from bisect import bisect_left
from dataclasses import replace
from operator import attrgetter

from c07lint.model.frozen import frozen
from c07lint.prose.layout import Sentence
from c07lint.prose.passage import Passage, family_of
from c07lint.prose.slots import (
    GLOSS_MARK,
    SEPARATOR,
    fills_bracket,
    fills_slot,
    opens,
    starts_gloss,
)

_LOOSE_DASH = re.compile(r"\s[-–]\s|\n")
_START = attrgetter("words.start")
_LONGEST_NAME = 24


@frozen
class Mention:
    words: range
    code: str
    definition: str | None = None
    vague: bool = False
    coded: bool = False  # a code in brackets has settled it
    unknown: bool = False  # to the lexicons

    @property
    def family(self) -> str:
        return family_of(self.code)

    @property
    def unread(self) -> bool:
        """It may be the organiser's own, or a known tie-break in words that no lexicon has."""
        return self.unknown and self.definition is None


def mentions_in(passage: Passage, sentence: Sentence, *, is_item: bool) -> list[Mention]:
    """In order, without the names that only explain another or that are ruled out."""
    if coded := _coded_item(passage, sentence):
        return [coded]
    names = _names(passage, sentence, is_item)
    outside = [
        name
        for name in names
        if not passage.in_brackets[name.words.start] or _names_unknown_words(passage, name)
    ]
    kept: list[Mention] = []
    for name in outside or names:
        if not (kept and _explains(passage, kept[-1], name)):
            kept.append(name)
    starts = [name.words.start for name in kept[1:]] + [sentence.words.stop]
    return [
        _marked_vague(passage, _refined(passage, name, range(name.words.stop, stop), names), stop)
        for name, stop in zip(kept, starts, strict=False)
    ]


def _coded_item(passage: Passage, sentence: Sentence) -> Mention | None:
    """An item of the form "Name (CODE): definition", whatever the name and the definition say."""
    own, words = sentence.words, passage.words
    codes = [tag for tag in passage.tags("name", own) if _is_bracketed_code(passage, tag)]
    if sentence.marker is None or not codes or not 0 < codes[0].start - own.start <= _LONGEST_NAME:
        return None
    code, name = codes[0], range(own.start, codes[0].start)
    rest = range(code.stop, own.stop)
    if rest and not GLOSS_MARK.search(words[rest.start].gap):
        return None
    # A dash may separate entries as well as open a definition.
    if len(codes) > 1 and rest and not set(words[rest.start].gap) & set(":—"):
        return None
    gaps = "".join(words[index].gap for index in name[1:])
    is_series = "," in gaps and len(passage.tags("proper", name)) > 1
    if ":" in gaps or ";" in gaps or passage.has("tie", name[:4]) or passage.has("system", name):
        return None
    if is_series and not words[code.start].is_code:
        return None
    value = passage.values["name", code] if words[code.start].is_code else _code(passage, code)
    is_defined = value.startswith("OTHER_") and rest
    definition = passage.text(rest) if is_defined else None
    return Mention(range(own.start, code.stop), value, definition, coded=True)


def _code(passage: Passage, tag: range) -> str:
    """WIN and WON stay as they are written, whatever the words after them suggest."""
    written = passage.words[tag.start].written
    return written if passage.has(written, tag) else passage.values["name", tag]


def _is_bracketed_code(passage: Passage, tag: range) -> bool:
    word = passage.words[tag.start]
    is_code = word.is_code or passage.has(word.written, tag)
    return len(tag) == 1 and is_code and fills_bracket(passage, tag)


def _marked_vague(passage: Passage, entry: Mention, stop: int) -> Mention:
    if passage.has("option-number", entry.words):
        return replace(entry, vague=True)
    sentence = passage.sentence_at(entry.words.start).words
    around = range(max(entry.words.start - 2, sentence.start), min(entry.words.stop + 1, stop))
    marks = [
        tag
        for tag in passage.tags("vague", around)
        if tag.stop >= entry.words.start + passage.words[entry.words.start].after_pause
        and not (tag.start == entry.words.stop and passage.words[tag.start].after_pause)
    ]
    if entry.coded or not marks or not passage.has("cuttable", entry.words):
        return entry
    name = range(min(marks[0].start, entry.words.start), max(marks[-1].stop, entry.words.stop))
    rest = _own_words(passage, range(name.stop, stop))
    counted = range(name.start, name.stop + bool(rest and _takes_count(passage, rest.start)))
    has_count = any(passage.words[i].is_number for i in counted) or passage.has("numeral", counted)
    is_defined = passage.has("drops-lowest", range(name.start, max(rest.stop, name.stop))) or (
        len(rest) > 3 and starts_gloss(passage, rest.start) and passage.has("opponent", rest)
    )
    return entry if has_count or is_defined else replace(entry, words=name, vague=True)


def _takes_count(passage: Passage, index: int) -> bool:
    return passage.words[index].gap.strip() in ("", "-", "–")


def _names(passage: Passage, sentence: Sentence, is_item: bool) -> list[Mention]:
    found: list[Mention] = []
    taken = sentence.words.start
    for tag in passage.tags("name", sentence.words):
        if tag.start < taken or _modifies_next(passage, tag):
            continue
        name = _with_adjacent_modifier(passage, Mention(tag, passage.values["name", tag]), taken)
        if passage.has("option-number", tag):
            name = replace(name, code=f"{name.code}_{passage.text(tag)}")
        if passage.has("everyday", tag) and name.words == tag and not fills_slot(passage, tag):
            continue
        name = _with_joined_suffix(passage, name)
        taken = name.words.stop
        heads_item = is_item and opens(passage, sentence, name.words)
        if passage.has("ruled-out", tag):
            continue
        in_series = len(found) > 1 and fills_slot(passage, name.words)
        if passage.has("aside", tag) and not (heads_item or in_series):
            continue
        found.append(name)
    return found


def _with_joined_suffix(passage: Passage, name: Mention) -> Mention:
    """ "Buchholz-Wertung" is one word, which a fix must take whole."""
    stop = name.words.stop
    is_joined = passage.gap_after(name.words) == "-" and stop < len(passage.words)
    after = range(stop, stop + 1)
    if is_joined and passage.has("suffix", after) and not passage.has("name", after):
        return replace(name, words=range(name.words.start, after.stop))
    return name


def _modifies_next(passage: Passage, tag: range) -> bool:
    return (
        ("modifier", tag) in passage.values
        and tag.stop in passage.sentence_at(tag.start).words
        and passage.has("cuttable", range(tag.stop, tag.stop + 1))
        and not SEPARATOR.search(passage.words[tag.stop].gap)
    )


def _with_adjacent_modifier(passage: Passage, name: Mention, free_from: int) -> Mention:
    tag, words = name.words, passage.words
    if not passage.has("cuttable", tag) or "/" in name.code or words[tag.start].is_code:
        return name
    sentence = passage.sentence_at(tag.start).words
    for modifier in passage.tags("modifier", range(free_from, min(tag.stop + 2, sentence.stop))):
        cut = passage.values["modifier", modifier]
        if modifier.stop == tag.start and not words[modifier.start].is_number:
            if not SEPARATOR.search(words[tag.start].gap):
                name = Mention(range(modifier.start, tag.stop), f"{name.family}/{cut}")
        elif modifier.start >= tag.stop and _attaches(passage, tag, modifier):
            # In "Median Buchholz 2" the word before gives the kind, the one after the count.
            kind = name.code.partition("/")[2][:1] or cut[0]
            return Mention(range(name.words.start, modifier.stop), f"{name.family}/{kind}{cut[1]}")
    return name


def _attaches(passage: Passage, name: range, modifier: range) -> bool:
    words = passage.words
    between = range(name.stop, modifier.start)
    if between and (words[name.stop].after_pause or not passage.has("suffix", between)):
        return False
    first = words[modifier.start]
    if first.is_number and len(modifier) == 1:
        return first.gap.strip() in ("", "-", "–", "−", "(-") and "\n" not in first.gap
    if _LOOSE_DASH.search(first.gap) and _modifies_next(passage, modifier):
        return False
    return not first.after_pause or (first.gap.strip() == "(" and fills_bracket(passage, modifier))


def _names_unknown_words(passage: Passage, name: Mention) -> bool:
    """As in "rounds attended (GE)": the bracket is all that identifies the entry."""
    if not fills_bracket(passage, name.words) or name.words.start == 0:
        return False
    before = passage.scope("clause", range(name.words.start - 1, name.words.start))
    is_code = passage.words[name.words.start].written.isupper()
    return is_code and not passage.has("name", before)


def _explains(passage: Passage, entry: Mention, name: Mention) -> bool:
    """Whether the name belongs to the explanation of the entry before it."""
    between = range(entry.words.stop, name.words.start)
    gaps = [passage.words[index].gap for index in range(between.start, between.stop + 1)]
    if passage.has("then", between) or passage.has("system", between):
        return False
    if any(";" in gap for gap in gaps):
        return False
    if name.code == entry.code:
        # "Buchholz without the worst result, Buchholz" is two entries.
        is_next = "," in gaps[-1] or passage.has("conjunction", between[-2:])
        return not (is_next and passage.has("drops-lowest", between))
    is_description = passage.has("described", name.words)
    if not (GLOSS_MARK.search(gaps[0]) or passage.has("that-is", between[:2])):
        restates = is_description and name.code == entry.family
        return restates and not fills_slot(passage, name.words)
    # A dash may also separate entries, but a sum of scores after it says what the entry is.
    is_sum = is_description and passage.has("cuttable", name.words)
    return is_sum or not fills_slot(passage, name.words)


def _refined(passage: Passage, entry: Mention, rest: range, names: list[Mention]) -> Mention:
    """The entry as the words after it make it precise."""
    rest = _own_words(passage, rest)
    first, stop = (bisect_left(names, at, key=_START) for at in (rest.start, rest.stop))
    for name in names[first:stop]:
        if passage.has("proper", name.words):
            sharpens = name.family == entry.family and name.code != name.family
            is_code = passage.has(passage.words[entry.words.start].written, entry.words)
            is_loose = not (passage.has("proper", entry.words) or is_code)
            renames = is_loose and fills_bracket(passage, name.words)
            if sharpens or renames:
                entry = replace(entry, code=name.code)
        is_alias = name.words.start == rest.start and fills_bracket(passage, name.words)
        if is_alias and _is_bracketed_code(passage, name.words):
            # A bare family code after a cut name only abbreviates it.
            code = entry.code if name.code == entry.family else name.code
            entry = replace(entry, code=code, coded=passage.words[name.words.start].is_code)
        if is_alias and name.code == entry.code:
            entry = replace(entry, words=range(entry.words.start, name.words.stop))
    if entry.code.startswith("OTHER_") and rest and starts_gloss(passage, rest.start):
        return replace(entry, definition=passage.text(rest))
    if entry.coded or passage.words[entry.words.start].is_code:
        return entry
    if passage.has("cuttable", entry.words) and (cut := described_cut(passage, entry, rest)):
        return replace(entry, code=f"{entry.family}/{cut}")
    return entry


def _own_words(passage: Passage, rest: range) -> range:
    """What follows an entry, up to the next step of the list."""
    steps = (tag.start for tag in passage.tags("then", rest) if not passage.in_brackets[tag.start])
    return range(rest.start, next(steps, rest.stop))


def described_cut(passage: Passage, entry: Mention, rest: range) -> str | None:
    if not passage.has("drops-lowest", rest):
        return None if "/" in entry.code else _detached_modifier(passage, rest)
    if "/" in entry.code and not (entry.code.endswith("1") and passage.has("cuts-two", rest)):
        return None
    kind = "M" if passage.has("highest", rest) else "C"
    return kind + ("2" if passage.has("cuts-two", rest) else "1")


def _detached_modifier(passage: Passage, rest: range) -> str | None:
    """As in "Buchholz, with one cut"; a shorter one could be an entry or a name's first word."""
    for tag in passage.tags("modifier", rest[:3]):
        is_own = not passage.has("name", tag) and tag.stop <= rest.stop
        if len(tag) > 1 and is_own and not _modifies_next(passage, tag):
            return passage.values["modifier", tag]
    return None
