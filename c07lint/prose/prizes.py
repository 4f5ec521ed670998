"""Reads a prize clause for a draft. What could be misread is left unread, and quoted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import chain, groupby, pairwise, product

from c07lint.model.frozen import frozen
from c07lint.model.prizes import Prize
from c07lint.model.span import Prose
from c07lint.prose.lexicon import load_lexicon
from c07lint.prose.passage import Passage
from c07lint.prose.prize_clause import Line, clause_lines, has
from c07lint.prose.prize_terms import FILTERS, PRIZES, WITH_RATING, Term, terms_of
from c07lint.prose.words import split_words
from c07lint.text import fold

_NAMING = ("place", "best", "main", "section", *FILTERS)
_DOUBTFUL = ("unknown", "number", "other", "fee", "total")
_FLAGS: dict[str, tuple[str, str | bool]] = {
    "women": ("sex", "f"),
    "men": ("sex", "m"),
    "unrated": ("unrated", True),
    "with-unrated": ("unrated", True),
    "no-unrated": ("unrated", False),
}


@frozen
class Group:
    """Those who compete for one list of prizes. With no name, everybody."""

    name: str = field(default="", compare=False)
    filters: tuple[tuple[str, int | str | bool], ...] = ()
    vague: str = ""  # its words that only the organiser can turn into a filter, such as "local"


@dataclass(slots=True)
class Offer:
    """The prizes of one section, by group and place."""

    name: str | None
    prizes: dict[Group, dict[int, Prize]] = field(default_factory=dict)
    trophies: dict[Group, dict[int, Prize]] = field(default_factory=dict)
    currency: str | None = None
    lines: dict[str, set[tuple[Group, int]]] = field(default_factory=dict)  # and what each gave


@dataclass(slots=True)
class Clause:
    offers: dict[frozenset[str], Offer] = field(default_factory=dict)  # by `section_key`
    rules: dict[str, str | int | Fraction] = field(default_factory=dict)  # by the keys of `prizes`
    on_sharing: set[str] = field(default_factory=set)  # the lines that name a method
    unread: list[tuple[frozenset[str], str]] = field(default_factory=list)


@frozen
class _Context:
    """Whose prizes a bare "2nd: 50 €" continues."""

    section: Term | None = None
    groups: tuple[Group, ...] = (Group(),)  # none after a heading that was not understood


def read_prizes(prose: Prose, language: str, sections: Sequence[str] = ()) -> Clause:
    passage = Passage(prose, split_words(prose.text), load_lexicon(language))
    reader = _Reader(language)
    for line in clause_lines(passage, sections):
        reader.read(line)
    return reader.clause


def section_key(name: str, language: str) -> frozenset[str]:
    """The same for "Group A" and "the A section"."""
    words = [word.written for word in split_words(name)]
    own = [word for word in words if not has(terms_of(word, language), "generic")]
    return frozenset(map(fold, own or words))


class _Reader:
    def __init__(self, language: str) -> None:
        self.clause = Clause()
        self._language = language
        self._context = _Context()
        self._under: Term | None = None
        self._header: list[list[Term]] = []
        self._columns: dict[int, _Context] = {}
        self._waiting: list[Term] = []  # a place alone on its line, whose prize may be on the next

    def read(self, line: Line) -> None:
        terms = line.terms
        if line.opens or line.under != self._under:
            self._context, self._under = _Context(line.under), line.under
        if line.opens or len(line.cells) == 1:
            self._header, self._columns = [], {}
        waiting, self._waiting = self._waiting, []
        cells = _with_amounts(line.cells) if self._header else line.cells
        if line.is_on_sharing and not has(terms, "number", "place", *PRIZES):
            self.clause.on_sharing.add(line.text)
        if rule := _rule(terms):
            key, value = rule
            if self.clause.rules.setdefault(key, value) != value:
                self.clause.unread.append((self._key(self._context), line.text))
            return
        if not any(has(cell, *PRIZES) for cell in cells):
            is_read = self._heading(line)
        elif self._header or sum(has(cell, "amount") for cell in cells) > 1:
            is_read = self._row(line, cells)
        else:
            lead = [] if has(terms, *_NAMING) else waiting
            is_read, self._context = self._sentence(line, [*lead, *terms], self._context)
        is_of_note = has(terms, "prize", "prizes", *_NAMING) or "%" in line.text
        if not is_read and (has(terms, *PRIZES) or (line.is_inside and is_of_note)):
            self.clause.unread.append((self._key(self._context), line.text))

    def _key(self, context: _Context) -> frozenset[str]:
        return section_key(context.section.text if context.section else "", self._language)

    def _heading(self, line: Line) -> bool:
        """A line with no prize may say whose the next ones are."""
        terms = _unnumbered(line.terms)
        if not line.is_inside:
            return False
        if name := next((term.text for term in terms if term.kind == "name"), None):
            self._context = _Context(self._context.section, (_named(name, terms, self._language),))
            return not has(terms, *_DOUBTFUL)
        is_plain = has(terms, "prize") and not has(terms, *_DOUBTFUL)
        if is_plain and not (self._context.groups or self.clause.offers):
            self._context = _Context(self._context.section)  # the list begins here
        if len(line.cells) > 1 and not self._header and not has(terms, "other", "fee"):
            self._header = line.cells
            return True
        if has(terms, "place") and not has(terms, "prizes"):
            self._waiting = terms
            return False
        is_short = len(terms) <= 6 and not line.text.endswith(".") and not line.is_bullet
        if not has(terms, *_DOUBTFUL):
            named = has(terms, *_NAMING)
            self._context = _turned(self._context, terms) if named else self._context
            return True
        # "Prizes of the spring festival" leads to the main list, unless that has been given.
        is_general = has(terms, "prizes", "total") and not has(terms, "other", "fee", *_NAMING)
        if is_general and self._key(self._context) not in self.clause.offers:
            return line.opens and not has(terms, "number")
        if line.text.endswith(":") or (is_short and not has(terms, "number")):
            section = next((term for term in terms if term.kind == "section"), None)
            is_section = section and not has(terms, "other", "fee", *FILTERS)
            self.clause.unread.append((self._key(self._context), line.text))
            self._context = _Context(
                section or self._context.section, (Group(),) if is_section else ()
            )
        return False

    def _row(self, line: Line, cells: list[list[Term]]) -> bool:
        """Each prize is named by the cells to its left, and by the head of its column."""
        if self._header and len(self._header) == len(cells) - 1:
            self._header = [[], *self._header]  # the empty corner was dropped
        if self._header and len(self._header) != len(cells) and not has(line.terms, *FILTERS):
            return False
        header = self._header if len(self._header) == len(cells) else [[] for _ in cells]
        if len(self._header) > len(cells) and has([*chain(*self._header)], "place"):
            # A short row of a table of places fills its first columns.
            header = self._header[: len(cells)]
        left: list[Term] = []
        is_read, follows_prize = True, False
        if not any(has(head, *_NAMING) for head in header) and not any(
            has(cell, *_NAMING) for cell in cells[1:]
        ):
            is_read, self._context = self._sentence(line, [*chain(*cells)], self._context)
            return is_read and not any(has(head, "fee") for head in header)
        for column, (head, cell) in enumerate(zip(header, cells, strict=True)):
            if not has(cell, *PRIZES):
                if cell:
                    named = [term for term in head if term.kind in _NAMING and term.kind != "place"]
                    left = [*([] if follows_prize else left), *named, *cell]
                    follows_prize = False
                continue
            follows_prize = True
            unit = next((term.currency for term in (*head, *header[0]) if term.currency), None)
            own = [replace(term, currency=term.currency or unit) for term in cell]
            naming = [replace(term, gap=" ") for term in head if term.kind != "currency"]
            context = self._columns.get(column, self._context)
            terms = [*naming, *left, *own] if has(left, "place") else [*left, *naming, *own]
            done, self._columns[column] = self._sentence(line, terms, context)
            is_read &= done
        return is_read

    def _sentence(self, line: Line, terms: list[Term], context: _Context) -> tuple[bool, _Context]:
        """Whether all of it was read, and the context for the next line."""
        if has(terms, "fee") or has([*chain(*self._header)], "fee"):
            return False, context
        parts, is_read = _parts(_unnumbered(terms))
        following = None
        for head, prizes in parts:
            if has(head, "total") and not has(head, "place", *FILTERS):
                context = _turned(context, head) if has(head, "section") else context
                is_read &= sum(term.kind == "amount" for term in prizes) < 2
                continue
            is_doubtful = has(head, *_DOUBTFUL)
            own = replace(context, groups=()) if is_doubtful else _turned(context, head)
            is_read &= self._add(line, own, head, prizes)
            # "Best woman: 50 €" is complete, whereas "Women: 1st 50 €" may go on.
            if has(head, "place", "section") or has(terms, "receives"):
                context = own
            following = following or context
        return is_read, following or context

    def _add(self, line: Line, context: _Context, head: list[Term], prizes: list[Term]) -> bool:
        money = [term for term in prizes if term.kind == "amount"]
        places = [place for term in head for place in term.places]
        is_named = has(head, "main", "section", "prizes", *FILTERS) or context.groups != (Group(),)
        is_named |= line.is_inside and all(a.amount > b.amount for a, b in pairwise(money))
        if not places and is_named and (len(money) > 1 or context.groups != (Group(),)):
            places = list(range(1, max(len(money), 1) + 1))
        if not (places and context.groups) or len(set(places)) < len(places):
            return False
        is_each = has([*head, *prizes], "each")
        if len(money) not in (0, 1, len(places)) or not all(term.amount for term in money):
            return False
        if not is_each and len(money) == len(context.groups) > 1:
            return False  # one each, or all for each?
        if not is_each and len(money) == 1 and len(places) > 1 and places[0] == 1:
            return False  # each, or between them?
        offer = Offer(context.section.text if context.section else None)
        offer = self.clause.offers.get(self._key(context), offer)
        currencies = {term.currency for term in money} | {offer.currency}
        if len(currencies - {None}) > 1:
            return False
        things = [_capital(term.text) for term in prizes if term.kind == "thing"]
        cups = [_capital(term.text) for term in prizes if term.kind == "trophy"]
        values: list[Prize] = [*(term.amount for term in money)] or [*things[:1]]
        new = dict(zip(places, values * len(places), strict=False))
        # In "100 € and a cup, 50 €" it is not said who else has one.
        trophies: dict[int, Prize] = (
            dict.fromkeys(places, cups[0]) if cups and not money[1:] else {}
        )
        changes = [(offer.prizes, new), (offer.trophies, trophies)]
        for lists, given in changes:
            for group in context.groups:
                if any(lists.get(group, {}).get(at, one) != one for at, one in given.items()):
                    return False
        for lists, given in changes:
            for group in context.groups if given else ():
                lists.setdefault(group, {}).update(given)
        offer.currency = next(filter(None, currencies), None)
        offer.lines.setdefault(line.text, set()).update(product(context.groups, places))
        self.clause.offers[self._key(context)] = offer
        return len(things) + len(cups) == bool(trophies) + bool(things and not money)


def _rule(terms: list[Term]) -> tuple[str, str | int | Fraction] | None:
    """A key of `prizes` that says how they are given out."""
    figures = [term for term in terms if term.kind in ("amount", "number", "place")]
    if has(terms, "uscf"):
        return "split", "uscf"
    if len(figures) == 1 and has(terms, "minimum") and figures[0].amount:
        return "minimum", figures[0].amount
    if len(figures) == 1 and has(terms, "shared-to") and figures[0].places:
        return "shared_to", figures[0].places[-1]
    if has(terms, "one-prize", "several-prizes") and not has(terms, "amount", "trophy"):
        return "one_per_player", has(terms, "one-prize")
    return None


def _with_amounts(cells: list[list[Term]]) -> list[list[Term]]:
    """Under a header, a figure alone in a later cell is money."""
    return [
        [replace(cell[0], kind="amount", places=range(0))]
        if column and len(cell) == 1 and cell[0].amount >= 10 and not cell[0].limits
        else cell
        for column, cell in enumerate(cells)
    ]


def _unnumbered(terms: list[Term]) -> list[Term]:
    """Without the number of the clause or item, as in "7. Prizes" or "2. Best woman"."""
    if len(terms) < 2 or terms[0].kind != "place" or not terms[0].text.isdecimal():
        return terms
    second = terms[1]
    is_own = second.kind == "place" and set(second.gap) & set("/,")
    is_number = has([second], "prizes", "best", "total", "place", "main") and not is_own
    return terms[1:] if is_number else terms


def _parts(terms: list[Term]) -> tuple[list[tuple[list[Term], list[Term]]], bool]:
    """Each run of prizes with the words that say whose it is, and whether no word is left over."""
    runs: list[list[Term]] = [[]]
    for is_prize, run in groupby(terms, key=lambda term: term.kind in PRIZES):
        found = list(run)
        is_link = all(term.kind in ("and", "filler", "each", "prize") for term in found)
        if runs[1:] and len(runs) % 2 == 0 and (is_prize or is_link):
            runs[-1] += found
        elif is_prize or runs[1:]:
            runs.append(found)
        else:
            runs[0] = found
    heads, prizes = runs[::2], runs[1::2]
    tail = heads[len(prizes)] if len(heads) > len(prizes) else []
    if has(tail, *_NAMING) and not has(heads[0], "place", "best", "total", *FILTERS):
        # "100 € for the winner, 50 € for the best woman"
        lead = [term for term in heads[0] if term.kind in ("section", "other")]
        return [([*lead, *head], own) for head, own in zip(heads[1:], prizes, strict=True)], True
    parts = [(_without_lead_in(head), own) for head, own in zip(heads, prizes, strict=False)]
    is_about_it = has(tail, "other", *_NAMING) or (
        has(tail, *_DOUBTFUL) and not has(parts[-1][0], "prizes", *_NAMING)
    )
    if is_about_it and not set(tail[0].gap) & set(",;"):
        parts.pop()  # "1st 100 € among the juniors"
    return parts, not has(tail, *_DOUBTFUL, *_NAMING)


def _without_lead_in(head: list[Term]) -> list[Term]:
    """In "Besides the title, the winner receives", the first words do not say who wins."""
    first = next((at for at, term in enumerate(head) if term.kind in _NAMING), 0)
    is_sentence = has(head, "receives") and not any(":" in term.gap for term in head)
    if is_sentence and not has(head[:first], "other", "total", "number"):
        return head[first:]
    return head


def _turned(context: _Context, head: list[Term]) -> _Context:
    section = next((term for term in head if term.kind == "section"), None)
    after = head[head.index(section) + 1 :] if section else []
    # In "Minor (U1600)" the limit is for entering the section.
    if has(head, *FILTERS) and not (after and "(" in after[0].gap):
        return _Context(section or context.section, tuple(_groups(head)))
    if section or has(head, "main"):
        return _Context(section or context.section)
    return context


def _named(name: str, terms: list[Term], language: str) -> Group:
    """In "Category “Juniors”: girls; born in 2010 or later", all the filters combine."""
    said = terms if has(terms, *FILTERS) else [*terms, *terms_of(name, language)]
    groups = list(_groups(said))
    is_vague = has(said, *_DOUBTFUL) or not groups or any(one.vague for one in groups)
    filters = tuple(sorted({pair for one in groups for pair in one.filters}))
    return Group(name, filters, name if is_vague else "")


def _groups(head: list[Term]) -> Iterator[Group]:
    """ "Girls U12" is one group, "women and seniors" two, and "girls U10, U12" two of girls."""
    runs: list[list[Term]] = []
    is_apart = True
    for term in head:
        is_apart |= term.kind == "and" or bool(set(term.gap) & set(",;/"))
        if term.kind not in FILTERS:
            continue
        is_apart &= not (runs and term.kind in WITH_RATING)
        said = [] if is_apart else [key for one in runs[-1] for key in _keys(one)]
        if is_apart or set(said) & set(_keys(term)):
            shared = runs[-1][:-1] if runs and runs[-1][-1].kind == term.kind else []
            runs.append([one for one in shared if one.kind != term.kind])
        runs[-1].append(term)
        is_apart = False
    for run in runs:
        filters = [limit for term in run for limit in term.limits]
        flags = [_FLAGS[term.kind] for term in run if term.kind in _FLAGS]
        open_kinds = ("local",) if has(run, "years") else ("local", "age")
        vague = " ".join(fold(term.text)[:5] for term in run if term.kind in open_kinds)
        name = " ".join(term.text for term in run)
        yield Group(_capital(name), tuple(sorted([*filters, *flags])), vague)


def _capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def _keys(term: Term) -> list[str]:
    return [key for key, _ in term.limits] or [term.kind]
