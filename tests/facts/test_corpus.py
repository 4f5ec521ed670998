"""Real events, and TRFs as real programs write them."""

import json

import pytest

from tests.running import checked
from tests.shared import shared_files

# From the notes in each event.json.
CAUSES = {
    "arad-open-2026": {"BH/M1": ("2024-08", set(), 208)},
    "moscow-open-2018": {"SB": ("pre-2023", {"draw-against-dummy"}, 220)},
    "stockholm-seniors-2026": {"BH/M1": ("pre-2023", set(), 40)},
    "ussa-closed-2026": {"SB": ("2026-03", {"swiss-dummy-in-round-robin"}, 9)},
}
# Each is traced to the cells of the file.
CONTRADICTED = {
    "galway-2011": ["points-differ"],  # byes with no result, which the points column counts
    "team-sample-trf26": ["points-differ", "rank-differs"],  # gacrux rejects its ranks too
}
AUDIT = ("--select", "results,standings,files")


def facts(folder):
    return json.loads((folder / "event.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize("folder", shared_files("corpus/events/*"))
def test_each_event_gets_its_recorded_verdict(folder):
    known = facts(folder)
    event = checked(folder, "--tiebreaks", ",".join(known["tiebreaks"]), *AUDIT)
    expected = {True: set(), None: {"reading-differs"}, False: {"tiebreak-value-differs"}}
    assert len(event["files"]) == 2
    assert event["edition"] == known["in_force"]
    assert set(event["rules"]) == expected[known["agrees"]]
    explained = {one["tiebreak"]: one for one in event["comparison"]["explained_by"]}
    for code, (edition, departures, equal) in CAUSES.get(folder.name, {}).items():
        assert edition in explained[code]["editions"]
        assert (set(explained[code]["departures"]), explained[code]["equal"]) == (departures, equal)


@pytest.mark.parametrize("folder", shared_files("corpus/events/tornello-*"))
def test_one_cause_explains_all_of_tornellos_columns(folder):
    event = checked(folder, *AUDIT)
    explained = event["comparison"]["explained_by"]
    assert event["rules"] == ["tiebreak-value-differs"]
    assert [one["tiebreak"] for one in explained] == ["BH/C1", "BH", "ARO"]
    assert all(one["equal"] == one["compared"] for one in explained)
    assert {"forfeits-as-games", "byes-left-out"} <= set(explained[1]["departures"])


@pytest.mark.parametrize("folder", shared_files("corpus/events/*"))
def test_the_verdict_is_the_same_with_no_list(folder):
    known, event = facts(folder), checked(folder, *AUDIT)
    assert event["status"] == (known["agrees"] is False)
    if "no legend" not in known["notes"].lower():
        listed = [code.replace("GPTS", "MPvGP") for code in known["tiebreaks"]]
        assert event["tiebreaks"] == [code for code in listed if code not in ("PTS", "MPTS")]


@pytest.mark.parametrize("path", shared_files("corpus/trf/*.trf"))
def test_every_trf_is_read_and_no_finding_is_false(path):
    assert sorted(checked(path, *AUDIT)["rules"]) == CONTRADICTED.get(path.stem, [])


@pytest.mark.parametrize("path", shared_files("corpus/tables/*.xlsx"))
def test_a_crosstable_that_is_cut_short_is_read_but_not_checked(path):
    event = checked(path)
    assert (event["verdict"], event["rules"]) == ("unchecked", ["nothing-checked"])
    assert any("cut short" in line for line in event["not_checked"])
