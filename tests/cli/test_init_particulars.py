import pytest

from c07lint.read.regulations import read_regulations
from tests.running import run

PLAYERS = (
    "001    1      Example, Ada                      1900                             1.0    1"
    "     2 w 1\n"
    "001    2      Sample, Ben                       1800                             0.0    2"
    "     1 b 0\n"
)


def drafted(here, header):
    (here / "open.trf").write_text(f"012 Open\n092 Swiss\n{header}\n{PLAYERS}")
    text = run("init", "--from", "open.trf", "--output", "-").stdout
    return read_regulations("a.yaml", text.encode())[0].particulars


def test_they_are_offered_and_not_invented(here):
    text = run("init", "-").stdout
    assert "# venue: " in text and "# time_control: " in text
    assert read_regulations("a.yaml", text.encode())[0].particulars == {}


def test_they_come_from_the_header(here):
    assert drafted(here, "022 Riverside\n032 NOR\n102 Example, Cy\n122 1:30") == {
        "venue": "Riverside",
        "federation": "NOR",
        "chief_arbiter": "Example, Cy",
        "time_control": "1:30",
    }


@pytest.mark.parametrize(
    ("header", "stated"),
    [
        ("122 90+30\n222 5400+30", "90+30"),
        ("122 Standard\n222 40/5400+30:900+30", "90 min/40 moves + 30 sec, 15 min + 30 sec"),
        ("122 moves/time, increment", None),
    ],
)
def test_the_time_control_of_two_records(here, header, stated):
    assert drafted(here, header).get("time_control") == stated
