"""The time control and the other particulars, from the regulations and from a TRF's header."""

import pytest

from c07lint.event.event import build_event
from c07lint.event.options import Options
from c07lint.facts import Audit
from c07lint.facts.coverage import not_checked
from c07lint.facts.event import event_fact
from c07lint.facts.registry import resolve
from c07lint.read.regulations import read_regulations
from tests.read.trf.build import GAME, read


def event(keys=None, header=None):
    regulations = keys and read_regulations("a.yaml", f"system: swiss\n{keys}".encode())[-1]
    return build_event(regulations, header and read(header, GAME), None, Options())


def fact(keys=None, header=None):
    built = event(keys, header)
    return event_fact(built, built.governing)


@pytest.mark.parametrize(
    ("keys", "header", "origin", "minutes"),
    [
        ("time_control: 1:30", "122 15+10\n222 300", "regulations", 90),
        ("time_control: 90\nsections: [{name: B, time_control: 3+2}]", None, "regulations", 5),
        (None, "122 15+10\n222 300", "222", 5),
        (None, "122 15+10\n222 quick", "122", 25),
        (None, "122 moves/time, increment", "122", None),
        ("extra: {time_control: 3+2}", None, None, None),
    ],
)
def test_the_weightiest_time_control_that_can_be_read(keys, header, origin, minutes):
    clock = resolve(fact(keys, header)["clock"])
    assert (clock["origin"], clock["minutes"]) == (origin, minutes)


def test_the_regulations_outrank_the_header():
    found = fact("venue: Riverside\nfederation: irl", "022 Exampleton\n032 FID\n102 Ada Example")
    assert (found["venue"], found["federation"]) == ("Riverside", "IRL")
    assert (found["chief_arbiter"], found["written"]["venue"]) == ("Ada Example", "Exampleton")
    assert found["places"]["venue"].file == "a.yaml"


def test_the_same_keys_under_extra_are_left_there():
    found = fact("extra: {time_control: 90+30, venue: Riverside}")
    assert found["extra"] == {"time_control": "90+30", "venue": "Riverside"}


@pytest.mark.parametrize(
    ("keys", "listed"),
    [
        ("time_control: 40/90+30", True),
        ("time_control: Standard", True),
        ("time_control: Blitz", False),
        ("time_control: 90+30", False),
        ("time_control: soon\nrated: false", False),
    ],
)
def test_an_unreadable_time_control_is_listed_as_not_checked(keys, listed):
    assert any("time control" in line for line in not_checked(Audit(event(keys)))) is listed
