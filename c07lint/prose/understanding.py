"""The steps from prose to its systems, lists, statements and provisions."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace

from c07lint.model.span import Prose
from c07lint.model.statement import Statement, Understanding
from c07lint.model.system import System
from c07lint.prose.dates import tag_dates
from c07lint.prose.days import tag_days
from c07lint.prose.festival import split_festival
from c07lint.prose.figures import tag_fields, tag_figures
from c07lint.prose.lexicon import LANGUAGE_OF_THE_CODES, choose_lexicon, load_lexicon
from c07lint.prose.lists import find_lists, tiebreak_lists
from c07lint.prose.passage import Passage
from c07lint.prose.patterns import Pattern, load_patterns
from c07lint.prose.provisions import find_provisions
from c07lint.prose.systems import Systems
from c07lint.prose.words import Word, split_words
from c07lint.read.documents.document import MOST_WORDS, too_long

MOST_CLAUSES = 500  # any of which may give findings and fixes
_SAME_PROVISION = 2  # sentences; saying a thing again this soon is not a second provision


def understand(prose: Prose, language: str | None = None) -> Understanding:
    """What the regulations in `prose` say about the system and about ties."""
    words = split_words(prose.text, MOST_WORDS + 1)
    if len(words) > MOST_WORDS:
        raise too_long(prose.file, MOST_WORDS, "words")
    lexicon = load_lexicon(language) if language and words else choose_lexicon(words)
    if lexicon is None:
        return _within_limit(prose, Understanding(None, statements=_citations(prose, words)))
    passage = Passage(prose, words, lexicon)
    editions = tag_dates(passage)
    tag_days(passage, day_first=lexicon.day_first)
    tag_figures(passage)
    tag_fields(passage)
    load_patterns().derive_concepts(passage)
    read = _Reader(passage, lexicon.language, editions)
    whole = _within_limit(prose, read([passage.everything]))
    return replace(whole, sections=split_festival(passage, whole, read))


def _within_limit(prose: Prose, understood: Understanding) -> Understanding:
    if understood.clauses > MOST_CLAUSES:
        raise too_long(prose.file, MOST_CLAUSES, "clauses on ties")
    return understood


def _citations(prose: Prose, words: list[Word]) -> tuple[Statement, ...]:
    """The number of the old tie-break article is the same in every language."""
    if not any(word.text.startswith("13") for word in words):
        return ()
    passage = Passage(prose, words, load_lexicon(LANGUAGE_OF_THE_CODES))
    cited = [
        (anchor, pattern)
        for pattern in load_patterns().statements
        if "c02-ties" in pattern.at
        for anchor in passage.tags("c02-ties")
    ]
    return _statements(passage, lambda _: None, {}, cited)


class _Reader:
    """Understands any stretches of a passage as if they were all of it."""

    def __init__(self, passage: Passage, language: str, editions: Mapping[range, str]) -> None:
        self._passage = passage
        self._language = language
        self._editions = editions
        self._systems = Systems(passage)
        self._drafts = find_lists(passage, self._systems)
        self._said = [
            (anchor, pattern)
            for pattern in load_patterns().statements
            for anchor in pattern.anchors(passage)
        ]

    def __call__(self, within: Sequence[range]) -> Understanding:
        passage, systems = self._passage, self._systems
        inside = {index for stretch in within for index in stretch}
        drafts = [draft for draft in self._drafts if draft.entries[0].words.start in inside]
        said = [(anchor, pattern) for anchor, pattern in self._said if anchor.start in inside]
        is_whole = within == [passage.everything]
        governing = systems.governing if is_whole else systems.tied_to
        return Understanding(
            self._language,
            systems.announced(within),
            tiebreak_lists(passage, systems, drafts),
            _statements(passage, governing, self._editions, said),
            *find_provisions(passage, None if is_whole else within),
            fallbacks=systems.fallbacks(within),
        )


def _statements(
    passage: Passage,
    governing: Callable[[int], System | None],
    editions: Mapping[range, str],
    found: Sequence[tuple[range, Pattern]],
) -> tuple[Statement, ...]:
    statements = []
    last_said: dict[object, int] = {}
    for anchor, pattern in sorted(found, key=lambda pair: pair[0].start):
        statement = _statement(passage, governing, editions, pattern, anchor)
        number = passage.sentence_at(anchor.start).number
        key = (statement.topic, statement.system, *statement.details.items())
        if key not in last_said or number - last_said[key] > _SAME_PROVISION:
            statements.append(statement)
        last_said[key] = number
    return tuple(statements)


def _statement(
    passage: Passage,
    governing: Callable[[int], System | None],
    editions: Mapping[range, str],
    pattern: Pattern,
    anchor: range,
) -> Statement:
    details: dict[str, str | int | bool] = dict(pattern.details)
    details.update({name: flag.holds(passage, anchor) for name, flag in pattern.flags.items()})
    span, text = passage.quote(passage.sentence_at(anchor.start))
    if pattern.reads == "article":
        span = passage.span(anchor)
        details["article"] = text = passage.text(anchor)
    elif pattern.reads == "edition":
        details["edition"] = editions[anchor]
    return Statement(pattern.gives, span, text, governing(anchor.start), details)
