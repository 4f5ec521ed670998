"""The seeded inputs of the benchmark."""

import json
import os
import random
import zipfile
from pathlib import Path

import c07lint
from tests.generator import Plan, generate

LIST = "DE,BH/C1,BH,SB,WIN"
SMALL_YAML = """\
system: swiss
rounds: 9
pairing: dutch
tiebreaks: [DE, BH/C1, BH, SB, WIN]
remaining_ties: shared
"""


def write_swiss(path: Path, seed: int, size: int, rounds: int, lawful: bool = False) -> Path:
    """With its list in record 202 and its ranks filled in, so that a check computes everything."""
    games = generate(
        Plan(seed=seed, size=size, rounds=rounds, byes=0.06, forfeits=0.06, lawful=lawful)
    )
    path.write_text(f"202 {LIST}\n{games}", encoding="utf-8")
    ranks = {
        row.number: row.rank for row in c07lint.standings(c07lint.read_results(path)).standings
    }
    lines = (
        f"{line[:85]}{ranks[int(line[4:8])]:4}{line[89:]}" if line.startswith("001") else line
        for line in path.read_text(encoding="utf-8").splitlines()
    )
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def write_prizes(path: Path, games: Path, split: str) -> Path:
    """Regulations with 20 categories, and beside them the games with each player's details."""
    chance = random.Random(1)

    def with_details(line: str) -> str:
        sex, born = chance.choice("mmmmw"), chance.randint(1945, 2018)
        return f"{line[:9]}{sex}{line[10:69]}{born}/01/02{line[79:]}"

    lines = games.read_text(encoding="utf-8").splitlines()
    results = path.with_suffix(".trf")
    text = "".join(f"{with_details(one) if one.startswith('001') else one}\n" for one in lines)
    results.write_text(text, encoding="utf-8")
    filters = [
        *({"rating_below": limit} for limit in range(1600, 2600, 100)),
        *({"born_from": year} for year in range(2008, 2018, 2)),
        *({"born_until": year} for year in (1961, 1976)),
        *({"sex": "f"}, {"sex": "f", "born_from": 2008}, {"sex": "f", "rating_below": 2000}),
    ]
    categories = [
        {"name": f"Class {number}", "places": [300, 200, 100], **one}
        for number, one in enumerate(filters, 1)
    ]
    prizes = {"places": list(range(4000, 0, -200)), "split": split, "categories": categories}
    regulations = f"{SMALL_YAML}results: {results.name}\nprizes: {json.dumps(prizes)}\n"
    path.write_text(regulations.replace("rounds: 9\n", ""), encoding="utf-8")
    return path


def write_season(folder: Path, count: int, lawful: bool = False) -> list[Path]:
    folder.mkdir()
    return [write_swiss(folder / f"{seed:05}.trf", seed, 100, 9, lawful) for seed in range(count)]


def repeat_season(folder: Path, events: list[Path], count: int) -> Path:
    folder.mkdir()
    for index in range(count):
        os.link(events[index % len(events)], folder / f"{index:05}.trf")
    return folder


def zip_season(folder: Path, unpacked: Path, each: int) -> Path:
    """The files of `unpacked`, with `each` of them to an archive."""
    folder.mkdir()
    files = sorted(unpacked.iterdir())
    for first in range(0, len(files), each):
        with zipfile.ZipFile(folder / f"{first:05}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for file in files[first : first + each]:
                archive.write(file, file.name)
    return folder


def write_faulty_text(path: Path, paragraphs: int) -> Path:
    """Regulations in which each paragraph has a finding with a fix, and no two are alike."""
    clauses = (
        f"Players of group {number} report to hall {number + 1} before the first round. "
        "They bring a pen. They switch off their phones. They stay until the prizes are given. "
        "If players are still tied, the tie is broken by drawing of lots."
        for number in range(paragraphs)
    )
    opening = "The open is a Swiss of 9 rounds. Ties are broken by Buchholz, then by wins."
    path.write_text("\n\n".join([opening, *clauses]), encoding="utf-8")
    return path


def with_wrong_ranks(right: Path, path: Path) -> Path:
    """The same event with those on equal points in a random order, which nothing explains."""
    chance, lines = random.Random(right.name), right.read_text(encoding="utf-8").splitlines()
    players = [line for line in lines if line.startswith("001")]
    players.sort(key=lambda line: (-float(line[80:84]), chance.random()))
    ranked = {line: f"{line[:85]}{rank:4}{line[89:]}" for rank, line in enumerate(players, 1)}
    path.write_text("".join(f"{ranked.get(line, line)}\n" for line in lines), encoding="utf-8")
    return path


def write_table(path: Path, games: Path, wrong: float = 0) -> Path:
    """The standings of these games, with that share of the tie-break values changed."""
    chance, columns = random.Random(1), LIST.split(",")[1:]
    lines = [f"Rank,SNo,Name,Points,{','.join(columns)}"]
    for row in c07lint.standings(c07lint.read_results(games)).standings:
        values = (
            row.values[key] + (chance.random() < wrong) * chance.randint(1, 3) for key in columns
        )
        lines.append(
            f"{row.rank},{row.number},{row.name},{row.points},{','.join(map(str, values))}"
        )
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path
