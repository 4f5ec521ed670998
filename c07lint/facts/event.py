"""The event as a whole, which every rule sees."""

from collections.abc import Mapping
from datetime import date
from fractions import Fraction
from functools import cache
from typing import Annotated, Any, Literal, TypedDict

from c07lint.facts.clock import ClockFields, clock_fields
from c07lint.facts.header import HeaderFields, header_fields, header_places
from c07lint.facts.pairings.history import Method, method_of
from c07lint.facts.prize_clause import PrizesFields, prizes_fields
from c07lint.facts.registry import Fact, FreeForm, Lazy, once, register
from c07lint.facts.totals import TotalsFields, totals_fields
from c07lint.model.event import Event, Governing
from c07lint.model.regulations import Playoff, Regulations
from c07lint.model.scoring import Scoring
from c07lint.model.span import Span
from c07lint.model.system import System
from c07lint.model.tournament import Tournament
from c07lint.resources import data_file
from c07lint.text import plain_number
from c07lint.tiebreak.codes import words_of
from c07lint.tiebreak.editions import editions

EVENT = "event"


class SystemFields(TypedDict):
    system: Annotated[System | None, "The system, if it is known."]
    swiss: Annotated[bool, "The system is a Swiss, of players or of teams."]
    round_robin: Annotated[bool, "The system is a round robin, of players or of teams."]
    teams: Annotated[bool, "The system is one for teams."]


class ScoringFields(TypedDict):
    win: Annotated[float, "Points for a win."]
    draw: Annotated[float, "Points for a draw."]
    loss: Annotated[float, "Points for a loss."]


class HalfPointFields(TypedDict):
    max: Annotated[int | None, "How many a player may take."]
    last_round: Annotated[int | None, "The last round in which one may be taken."]
    not_in_last: Annotated[int | None, "How many rounds at the end have none, if so stated."]


class ByesFields(TypedDict):
    pairing_allocated: Annotated[float | None, "Its points; match points for a team."]
    pairing_allocated_game_points: Annotated[float | None, "Its game points, for a team."]
    half_point: Annotated[HalfPointFields | None, "Half-point byes, if they are offered."]
    full_point: Annotated[bool, "A player can ask for a full-point bye."]


class PlayoffFields(TypedDict):
    places: Annotated[list[int], "The places that are played off."]
    before_tiebreaks: Annotated[bool | None, "The play-off comes before the tie-breaks."]
    format: Annotated[str | None, "Its format."]
    pairing_numbers: Annotated[str | None, "How its pairing numbers are given."]
    colours: Annotated[str | None, "How its colours are given."]
    time_control: Annotated[str | None, "Its time control."]
    schedule: Annotated[str | None, "Its schedule."]
    finish: Annotated[list[str], "How it ended, best first, as it is written."]


class UnplayedFields(TypedDict):
    adjusted_score: Annotated[str | None, "In place of C.07 16.3."]
    dummy: Annotated[str | None, "In place of C.07 16.4."]
    cut: Annotated[str | None, "In place of C.07 16.5."]


class EventFact(Fact, SystemFields, HeaderFields, TotalsFields):
    """The event. Every rule sees it, and a rule for `event` is tried once."""

    name: Annotated[str | None, "The event's name."]
    section: Annotated[str | None, "The section's name, in a festival."]
    system_declared: Annotated[bool, "The system is stated, not worked out from the pairings."]
    system_reason: Annotated[str, "The evidence for the system."]
    day: Annotated[str, "The day whose rules apply, as `2026-06-01`."]
    earliest_start: Annotated[str | None, "The first day, at its earliest if it is ambiguous."]
    submitted: Annotated[str | None, "The day given by `--submitted`."]
    federation_codes: Annotated[Lazy[list[str]], "FIDE's codes, with those of former members."]
    edition: Annotated[str, "The edition of C.07 that applies, such as `2026-03`."]
    edition_reason: Annotated[str, "Why that edition applies."]
    earlier_editions: Annotated[list[str], "The editions of C.07 before that one."]
    pairing_edition: Annotated[Literal["2026-02", "pre-2026"], "The edition of C.04 that applies."]
    has_regulations: Annotated[bool, "Regulations are among the event's files."]
    has_text: Annotated[bool, "The regulations include prose."]
    is_document: Annotated[bool, "They are nothing but prose, so what is absent may be missed."]
    language: Annotated[str | None, "The language of that prose, such as `de`, if it is known."]
    understood: Annotated[list[str], "The keys that were read from prose, such as `rounds`."]
    unsettled: Annotated[list[str], "The keys to which prose gives no one clear value."]
    understood_nothing: Annotated[bool, "Not one provision was found in the prose."]
    topics: Annotated[list[str], "The topic of every statement in the regulations."]
    has_list: Annotated[bool, "Some file or option gives a tie-break list."]
    text_has_list: Annotated[bool, "The regulations' prose gives one."]
    unrated_players: Annotated[int | None, "How many in the results have no rating, if known."]
    has_results: Annotated[bool, "The games are among the event's files."]
    has_standings: Annotated[bool, "A published table is among the event's files."]
    participants: Annotated[int | None, "The players or teams in the results, or else announced."]
    rounds: Annotated[int | None, "The rounds announced, or else those paired."]
    rounds_paired: Annotated[int | None, "The rounds paired in the results."]
    tiebreaks: Annotated[list[str], "The codes of the list that ranks; empty without one."]
    rated: Annotated[bool, "As in the regulations; true unless they say otherwise."]
    clock: Annotated[Lazy[ClockFields], "The time control, as far as it can be read."]
    norms: Annotated[bool | None, "Title norms are on offer."]
    start: Annotated[str | None, "The regulations' first day, as `2026-06-01`."]
    end: Annotated[str | None, "The regulations' last day."]
    cycles: Annotated[int | None, "The regulations' `cycles`."]
    pairing: Annotated[str | None, "The regulations' `pairing`."]
    pairing_words: Annotated[list[str], "Its words, in lower case."]
    pairing_method: Annotated[Method | None, "The method that the regulations or results name."]
    acceleration: Annotated[str | None, "The regulations' `acceleration`."]
    scoring: Annotated[ScoringFields | None, "The regulations' points for a game."]
    match_scoring: Annotated[ScoringFields | None, "The regulations' points for a match."]
    boards: Annotated[int | None, "The regulations' boards to a match."]
    primary: Annotated[Literal["MP", "GP"] | None, "For teams: the score stated, or listed first."]
    byes: Annotated[ByesFields, "The regulations' `byes`."]
    withdrawals: Annotated[
        Literal["results-stand", "cancel-under-half"] | None, "The regulations' `withdrawals`."
    ]
    remaining_ties: Annotated[
        Literal["shared", "play-off", "lots"] | None, "The regulations' `remaining_ties`."
    ]
    playoff: Annotated[PlayoffFields | None, "The regulations' `playoff`."]
    unrated: Annotated[int | None, "The rating that an unrated player counts as."]
    unplayed_rounds: Annotated[UnplayedFields, "The organiser's provisions under C.07 16.6."]
    prizes: Annotated[PrizesFields | None, "The regulations' `prizes`."]
    extra: Annotated[FreeForm, "The regulations' `extra`. A key that is absent reads as none."]
    places: Annotated[
        FreeForm,
        "Where each key of the regulations and each record of a TRF stands, for `at`: "
        "`event.places.rounds`, `event.places.chief_arbiter`, "
        '`event.places["byes.half_point.max"]`.',
    ]


register(EVENT, EventFact)


def event_fact(event: Event, governing: Governing, submitted: date | None = None) -> dict[str, Any]:
    """The event as the rules of `governing` see it."""
    regulations = event.regulations or Regulations("")
    tournament, ranking = event.tournament, event.ranking_list
    paired = tournament.rounds if tournament else None
    scheduled = tournament.scheduled_rounds if tournament else None
    header, start = header_fields(event.as_filed), earliest_start(event)
    return {
        "span": event_span(event),
        **system_fields(event.system),
        "name": event.name,
        "system_declared": event.system_declared,
        "system_reason": event.system_reason,
        "day": governing.day.isoformat(),
        "edition": governing.edition.name,
        "edition_reason": governing.reason,
        "earlier_editions": [one.name for one in editions() if one.start < governing.edition.start],
        "pairing_edition": governing.pairing_edition,
        "pairing_method": method_of(event),
        "has_regulations": event.regulations is not None,
        "language": event.language,
        "unsettled": sorted({key for one in event.understood for key in one.unsettled}),
        "understood_nothing": event.understood_nothing,
        "topics": [statement.topic for statement in event.statements],
        "has_list": any(listed.items for listed in event.lists),
        "text_has_list": any(one.origin == "prose" and one.items for one in event.lists),
        "unrated_players": _unrated(tournament),
        "has_results": tournament is not None,
        "has_standings": event.table is not None,
        "participants": len(tournament.participants) if tournament else regulations.participants,
        "rounds": regulations.rounds or scheduled or paired,
        "rounds_paired": paired,
        "tiebreaks": [one.code for one in ranking.tiebreaks] if ranking else [],
        "primary": regulations.primary or (ranking.primary if ranking else None),
        "clock": once(clock_fields, event),
        "earliest_start": start and start.isoformat(),
        "submitted": submitted and submitted.isoformat(),
        "federation_codes": _federation_codes,
        **header,
        **totals_fields(event.as_filed, header["last_day"], submitted),
        **_particulars(regulations),
        **_keys(regulations, regulations.rounds or scheduled),
        "places": FreeForm({**header_places(event.as_filed), **regulations.spans}),
        "section": event.section or regulations.section,
    }


def earliest_start(event: Event) -> date | None:
    return event.start or min(event.as_filed.start_dates if event.as_filed else (), default=None)


@cache
def _federation_codes() -> list[str]:
    return " ".join(data_file("federations.yaml").values()).split()


def event_span(event: Event) -> Span:
    """The place for what concerns the event as a whole."""
    if event.regulations:
        return event.regulations.spans.get("") or Span(event.regulations.file)
    return Span(event.files[0] if event.files else "")


def system_fields(system: System | None) -> SystemFields:
    known = system or System.OTHER
    return {
        "system": system,
        "swiss": known.swiss,
        "round_robin": known.round_robin,
        "teams": known.teams,
    }


def _particulars(regulations: Regulations) -> dict[str, str]:
    """These outrank the header of a TRF, whose own words stay in `written`."""
    stated = regulations.particulars
    return stated | ({"federation": stated["federation"].upper()} if "federation" in stated else {})


def _keys(regulations: Regulations, rounds: int | None) -> dict[str, Any]:
    byes = regulations.byes
    half_point = {
        "max": byes.half_point_max,
        "last_round": byes.last_round_of(rounds),
        "not_in_last": byes.half_point_not_in_last,
    }
    return {
        "has_text": regulations.text is not None,
        "is_document": regulations.is_document,
        "understood": sorted(regulations.understood),
        "rated": regulations.rated,
        "norms": regulations.norms,
        "start": regulations.start and regulations.start.isoformat(),
        "end": regulations.end and regulations.end.isoformat(),
        "cycles": regulations.cycles,
        "pairing": regulations.pairing,
        "pairing_words": list(words_of(regulations.pairing or "")),
        "acceleration": regulations.acceleration,
        "scoring": _scoring(regulations.scoring),
        "match_scoring": _scoring(regulations.match_scoring),
        "boards": regulations.boards,
        "byes": {
            "pairing_allocated": _number(byes.pairing_allocated),
            "pairing_allocated_game_points": _number(byes.pairing_allocated_game_points),
            "half_point": half_point if byes.half_point_offered else None,
            "full_point": bool(byes.full_point_offered),
        },
        "withdrawals": regulations.withdrawals,
        "remaining_ties": regulations.remaining_ties,
        "playoff": regulations.playoff and _playoff(regulations.playoff),
        "unrated": regulations.unrated,
        "unplayed_rounds": {
            key: regulations.unplayed_rounds.get(key) for key in UnplayedFields.__annotations__
        },
        "prizes": prizes_fields(regulations),
        "extra": _free_form(regulations.extra),
    }


def _unrated(tournament: Tournament | None) -> int | None:
    if tournament is None or not tournament.ratings_known:
        return None
    return len([one for one in tournament.participants if not one.rating])


def _number(value: Fraction | None) -> float | None:
    return None if value is None else plain_number(value)


def _scoring(scoring: Scoring | None) -> ScoringFields | None:
    if scoring is None:
        return None
    win, draw, loss = map(plain_number, (scoring.win, scoring.draw, scoring.loss))
    return {"win": win, "draw": draw, "loss": loss}


def _playoff(playoff: Playoff) -> dict[str, Any]:
    stated = {key: getattr(playoff, key) for key in PlayoffFields.__annotations__}
    return stated | {"places": list(playoff.places), "finish": list(map(str, playoff.finish))}


def _free_form(value: Any) -> Any:
    if isinstance(value, Mapping):
        return FreeForm({key: _free_form(item) for key, item in value.items()})
    if isinstance(value, list | tuple):
        return [_free_form(item) for item in value]
    return value
