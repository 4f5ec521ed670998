"""The regulations laid over the results file: where both speak, the regulations govern."""

from dataclasses import replace
from fractions import Fraction

from c07lint.model.regulations import Regulations
from c07lint.model.scoring import Result, Scoring
from c07lint.model.system import System
from c07lint.model.tiebreak import ResolvedList
from c07lint.model.tournament import Tournament
from c07lint.tiebreak.families import olympiad


def as_regulated(
    tournament: Tournament,
    regulations: Regulations | None,
    system: System | None,
    ranking_list: ResolvedList | None,
) -> Tournament:
    if tournament.teams and system in (System.SWISS, System.ROUND_ROBIN):
        system = System.of(round_robin=system is System.ROUND_ROBIN, teams=True)
    stated = regulations or Regulations(tournament.file)
    # A number read from prose may be another section's, so it changes no value.
    announced = None if "rounds" in stated.understood else stated.rounds
    listed_first = ranking_list.primary if ranking_list else None
    tournament = replace(
        tournament,
        system=system,
        scheduled_rounds=announced or tournament.scheduled_rounds,
        cycles=stated.cycles or tournament.cycles,
        primary=listed_first or stated.primary or tournament.primary,
    )
    bye = stated.byes.pairing_allocated
    if not tournament.teams:
        return replace(tournament, scoring=_scoring(tournament.scoring, stated.scoring, bye))
    filed = tournament.match_scoring
    if bye is None and stated.match_scoring and filed.points(Result.PAIRING_BYE) == filed.draw:
        bye = stated.match_scoring.draw
    bye_game_points = stated.byes.pairing_allocated_game_points
    if bye_game_points is None:
        bye_game_points = tournament.bye_game_points
    if bye_game_points is None and _uses_olympiad_rules(ranking_list):
        bye_game_points = olympiad.BYE_GAME_POINTS  # its 1 match point is the default, a draw
    return replace(
        tournament,
        scoring=_scoring(tournament.scoring, stated.scoring, None),
        match_scoring=_scoring(filed, stated.match_scoring, bye),
        bye_game_points=bye_game_points,
        boards=tournament.boards or stated.boards,
    )


def _uses_olympiad_rules(ranking_list: ResolvedList | None) -> bool:
    tiebreaks = ranking_list.tiebreaks if ranking_list else ()
    return any(tiebreak.kind.family == "olympiad" for tiebreak in tiebreaks)


def _scoring(filed: Scoring, stated: Scoring | None, bye: Fraction | None) -> Scoring:
    scoring = filed
    if stated and (stated.win, stated.draw, stated.loss) != (filed.win, filed.draw, filed.loss):
        scoring = stated  # the file's special values belong to another scale
    if bye is None:
        return scoring
    return replace(scoring, special={**scoring.special, Result.PAIRING_BYE: bye})
