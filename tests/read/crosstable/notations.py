"""Swiss events written in notations and layouts that are drawn by lot."""

import random
import string
from dataclasses import dataclass
from fractions import Fraction

HALF = Fraction(1, 2)
LETTERS = "acegijmnopqrtyαβγδжшю"  # none means anything in a known notation


@dataclass
class Event:
    """By rank. A round is (opponent's index or None, colour, points)."""

    rounds: list[list[tuple]]
    numbers: list[int]

    def score(self, player):
        return sum(points for _, _, points in self.rounds[player])

    def buchholz(self, player):
        return sum(self.score(other) for other, _, _ in self.rounds[player])


def play(lots, byes):
    size = 2 * lots.randint(6, 14) + byes
    rounds = [[] for _ in range(size)]
    for _ in range(lots.randint(4, 6)):
        while True:
            order = lots.sample(range(size), size)
            pairs = list(zip(order[0::2], order[1::2], strict=False))
            if not any(black == one[0] for white, black in pairs for one in rounds[white]):
                break
        for white, black in pairs:
            points = lots.choice([Fraction(0), HALF, Fraction(1), Fraction(1)])
            rounds[white].append((black, "w", points))
            rounds[black].append((white, "b", 1 - points))
        if byes:
            rounds[order[-1]].append((None, "", Fraction(1)))
    event = Event(rounds, [])
    order = sorted(range(size), key=lambda one: (-event.score(one), byes or -event.buchholz(one)))
    ranked = [
        [(None if other is None else order.index(other), *rest) for other, *rest in rounds[one]]
        for one in order
    ]
    return Event(ranked, lots.sample(range(1, size + 1), size))


class Notation:
    def __init__(self, lots):
        letters = lots.sample(LETTERS, 5)
        self.results = lots.choice(
            [("1", "½", "0"), ("1", "=", "0"), ("+", "=", "-"), ("W", "D", "L"), letters[:3]]
        )
        self.colours = lots.choice([None, "wb", "BN", "□■", letters[3:]])
        self.order = lots.sample(
            ["opponent", "result", *["colour"] * bool(self.colours)], 2 + bool(self.colours)
        )
        self.cells = lots.randint(1, len(self.order))
        self.joint = lots.choice([" ", ":", "/", ""])
        self.by_number = lots.random() < 0.4
        self.bye = lots.choice(["bye", "+", word(lots)])
        if self.results[0] == "1" and self.joint in ("", "/"):
            self.joint = " "  # `112` could be anything

    def write(self, event, game):
        other, colour, points = game
        if other is None:
            return [self.bye, *[""] * (self.cells - 1)]
        parts = {
            "opponent": str(event.numbers[other] if self.by_number else other + 1),
            "result": self.results[int(2 - 2 * points)],
            "colour": self.colours and self.colours[colour == "b"],
        }
        texts = [parts[name] for name in self.order]
        return [*texts[: self.cells - 1], self.joint.join(texts[self.cells - 1 :])]


def word(lots):
    return "q" + "".join(lots.choices(string.ascii_lowercase, k=5))


def table(lots, event, notation, scores, buchholz):
    """Rows of cells, under headers of no language; or under none, if there is no Buchholz."""
    count, before = len(event.rounds[0]), lots.random() < 0.5

    def row(start, score, rounds, last):
        middle = [score, *rounds] if before else [*rounds, score]
        return [*start[: 3 if notation.by_number else 2], start[3], *middle, *last]

    name = word(lots)[:3]
    heads = [h for n in range(count) for h in (f"{n + 1}.{name}", *[""] * (notation.cells - 1))]
    header = row(["Rank", "Start", "", word(lots)], word(lots), heads, ["BH"] * bool(buchholz))
    rows = []
    for at, games in enumerate(event.rounds):
        start = [str(at + 1), str(event.numbers[at]), "", f"{word(lots).title()} Example"]
        cells = [cell for game in games for cell in notation.write(event, game)]
        last = [str(float(buchholz[at]))] if buchholz else []
        rows.append(row(start, str(float(scores[at])), cells, last))
    return [header, *rows] if buchholz or lots.random() < 0.6 else rows


def as_file(lots, rows):
    form = lots.choice(["csv", "html", "md", "txt"])
    if form == "csv":
        return form, "\n".join(map(";".join, rows))
    if form == "html":
        cells = ("".join(f"<td>{cell}</td>" for cell in row) for row in rows)
        return form, "<table>" + "\n".join(f"<tr>{row}</tr>" for row in cells) + "</table>"
    if form == "md":
        head, *body = (f"| {' | '.join(row)} |" for row in rows)
        return form, "\n".join([head, "|---" * len(rows[0]) + "|", *body])
    widths = [max(map(len, column)) + 2 for column in zip(*rows, strict=True)]
    return form, "\n".join("".join(map(str.ljust, row, widths)) for row in rows)


def drawn(seed):
    lots = random.Random(seed)
    event = play(lots, byes=seed % 3 == 0)
    return lots, event, Notation(lots)
