"""A whole event as PGN or as a list of games."""

import csv
from datetime import date
from fractions import Fraction
from random import Random

import pytest

from c07lint.model.scoring import Result
from c07lint.model.span import Span
from c07lint.model.system import System
from c07lint.read.decoding import decode
from c07lint.read.games.lists import read_game_lists
from c07lint.read.games.notation import as_score, round_named
from c07lint.read.games.pgn import fits as looks_like_pgn
from c07lint.read.games.pgn import read as read_pgn
from c07lint.read.tables.blocks import Line
from c07lint.tiebreak import compute
from c07lint.tiebreak.codes import parse
from c07lint.tiebreak.editions import editions
from c07lint.tiebreak.ledger import Ledger
from tests.generator import Plan
from tests.generator.playing import STANDARD, Play

# Ada 2½, Bo 1½, Cy 1½, Di ½.
FOUR = [
    (1, "Ada", "Di", "1-0"),
    (1, "Bo", "Cy", "1/2-1/2"),
    (2, "Di", "Cy", "0-1"),
    (2, "Ada", "Bo", "1/2-1/2"),
    (3, "Bo", "Di", "1/2-1/2"),
    (3, "Cy", "Ada", "0-1"),
]
SCORES = {"Ada": 2.5, "Bo": 1.5, "Cy": 1.5, "Di": 0.5}


def game(number, white, black, result, moves="1. e4 e5", **more):
    tags = {"Event": "Mill Cup", "Round": number, "White": white, "Black": black, "Result": result}
    return "".join(f'[{k} "{v}"]\n' for k, v in (tags | more).items()) + f"\n{moves} {result}\n\n"


def pgn(games, **more):
    return "".join(game(*one, **more) for one in games)


def from_pgn(text):
    assert looks_like_pgn(text)
    return read_pgn(decode("x.pgn", text.encode()))


def line(cells, number=1, heading=False):
    return Line(list(cells), lambda _: Span("x.csv", number), heading)


def table(rows):
    return [line(map(str, row), number) for number, row in enumerate(rows, 1)]


def from_csv(text):
    return read_game_lists("x.csv", [table(csv.reader(text.splitlines()))])


def listed(games, header="Round,White,Black,Result"):
    return "\n".join([header, *(",".join(map(str, one)) for one in games)])


def only(found):
    (results,) = found
    assert results.recognised
    assert not results.problems
    return results.tournament


def refusal(found, recognised):
    (results,) = found
    assert (results.tournament, results.recognised) == (None, recognised)
    return results.problems[0]


def ledger(tournament):
    return Ledger.of(tournament, list(editions())[-1].switches)


def scores(tournament, score=None):
    found = ledger(tournament).scores(score)
    return {tournament.by_number[n].name: total / found.unit for n, total in found.total.items()}


def gaps(tournament):
    return {tournament.by_number[n].name: rounds for n, rounds in tournament.gaps.items()}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1-0", (1, 0, False)),
        ("½:½", (0.5, 0.5, False)),
        ("1/2-1/2", (0.5, 0.5, False)),
        ("2½ – 1½", (2.5, 1.5, False)),
        ("1,5 : 2,5", (1.5, 2.5, False)),
        ("+ - -", (1, 0, True)),
        ("-/+", (0, 1, True)),
        ("1F-0F", (1, 0, True)),
        ("0-4 (default)", (0, 4, True)),
        ("def-wo", (0, 1, True)),
        ("12:+", None),
        ("19:00", None),
        ("2026-06-01", None),
        ("1-2-26", None),
    ],
)
def test_results(text, expected):
    assert as_score(text) == expected


@pytest.mark.parametrize(
    "text",
    ["Round 3", "3. Runde am 16. Juni", "Division 2 Round 3", "3rd round", "III kolo", "Тур 3"],
)
def test_round_headings(text):
    assert round_named(text) == 3


def test_pgn_of_a_round_robin():
    found = only(from_pgn(pgn(FOUR, EventDate="2026.06.01", WhiteElo=1800, BlackElo=1800)))
    assert scores(found) == SCORES
    assert (found.system, found.rounds, found.gaps) == (System.ROUND_ROBIN, 3, {})
    assert (found.name, found.start_dates) == ("Mill Cup", (date(2026, 6, 1),))
    assert found.ratings_known


def test_comments_fake_no_tags():
    fake = '{\n[White "Ghost"]\n} ; [Black "Ghost"] {\n%[Result "0-1"]\n1. e4'
    found = only(from_pgn(pgn(FOUR, moves=fake, Event=r"The \"Mill\" {Cup}; \\")))
    assert (scores(found), found.name) == (SCORES, 'The "Mill" {Cup}; \\')


def test_prose_that_quotes_a_game_is_no_pgn():
    assert not looks_like_pgn("Send in your games like this:\n" + game(*FOUR[0]))


def test_repeats_and_spellings():
    again = game("1.1", "ADA.", "di", "1-0") + game(3, "Cy", "Ada", "*")
    assert scores(only(from_pgn(pgn(FOUR) + again))) == SCORES


@pytest.mark.parametrize(
    ("text", "cause", "at"),
    [
        (game(1, "Ada", "Di", "0-1"), "Ada already has a game in round 1", 51),
        (game(4, "Ada", "Di", "won"), "`won` is not a result", 53),
        ('[White "Ada\n[Event "Mill Cup"]', "This tag is not closed", 49),
    ],
)
def test_faults_in_a_pgn(text, cause, at):
    problem = refusal(from_pgn(pgn(FOUR) + text), True)
    assert (problem.cause, problem.line) == (cause, at)


def test_rounds_that_nothing_tells():
    found = only(from_pgn(pgn(sorted(("?", *one[1:]) for one in FOUR))))
    assert (scores(found), found.rounds_known, found.gaps) == (SCORES, False, {})


def test_sections():
    others = [(n, f"{a} Two", f"{b} Two", result) for n, a, b, result in FOUR]
    stray = game(1, "Ed", "Flo", "1-0", Event="Casual")
    found = from_pgn(pgn(FOUR, Section="A") + pgn(others, Section="B") + stray)
    assert [one.section for one in found] == ["Mill Cup A", "Mill Cup B"]
    assert "1 game is left out" in found[0].tournament.remarks[-1].message
    assert [one.section for one in from_pgn(pgn(FOUR + others))] == ["group 1", "group 2"]


def test_a_broadcast_that_names_each_round_as_an_event():
    text = "".join(game("?", *one[1:], Event=f"Cup, Round {one[0]}") for one in FOUR)
    assert scores(only(from_pgn(text))) == SCORES


def played(play):
    for index in range(play.plan.paired_rounds):
        for number, cells in play.cells.items():
            if (cell := cells[index]).colour == "w":
                yield index + 1, number, cell, play.cells[cell.opponent][index]


def name(number):
    return f"Player {chr(65 + number // 26)}{chr(97 + number % 26)}"


PGN_RESULTS = {"1": "1-0", "0": "0-1", "=": "1/2-1/2"}


def test_collections_are_no_events():
    own = [(n, "Ada", name(n), "1-0") for n in range(1, 8)]
    open_ = [
        (n, name(white), name(cell.opponent), PGN_RESULTS[cell.result])
        for n, white, cell, _ in played(Play(Plan(size=100, rounds=7)))
    ]
    top = [one for n in range(7) for one in open_[50 * n : 50 * n + 10]]
    for games in (own, own[:3], own[:1], top, FOUR[4:], FOUR[2:], [("?", *one[1:]) for one in own]):
        assert "not a whole event" in refusal(from_pgn(pgn(games)), False).cause
    scattered = "".join(game(*one, Event=f"Cup {one[2]}") for one in own)
    assert "collection" in refusal(from_pgn(scattered), False).cause


@pytest.mark.parametrize("last", ["", game(3, "Cy", "Ada", "*"), game(*FOUR[5], moves="")])
def test_what_rests_on_a_gap_is_not_computed(last):
    found = only(from_pgn(pgn(FOUR[:5]) + last))
    assert gaps(found) == {"Ada": (3,), "Cy": (3,)}
    assert "uncertain" in found.remarks[-1].message
    assert "every round of 2" in compute.obstacle(ledger(found), parse("SB").tiebreak).reason


@pytest.mark.parametrize(
    ("word", "result"), [("time forfeit", Result.WIN), ("unplayed", Result.FORFEIT_WIN)]
)
def test_termination(word, result):
    found = only(from_pgn(game(*FOUR[0], Termination=word) + pgn(FOUR[1:])))
    assert found.participants[0].rounds[0].result is result


def test_clubs_do_not_make_a_team_event():
    text = "".join(game(*one, WhiteTeam=f"{one[1]} CC", BlackTeam=f"{one[2]} CC") for one in FOUR)
    assert not only(from_pgn(text)).teams


def test_two_games_to_a_round():
    back = [(n, b, a, "-".join(result.split("-")[::-1])) for n, a, b, result in FOUR]
    back[0] = (1, "Di", "Ada", "1-0")
    found = only(from_pgn(pgn(FOUR + back)))
    assert (found.rounds, scores(found)) == (6, {"Ada": 4, "Bo": 3, "Cy": 3, "Di": 2})


LEAGUE = [
    (1, "Mill", "Quay", "0-4 (default)"),
    (1, "Abbey", "Forge", "2½-1½"),
    (2, "Quay", "Forge", "2-2"),
    (2, "Mill", "Abbey", "3-1"),
    (3, "Abbey", "Quay", "1.5-2.5"),
    (3, "Forge", "Mill", "2-2"),
]


def test_league():
    found = only(from_csv("Town League\n\n" + listed(LEAGUE, "Round,Home,Away,Score")))
    assert scores(found, "MP") == {"Mill": 3, "Quay": 5, "Abbey": 2, "Forge": 2}
    assert scores(found, "GP") == {"Mill": 5, "Quay": 8.5, "Abbey": 5, "Forge": 5.5}
    assert (found.system, found.boards) == (System.TEAM_ROUND_ROBIN, 4)
    assert found.participants[0].rounds[0].result is Result.FORFEIT_LOSS


def test_divisions():
    rows = [(d, n, a + d, b + d, score) for n, a, b, score in LEAGUE for d in "AB"]
    found = from_csv(listed(rows, "Division,Round,Home,Away,Score"))
    assert [(one.section, len(one.tournament.participants)) for one in found] == [
        ("A", 4),
        ("B", 4),
    ]


def test_two_events_of_the_same_players():
    rows = table(one[1:] for one in FOUR)
    rounds = [x for n in range(3) for x in (line([f"Round {n + 1}"]), rows[2 * n : 2 * n + 2])]
    blocks = [line(["Rapid"], heading=True), *rounds, line(["Blitz"], heading=True), *rounds]
    found = read_game_lists("x.html", blocks)
    assert [(one.section, scores(one.tournament)) for one in found] == [
        ("Rapid", SCORES),
        ("Blitz", SCORES),
    ]


def test_a_menu_of_rounds_names_none():
    menu = [line([f"Round {n}"]) for n in (3, 2, 1)]
    blocks = [line(["Cup, round 3"]), line(["Menu"]), *menu, table(one[1:] for one in FOUR[4:])]
    assert "only round 3" in refusal(read_game_lists("x.html", blocks), False).cause


@pytest.mark.parametrize(
    ("cells", "points", "told"),
    [("bye,1-bye", 1, True), ("bye,½", 0.5, True), ("not paired,", 0, True), ("bye,", 1, False)],
)
def test_byes(cells, points, told):
    found = only(from_csv(listed(FOUR) + "".join(f"\n{n},Ed,{cells}" for n in (1, 2, 3))))
    assert (scores(found)["Ed"], not found.gaps) == (3 * points, told)


def test_rounds_still_to_come():
    found = only(from_csv(listed([*FOUR[:4], *((*one[:3], "") for one in FOUR[4:])])))
    assert (found.rounds, found.scheduled_rounds, found.system) == (2, 3, System.ROUND_ROBIN)


def test_each_game_from_both_sides():
    back = [(n, b, a, "-".join(result.split("-")[::-1])) for n, a, b, result in FOUR]
    assert scores(only(from_csv(listed(FOUR + back, "Round,Player,Opponent,Result")))) == SCORES


def test_what_is_no_list_of_results():
    assert from_csv(listed((*one[:3], "") for one in FOUR[:2])) == []
    assert from_csv("Rank,Name,Club,W,L\n1,Ada,Mill,3,0\n2,Bo,Quay,2,1\n3,Cy,Abbey,1,2") == []
    crosstable = "1,Ada,3,4:W,2:W,3:W\n2,Bo,2,3:W,1:L,4:W\n3,Cy,1,2:L,4:W,1:L\n4,Di,0,1:L,3:L,2:L"
    assert from_csv(crosstable) == []
    assert "only round 3" in refusal(from_csv(listed(FOUR[4:])), False).cause
    goals = ["2-1", "0-0", "4-2", "1-0", "3-1", "2-3"]
    football = [(*one[:3], score) for one, score in zip(LEAGUE, goals, strict=True)]
    assert "not read as chess" in refusal(from_csv(listed(football)), False).cause


@pytest.mark.parametrize("text", ["1-O", "11-0"])
def test_an_unreadable_row(text):
    problem = refusal(from_csv(listed([*FOUR[:3], (2, "Ada", "Bo", text), *FOUR[4:]])), True)
    assert problem.line == 5
    assert text in problem.cause


def test_the_limit_on_rounds():
    games = [(n + 3 * cycle, *rest) for cycle in range(34) for n, *rest in FOUR]
    assert "round 102" in refusal(from_csv(listed(games)), True).cause


def drawn_event(seed, **more):
    random = Random(seed)
    cycles = random.choice((0, 0, 1, 2))
    size = random.randint(5, 8) if cycles else random.randint(16, 25)
    return random, Play(Plan(seed, size, random.randint(4, 6), cycles, **more))


@pytest.mark.parametrize("seed", range(40))
def test_generated_events_as_pgn(seed):
    forfeits = 0.05 * (seed % 2)
    random, play = drawn_event(seed, forfeits=forfeits, byes=forfeits)
    style = random.choice(("{n}", "{n}.{board}", "?") if not forfeits else ("{n}", "{n}.{board}"))
    games = [
        game(
            style.format(n=n, board=board),
            name(white),
            name(cell.opponent),
            PGN_RESULTS[cell.result],
            Date=f"2026.06.{n:02}" if seed % 3 else "????.??.??",
        )
        for board, (n, white, cell, _) in enumerate(played(play), 1)
        if cell.result in PGN_RESULTS
    ]
    if style != "?" or seed % 3:
        random.shuffle(games)
    found = only(from_pgn("".join(games)))
    rows = {one.name: one for one in found.participants}
    for number, cells in play.cells.items():
        row = rows[name(number)]
        for index, (cell, read) in enumerate(zip(cells, row.rounds, strict=True), 1):
            if cell.result in PGN_RESULTS:
                assert found.by_number[read.opponent].name == name(cell.opponent)
                assert read.colour == cell.colour
                assert found.scoring.points(read.result) == STANDARD.get(cell.result, 0)
            elif cell.opponent or not play.plan.cycles:
                assert index in found.gaps[row.number]
    assert not (found.gaps and play.plan.cycles and not forfeits)


def board_points(cell):
    return sum(STANDARD.get(code, 0) for code in cell.boards)


def team_scores(play):
    worth = {"1": 2, "=": 1, "0": 0}
    rows = {name(n): [one for one in cells if one.opponent] for n, cells in play.cells.items()}
    matches = {team: sum(worth[one.result] for one in cells) for team, cells in rows.items()}
    return matches, {team: sum(map(board_points, cells)) for team, cells in rows.items()}


@pytest.mark.parametrize("seed", range(10))
def test_generated_team_events(seed):
    play = Play(Plan(seed, size=5 + seed % 3, cycles=1 + seed % 2, boards=4))
    text, rows = "", []
    for n, team, cell, reply in played(play):
        rows.append((n, name(team), board_points(cell), board_points(reply), name(cell.opponent)))
        for board in range(4):
            sides = [(name(team), cell), (name(cell.opponent), reply)][:: -1 if board % 2 else 1]
            (white, own), (black, _) = sides
            players = f"{white} {board}", f"{black} {board}"
            result = PGN_RESULTS[own.boards[board]]
            text += game(n, *players, result, WhiteTeam=white, BlackTeam=black, Board=board + 1)
    for found in (only(from_pgn(text)), only(from_csv(listed(rows, "a,b,c,d,e")))):
        assert (scores(found, "MP"), scores(found, "GP")) == team_scores(play)
        assert (found.system, found.gaps) == (System.TEAM_ROUND_ROBIN, {})


@pytest.mark.parametrize("seed", range(80))
def test_generated_events_as_lists(seed):
    random, play = drawn_event(seed, forfeits=0.05, double_forfeits=0.02)
    signs = {"=": random.choice(("½", "0.5", "1/2", "0,5"))}
    dash, bye = (
        random.choice(("-", " - ", ":", " – ", None, "")),
        random.choice(("bye", "spielfrei")),
    )
    where = random.choice(("column", "heading", "row", "date", "order"))
    extras, header = random.random() < 0.6, random.random() < 0.5

    def row(n, board, white, black, own, other):
        def side(number):
            if not number:
                return ["", bye, "", ""] if extras else [bye]
            before = sum(STANDARD.get(one.result, 0) for one in play.cells[number][: n - 1])
            return (
                [number, name(number), play.ratings[number], before] if extras else [name(number)]
            )

        own, other = signs.get(own, own), signs.get(other, other)
        result = [own + dash + other] if dash else [own, other] if dash == "" else [own, "-", other]
        lead = {"column": [n], "date": [f"2026-06-{n:02}"]}.get(where, [])
        return [*lead, board, *side(white), *result, *side(black)]

    rounds = {n: [] for n in range(1, play.plan.paired_rounds + 1)}
    for n, white, cell, reply in played(play):
        rounds[n].append(
            row(n, len(rounds[n]) + 1, white, cell.opponent, cell.result, reply.result)
        )
    for number, cells in play.cells.items():
        for n, cell in enumerate(cells, 1):
            if cell.result == "U":
                rounds[n].append(row(n, len(rounds[n]) + 1, number, 0, "1", "0"))
    top = [[f"Head {chr(65 + at)}" for at in range(len(rounds[1][0]))]] * header
    if where == "heading":
        blocks = [
            block
            for n, rows in reversed(rounds.items())
            for block in (line([f"{n}. Runde"], heading=True), table(top + rows))
        ]
    else:
        titled = ([[f"Round {n}"]] * (where == "row") + rows for n, rows in rounds.items())
        blocks = [table(top + [one for rows in titled for one in rows])]
    found = only(read_game_lists("x", blocks))
    assert (found.rounds, found.rounds_known, found.gaps) == (len(rounds), True, {})
    assert scores(found) == {
        name(number): sum(Fraction(STANDARD.get(one.result, 0)) for one in cells)
        for number, cells in play.cells.items()
    }
