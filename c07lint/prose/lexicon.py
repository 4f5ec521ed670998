"""Each language's words, from `data/lexicon/`, and which language a text is in."""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import pairwise, takewhile
from pathlib import Path
from typing import Any

import yaml

from c07lint.model.frozen import frozen
from c07lint.prose.phrases import PhraseBook
from c07lint.prose.words import Word
from c07lint.resources import YamlLoader, folder
from c07lint.text import fold

_INTERNATIONAL = "_international"
LANGUAGE_OF_THE_CODES = "en"

# Sections that map a value to its phrases. A match has the section and the value as concepts.
VALUED_SECTIONS = ("proper", "described", "everyday", "modifier", "month")
_PROVISION_SECTIONS = ("provisions", "weekday", "numeral")
_BORROWED_SECTIONS = ("proper", "described", "modifier")
_UNVALUED_SECTIONS = ("concepts", "provisions")
_KNOWN_SHARE = 0.4
# So many different frequent words mean real sentences, however many names stand around them.
_CONVINCING_VARIETY = 20
_MOST_COMPARED = 1_000  # different words; a list of names has thousands, and they tell nothing
_CLEAR_LEAD = 3  # frequent words; with less, the whole lexicons are asked
_SHORT = 400  # words; in a longer text, borrowed names cannot tip the balance


@frozen
class Lexicon:
    language: str
    phrases: PhraseBook
    provisions: PhraseBook  # a pass of its own, so that its phrases hide none of the others
    day_first: bool  # whether custom settles 01/06/2026
    clitics: set[str]
    abbreviations: set[str]  # a full stop after one ends no sentence
    unfinished: set[str]  # a line that ends in one goes on
    numbered: set[str]  # a number after one is no list marker

    def knows(self, written: str) -> bool:
        return self.phrases.knows(written) or self.provisions.knows(written)

    def is_month(self, word: Word) -> bool:
        return any(label.startswith("month=") for label in self.phrases.labels(word))


def lexicon_folder() -> Path:
    return folder("data") / "lexicon"


@cache
def frequent_words() -> dict[str, set[str]]:
    """Each language's commonest words. They head its file, so the rest is not parsed."""
    found = {}
    for path in sorted(lexicon_folder().glob("[!_]*.yaml")):
        with path.open(encoding="utf-8") as lines:
            head = "".join(takewhile(lambda line: not line.startswith("---"), lines))
        found[path.stem] = _word_set(yaml.load(head, YamlLoader), "frequent")
    return found


@cache
def international_phrases() -> PhraseBook:
    """Codes and surnames, which say nothing about the language."""
    return _phrase_book(("concepts", *VALUED_SECTIONS), _body(_INTERNATIONAL))


@cache
def borrowed_names() -> PhraseBook:
    """FIDE's English names, which texts in every language use."""
    return _phrase_book(_BORROWED_SECTIONS, _body(_INTERNATIONAL), _body(LANGUAGE_OF_THE_CODES))


@cache
def load_lexicon(language: str) -> Lexicon:
    own = _body(language)
    return Lexicon(
        language,
        _phrase_book(("concepts", *VALUED_SECTIONS), _body(_INTERNATIONAL), own),
        _phrase_book(_PROVISION_SECTIONS, _body(_INTERNATIONAL), own),
        str(own.get("day_first", True)).lower() == "true",
        *(_word_set(own, key) for key in ("clitics", "abbreviations", "unfinished", "numbered")),
    )


@cache
def section_words(language: str) -> PhraseBook:
    book = PhraseBook({}, _body(language).get("endings", "").split())
    for label, phrase in _parsed(lexicon_folder() / "_sections.yaml").get(language, {}).items():
        book.add(label, phrase)
    return book


@cache
def prize_words(language: str) -> PhraseBook:
    book = PhraseBook({}, _body(language).get("endings", "").split())
    languages = _parsed(lexicon_folder() / "_prizes.yaml")
    for label, phrase in (*languages["any"].items(), *languages.get(language, {}).items()):
        book.add(str(label), phrase)
    return book


def _body(name: str) -> dict[str, Any]:
    """The words for ties, and in a file of their own, those for dates, rounds and byes."""
    paths = (lexicon_folder() / f"{name}.yaml", lexicon_folder() / "provisions" / f"{name}.yaml")
    return {key: value for path in paths if path.is_file() for key, value in _parsed(path).items()}


@cache
def _parsed(path: Path) -> dict[str, Any]:
    *_, body = yaml.load_all(path.read_bytes(), YamlLoader)
    return dict(body)


def _word_set(data: dict[str, Any], key: str) -> set[str]:
    return set(fold(data.get(key, "")).split())


def _phrase_book(sections: tuple[str, ...], *bodies: dict[str, Any]) -> PhraseBook:
    parts = {name: part for body in bodies for name, part in body.get("parts", {}).items()}
    book = PhraseBook(parts, bodies[-1].get("endings", "").split())
    for body in bodies:
        for section in sections:
            for name, phrases in body.get(section, {}).items():
                label = name if section in _UNVALUED_SECTIONS else f"{section}={name}"
                for phrase in [phrases] if isinstance(phrases, str) else phrases:
                    book.add(label, phrase)
    return book


def choose_lexicon(words: list[Word]) -> Lexicon | None:
    international = international_phrases()
    spelt = [word for word in words if len(word.text) > 1 and not word.is_number]
    borrowed = _borrowed(words)
    own = [w for w in spelt if not (w.is_code or international.knows(w.written))]
    telling = Counter(word.written for word in own if word.start not in borrowed)
    if not telling:
        return load_lexicon(LANGUAGE_OF_THE_CODES) if spelt else None

    frequent = frequent_words()
    counts = Counter(word.text for word in own if word.start not in borrowed)
    # A word of one letter tells too, unless it marks an item.
    counts.update(
        word.text
        for word, following in pairwise(words)
        if len(word.text) == 1 and word.written.islower() and word.gap == following.gap == " "
    )
    scores = {code: sum(counts[word] for word in common) for code, common in frequent.items()}
    best = max(scores.values())
    candidates = [code for code, score in scores.items() if score > best - _CLEAR_LEAD]

    folded = {word.written: word.text for word in own}

    def known(code: str, among: Iterable[tuple[str, int]]) -> int:
        lexicon = load_lexicon(code)
        return sum(n for word, n in among if lexicon.knows(word) or folded[word] in frequent[code])

    commonest = telling.most_common(_MOST_COMPARED)
    chosen = max(
        candidates, key=lambda c: (known(c, commonest) + scores[c] / 2, c == LANGUAGE_OF_THE_CODES)
    )
    variety = len(frequent[chosen] & counts.keys())
    names = len(own) - telling.total()
    fits = variety >= _CONVINCING_VARIETY or (
        known(chosen, telling.items()) + names >= _KNOWN_SHARE * len(own)
    )
    return load_lexicon(chosen) if fits else None


def _borrowed(words: list[Word]) -> set[int]:
    """Where the words of FIDE's English names start; any language may use them."""
    if len(words) > _SHORT:
        return set()
    matches = borrowed_names().matches(words, 0, len(words))
    return {word.start for start, stop, _ in matches for word in words[start:stop]}
