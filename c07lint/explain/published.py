"""The published place and figures beside the working, wherever they are not the computed ones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from c07lint.explain.criteria import definition, keys, passed_over, points_section, tiebreak_section
from c07lint.explain.narrator import Narrator
from c07lint.explain.values import value_blocks
from c07lint.model.explanation import Block, Column, Grid, Paragraph, Section
from c07lint.model.sheet import Heading, Pair, Row
from c07lint.model.tiebreak import Tiebreak
from c07lint.sentences import say
from c07lint.text import ordinal
from c07lint.tiebreak import compute
from c07lint.tiebreak.ranking import Ranking


class Difference(NamedTuple):
    """A figure that the table of standings marks."""

    number: int
    heading: Heading
    tiebreak: Tiebreak | None  # None for the score
    pair: Pair


class Beside(NamedTuple):
    """What is published of those who are explained."""

    rows: Sequence[Row] = ()
    differences: Sequence[Difference] = ()
    order_checked: bool = True


def published_summary(narrator: Narrator, ranking: Ranking, beside: Beside) -> Iterator[str]:
    for row in beside.rows:
        name = narrator.name(row.number)
        if row.rank.published:
            yield from _place(name, ranking, row, beside.order_checked)
        if own := [one.heading.name for one in beside.differences if one.number == row.number]:
            yield say("published.figures", name=name, figures=own)


def _place(name: str, ranking: Ranking, row: Row, checked: bool) -> Iterator[str]:
    published, first = int(row.rank.published), ranking.ranks[row.number]
    level = sum(place == first for place in ranking.ranks.values())
    computed = f"{'joint ' * (level > 1)}{ordinal(first)}"
    if row.rank.mark:
        case: str = row.rank.mark
        # A table of one class has its own places, and the mark goes by those.
        computed = " to ".join(ordinal(int(one)) for one in row.rank.computed.split("\N{EN DASH}"))
    elif published == first:
        return
    elif first < published < first + level:
        case = "open"
    elif not checked or passed_over(ranking, [row.number]):
        case = "unchecked"
    else:
        case = "allowed"
    yield say(f"published.place.{case}", name=name, published=published, computed=computed)


def published_section(narrator: Narrator, beside: Beside) -> Iterator[Section]:
    blocks: list[Block] = []
    for row in beside.rows:
        figures = [
            ("Place", row.rank),
            *((d.heading.name, d.pair) for d in beside.differences if d.number == row.number),
            ("Prize", row.prize),
        ]
        rows = [(name, one.published, one.computed) for name, one in figures if one and one.mark]
        columns = (narrator.name(row.number), "Published", "Recomputed")
        if rows:
            headed = tuple(Column(text, at > 0) for at, text in enumerate(columns))
            blocks.append(Grid(headed, tuple(rows)))
    if blocks:
        yield Section(say("published.heading"), tuple(blocks))


def with_differences(
    narrator: Narrator, ranking: Ranking, workings: Sequence[Section], beside: Beside
) -> list[Section]:
    """The workings, and one for each marked figure that the place alone does not call for."""
    sections = {one.tiebreak: one for one in workings}
    by_key: dict[str | None, list[Difference]] = {}
    for one in beside.differences:
        by_key.setdefault(one.heading.key if one.tiebreak else None, []).append(one)
    listed = keys(ranking)
    for key, differences in by_key.items():
        _, heading, tiebreak, _ = differences[0]
        numbers = [one.number for one in differences]
        if key in sections:
            section = sections[key]
        elif tiebreak is None:
            section = points_section(narrator, ranking, numbers, named=len(beside.rows) > 1)
        elif key in listed:
            focus = [row.number for row in beside.rows]
            section = tiebreak_section(narrator, ranking, listed.index(key), focus)
        else:
            code = "" if tiebreak.plain_name else f" ({key})"
            title = say("published.outside", name=f"{heading.name}{code}")
            note = Paragraph(say("published.outside-note"))
            section = Section(title, (*definition(narrator, tiebreak), note), key)
        more = [block for one in differences for block in _against(narrator, one, key in listed)]
        sections[key] = replace(section, blocks=(*section.blocks, *more))
    return list(sections.values())


def _against(narrator: Narrator, one: Difference, listed: bool) -> Iterator[Block]:
    """The published figure, after whatever working its section still lacks."""
    name, ledger = narrator.name(one.number), narrator.ledger
    if one.tiebreak and compute.obstacle(ledger, one.tiebreak):
        yield Paragraph(say("published.known", name=name))
        any_rating = ledger.under(replace(ledger.switches, unrated=0))
        yield from value_blocks(replace(narrator, ledger=any_rating), one.tiebreak, one.number)
    elif one.tiebreak and not listed:
        yield Paragraph(f"For {narrator.label(one.number)}:")
        yield from value_blocks(narrator, one.tiebreak, one.number)
    published, computed = one.pair.published, one.pair.computed
    yield Paragraph(
        say(f"published.value.{one.pair.mark}", name=name, published=published, computed=computed)
    )
