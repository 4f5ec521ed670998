"""The working of a tie-break that only orders a tied group: direct encounter, and boards."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from c07lint.explain.narrator import Narrator
from c07lint.explain.rounds import result_in_words
from c07lint.model.explanation import Block, Column, Grid, Paragraph
from c07lint.model.scoring import FORFEITS
from c07lint.model.tiebreak import Tiebreak
from c07lint.model.tournament import TeamScore
from c07lint.text import capital
from c07lint.tiebreak import compute
from c07lint.tiebreak.groups import Group, Stage, places
from c07lint.tiebreak.working import shown

_MOST_ROWS = 12
_MOST_GAMES = 30


def group_blocks(
    narrator: Narrator, tiebreak: Tiebreak, group: Group, focus: Sequence[int]
) -> Iterator[Block]:
    """The steps that concern those in `focus`."""
    log: list[Stage] = []
    compute.order_group(narrator.ledger, tiebreak, group, log)
    if tiebreak.kind.family == "direct-encounter":
        yield from _meetings(narrator, tiebreak, group, focus)
    elif tiebreak.kind.family == "boards":
        yield from board_rule(narrator)
    stages = [stage for stage in log if any(number in stage.figures for number in focus)]
    for step, stage in enumerate(stages, 1):
        afresh = len(stage.figures) < len(group) and tiebreak.kind.family == "direct-encounter"
        if afresh:
            yield from narrator.once(
                f"Those still level are compared afresh, on their own {narrator.games} alone."
            )
        yield from _stage(narrator, stage, f"Step {step}: " if len(stages) > 1 else "", focus)


def board_rule(narrator: Narrator) -> Iterator[Paragraph]:
    return narrator.once(
        "The points on a board are those of the whole event, whoever sat there. A forfeit counts "
        f"as played, and a pairing bye as a win on every board{narrator.cite('12')}."
    )


def shortened(
    columns: Sequence[Column], rows: dict[int, tuple[str, ...]], focus: Sequence[int]
) -> Iterator[Block]:
    """A table of a group: of a large one, only the top and those in `focus`."""
    wanted = {*list(rows)[:_MOST_ROWS], *focus}
    kept: list[tuple[str, ...]] = []
    for is_wanted, run in groupby(rows, wanted.__contains__):
        part = [rows[number] for number in run]
        gap = (f"... {len(part)} more ...", *[""] * (len(columns) - 1))
        kept += part if is_wanted or len(part) == 1 else [gap]
    yield Grid(tuple(columns), tuple(kept))


def _meetings(
    narrator: Narrator, tiebreak: Tiebreak, group: Group, focus: Sequence[int]
) -> Iterator[Block]:
    ledger, members = narrator.ledger, set(group)
    meetings = sorted(
        (index, number, one.opponent)
        for number in group
        for index, one in enumerate(ledger.records[number])
        if one.opponent in members and _listed_first(number, one.opponent, focus)
    )
    if not meetings:
        yield Paragraph("They were never paired with each other.")
        return
    everyone = len(meetings)
    if everyone > _MOST_GAMES:
        meetings = [meeting for meeting in meetings if meeting[1] in focus]
        yield Paragraph(
            f"They had {everyone} {narrator.games} against each other, {len(meetings)} of them "
            f"with {' or '.join(map(narrator.name, focus))}."
        )
    scores: list[TeamScore | None] = ["MP", "GP"] if ledger.tournament.teams else [None]
    columns = (
        Column("Rd", True),
        Column(capital(narrator.participant)),
        Column("Result"),
        Column("Opponent"),
        *(Column(capital(narrator.points(score)), True) for score in scores),
    )
    rows = tuple(
        (
            str(index + 1),
            narrator.label(number),
            result_in_words(ledger.records[number][index]),
            narrator.label(opponent),
            *(_scoreline(narrator, score, index, number, opponent) for score in scores),
        )
        for index, number, opponent in meetings
    )
    if rows:
        yield Grid(columns, rows)
    counted = ledger.games(tiebreak.forfeits or ledger.fixed_pairings)
    results = [ledger.records[number][index].result for index, number, _ in meetings]
    if forfeits := FORFEITS.intersection(results):
        how = f"counts as a {narrator.game}" if forfeits <= counted else "is not a meeting"
        yield Paragraph(f"Here a forfeit {how}{narrator.cite('6.1.1')}.")
    pairs = [meeting[1:] for meeting, one in zip(meetings, results, strict=True) if one in counted]
    if len(set(pairs)) < len(pairs):
        yield Paragraph(
            f"Where two met more than once, their average counts{narrator.cite('6.1.2')}."
        )


def _listed_first(number: int, opponent: int, focus: Sequence[int]) -> bool:
    return (number not in focus, number) < (opponent not in focus, opponent)


def _scoreline(narrator: Narrator, score: TeamScore | None, index: int, *pair: int) -> str:
    scores = narrator.ledger.scores(score)
    return "-".join(shown(scores.earned[number][index], scores.unit) for number in pair)


def _stage(narrator: Narrator, stage: Stage, step: str, focus: Sequence[int]) -> Iterator[Block]:
    incomplete, size = any(stage.unmet.values()), len(stage.figures)
    nobody_met = incomplete and all(unmet == size - 1 for unmet in stage.unmet.values())
    if nobody_met:
        if step:
            yield Paragraph(f"{step}no {stage.what}, since these {size} did not meet.")
        return
    among = f"among these {size}" if size > 2 else "for these two"
    yield Paragraph(capital(f"{step}{stage.what}, {among}{narrator.cite(stage.article)}."))
    place = places(stage.parts)
    ordered = [
        number
        for part in stage.parts
        for number in sorted(part, key=stage.figures.__getitem__, reverse=True)
    ]
    columns = [Column(capital(narrator.participant)), Column("Total", True)]
    columns += [Column("Did not meet", True)] * incomplete + [Column("Place", True)]
    rows = {
        number: (
            narrator.label(number),
            shown(stage.figures[number], stage.scale),
            *([str(stage.unmet[number])] if incomplete else []),
            str(place[number]) if len(stage.parts) > 1 else "level",
        )
        for number in ordered
    }
    yield from shortened(columns, rows, focus)
    if incomplete and stage.article == "6.3":
        yield from narrator.once(
            "Not all of them met. So one is placed only if nobody below could catch up, even by "
            f"winning every missing {narrator.game}; places are given from the top, and stop at "
            f"the first that is in doubt{narrator.cite('6.3')}."
        )
    elif incomplete:
        yield Paragraph("Not all of them met, so these totals cannot be used.")
