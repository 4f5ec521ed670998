"""The worst inputs that are not regulations documents, for `benchmarks.limits`."""

import json
import random
from collections.abc import Callable, Iterable
from itertools import count, islice

from benchmarks.worst_documents import Files
from tests.documents import pdf_of
from tests.read.tables.workbooks import ods, unzipped, zipped

SWISS = "system: swiss\nstart: 2026-06-01\ntiebreaks: [DE, BH/C1, SB]\n"
HEADER = "Rank;Name;Points;BH\n"
ROW = "<tr><td>1<td>Ash, Ada<td>1<td>2"
PAGE = "<html><table><tr><td>Rank<td>Name<td>Points<td>BH"


def name(number: int) -> str:
    chance = random.Random(number)
    first, last = ("".join(chance.choices("abdeiklmnorstu", k=7)).title() for _ in range(2))
    return f"{last}, {first}"


def each(times: int, line: Callable[[int], str]) -> str:
    return "".join(map(line, range(1, times + 1)))


def trf(
    size: int,
    rounds: int,
    named: Callable[[int], str] = name,
    cell: Callable[[int, int], str] | None = None,
) -> str:
    """All games are drawn, so that the whole field ties."""

    def drawn(number: int, round_: int) -> str:
        step = (2 * round_ - 1) * (1 if number % 2 else -1)
        return f"{(number - 1 + step) % size + 1} {'wb'[(number + round_) % 2]} ="

    def line(n: int) -> str:
        row = f"001 {n:4}      {named(n):33} {1500 + n % 900}"
        games = each(rounds, lambda r: f"{(cell or drawn)(n, r):>10}")
        return f"{row:80}{rounds / 2:4} {n:4}{games}\n"

    return "012 Example Open\n042 2026/06/01\n" + each(size, line)


def table(size: int, named: Callable[[int], str] = name) -> str:
    return HEADER + each(size, lambda n: f"{n};{named(n)};1;{n % 7}\n")


def crosstable(size: int, rounds: int, gap: str = ";", cell: str = "") -> str:
    def row(n: int) -> str:
        steps = ((2 * r + 1) * (1 if n % 2 else -1) for r in range(rounds))
        games = (cell or f"{(n - 1 + step) % size + 1}{'wb'[n % 2]}=" for step in steps)
        return gap.join([f"{n:5}", name(n), *(f"{one:>7}" for one in games), f"{rounds / 2}\n"])

    titles = (f"{f'R{r + 1}':>7}" for r in range(rounds))
    return gap.join([" Rank", f"{'Name':16}", *titles, "Points\n"]) + each(size, row)


def pgn(games: Iterable[tuple[object, object, str, str]], most: int) -> str:
    return "".join(
        f'[Event "{event}"]\n[Round "{round_}"]\n[White "{white}"]\n[Black "{black}"]\n'
        '[Result "1-0"]\n\n1-0\n\n'
        for event, round_, white, black in islice(games, most)
    )


def repeated(rows: int, columns: int, text: str = "1") -> bytes:
    parts = unzipped(ods({"A": [["Rank", "Name", "Points"], [text]]}))
    before, _, after = (
        parts["content.xml"].decode().rpartition("<table:table-row><table:table-cell")
    )
    row = f'<table:table-row table:number-rows-repeated="{rows}">'
    cell = f'<table:table-cell table:number-columns-repeated="{columns}"'
    return zipped(parts | {"content.xml": before + row + cell + after})


def event(results: str, keys: str = "", **others: str) -> Files:
    """`standings="..."` is a file that the regulations name under that key."""
    named = "".join(f"{key}: {key}.txt\n" for key in others)
    files = {f"{key}.txt": text for key, text in others.items()}
    return {"a.yaml": f"{SWISS}results: a.trf\n{named}{keys}\n", "a.trf": results, **files}


def paired(size: int, boards: str) -> Files:
    return {"a.zip": zipped({"a.trf": trf(size, 1), "a.txt": f"Round 2\n{boards}"})}


def prizes(size: int, **keys: object) -> Files:
    return event(trf(size, 2), f"prizes: {json.dumps(keys)}", standings=table(size))


def classes(many: int, places: int) -> list[object]:
    amounts = list(range(places + 9, 9, -1))
    return [{"name": f"C{n}", "places": amounts, "rating_below": 2400 - n} for n in range(many)]


def with_rule(when: str, message: str = "Found") -> Files:
    rule = {"title": "A", "severity": "note", "for": "player", "when": when, "message": message}
    return {"a.trf": trf(100, 2), ".c07lint.yaml": "rules: [.c]", ".c/a.yaml": json.dumps(rule)}


def mail(headers: str, body: str = "") -> Files:
    return {"a.eml": f"From: a@example.org\n{headers}\n\n{body}"}


PAID = "prizes: {places: [300, 200, 100]}"
INPUTS: dict[str, Callable[[], Files]] = {
    "TRF: 9,998 players all tie": lambda: event(trf(9998, 3)),
    "TRF: 2,000 players, 100 rounds": lambda: event(trf(2000, 100)),
    "TRF: everyone meets player 1": lambda: event(trf(2000, 30, cell=lambda n, r: "1 w 1")),
    "TRF: the same pairs each round": lambda: event(
        trf(1000, 100, cell=lambda n, r: f"{n + 1} w 1" if n % 2 else f"{n - 1} b 0")
    ),
    "TRF: 9,998 namesakes": lambda: event(trf(9998, 1, lambda n: "Ash, Ada")),
    "TRF: 5,000 players, round 9,999 announced": lambda: event(trf(5000, 1) + "XXR 9999\n"),
    "TRF: one long line among 5,000": lambda: event(
        trf(5000, 1).rstrip() + "  0000 - Z" * 5000 + "\n"
    ),
    "TRF: 300,000 unknown records": lambda: event(trf(8, 2) + "ABC x\n" * 300_000),
    "TRF: 5,000 teams": lambda: event(
        trf(5000, 2) + each(5000, lambda n: f"013 {name(n):32}{n:4}\n")
    ),
    "TRF: 50,000 adjustments and byes": lambda: event(
        trf(1000, 2) + each(50_000, lambda n: f"240 H 003 {n % 1000 + 1:4}\nXXZ {n % 1000 + 1}\n")
    ),
    "TRF: 3,000 forbidden to each other": lambda: event(
        trf(3000, 2) + "260 001 002" + each(3000, lambda n: f" {n:4}") + "\n"
    ),
    "TRF: 5,000 tie-breaks": lambda: {
        "a.trf": trf(200, 5) + "202 " + each(5000, lambda n: f"BH/C{n % 99},") + "SB\n"
    },
    "TRF: long header records": lambda: {
        "a.trf": each(13, lambda n: f"{n:02}2 {'1 ' * 50_000}\n") + trf(8, 2)
    },
    "CSV: 99,000 rows": lambda: {"a.csv": table(99_000)},
    "CSV: 29,000 rows": lambda: {"a.csv": table(29_000)},
    "CSV: 990 sections": lambda: {
        "a.csv": each(990, lambda n: f"G{n}\n{table(9, lambda k: name(9 * n + k))}")
    },
    "CSV: 990 columns": lambda: {
        "a.csv": "Rank;Name;Points"
        + ";BH" * 990
        + each(1900, lambda n: f"\n{n};{name(n)};1" + f";{n % 9}" * 990)
    },
    "CSV: 20,000 sections": lambda: {"a.csv": each(20_000, lambda n: f"Group {n}\n{table(2)}\n")},
    "CSV: one wide row among 90,000": lambda: {"a.csv": table(90_000) + "1;" * 990},
    "CSV: 9,998 strangers": lambda: event(
        trf(9998, 1), standings=table(9998, lambda n: name(-n - 9998))
    ),
    "CSV: long names": lambda: event(trf(200, 1), standings=table(200, lambda n: name(n) * 300)),
    "CSV: damaged names": lambda: event(
        trf(5000, 1), standings=table(5000, lambda n: "?" + name(n + 5000))
    ),
    "CSV: crosstable of 2,000 by 100": lambda: {"a.csv": crosstable(2000, 100)},
    "CSV: crosstable of 1,200 by 100": lambda: {"a.csv": crosstable(1200, 100)},
    "CSV: grid of 900 by 900": lambda: {
        "a.csv": "Rank;Name"
        + each(900, lambda n: f";{n}")
        + ";Points"
        + each(900, lambda n: f"\n{n};{name(n)}{';=' * (n - 1)};*{';=' * (900 - n)};449.5")
    },
    "Text: crosstable of 1,000 by 100": lambda: {"a.txt": crosstable(1000, 100, "  ")},
    "Text: crosstable in which nothing agrees": lambda: {
        "a.txt": crosstable(3000, 20, "  ", "1w1")
    },
    "Text: crosstable of 9,998 by 11": lambda: {"a.txt": crosstable(9998, 11, "  ")},
    "Text: lines of 12,000 figures": lambda: {
        "a.txt": "Rank Name Points\n" + each(15, lambda n: f"{n} {name(n)}{' 1' * 12_000}\n")
    },
    "Text: 11,900 rows": lambda: {"a.txt": table(11_900).replace(";", "  ")},
    "Text: 99,000 rows": lambda: {"a.txt": table(99_000).replace(";", "  ")},
    "Text: 1,000 rows of 390 figures": lambda: {
        "a.txt": "Rank Name Points\n" + each(1000, lambda n: f"{n} {name(n)}{' 1' * 390}\n")
    },
    "Text: 50,000 headers": lambda: {"a.txt": "Rank  Name  Points  BH\n" * 50_000},
    "HTML table: column spans": lambda: {"a.html": PAGE + (ROW + "<td colspan=990>") * 4900},
    "HTML table: row spans": lambda: {
        "a.html": PAGE + ROW + "<td rowspan=60000>1 2 3" * 900 + "<tr>" * 60_000
    },
    "HTML table: many tables with spans": lambda: {
        "a.html": (PAGE + (ROW + "<td colspan=990>") * 100 + "</table>") * 200
    },
    "HTML table: nested": lambda: {"a.html": (PAGE + ROW) * 5000},
    "ODS: five million repeated cells": lambda: {"a.ods": repeated(4990, 1000)},
    "ODS: five million empty cells": lambda: {
        "a.ods": ods(
            {"A": [HEADER.strip().split(";"), [1, "Ash", 1, 1], *[[]] * 4900, [None] * 990 + [1]]}
        )
    },
    "ODS: a million repeated rows": lambda: {"a.ods": repeated(1_000_000, 3)},
    "ODS: a long text repeated": lambda: {"a.ods": repeated(300, 100, "Ash " * 2500)},
    "ODS: 5,000 sheets": lambda: {
        "a.ods": ods({n: [["Rank", "Name", "Points"], [1, name(n), 1]] for n in range(5000)})
    },
    "PDF: crosstable of 5,000": lambda: {
        "a.pdf": pdf_of(
            *(
                [(20, 800 - 14 * at, line) for at, line in enumerate(lines[first : first + 50])]
                for lines in [crosstable(5000, 5, " ").splitlines()]
                for first in range(0, 5000, 50)
            )
        )
    },
    "PGN: 20,000 events": lambda: {"a.pgn": pgn(((n, 1, "Ash", "Elm") for n in count()), 20_000)},
    "PGN: 40,000 players": lambda: {
        "a.pgn": pgn((("Open", n % 99 + 1, name(n), name(n + 10**6)) for n in count()), 20_000)
    },
    "PGN: one player meets 5,000": lambda: {
        "a.pgn": pgn((("Open", "?", "Ash", name(n)) for n in count()), 5000)
    },
    "PGN: one pair plays 20,000 games": lambda: {
        "a.pgn": pgn((("Open", n + 1, "Ash", "Elm") for n in count()), 20_000)
    },
    "PGN: open comments": lambda: {
        "a.pgn": pgn([("A", 1, "Ash", "Elm")], 1) + '{ ( [a "' * 100_000
    },
    "Game list: 30,000 games": lambda: {
        "a.csv": "Round;White;Black;Result\n"
        + each(30_000, lambda n: f"{n % 99 + 1};{name(n % 5000)};{name(n % 4999 + 5000)};1-0\n")
    },
    "Pairing list: 4,999 boards of strangers": lambda: paired(
        9998, each(4999, lambda n: f"{name(n + 10**5)} - {name(n + 10**6)}\n")
    ),
    "Pairing list: 2,000 boards on a line": lambda: paired(
        2000, (each(2000, lambda n: f"{name(n)} - {name(n + 1)}  ") + "\n") * 5
    ),
    "Pairing list: 900 names of strangers": lambda: paired(
        2000, each(450, lambda n: f"{name(n + 10**5)} - {name(n + 10**6)}\n")
    ),
    "Prize list: 3,000 strangers": lambda: event(
        trf(3000, 1),
        PAID,
        prize_list="Place;Name;Prize\n" + each(3000, lambda n: f"{n};{name(n + 10**5)};100\n"),
    ),
    "Prize list: 5,000 headings": lambda: event(
        trf(100, 1), PAID, prize_list=each(5000, lambda n: f"U{n}\n1. {name(n % 99 + 1)} 100 €\n")
    ),
    "Prizes: 5,000 places shared": lambda: prizes(
        5000, places=list(range(5000, 0, -1)), split="hort"
    ),
    "Prizes: 200 categories": lambda: prizes(500, places=[900], categories=classes(200, 20)),
    "Prizes: 100 categories pooled": lambda: prizes(
        500, places=[900], split="uscf", categories=classes(100, 20)
    ),
    "YAML: 40,000 unknown keys": lambda: {"a.yaml": SWISS + each(40_000, lambda n: f"key{n}: 1\n")},
    "YAML: 40,000 unknown tie-breaks": lambda: {
        "a.yaml": "system: swiss\ntiebreaks:\n" + each(40_000, lambda n: f"- Buch{n}\n")
    },
    "YAML: 5,000 tie-breaks": lambda: {
        "a.yaml": "system: swiss\ntiebreaks:\n" + each(5000, lambda n: f"- BH/C{n}\n")
    },
    "YAML: huge numbers": lambda: event(
        trf(8, 2), f"rounds: 10000\nprizes: {{places: [{10**17}, 0.000000000000000001]}}"
    ),
    "YAML: 1,000 sections share results": lambda: event(
        trf(500, 5), "sections:\n" + each(1000, lambda n: f"- name: Group {n}\n")
    ),
    "YAML: 50,000 ignore comments": lambda: {
        "a.yaml": SWISS + each(50_000, lambda n: f"# c07lint: ignore[rule-{n}]\n")
    },
    "Settings: 40,000 unknown rules": lambda: {
        "a.yaml": SWISS,
        ".c07lint.yaml": "ignore:\n" + each(40_000, lambda n: f"- rule-{n}\n"),
    },
    "Rule: a text that grows": lambda: with_rule(
        "player.name" + " | replace('', 'aaaaaaaaa')" * 9 + " == 'a'"
    ),
    "Rule: deep brackets": lambda: with_rule("(" * 5000 + "true" + ")" * 5000),
    "ZIP: 3,000 copies of an event": lambda: {
        "a.zip": zipped({f"{n}.trf": trf(8, 2) for n in range(3000)})
    },
    "ZIP: 500 regulations, tables and results": lambda: {
        "a.zip": zipped(
            {
                f"{kind}{n}.{kind}": text
                for kind, text in {"trf": trf(8, 2), "csv": table(8), "yaml": SWISS}.items()
                for n in range(500)
            }
        )
    },
    "ZIP: 190 MB of text": lambda: {
        "a.zip": zipped({f"{n}.txt": ("1 " * 500 + "\n") * 1900 for n in range(100)})
    },
    "ZIP: 9 MB of text": lambda: {
        "a.zip": zipped({f"{n}.txt": ("1 " * 500 + "\n") * 190 for n in range(47)})
    },
    "ZIP: 30 costly pages": lambda: {
        "a.zip": zipped({f"{n}.html": PAGE + (ROW + "<td colspan=990>") * 590 for n in range(30)})
    },
    "ZIP: 500 workbooks": lambda: {
        "a.zip": zipped({f"{n}.ods": repeated(2, 3) for n in range(500)})
    },
    "ZIP: deep folders": lambda: {
        "a.zip": zipped({f"{n}/" * 9000 + "a.trf": "" for n in range(30)})
    },
    "Mail: 200,000 parameters": lambda: mail('Content-Type: multipart/mixed; a="' + ";" * 200_000),
    "Mail: 900 parts deep": lambda: mail(
        each(900, lambda n: f"Content-Type: multipart/mixed; boundary=b{n}\n\n--b{n}\n"),
        "\n" * 300_000,
    ),
}
