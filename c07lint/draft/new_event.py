"""Drafts a new event's regulations from the user's answers and the usual choices."""

from datetime import date
from fractions import Fraction

from c07lint.draft.outline import Answers, Entry, Item, Outline, Value
from c07lint.model.system import System
from c07lint.model.tiebreak import Listed, ResolvedList
from c07lint.resources import data_file
from c07lint.tiebreak.codes import tiebreak_named
from c07lint.tiebreak.editions import edition, edition_on
from c07lint.tiebreak.lists import list_from_option

USUAL_BOARDS = 4
LOWEST_RATING = 1400
_USUAL_SWISS_ROUNDS = 9


def usual_rounds(system: System, players: int | None, cycles: int | None = None) -> int | None:
    if system.round_robin:
        return players and (players - 1 + players % 2) * (cycles or 1)
    if not system.swiss:
        return None
    # With more rounds than half the field, a Swiss may find no legal pairing.
    return min(_USUAL_SWISS_ROUNDS, players // 2) if players else _USUAL_SWISS_ROUNDS


def usual_provisions(system: System, boards: int | None = None) -> dict[str, Value]:
    provisions: dict[str, Value] = {}
    points: dict[str, Value] = {"win": 1, "draw": Fraction(1, 2), "loss": 0}
    boards = boards or USUAL_BOARDS
    if system.teams:
        match_points: Value = {"win": 2, "draw": 1, "loss": 0}
        points |= {"boards": boards, "match_points": match_points, "primary": "MP"}
    provisions["scoring"] = points
    if system.swiss:
        drawn_match: Value = {"match_points": 1, "game_points": Fraction(boards, 2)}
        provisions["pairing"] = "team" if system.teams else "dutch"
        provisions["byes"] = {
            "pairing_allocated": drawn_match if system.teams else 1,
            "half_point": False,
        }
    return provisions


def examples(today: date) -> dict[str, Value]:
    return {"name": "Riverside Open", "start": today, "end": today, "participants": 10, "rounds": 9}


EXAMPLE_PARTICULARS: dict[str, Value] = {
    "venue": "Riverside Town Hall",
    "federation": "IRL",
    "chief_arbiter": "IA Ada Example",
    "time_control": "90+30",
}


def new_outline(answers: Answers, today: date) -> Outline:
    system = answers.system or System.SWISS
    if answers.tiebreaks is None:
        listed = suggested_list(system, answers.start or today)
    else:
        listed = list_from_option(answers.tiebreaks, "MP" if system.teams else None)
    values: dict[str, Value | None] = {
        "name": answers.name,
        "start": answers.start,
        "end": answers.end,
        "system": system.value,
        "participants": answers.players,
        "rounds": answers.rounds or usual_rounds(system, answers.players, answers.cycles),
        "cycles": (answers.cycles or 1) if system.round_robin else None,
        **usual_provisions(system, answers.boards),
        "remaining_ties": "shared" if can_run_out(listed) else None,
        "unrated": answers.unrated,
        "prizes": answers.prizes,
    }
    if needs_ratings(listed) and answers.unrated is None:
        values["unrated"] = LOWEST_RATING
    if system.teams and listed.primary and isinstance(scoring := values["scoring"], dict):
        scoring["primary"] = listed.primary
    optional: dict[str, Value] = examples(answers.start or today) | {
        **EXAMPLE_PARTICULARS,
        "prizes": _example_prizes(system, (answers.start or today).year),
        "results": "results.trf",
        "standings": "standings.csv",
    }
    entries = {key: Entry(value, stated=False) for key, value in optional.items()}
    entries |= {key: Entry(value) for key, value in values.items() if value is not None}
    if listed.items:
        entries["tiebreaks"] = Entry(items_of(listed))
    return Outline(entries)


def _example_prizes(system: System, year: int) -> Value:
    prizes: dict[str, Value] = {
        "currency": "EUR",
        "places": [300, 200, 100],
        "split": "none",
        "trophies": ["Cup"],
    }
    if not system.teams:
        prizes["one_per_player"] = True
        prizes["categories"] = [
            {"name": "U1800", "places": [60, 40], "rating_below": 1800, "unrated": False},
            {"name": "Women", "places": [60], "sex": "f"},
            {"name": "Juniors", "places": [40, "Book"], "born_from": year - 18},
            {"name": "Seniors", "places": [40], "born_until": year - 50},
        ]
    return prizes


def suggested_list(system: System, day: date) -> ResolvedList:
    """Uses only codes that exist in the edition of C.07 in force on that day."""
    codes: list[str] = []
    for code in data_file("tiebreaks.yaml")["suggested"][system.value]:
        since = tiebreak_named(code).kind.since
        is_too_new = since is not None and edition(since).start > edition_on(day).start
        codes += tiebreak_named(code).kind.in_older_editions if is_too_new else [code]
    return list_from_option(codes)


def can_run_out(listed: ResolvedList) -> bool:
    return not any(tiebreak.kind.breaks_every_tie for tiebreak in listed.tiebreaks)


def needs_ratings(listed: ResolvedList) -> bool:
    return any("ratings" in tiebreak.kind.needs for tiebreak in listed.tiebreaks)


def items_of(listed: ResolvedList) -> tuple[Item, ...]:
    return tuple(map(_item, listed.items))


def _item(listed: Listed) -> Item:
    entry, tiebreak = listed.entry, listed.tiebreak
    if listed.fault:
        return Item(entry.text, "TODO: not understood; give its code, or a name and a definition")
    if tiebreak.own_name and entry.definition:
        return Item({"name": tiebreak.own_name, "definition": entry.definition}, "C.07 4.1")
    if tiebreak.own_name:
        return Item(tiebreak.code, "TODO: write it as {name: ..., definition: ...} (C.07 4.1)")
    if entry.vague:
        return Item(tiebreak.code, f'TODO: confirm that "{entry.text}" means {tiebreak.name}')
    article = f" ({tiebreak.kind.article})" if tiebreak.kind.article else ""
    return Item(tiebreak.code, tiebreak.name + article)
