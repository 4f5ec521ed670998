"""What a table without games contradicts, as the fields of a score or a discrepancy."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from c07lint.model.table import Field, Table
from c07lint.text import plain_number

if TYPE_CHECKING:
    from c07lint.facts.alone import Inversion
    from c07lint.facts.impossible import Impossible


class ImpossibleFields(TypedDict):
    name: Annotated[str, "The participant."]
    column: Annotated[str | None, "The column's header; none for the points."]
    value: Annotated[float, "The figure as published."]
    why: Annotated[
        Literal["above-rounds", "fraction", "above-uncut", "above-points"], "Why it cannot be."
    ]
    limit: Annotated[float, "What it exceeds, or the step that it is no multiple of."]


class InversionFields(TypedDict):
    above: Annotated[str, "Who is placed higher."]
    below: Annotated[str, "Who is placed next, with the better figure."]
    rank: Annotated[int, "The place of the higher."]
    column: Annotated[str | None, "The column's header; none for the points."]
    figures: Annotated[list[float], "Theirs, in the same order."]


def header(table: Table, part: Field) -> str | None:
    return table.columns[part].header if isinstance(part, int) else None


def impossible_fields(table: Table, one: Impossible) -> ImpossibleFields:
    return {
        "name": one.row.name,
        "column": header(table, one.field),
        "value": plain_number(one.value),
        "why": one.why,
        "limit": plain_number(one.limit),
    }


def inversion_fields(table: Table, one: Inversion, score: Field | None) -> InversionFields:
    from c07lint.facts.impossible import value_of

    return {
        "above": one.above.name,
        "below": one.below.name,
        "rank": one.above.rank or 0,
        "column": None if one.field == score else header(table, one.field),
        "figures": [plain_number(value_of(row, one.field) or 0) for row in (one.above, one.below)],
    }
