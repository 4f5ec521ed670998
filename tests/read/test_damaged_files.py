"""Seeded damage to small valid files: each is answered or refused, by every command.

`C07LINT_FUZZ=2000` tries that many damaged copies of each file.
"""

import os
import random
import re
from email.message import EmailMessage

import pytest

from tests.event.test_pairing_list import LAYOUTS, NAMES, trf
from tests.read.tables.workbooks import zipped
from tests.running import run

COPIES = int(os.environ.get("C07LINT_FUZZ", "6"))
ODD = [
    *("", "0", "-1", "00", "½", "1/0", "²", "①", "٣", "1e999", "nan", "9" * 12, "9" * 5000, "0,5"),
    *("1.2.3", ",", ".", "-", "+", "*", "?", '"', "(", "[]", "{}", "null", "true", "\0", "\n"),
    *("\t", ";", "İ", "ß", "€", "%", "bye", "Name", "31.02.2026", "0000-00-00", "Round 0", " " * 9),
]
PIECE = re.compile(rb"[0-9]+|[A-Za-z]+|.", re.DOTALL)

TRF = trf().replace("XXR", "122 90 min/40 moves + 30 min + 30 sec per move\n222 40/5400+30\nXXR")
REGULATIONS = """\
system: swiss
tiebreaks: [BH, SB]
time_control: 90 minutes for 40 moves, then 30 minutes, with 30 seconds a move
prizes:
  places: [300, 200, 100]
  split: uscf
  categories:
    - {name: U2050, places: [50, Book], rating_below: 2050}
    - {name: Women, places: [40], sex: f, born_until: 1990}
"""
ROWS = [
    f"{n};{name};{2100 - 10 * n};{'mw'[n % 2]};0{n}.02.198{n};ENG;Mill;{int(n < 5)};{int(n > 4)}"
    for n, name in enumerate(NAMES, 1)
]
TABLE = "\n".join(["Rank;Name;Rating;Sex;Born;Fed;Club;Points;BH", *ROWS])
CROSSTABLE = """\
Rank  Name       Rating  R1   R2   R3   Points  SB
   1  Ash, Ada     2090  4w1  2b1  3w=     2.5  2.75
   2  Birch, Bo    2080  3b1  1w0  4b1     2.0  1.50
   3  Cedar, Cy    2070  2w0  4w1  1b=     1.5  1.25
   4  Dale, Di     2060  1b0  3b0  2w0     0.0  0.00
"""
GAMES = [(1, 0, 3), (1, 2, 1), (2, 1, 0), (2, 2, 3), (3, 0, 2), (3, 3, 1)]
PGN = "".join(
    f'[Event "Open"]\n[Date "2026.06.0{r}"]\n[Round "{r}.1"]\n[White "{NAMES[w]}"]\n'
    f'[Black "{NAMES[b]}"]\n[WhiteElo "2000"]\n[TimeControl "5400+30"]\n[Result "1-0"]\n\n1-0\n\n'
    for r, w, b in GAMES
)
LISTED = "".join(f"{r};{NAMES[w]};{NAMES[b]};1-0\n" for r, w, b in GAMES)
PAGE = "<table><tr><td colspan=1 rowspan=1>" + TABLE.replace(";", "<td>").replace("\n", "<tr><td>")
PAID = (
    "Place;Name;Prize\n1;Ash, Ada;€ 1.250,50\n2;Birch, Bo;200,-\nU2050\n1;Fir, Flo;Book\n;Total;9"
)
TYPED = "Open 2026\n1. Ada Ash 150 €\n2. Bo Birch 1,150.00 €\nWomen\n1. Flo Fir - Book\nTotal 300 €"


def mail():
    message = EmailMessage()
    message["From"], message["Subject"] = "arbiter@example.org", "Résultats"
    message["Date"] = "Mon, 01 Jun 2026 10:00:00 +0200"
    message.set_content("Attached.")
    message.add_attachment(REGULATIONS, filename="règlement.yaml")
    message.add_attachment(zipped({"open.trf": TRF}), "application", "zip", filename="a.zip")
    message.set_boundary("part")
    return message.as_bytes()


EVENT = ["open.yaml", "--results", "open.trf"]
# Each file, with the arguments that come before its name.
SAMPLES = {
    "a.zip": (zipped({"e/open.trf": TRF, "e/open.yaml": REGULATIONS, "e/a.csv": TABLE}), []),
    "a.eml": (mail(), []),
    "a.yaml": (REGULATIONS, ["--results", "open.trf"]),
    "a.trf": (TRF, ["open.yaml", "--results"]),
    "cross.txt": (CROSSTABLE, ["open.yaml", "--results"]),
    "a.pgn": (PGN, ["open.yaml", "--results"]),
    "games.csv": (f"Round;White;Black;Result\n{LISTED}", ["open.yaml", "--results"]),
    "table.csv": (TABLE, ["open.yaml", "--standings"]),
    "table.html": (PAGE, ["open.yaml", "--standings"]),
    "paid.csv": (PAID, [*EVENT, "--prize-list"]),
    "paid.txt": (TYPED, [*EVENT, "--prize-list"]),
    "baseline.json": (None, [*EVENT, "--baseline"]),
    **{
        name: (LAYOUTS[name], [*EVENT, "--pairings"])
        for name in ("columns.csv", "brackets.txt", "clubs.txt")
    },
}


def damaged(data, chance):
    for _ in range(chance.randint(1, 3)):
        by_line = chance.random() < 0.25
        pieces = (data.splitlines(keepends=True) if by_line else PIECE.findall(data)) or [b""]
        filled = [at for at, piece in enumerate(pieces) if piece.strip()] or [0]
        at, odd = chance.choice(filled), chance.choice(ODD).encode()
        own = pieces[at]
        aligned = odd.rjust(len(own))[: len(own)]
        pieces[at] = chance.choice(
            [odd, odd, aligned, own + odd, own * 2, b"", chance.choice(pieces), chance.randbytes(1)]
        )
        data = b"".join(pieces[: at + 1] if chance.random() < 0.03 else pieces)
    return data


@pytest.mark.parametrize("name", SAMPLES)
def test_a_damaged_file_is_answered_or_refused(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "open.trf").write_text(TRF, encoding="utf-8")
    (tmp_path / "open.yaml").write_text(REGULATIONS, encoding="utf-8")
    sound, before = SAMPLES[name]
    if sound is None:
        run("check", *before, name, "--update-baseline")
        sound = (tmp_path / name).read_bytes()
    sound = sound.encode() if isinstance(sound, str) else sound
    commands = ["check"]
    if not {"--pairings", "--baseline", "--prize-list"} & set(before):
        commands += ["standings", "prizes"]
    (tmp_path / name).write_bytes(sound)
    assert run("check", *before, name).exit_code in (0, 1)
    for seed in range(COPIES):
        (tmp_path / name).write_bytes(damaged(sound, random.Random(f"{name} {seed}")))
        for command in commands:
            result = run(command, *before, name)
            assert result.exit_code in (0, 1, 2)
            assert "c07lint failed" not in " ".join(result.output.split()), (command, seed)
