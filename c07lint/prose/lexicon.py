"""One language's words, read from `data/lexicon/LANG.yaml`."""

from dataclasses import dataclass
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import Any

import yaml

from c07lint.prose.phrases import PhraseBook
from c07lint.prose.words import Word
from c07lint.resources import YamlLoader, folder
from c07lint.text import fold

_INTERNATIONAL = "_international"
LANGUAGE_OF_THE_CODES = "en"

# Sections that map a value to its phrases. A match has the section and the value as concepts.
VALUED_SECTIONS = ("proper", "described", "everyday", "modifier", "month")
_PROVISION_SECTIONS = ("provisions", "numeral")
_BORROWED_SECTIONS = ("proper", "described", "modifier")
_UNVALUED_SECTIONS = ("concepts", "provisions")


@dataclass(frozen=True)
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


def _body(name: str) -> dict[str, Any]:
    return _parsed(lexicon_folder() / f"{name}.yaml")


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
