"""The lexicons' phrase notation, compiled into one automaton over words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache

from c07lint.prose.words import Word
from c07lint.text import closest, fold

_SYMBOL = re.compile(r"[()\[\]|]|[^\s()\[\]|]+")
_CLOSING = {"(": ")", "[": "]"}
_ANY_WORD, _ANY_NUMBER = "_", "%"
_LIKENESS = 0.78

# A word, or a choice between sequences; an optional part has an empty sequence.
_Term = str | list[list["_Term"]]
_Labels = frozenset[str]


@dataclass(eq=False, slots=True)
class _State:
    steps: dict[str, list["_State"]] = field(default_factory=dict)
    labels: set[str] = field(default_factory=set)

    def absorb(self, other: "_State") -> None:
        self.labels |= other.labels
        for key, targets in other.steps.items():
            self.steps.setdefault(key, []).extend(targets)


def _step(states: frozenset[_State], keys: tuple[str, ...]) -> tuple[frozenset[_State], _Labels]:
    """Where a word with these keys leads, and the labels of the phrases that end there."""
    reached = frozenset(to for state in states for key in keys for to in state.steps.get(key, ()))
    return reached, frozenset(label for state in reached for label in state.labels)


class PhraseBook:
    """Phrases with their labels. The notation is described in docs/languages.md."""

    def __init__(self, parts: Mapping[str, str], endings: Sequence[str]) -> None:
        self._parts = parts
        self._endings = ["", *map(fold, endings)]
        self._start = _State()
        self._keys: set[str] = set()
        self._inner_stems: set[str] = set()
        self._often_misspelt: set[str] = set()
        self._first = frozenset({self._start})
        self._keys_of = lru_cache(maxsize=50_000)(self._find_keys)
        self._step = lru_cache(maxsize=50_000)(_step)

    def add(self, label: str, phrase: str) -> None:
        choice = self._parse(iter(_SYMBOL.findall(phrase)), None)
        self._start.absorb(self._compile(choice, _State(labels={label})))

    def labels(self, word: Word) -> set[str]:
        """Of the phrases that are this one word."""
        return self.longest([word], 0, 1)[1]

    def knows(self, written: str) -> bool:
        return len(self._keys_of(written)) > 1

    def matches(self, words: Sequence[Word], first: int, end: int) -> list[tuple[int, int, str]]:
        """Start, end and label of each phrase that does not lie inside a longer one."""
        found: list[tuple[int, int, str]] = []
        covered = first
        for start in range(first, end):
            stop, labels = self.longest(words, start, end)
            if labels and stop > covered:
                found.extend((start, stop, label) for label in sorted(labels))
                covered = stop
        return found

    def longest(self, words: Sequence[Word], start: int, end: int) -> tuple[int, set[str]]:
        best: tuple[int, _Labels] = (start, frozenset())
        states = self._first
        for index in range(start, end):
            if index > start and words[index].after_pause:
                if words[index].gap.strip() != ",":
                    break
                states, _ = self._step(states, (",",))
            states, labels = self._step(states, self._keys_of(words[index].written))
            if not states:
                break
            if labels:
                best = (index + 1, labels)
        return best[0], set(best[1])

    def _find_keys(self, written: str) -> tuple[str, ...]:
        """Every way in which the phrases spell this word."""
        text = fold(written[:60])
        keys = {text, written, _ANY_NUMBER if text[:1].isdecimal() else text}
        keys.update(f"{text[:length]}*" for length in range(1, len(text) + 1))
        keys.update(f"{text.removesuffix(ending)}+" for ending in self._endings)
        keys.update(f"*{stem}*" for stem in self._inner_stems if stem in text)
        alike = [word for word in self._often_misspelt if word[0] == text[:1]]
        if alike and (meant := closest(text, alike, _LIKENESS)):
            keys.add(f"~{meant}")
        return (_ANY_WORD, *(keys & self._keys))

    def _parse(self, symbols: Iterator[str], closing: str | None) -> list[list[_Term]]:
        choice: list[list[_Term]] = [[]]
        for symbol in symbols:
            if symbol == closing:
                return [*choice, []] if closing == "]" else choice
            if symbol == "|":
                choice.append([])
            elif symbol in _CLOSING:
                choice[-1].append(self._parse(symbols, _CLOSING[symbol]))
            elif symbol in _CLOSING.values():
                raise ValueError(f"a phrase has a stray {symbol}")
            elif symbol.startswith("$"):
                part = _SYMBOL.findall(self._parts[symbol[1:]])
                choice[-1].append(self._parse(iter(part), None))
            else:
                choice[-1].append(self._register(symbol))
        if closing:
            raise ValueError(f"a phrase lacks its {closing}")
        return choice

    def _register(self, symbol: str) -> str:
        key = symbol if symbol.isupper() else fold(symbol)
        if key.startswith("*"):
            self._inner_stems.add(key.strip("*"))
        elif key.startswith("~"):
            self._often_misspelt.add(key[1:])
        self._keys.add(key)
        return key

    def _compile(self, term: _Term, following: _State) -> _State:
        if isinstance(term, str):
            return _State({term: [following]})
        start = _State()
        for sequence in term:
            state = following
            for inner in reversed(sequence):
                state = self._compile(inner, state)
            start.absorb(state)
        return start
