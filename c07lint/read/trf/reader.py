"""A TRF from its bytes to a tournament."""

from collections.abc import Sequence
from dataclasses import replace

from c07lint.model.errors import InputError
from c07lint.model.scoring import Result, Scoring
from c07lint.model.span import Span
from c07lint.model.tournament import Participant, Tournament, cut_to, last_paired, split_repeated
from c07lint.read.decoding import Decoded
from c07lint.read.system import Declaration, count_groups, tell_system
from c07lint.read.trf.adjustments import (
    apply_abnormal,
    enter_byes,
    read_abnormal,
    read_absences,
    read_byes,
)
from c07lint.read.trf.cells import lacks_result, round_limit
from c07lint.read.trf.header import (
    accelerations,
    forbidden_pairs,
    header_texts,
    initial_colour,
    paired_by_line,
    players_missing,
    read_declaration,
    scheduled_rounds,
    start_dates,
    tiebreak_list,
)
from c07lint.read.trf.places import Places
from c07lint.read.trf.players import read_player
from c07lint.read.trf.ratings import with_ratings_that_count
from c07lint.read.trf.records import Records
from c07lint.read.trf.rosters import Roster, play_as_teams, read_rosters
from c07lint.read.trf.scoring import (
    game_values,
    infer_game_scoring,
    scoring_of,
    unknown_results,
    usual_worth_of_unknown,
    with_black_points,
    with_unknown_results,
)
from c07lint.read.trf.unused import remark_on_unused
from c07lint.text import series


def read_trf(decoded: Decoded) -> Tournament:
    """Contradictions are kept as written. What cannot be parsed is an `InputError`."""
    records = Records(decoded.source)
    declaration = read_declaration(records)
    event, places = _games(records, declaration)
    scheduled = scheduled_rounds(records, len(event.participants))
    verdict = tell_system(declaration, event.participants, event.rounds, scheduled, event.teams)
    primary = declaration.primary if event.teams else None
    if primary:
        records.spans["primary"] = records.spans["system"]
    if not verdict.declared:
        records.spans.pop("system", None)
    open_ended = verdict.system and verdict.system.round_robin and not scheduled
    in_groups = bool(open_ended) and count_groups(event.participants) > 1
    if in_groups:
        message = (
            "the field falls into groups that have not met, as a league's divisions do, "
            "so the number of rounds is not known"
        )
        records.remark("in-groups", message, records.spans.get("system") or Span(event.file))
    remark_on_unused(records, event)
    title = records.first("012")
    event = replace(
        event,
        name=title.value if title else None,
        start_dates=start_dates(records),
        system=verdict.system,
        system_reason=verdict.reason,
        system_words=declaration.words,
        system_declared=verdict.declared,
        cycles=verdict.cycles,
        in_groups=in_groups,
        scheduled_rounds=scheduled,
        tiebreaks=tiebreak_list(records, event.participants),
        players_missing=players_missing(records),
        primary=primary,
        pairing=declaration.code,
        initial_colour=initial_colour(records),
        paired_by_line=paired_by_line(records),
        accelerations=accelerations(records),
        forbidden=forbidden_pairs(records),
        header=header_texts(records),
        written=places.written,
        spans=records.spans,
        remarks=(*decoded.remarks, *records.remarks),  # last, as the calls above add to them
    )
    records.stop_on_problems()
    return event


def _games(records: Records, declaration: Declaration) -> tuple[Tournament, Places]:
    lines = records.lines("001")
    limit = round_limit(lines)
    read = records.read(lines, read_player)
    rows = with_ratings_that_count(records, [player for player, _ in read])
    places = Places(records.source.name, {line.number: line for _, line in read})
    rosters = read_rosters(records)
    if not lines and not records.first("801", "802"):
        help = "Each player needs a line that starts with 001."
        records.report(InputError.at(places.file, "This file lists no players", help))
    if _team_competition(records, declaration, rosters, rows):
        from c07lint.read.trf.teams import team_event

        event = team_event(records, rows, rosters, places, limit)
    else:
        event = _individual_event(records, rows, places, limit)
    return event, places


def _team_competition(
    records: Records,
    declaration: Declaration,
    rosters: Sequence[Roster],
    players: Sequence[Participant],
) -> bool:
    """Rosters alone do not make one: they may only group the players of an individual event."""
    if not rosters and not records.first("801", "802"):
        return False
    if not last_paired(players):
        stated = declaration.teams or records.first("310") is not None
        return bool(records.first("801", "802") or (rosters and stated))
    if not rosters or (declaration.format == "other" and not declaration.teams):
        return False
    return bool(declaration.teams and declaration.code) or play_as_teams(rosters, players)


def _individual_event(
    records: Records, rows: Sequence[Participant], places: Places, limit: int
) -> Tournament:
    values, black = game_values(records)
    byes, abnormal = read_byes(records, limit), read_abnormal(records)
    for entry in abnormal:
        if entry.general and entry.result and entry.player_points is not None:
            values[entry.result] = entry.player_points
            records.spans.setdefault("scoring", entry.line.span())
    scoring = scoring_of(values)
    if byes:
        rows = enter_byes(records, rows, byes)
    if absences := read_absences(records, rows):
        rows = enter_byes(records, rows, absences)
    if black:
        rows = [with_black_points(row, black) for row in rows]
    rounds = last_paired(rows)
    rows = [cut_to(row, rounds) for row in rows]
    unknown, worth = unknown_results(rows, places), values.get(Result.PENDING)
    if unknown:
        rows = with_unknown_results(rows, unknown, scoring.draw if worth is None else worth)
    rows = apply_abnormal(records, rows, abnormal, scoring)
    if "scoring" not in records.spans:
        scoring, rows = infer_game_scoring(records, rows, places)
    if unknown and worth is None and not abnormal:
        worth = usual_worth_of_unknown(records, rows, unknown, scoring, places)
        rows = with_unknown_results(rows, unknown, worth)
    _remark_on_byes_without_result(records, rows, scoring, places)
    players, repeated = split_repeated(rows)
    places = replace(places, stated={(bye.round, bye.number): bye.line for bye in byes})
    return Tournament(places.file, players, rounds, places, scoring=scoring, repeated=repeated)


def _remark_on_byes_without_result(
    records: Records, players: Sequence[Participant], scoring: Scoring, places: Places
) -> None:
    """Some programs count a bye in the points but leave its result blank."""
    found = []
    for player in players if places.in_any_cell("0000 -  ") else ():
        line = places.rows[player.line or 0]
        if player.points is None or "0000 -  " not in f"{line.text}  ":
            continue
        cells = player.rounds + player.later_rounds
        blank = [number for number in range(1, len(cells) + 1) if lacks_result(line, number)]
        surplus = player.points - sum(scoring.points(cell.result) for cell in cells)
        if 0 < surplus <= len(blank) * scoring.win:
            found.append((player, blank[0]))
    if found:
        numbers = series((player.number for player, _ in found), most=8)
        message = (
            f"a bye without a result was read as no points, although the points column seems to "
            f"count it (starting numbers: {numbers}); write H, F or U after `0000 -`"
        )
        records.remark("bye-without-result", message, places(*found[0]))
