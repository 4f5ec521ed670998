"""Whatever is done to a file, it is either read or refused with a reason."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from c07lint.model.errors import InputError
from c07lint.read.trf import looks_like_trf
from tests.read.support import read_trf
from tests.read.trf.build import row, team, text_of

HEADER = """
    012 Riverside Open
    042 01/06/2026
    052 7 June 2026
    132      26/06/01  26/06/02
    142 3
    152 W
    202 BH/C1,SB
    240 H   3    1
    250       1.0   1   2    1    2
    260   1   3    1    2
    299          -0.5   1    1
    299 -   0.0   0.5   2
    XXA    1  1.0  0.5
"""
GAMES = "1: 3w1 + points=2\n2: 4b= U points=1.5\n3: 1b0 4w points=0\n4: 2w= 3b points=0.5"
TEAMS = "\n".join(["192 FIDE_TEAM", team(1, (1, 2), "Türme", "2.0", "1.5"), team(2, (3, 4))])
SAMPLES = {
    "individual": text_of(HEADER, GAMES, row("0000 - -", "Zoë", number=5)),
    "scored": text_of("162  W 3.0    D 1.0\nXXS BW=2\nBBU  0.5\n092 Round robin", GAMES),
    "teams": text_of(
        HEADER,
        GAMES,
        TEAMS,
        "352 WB\n300   1   1   2    2    1",
        "320  1.0  1.0       2\n330 +-   3   1   2",
    ),
    "old teams": text_of(GAMES, f"013 {'Rooks':<32}   1    2\n013 {'Pawns':<32}   3    4"),
    "boards": "801  1 ROO  3  2.5   2 w 1= 12    HH\n801  2 PAW  0  0.5   1 b 0= 12\n",
    "totals": (
        "802   1 ROO    3.0    2.5   2 w  1.5   PAB    1.0\n802   2 PAW    0.0    0.5   1 b  0.5f\n"
    ),
}
EDITS = st.lists(
    st.tuples(
        st.integers(0, 10_000),
        st.sampled_from([0, 1, 1, 1, 2, 5, 10, 90]),
        st.text("0123456789   \n\twb+-=.,UHZ½é²٣/", max_size=4),
    ),
    min_size=1,
    max_size=4,
)


def read_or_refuse(data):
    try:
        event = read_trf("x", data)
    except InputError as error:
        assert 0 < len(error.problems) <= 20
        return
    for one in (*event.participants, *event.players, *event.repeated):
        assert len(one.rounds) == event.rounds
        for part in ("number", "name", "points", "rank", *range(1, event.rounds + 2)):
            assert event.locate(one, part).line


@pytest.mark.parametrize("name", SAMPLES)
def test_the_samples_are_sound(name):
    assert read_trf("x", SAMPLES[name].encode()).rounds


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=200)
@given(edits=EDITS)
def test_edited_text(name, edits):
    text = SAMPLES[name]
    for place, removed, inserted in edits:
        place %= len(text) + 1
        text = text[:place] + inserted + text[place + removed :]
    looks_like_trf(text)
    read_or_refuse(text.encode())


@given(st.lists(st.sampled_from("".join(SAMPLES.values()).splitlines()), max_size=25))
def test_mixed_lines(lines):
    read_or_refuse("\n".join(lines).encode())


@given(st.binary(max_size=200))
def test_any_bytes(data):
    read_or_refuse(data)
    read_or_refuse(b"001 " + data)
