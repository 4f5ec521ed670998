"""Which lexicon fits a text."""

from collections import Counter
from itertools import pairwise

from c07lint.prose.lexicon import (
    LANGUAGE_OF_THE_CODES,
    Lexicon,
    borrowed_names,
    frequent_words,
    international_phrases,
    load_lexicon,
)
from c07lint.prose.words import Word

_KNOWN_SHARE = 0.4
# So many different frequent words mean real sentences, however many names stand around them.
_CONVINCING_VARIETY = 20
_CLEAR_LEAD = 3  # frequent words; with less, the whole lexicons are asked
_SHORT = 400  # words; in a longer text, borrowed names cannot tip the balance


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

    def known(code: str) -> int:
        lexicon = load_lexicon(code)
        folded = {word.written: word.text for word in own}
        return sum(
            n
            for word, n in telling.items()
            if lexicon.knows(word) or folded[word] in frequent[code]
        )

    chosen = max(candidates, key=lambda c: (known(c) + scores[c] / 2, c == LANGUAGE_OF_THE_CODES))
    variety = len(frequent[chosen] & counts.keys())
    names = len(own) - telling.total()
    fits = variety >= _CONVINCING_VARIETY or known(chosen) + names >= _KNOWN_SHARE * len(own)
    return load_lexicon(chosen) if fits else None


def _borrowed(words: list[Word]) -> set[int]:
    """Where the words of FIDE's English names start; any language may use them."""
    if len(words) > _SHORT:
        return set()
    matches = borrowed_names().matches(words, 0, len(words))
    return {word.start for start, stop, _ in matches for word in words[start:stop]}
