"""One section of an account: the points, or one tie-break of the list."""

from collections.abc import Iterator, Sequence

from c07lint.explain.groups import group_blocks, shortened
from c07lint.explain.narrator import Narrator, numbered_in
from c07lint.explain.rounds import arithmetic, result_meanings, rounds_grid
from c07lint.explain.values import value_blocks
from c07lint.model.explanation import Block, Column, Equation, Paragraph, Section
from c07lint.model.tiebreak import Tiebreak
from c07lint.text import capital, count, figure, ordinal
from c07lint.tiebreak import compute
from c07lint.tiebreak.codes import tiebreak_named
from c07lint.tiebreak.groups import Group, places
from c07lint.tiebreak.lists import keys_of
from c07lint.tiebreak.ranking import Applied, Ranking


def points_section(
    narrator: Narrator, ranking: Ranking, focus: Sequence[int], named: bool = False
) -> Section:
    blocks: list[Block] = []
    heading, ledger = capital(narrator.points()), narrator.ledger
    for number in focus:
        working = compute.working(ledger, tiebreak_named("PTS"), number)
        blocks += _whose(narrator, number, named or len(focus) > 1)
        blocks.append(rounds_grid(narrator, number, working, heading=heading))
        blocks += result_meanings(narrator, number)
        blocks.append(Equation(heading, arithmetic(working)))
        if ranking.points[number] != working.exact:
            label = "With the bonus or penalty in the results file"
            blocks.append(Equation(label, figure(ranking.points[number])))
    return Section(heading, tuple(blocks))


def tiebreak_section(
    narrator: Narrator, ranking: Ranking, index: int, focus: Sequence[int]
) -> Section:
    """The working for one participant, or for two."""
    applied, key = ranking.applied[index], keys(ranking)[index]
    tiebreak = applied.tiebreak
    blocks = [*definition(narrator, tiebreak), *_working(narrator, ranking, index, focus)]
    code = "" if tiebreak.own_name or tiebreak.plain_name else f" ({key})"
    return Section(f"Tie-break {index + 1}: {tiebreak.name}{code}", tuple(blocks), key)


def keys(ranking: Ranking) -> list[str]:
    return keys_of([one.tiebreak for one in ranking.applied])


def reached(applied: Applied, number: int) -> tuple[Group, list[Group]] | None:
    """The tied group that brought this participant to a tie-break, and what became of it."""
    return next((outcome for outcome in applied.outcomes if number in outcome[0]), None)


def passed_over(ranking: Ranking, focus: Sequence[int]) -> list[Applied]:
    """The tie-breaks without values that the tie of one, or between two, came to."""
    if ranking.apart_on_points(focus):
        return []
    if len(focus) > 1:
        settled = ranking.separated_by(*focus)
    else:
        settled = (ranking.decided_by(*focus) or 0) if list(focus) in ranking.groups else None
    found = []
    for one in ranking.applied[:settled]:
        if one.obstacle:
            found.append(one)
            if not one.obstacle.dropped:
                break
    return found


def value_in_words(applied: Applied, number: int) -> str:
    value = applied.value(number)
    if applied.obstacle:
        return "dropped" if applied.obstacle.dropped else "not computed"
    if not applied.tiebreak.kind.orders_group:
        return "no value" if value is None else figure(value)
    outcome = reached(applied, number)
    if outcome is None:
        return "not used"
    return "level" if value is None else f"{ordinal(int(value))} of {len(outcome[0])}"


def definition(narrator: Narrator, tiebreak: Tiebreak) -> Iterator[Paragraph]:
    kind, edition = tiebreak.kind, narrator.edition.name
    rulebook, _, article = (kind.article or "").partition(" ")
    cite = narrator.cite(article) if rulebook == "C.07" else f" ({kind.article})" * bool(rulebook)
    text = f"{kind.definition.removesuffix('.')}{cite}."
    if own := narrator.definitions.get(tiebreak.code):
        text += f' They say: "{own.strip()}"'
    if tiebreak.reverse:
        text += f" This event reverses that: the {_better(tiebreak)} ranks higher."
    if rulebook == "C.07" and kind.since and not numbered_in(edition, article):
        text += f" C.07 has it only from the {kind.since} edition."
    yield Paragraph(text)
    if kind.unconfirmed:
        doubt = kind.unconfirmed.removesuffix(".")
        yield Paragraph(f"Not confirmed from the rulebook itself: {doubt}.")


def _better(tiebreak: Tiebreak) -> str:
    return "lower" if tiebreak.lowest_first else "higher"


def _working(
    narrator: Narrator, ranking: Ranking, index: int, focus: Sequence[int]
) -> Iterator[Block]:
    applied = ranking.applied[index]
    tiebreak, outcome = applied.tiebreak, reached(applied, focus[0])
    if obstacle := applied.obstacle:
        sequel = (
            "It is dropped from the list. If a rating for the unrated was announced, give it "
            "with --unrated or as `unrated` in the regulations."
            if obstacle.dropped
            else "Any tie that reaches it is left for the arbiter to settle."
        )
        yield Paragraph(f"There is no value, because {obstacle.reason}. {sequel}")
        return
    if not tiebreak.kind.orders_group:
        for number in focus:
            yield from _whose(narrator, number, len(focus) > 1)
            yield from value_blocks(narrator, tiebreak, number)
    if outcome is None or not set(focus) <= set(outcome[0]):
        yield Paragraph(_why_unused(narrator, ranking, focus))
        return
    group, parts = outcome
    if tiebreak.kind.orders_group:
        size = count(len(group), narrator.participant)
        yield Paragraph(f"{size} were level at this point: {narrator.names(sorted(group))}.")
        yield from group_blocks(narrator, tiebreak, group, focus)
    elif not compute.applies_to(applied.ledger, tiebreak, group):
        yield Paragraph(
            f"It was not used, since the tied teams differ in game points{narrator.cite('12.1')}."
        )
        return
    elif len(focus) == 1 and len(parts) > 1:
        yield from _rivals(narrator, applied, parts, focus)
    yield Paragraph(_verdict(narrator, applied, parts, focus))


def _whose(narrator: Narrator, number: int, named: bool) -> Iterator[Paragraph]:
    if named:
        yield Paragraph(f"For {narrator.label(number)}:")


def _why_unused(narrator: Narrator, ranking: Ranking, focus: Sequence[int]) -> str:
    for one in passed_over(ranking, focus):
        if one.obstacle and not one.obstacle.dropped:
            return f"It was not used, since {one.tiebreak.name} comes first and has no values."
    if ranking.apart_on_points(focus):
        return f"It was not needed: the two differ in {narrator.points()}."
    decided = ranking.separated_by(*focus) if len(focus) > 1 else ranking.decided_by(*focus)
    if decided is None:
        return f"It was not needed: nobody else has {narrator.amount(ranking.points[focus[0]])}."
    name = ranking.applied[decided].tiebreak.name
    return f"It was not needed: {name} had already settled the tie."


def _rivals(
    narrator: Narrator, applied: Applied, parts: list[Group], focus: Sequence[int]
) -> Iterator[Block]:
    better = _better(applied.tiebreak)
    yield Paragraph(f"Those who were level at this point, the {better} value first:")
    columns = (Column(capital(narrator.participant)), Column(capital(applied.tiebreak.label), True))
    rows: dict[int, tuple[str, ...]] = {
        number: (narrator.label(number), value_in_words(applied, number))
        for part in parts
        for number in sorted(part)
    }
    yield from shortened(columns, rows, focus)


def _verdict(narrator: Narrator, applied: Applied, parts: list[Group], focus: Sequence[int]) -> str:
    place = places(parts)
    if len(focus) > 1:
        first, second = sorted(focus, key=place.__getitem__)
        if place[first] == place[second]:
            return "So this tie-break leaves the two level."
        return f"So this tie-break puts {narrator.name(first)} above {narrator.name(second)}."
    (number,) = focus
    level = [other for part in parts if number in part for other in sorted(part) if other != number]
    if len(parts) == 1:
        return f"So {narrator.name(number)} is still level with {narrator.names(level)}."
    where = f"So {narrator.name(number)} is {ordinal(place[number])} of these {len(place)}"
    if level:
        return f"{where}, and still level with {narrator.names(level)}."
    return f"{where}, which settles the tie."
