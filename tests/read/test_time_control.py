"""Expected minutes are worked out from B.02 1.1: the periods, and an increment for 60 moves."""
# ruff: noqa: E501

import json

import pytest

from c07lint.read.time_control import read_code, read_words
from tests.shared import SHARED, needs_shared

READABLE = {
    150: """
        40/90, SD/30 +30
        40/90 SD/30;+30
        40/90, G/30, inc/30
        40/90+30, SD/30+30
        90/40+30+30
        90/40, 30+30
        90 min/40 Züge + 30 min, 30 s ab Zug 1
        90min/40moves+30min/end+30sec increment per move starting from move 1
        90 minutes for the first 40 moves followed by 30 minutes for the rest of the game with an increment of 30 seconds per move starting from move one.
        90 min + 30 min after move 40 + 30 sec/move
        90 Min. für 40 Züge + 30 Min. für den Rest der Partie + 30 Sek. pro Zug ab dem 1. Zug
        40 Züge in 2 Stunden und 30 Minuten für den Rest
        1h30/40 coups + 30' [30"/cp]
        90 minutos para 40 jugadas más 30 minutos para finalizar, con 30 segundos de incremento desde la primera jugada
        90 minuti per 40 mosse + 30 minuti per finire + 30 secondi a mossa a partire dalla prima mossa
        90 minutos para os primeiros 40 lances, depois 30 minutos, com acréscimo de 30 segundos por lance
        90 минут на 40 ходов плюс 30 минут до конца партии с добавлением 30 секунд на каждый ход, начиная с первого
        40 zetten in 90 minuten, daarna 30 minuten, met 30 seconden per zet vanaf de eerste zet
        40/2, SD/30
        2h30
        40/5400+30:1800+30
    """,
    120: """
        1h30 + 30s
        1 h 30 min + 30 s
        1½ hours + 30 seconds a move
        1.5h+30s
        1:30h + 30s
        90 minuti a testa + 30 secondi di incremento a mossa
        90 минут с добавлением 30 секунд на ход, начиная с первого, каждому участнику
        1:30:00 + 30
        90:00+30
        90’+30’’
        90′ + 30″
        90´+30´´
        90m+30s
        90 min 30 sec inc
        90 min / 30 sec
        G/90;+30
        G90 inc30
        G/90 i30
        G/90+30
        two hours each
        2 Std.
        90 minutes each + increment of 30 Seconds per move
        90 Minuten zzgl. einer Gutschrift von 30 Sekunden pro Zug
        90 мин + 30 сек на ход, начиная с 1-го хода
        90 мин. + 30 с/ход с первого хода
        90 minuten voor de gehele partij + 30 seconden toevoeging per zet vanaf zet 1
        anderhalf uur + 30 sec. p.z.
        1h30 KO + 30 s par coup
        90 minutos a finish + 30 seg. por jugada
        90 min + 30 sec (Standard)
        5400 sec + 30 sec
    """,
    95: "G/90;d5 \n G/90 d/5 \n Game/90, 5 second delay \n 90+5",
    180: """
        40/2, SD/1
        40/120, 20/60, 30
        2 h/40 + 1 h/20 + 15 min + 30 s from move 61
        3 hours
    """,
    25: """
        15 + 10 (15 minutes for each player plus 10 seconds increment each turn)
        25 min ohne Inkrement
        25 min sans incrément
        15|10
        Rapid: 15+10
    """,
    5: "3+2 \n 300 \n 5' \n 3 min + 2 sec \n 180 sec + 2 sec \n 0:05",
}
UNREADABLE = """
    moves/time, increment
    to be announced
    40/90+30
    40/50, 30
    90/30
    40 moves in 90 minutes
    180+2
    2 min 30 sec
    40/120+60+30
    3:00+2
    1.30 + 30
    90 30
    G/1
    0+0
    30 seconds
    90+30 or 60+30
    90+30 / 60+30
    90+30, 60+30
    15+10; 3+2
    90 min + 30 min
    90 min + 1 min per move
    90 min with increment
    Rounds 1-3: 25+10, rounds 4-7: 90+30
    Rapid and blitz
    90 min + 30 s, 15 min default time
    90 min + 30 s for 40 moves
    60-90 min
    1 hour + 30 min
    ٩٠+٣٠
"""


def lines(text):
    return [line.strip() for line in text.strip().splitlines()]


@pytest.mark.parametrize(
    ("text", "minutes"), [(line, n) for n, text in READABLE.items() for line in lines(text)]
)
def test_minutes_for_sixty_moves(text, minutes):
    assert (control := read_words(text)) and control.minutes == minutes


@pytest.mark.parametrize("text", ["", *lines(UNREADABLE)])
def test_what_is_ambiguous_or_partly_understood_is_unreadable(text):
    assert read_words(text) is None


def test_record_222_counts_in_seconds():
    assert read_code("90+3").minutes == 4.5
    assert read_code("90 min") is None
    assert read_code("40/5400+30") is None


def test_the_first_control_and_the_sides():
    assert read_words("25 moves in 60 min, then 30 min").first_moves == 25
    assert read_words("60 min + 30 s + 15 min from move 30").first_moves == 30
    assert read_words("90+30").first_moves is None
    assert not read_code("W300-B300").unequal
    for control in (read_code("W300-B240"), read_words("White 5 min, Black 4 min")):
        assert (control.minutes, control.unequal) == (4, True)


@pytest.mark.parametrize(
    ("text", "speed"),
    [
        ("3+0", None),
        ("3+1", "blitz"),
        ("10+0", "blitz"),
        ("59+0", "rapid"),
        ("Rapid 60", "standard"),
    ],
)
def test_the_class_goes_by_the_minutes(text, speed):
    assert read_words(text).speed == speed


@needs_shared
def test_time_controls_as_they_were_published():
    for vector in json.loads((SHARED / "vectors/time-controls.json").read_bytes()):
        read = read_code if "record 222" in vector["source"] else read_words
        control = read(vector["text"])
        found = control and (control.speed, control.minutes)
        assert found == (vector["class"], vector["minutes_for_60_moves"]), vector["text"]
