"""Small TRFs for the tests."""

from textwrap import dedent

import pytest

from c07lint.model.errors import InputError
from c07lint.read.shorthand import trf_from_shorthand
from tests.read.support import read_trf

GAME = "1: 2w1\n2: 1b0"


def text_of(*parts):
    return "".join(trf_from_shorthand(dedent(part)) for part in parts)


def read(*parts):
    return read_trf("event.trf", text_of(*parts).encode())


def problems(*parts):
    with pytest.raises(InputError) as caught:
        read(*parts)
    return caught.value.problems


def topics(event):
    return [remark.topic for remark in event.remarks]


def marked(span):
    return span.excerpt[slice(*span.marked)]


def row(cells="", name="Example, Ada", points=" 1.0", number=1):
    """A record 001 with its name padded by characters, and its cells as given."""
    head = f"001 {number:>4} w    {name:<33} 2100 FID {12345678:>11} 1990/01/02"
    return f"{head} {points}    3  {cells}"


def team(number, members, name="Rooks", match_points="", game_points=""):
    players = "".join(f" {member:>4}" for member in members)
    head = f"310 {number:>3} {name:<32} {'':5} {'':6}"
    return f"{head} {match_points:>6} {game_points:>6} {'':3} {players}"
