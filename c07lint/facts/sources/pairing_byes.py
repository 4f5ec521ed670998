"""The byes that the results of a Swiss show."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import TYPE_CHECKING, Annotated, Literal, TypedDict

from c07lint.facts.pairings import byes
from c07lint.facts.pairings.schedule import is_undated
from c07lint.facts.pairings.survey import survey_of
from c07lint.facts.registry import Fact, Lazy, Place, source
from c07lint.facts.sources.results import called
from c07lint.model.scoring import Result
from c07lint.text import plain_number

if TYPE_CHECKING:
    from c07lint.facts import Audit


class LaterByeFact(Fact):
    """One for each pairing-allocated bye that follows another, or a win's points without play."""

    name: Annotated[str, "The participant, with the pairing number."]
    round: Annotated[int, "The round of the bye."]
    earlier: Annotated[
        Literal["pairing-allocated bye", "forfeit win", "full-point bye"], "What came before."
    ]
    earlier_round: Annotated[int, "In which round."]
    earlier_span: Annotated[Place, "That cell."]
    unclear: Annotated[bool, "The cell does not say which kind of bye it is."]
    earlier_unclear: Annotated[bool, "The same for the earlier cell."]
    written_as_full: Annotated[bool, "The file seems to write this bye as a full-point bye."]
    undated: Annotated[bool, "The event has no date, so either edition of C.04 may apply."]


@source("later_bye", LaterByeFact)
def later_byes(audit: Audit) -> Iterator[LaterByeFact]:
    if (survey := survey_of(audit)) is None:
        return
    for bye, earlier, kind in byes.byes_after_free_points(survey):
        yield {
            "span": partial(survey.tournament.locate, *bye),
            "name": called(survey.tournament, bye.row),
            "round": bye.round,
            "earlier": "pairing-allocated bye"
            if kind is Result.PAIRING_BYE
            else "forfeit win"
            if kind is Result.FORFEIT_WIN
            else "full-point bye",
            "earlier_round": earlier.round,
            "earlier_span": partial(survey.tournament.locate, *earlier),
            "unclear": bye.entry.inferred,
            "earlier_unclear": earlier.entry.inferred,
            "written_as_full": bye.entry.result is Result.FULL_BYE,
            "undated": is_undated(audit.event),
        }


class RoundByesFact(Fact):
    """One for each round with more than one bye that is plainly marked as pairing-allocated."""

    round: Annotated[int, "The round."]
    names: Annotated[list[str], "Who had them."]
    newcomers: Annotated[int, "How many of them had not yet been paired, as with a late entry."]
    sections: Annotated[bool, "They belong to groups that never meet, as sections do."]


@source("round_byes", RoundByesFact)
def round_byes(audit: Audit) -> Iterator[RoundByesFact]:
    if (survey := survey_of(audit)) is None:
        return
    for found in byes.by_round(survey, Result.PAIRING_BYE).values():
        cells = [cell for cell in found if not cell.entry.inferred and survey.trusts(cell)]
        if len(cells) > 1:
            yield {
                "span": partial(survey.tournament.locate, *cells[1]),
                "round": cells[1].round,
                "names": [called(survey.tournament, cell.row) for cell in cells],
                "newcomers": sum(map(byes.is_before_entry, cells)),
                "sections": byes.in_separate_sections(survey.tournament, cells),
            }


class ByeValueFields(TypedDict):
    name: Annotated[str, "The participant, with the pairing number."]
    round: Annotated[int, "The round of the bye."]
    points: Annotated[float, "What the participant's score leaves for it."]


class ByeValuesFact(Fact):
    """One if the only scores that do not add up are those with a pairing-allocated bye."""

    byes: Annotated[list[ByeValueFields], "Each such bye, by round."]
    worth: Annotated[list[float], "The different values among them."]
    undated: Annotated[bool, "The event has no date, so either edition of C.04 may apply."]


@source("bye_values", ByeValuesFact)
def bye_values(audit: Audit) -> Iterator[ByeValuesFact]:
    survey = survey_of(audit)
    if survey and (found := byes.implied_values(survey, audit.misstated_scores)):
        odd = next((cell for cell, value in found if value != found[0][1]), found[0][0])
        yield {
            "span": partial(survey.tournament.locate, *odd),
            "byes": [
                {
                    "name": called(survey.tournament, cell.row),
                    "round": cell.round,
                    "points": plain_number(value),
                }
                for cell, value in found
            ],
            "worth": sorted({plain_number(value) for _, value in found}),
            "undated": is_undated(audit.event),
        }


class HalfByesFact(Fact):
    """One for each participant who took a half-point bye after entering the event."""

    name: Annotated[Lazy[str], "The participant, with the pairing number."]
    rounds: Annotated[list[int], "The rounds of those byes."]
    taken: Annotated[int, "How many they are."]
    latest: Annotated[int, "The round of the last."]
    allowed: Annotated[int | None, "How many the regulations allow, if they say."]
    unclear: Annotated[bool, "One of them may be a pairing-allocated bye worth a draw."]


@source("half_byes", HalfByesFact)
def half_byes(audit: Audit) -> Iterator[HalfByesFact]:
    if (survey := survey_of(audit)) is None:
        return
    regulations, unclear = audit.event.regulations, byes.may_be_written_as_half(survey)
    for cells in byes.half_point_byes(survey):
        yield {
            "span": partial(survey.tournament.locate, *cells[-1]),
            "name": partial(called, survey.tournament, cells[0].row),
            "rounds": [survey.pairing_of(cell.round) for cell in cells],
            "taken": len(cells),
            "latest": survey.pairing_of(cells[-1].round),
            "allowed": regulations.byes.half_point_max if regulations else None,
            "unclear": unclear or any(cell.entry.inferred for cell in cells),
        }


class FullByeFact(Fact):
    """One for each bye that is plainly marked as a full-point bye."""

    name: Annotated[Lazy[str], "The participant, with the pairing number."]
    round: Annotated[int, "The round."]
    allocated: Annotated[bool, "The file seems to write the pairing-allocated bye this way."]


@source("full_bye", FullByeFact)
def full_byes(audit: Audit) -> Iterator[FullByeFact]:
    if (survey := survey_of(audit)) is None or not (
        found := byes.by_round(survey, Result.FULL_BYE)
    ):
        return
    allocated = any(cell.entry.result is Result.FULL_BYE for cell in byes.allocated_byes(survey))
    for cell in (cell for cells in found.values() for cell in cells):
        if not cell.entry.inferred and survey.trusts(cell):
            yield {
                "span": partial(survey.tournament.locate, *cell),
                "name": partial(called, survey.tournament, cell.row),
                "round": cell.round,
                "allocated": allocated,
            }
