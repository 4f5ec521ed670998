"""One line of a prize clause as terms: places, amounts, things, and who may win them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache

from c07lint.model.frozen import frozen
from c07lint.prose.lexicon import load_lexicon, prize_words
from c07lint.prose.words import Word
from c07lint.text import fold

# Unlike the other readers, this one needs signs as words, and 1.500,50 as one number.
_WORD = re.compile(
    r"\d{1,3}(?:[.,'’]\d{3}(?!\d))+(?:[.,]\d\d(?!\d))?|\d{1,12}(?:[.,]\d\d?(?![\d.]))?"
    r"|(?:US|[RACS])?\$|[^\W\d_ºª°]+|[€£₽₹%<>≤≥+ºª°]"
)
_FIGURE = re.compile(r"(?P<whole>.*?)(?:[.,](?P<cents>\d\d?))?")
_DASH = re.compile(r"\.?\s*[-–—]\s*")
_SPACE = re.compile(r"[ \u00a0\u202f\u2009]")
_QUOTED = re.compile(r"[“„«\"]([^“”«»\"]{1,60})[”“»\"](?=\s*:)")
_DOLLARS = {"R$": "BRL", "US$": "USD"}
_LAST_PLACE = 40
_RATINGS, _YOUNG, _OLD = range(800, 2900), range(6, 26), range(40, 91)
_BEFORE_A_LIMIT = ("place", "best", "filler", "category")  # as in the French "1er -1600"
_LIMITS = ("under", "up-to", "over", "from", "born-from", "born-until")
# Of a phrase with several labels, the one that counts.
_WEAK = ("prize", "prizes", "and", "to", "generic", "filler")

WITH_RATING = ("with-unrated", "no-unrated")
FILTERS = ("rating", "years", "women", "men", "unrated", "age", "local", *WITH_RATING)
PRIZES = ("amount", "trophy", "thing")


@frozen
class Term:
    kind: str  # a label of the lexicon, "amount", "rating", "years", "number" or "unknown"
    text: str
    gap: str  # what stands before it
    labels: frozenset[str] = frozenset()
    places: range = range(0)
    amount: Fraction = Fraction(0)
    currency: str | None = None
    limits: tuple[tuple[str, int], ...] = ()  # a category's keys, or `age_below` and `age_from`


def terms_of(line: str, language: str, sections: Sequence[str] = ()) -> list[Term]:
    """`sections` are names that the document is known to give its events."""
    if quoted := _QUOTED.search(line):
        before = list(_labelled(line[: quoted.start()], language, ()))
        after = _ranges(list(_labelled(line[quoted.end() :], language, ())))
        if any(term.kind == "category" for term in before) and all(
            x.kind != "currency" for x in after
        ):
            return [*before, Term("name", quoted[1].strip(), " "), *after]
    terms = list(_labelled(line, language, sections))
    for step in (_names, _thousands, _currencies, _ranges, _bare_numbers):
        terms = step(terms)
    return terms


def _words(line: str) -> list[Word]:
    words, last = [], 0
    for match in _WORD.finditer(line):
        written = "º" if match[0] in "ª°" else match[0]
        words.append(Word(fold(written), written, *match.span(), line[last : match.start()]))
        last = match.end()
    return words


@lru_cache(maxsize=8)
def _longest_first(names: tuple[str, ...]) -> list[list[str]]:
    return sorted(([word.text for word in _words(name)] for name in names), key=len)[::-1]


def _labelled(line: str, language: str, sections: Sequence[str]) -> Iterator[Term]:
    words = _words(line)
    spelt = [_as_phrases_see(words, index, language) for index in range(len(words))]
    names = _longest_first(tuple(sections))
    index = 0
    while index < len(words):
        stop, labels = prize_words(language).longest(spelt, index, len(words))
        rest = [word.text for word in words[index : index + 12]]
        name = next((one for one in names if one and rest[: len(one)] == one), None)
        if name and index + len(name) >= stop:
            stop, labels = index + len(name), {"section"}
        term = _term(line, words[index:stop], spelt[index:stop], labels) if labels else None
        if term is None or (spelt[stop - 1].is_number and _is_money(words, stop, language, term)):
            stop = index + 1
            term = _term(line, words[index:stop], (), prize_words(language).labels(words[index]))
        assert term
        yield term
        index = stop


def _as_phrases_see(words: list[Word], index: int, language: str) -> Word:
    """ "The first three" has a number in it, and in "U1800 + U1600" the plus is no part of one."""
    word = words[index]
    if word.written == "+":
        stands_apart = word.gap and words[index + 1 :] and words[index + 1].gap
        return word if stands_apart else word._replace(written="PLUS")
    if word.written == "%":
        return word._replace(written="percent sign")
    if prize_words(language).knows(word.written):
        return word
    for label in load_lexicon(language).provisions.labels(word):
        if label.startswith("numeral="):
            number = label.partition("=")[2]
            return word._replace(text=number, written=number)
    return word


def _is_money(words: list[Word], stop: int, language: str, term: Term) -> bool:
    """As the figure in "Cup + 50 €" is, though "+ 50" could be an age."""
    after = words[stop : stop + 1]
    if not after or after[0].after_pause:
        return False
    if after[0].written == "%":
        return True
    is_currency = _currency(after[0].written, prize_words(language).labels(after[0]))
    leads = any(word.is_number and not word.after_pause for word in words[stop + 1 : stop + 2])
    return bool(is_currency) and not leads


def _currency(text: str, labels: set[str]) -> str | None:
    if text.endswith("$") or "currency" in labels:
        return _DOLLARS.get(text, text)
    return next((label for label in labels if label.isupper()), None)


def _term(line: str, words: list[Word], spelt: Sequence[Word], labels: set[str]) -> Term | None:
    """None if the phrase's number cannot be what the phrase says."""
    text = line[words[0].start : words[-1].end]
    term = Term("unknown", text, words[0].gap, frozenset(labels))
    if currency := _currency(text, labels):
        return replace(term, kind="currency", currency=currency)
    if not labels:
        if words[0].is_number:
            return replace(term, kind="number", amount=_figure(text))
        return replace(term, kind={"%": "other", "+": "and"}.get(text, "unknown"))
    kind = min(labels, key=lambda label: (_WEAK.index(label) if label in _WEAK else -1, label))
    if kind.isdecimal():
        return replace(term, kind="place", places=range(int(kind), int(kind) + 1))
    number = next((int(_figure(word.text)) for word in spelt if word.is_number), 0)
    if kind == "born-between":
        years = [int(_figure(word.text)) for word in spelt if word.is_number]
        limits = (("born_from", min(years)), ("born_until", max(years)))
        return (
            replace(term, kind="years", limits=limits)
            if 1900 < min(years) <= max(years) < 2100
            else None
        )
    if kind in ("place", "top"):
        places = range(1 if kind == "top" else number, number + 1)
        return replace(term, kind="place", places=places) if 0 < number <= _LAST_PLACE else None
    return _limit(term, kind, number) if kind in _LIMITS else replace(term, kind=kind)


def _limit(term: Term, kind: str, number: int) -> Term | None:
    is_upper = kind in ("under", "up-to")
    if kind.startswith("born"):
        limits = ((kind.replace("-", "_"), number),)
        return replace(term, kind="years", limits=limits) if 1900 < number < 2100 else None
    if number in _RATINGS:
        key = "rating_below" if is_upper else "rating_from"
        return replace(term, kind="rating", limits=((key, number + (kind in ("up-to", "over"))),))
    if number in (_YOUNG if is_upper else _OLD):
        key = "age_below" if is_upper else "age_from"
        return replace(term, kind="years", limits=((key, number),))
    return None


def _figure(text: str) -> Fraction:
    match = _FIGURE.fullmatch(text)
    assert match
    return Fraction(f"{int(re.sub(r'[^0-9]', '', match['whole'])[:15] or 0)}.{match['cents'] or 0}")


def _names(terms: list[Term]) -> list[Term]:
    """In "a trophy (Mayor's Shield)" the brackets hold its name."""
    if len(terms) > 1 and (at := next((i for i, one in enumerate(terms) if "(" in one.gap), 0)):
        inside = terms[at:]
        is_name = all(one.kind in ("unknown", "trophy", "thing", "filler") for one in inside)
        if terms[at - 1].kind == "trophy" and is_name and inside[0].text[0].isupper():
            name = "".join(one.gap + one.text for one in inside).partition("(")[2]
            return [*terms[: at - 1], replace(terms[at - 1], text=name)]
    return terms


def _thousands(terms: list[Term]) -> list[Term]:
    """Joins 1 500, but not 300 200, which may be two prizes."""
    joined: list[Term] = []
    for term in terms:
        last = joined[-1] if joined else None
        if (
            last
            and last.kind == term.kind == "number"
            and _SPACE.fullmatch(term.gap)
            and re.fullmatch(r"\d{3}([.,]\d\d)?", term.text)
            and (len(last.text) <= 2 or term.text.startswith("0"))
        ):
            amount = last.amount * 1000 + term.amount
            joined[-1] = replace(last, text=last.text + term.gap + term.text, amount=amount)
        else:
            joined.append(term)
    return joined


def _currencies(terms: list[Term]) -> list[Term]:
    """Each currency goes with one figure: the one after it, if figures have been led by theirs."""
    joined: list[Term] = []
    for index, term in enumerate(terms):
        last = joined[-1] if joined else None
        pair = (last.kind if last else None, term.kind)
        is_close = re.fullmatch(r"[.,]?[-–—]{0,2}\s*", term.gap)
        if last and is_close and pair == ("currency", "number"):
            joined[-1] = replace(last, kind="amount", amount=term.amount)
        elif last and is_close and pair == ("number", "currency"):
            after = terms[index + 1 : index + 3]
            leads = bool(after) and after[0].kind == "number" and not after[0].gap.strip()
            is_label = last.amount <= _LAST_PLACE or not (after and after[0].gap)
            # As in "1600-1799 € 50".
            is_label |= bool(
                joined[1:] and joined[-2].kind == "number" and _DASH.fullmatch(last.gap)
            )
            if leads and term.gap and is_label and after[-1].kind != "currency":
                joined.append(term)
            else:
                joined[-1] = replace(last, kind="amount", currency=term.currency)
        else:
            joined.append(term)
    return joined


def _ranges(terms: list[Term]) -> list[Term]:
    """Places with a full stop, 4th to 6th, and 1600-1799."""
    joined: list[Term] = []
    for index, term in enumerate(terms):
        after = terms[index + 1].gap if terms[index + 1 :] else ""
        is_small = (
            term.kind == "number" and term.text.isdecimal() and 0 < term.amount <= _LAST_PLACE
        )
        if is_small and (re.match(r"[.)](?!-\s)", after) or (index == 0 and len(term.text) < 3)):
            term = replace(term, kind="place", places=range(int(term.amount), int(term.amount) + 1))
        is_negative = term.kind == "number" and term.gap[-2:] in (" -", "(-")
        if (
            is_negative
            and term.amount >= _RATINGS.start
            and (not joined or joined[-1].kind in _BEFORE_A_LIMIT)
        ):
            term = _limit(replace(term, text=f"-{term.text}"), "under", int(term.amount)) or term
        has_word = len(joined) > 1 and joined[-1].kind == "to"
        first = joined[-1 - has_word] if joined else None
        is_linked = has_word or _DASH.fullmatch(term.gap)
        if first and (whole := _range(first, term, bool(is_linked))):
            text = first.text + (f" {joined[-1].text} " if has_word else term.gap) + term.text
            joined[-1 - has_word :] = [replace(whole, text=text)]
        else:
            joined.append(term)
    return joined


def _range(first: Term, last: Term, is_linked: bool) -> Term | None:
    if is_linked and first.kind == last.kind == "years" and first.limits[0][0] == last.limits[0][0]:
        return replace(first, kind="unknown")  # "U8-U14" does not name the groups between
    if is_linked and first.kind == "place":
        is_bare = last.kind == "number" and " " not in last.gap and last.amount <= _LAST_PLACE
        stop = int(last.amount) + 1 if is_bare else last.places.stop
        is_later = stop > first.places.stop
        return replace(first, places=range(first.places.start, stop)) if is_later else None
    low = dict(first.limits).get("rating_from", first.amount if first.kind == "number" else -1)
    is_bare = is_linked and last.kind == "number"
    high = last.amount if is_bare else dict(last.limits).get("rating_below", 0) - 1
    if low > high and is_bare:
        low, high = high, low

    if int(high) in _RATINGS and (low == 0 or int(low) in _RATINGS) and low < high:
        limits = (("rating_from", int(low)), ("rating_below", int(high) + 1))
        return replace(first, kind="rating", limits=limits[low == 0 :])
    return None


def _bare_numbers(terms: list[Term]) -> list[Term]:
    """A figure is money if it is in a series with money, as in 300/200/100 €."""
    terms = list(terms)
    for index in reversed(range(len(terms) - 1)):
        term, after = terms[index : index + 2]
        in_series = after.kind == "amount" and after.gap.strip(" .-–") in ("/", ",", "", ",-/")
        is_round = term.amount % 5 == 0 and after.gap.strip()
        # "Elo 1800 - 50 €" is a rating and its prize.
        is_near = after.amount <= term.amount <= 4 * after.amount
        if term.kind == "number" and in_series and is_round and is_near:
            terms[index] = replace(term, kind="amount")
    for index, term in enumerate(terms[1:], 1):
        before, rest = terms[index - 1], terms[index + 1 : index + 2]
        if term.kind != "number" or (rest and not set(rest[0].gap) & set(",;/-–|")):
            continue
        in_series = before.kind == "amount" and term.amount <= before.amount
        is_labelled = before.kind in ("place", "prize", *FILTERS) and set(term.gap) & set(":=")
        if in_series or is_labelled or (before.kind == "place" and term.amount > _LAST_PLACE):
            terms[index] = replace(term, kind="amount")
    return terms
