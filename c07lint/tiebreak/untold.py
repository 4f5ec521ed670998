"""Tie-breaks that need something which a crosstable or a list of games does not tell."""

from c07lint.model.scoring import Result
from c07lint.model.tiebreak import Tiebreak
from c07lint.text import count
from c07lint.tiebreak.ledger import GAMES, Ledger, remembered

_BY_COLOUR = ("BPG", "BWG")
_BY_ROUND = ("PS", "FB", "USCF_CUM", "USCF_OPP_CUM")
_SONNEBORN_BERGER = ("SB", "EMMSB", "EMGSB", "EGMSB", "EGGSB")
_BY_ADJUSTED_SCORE = ("BH", "AOB", "SSSC", *_SONNEBORN_BERGER)
_BY_GAME_POINTS = ("GPTS", "MPvGP", "EMGSB", "EGMSB", "EGGSB", "EDE", "SSSC")
# A game with no result adds nothing to these, whether it is postponed or not yet due.
_BY_RESULTS_ALONE = ("PTS", "MPTS", "GPTS", "MPvGP", "WIN", "WON", "STD", "TPN", "RTNG")
# The scores are shown in any case, with the reader's remark on the gaps.
_DESPITE_GAPS = ("PTS", "MPTS", "GPTS", "MPvGP", "TPN", "RTNG")


def untold(ledger: Ledger, tiebreak: Tiebreak) -> str | None:
    tournament, kind = ledger.tournament, tiebreak.kind
    if tournament.gaps and kind.code not in _DESPITE_GAPS:
        return f"the file does not tell every round of {count(len(tournament.gaps), 'participant')}"
    if kind.family == "rating" and not tournament.ratings_known:
        return "the crosstable gives no ratings"
    if kind.code == "TPN" and not tournament.numbered:
        return "the crosstable gives no pairing numbers"
    if kind.code in _BY_COLOUR and not tournament.colours_known:
        return "the crosstable gives no colours"
    if not tournament.game_points_known and _needs_game_points(tiebreak):
        return "the crosstable gives match points, but no game points"
    return None if tournament.rounds_known else _without_rounds(ledger, tiebreak)


def _needs_game_points(tiebreak: Tiebreak) -> bool:
    kind = tiebreak.kind
    return tiebreak.score == "GP" or kind.code in _BY_GAME_POINTS or kind.family == "olympiad"


def _without_rounds(ledger: Ledger, tiebreak: Tiebreak) -> str | None:
    code, results = tiebreak.kind.code, _results(ledger)
    if code in _BY_ROUND or tiebreak.fore:
        return "a grid does not give the order of the rounds"
    if code in _BY_ADJUSTED_SCORE and _timing_matters(ledger):
        return "a grid does not say in which rounds the unplayed games fell"
    plain_sum = code in _SONNEBORN_BERGER and not (tiebreak.cut or tiebreak.median)
    if Result.PENDING in results and not plain_sum and code not in _BY_RESULTS_ALONE:
        return "an unfinished grid does not tell a postponed game from one not yet due"
    return None


def _timing_matters(ledger: Ledger) -> bool:
    switches, unplayed = ledger.switches, _results(ledger) - GAMES
    if ledger.fixed_pairings:
        return False
    if switches.dummy == "virtual-opponent":
        return bool(unplayed)
    return switches.adjusted_score == "standard" and Result.ZERO_BYE in unplayed


@remembered
def _results(ledger: Ledger) -> frozenset[Result]:
    return frozenset(one.result for record in ledger.records.values() for one in record)
