"""Each real crosstable alone, against the same table with its event's TRF."""

import json

import pytest

import c07lint
from c07lint.model.scoring import Result
from tests.read.support import read_games
from tests.running import checked
from tests.shared import SHARED, needs_shared

pytestmark = needs_shared

STARTING_RANK = ["arad-open-2026", "frome-open-2026", "ussa-closed-2026", "wells-minor-2024"]
RANKING = ["bundesliga-west-2025", "moscow-open-2018", "round-robin-2019", "stockholm-seniors-2026"]
ALIKE = {Result.FULL_BYE: Result.PAIRING_BYE}  # both are printed `-1`


def files(name):
    folder = SHARED / "corpus/events" / name
    facts = json.loads((folder / "event.json").read_text(encoding="utf-8"))
    return next(folder.glob("standings.*")), folder / "results.trf", facts


def read(path):
    return read_games(str(path), path.read_bytes())


@pytest.mark.parametrize("name", STARTING_RANK + RANKING)
def test_the_games_are_those_of_the_trf(name):
    table, trf, facts = files(name)
    ours, filed = read(table), c07lint.read_results(trf)
    assert ours.system == facts["system"].replace(" ", "-")
    assert ours.numbered == (name in STARTING_RANK)
    assert (ours.boards, ours.by_number.keys()) == (filed.boards, filed.by_number.keys())

    def games(participant):
        rounds = participant.rounds[: filed.rounds]
        if ours.rounds_known:
            return [(one.opponent, one.colour, ALIKE.get(one.result, one.result)) for one in rounds]
        return sorted((one.opponent, one.result) for one in rounds)

    for one, other in zip(ours.participants, filed.participants, strict=True):
        assert games(one) == games(other)
        assert one.rating == other.rating or not ours.ratings_known


@pytest.mark.parametrize("name", ["vega-office-2018", "tornello-italian-2025"])
def test_plain_standings_hold_no_games(name):
    assert read(files(name)[0]) is None


@pytest.mark.parametrize("name", STARTING_RANK + RANKING)
def test_the_verdict_is_that_with_the_trf(name):
    table, trf, facts = files(name)
    options = ("--date", facts["start"], "--tiebreaks", ",".join(facts["tiebreaks"]))
    options += ("--select", "results,standings,files")
    alone, together = checked(table, *options), checked(table, trf, *options)

    def verdict(event):
        comparison = event["comparison"]
        differences = comparison["differences"] + comparison["rank_changes"]
        named = [{**one, "number": None} for one in differences]
        return event["status"], event["rules"], named, comparison["explained_by"]

    assert verdict(alone) == verdict(together)
    unknown = 2 * 209 if name == "arad-open-2026" else 0  # APRO and ARO, with no ratings shown
    assert alone["comparison"]["compared"] == together["comparison"]["compared"] - unknown
