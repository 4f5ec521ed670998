"""Tables and lists with the slips and habits of clubs' own files."""

import pytest

from tests.read.crosstable.pages import SWISS
from tests.read.support import events_in, read_table
from tests.running import checked, run, write

STANDINGS = """\
Rank;Name;Points;BH
1;Ada Example;2,5;5
2;Bruno Example;2;4
3;Carla Example;1,5;5
4;Dario Example;1,5;4,5
5;Emil Example;1;4
6;Fiona Example;0,5;3,5
"""

ODD = """\
Round,White,Black,Result
1,Ada,Cy,1-0
1,Bo,Di,1-0
1,Eve,BYE,1-0
2,Bo,Ada,1/2-1/2
2,Cy,Eve,1-0
2,Di,BYE,1-0
3,Ada,Di,1-0
3,Eve,Bo,0-1
3,Cy,BYE,1-0
"""


def only(text):
    (results,) = events_in("games.csv", text.encode())
    return results


def test_a_crosstable_gives_the_games_for_other_standings(tmp_path):
    write(tmp_path, cross_csv=SWISS, final_csv=STANDINGS)
    event = checked(
        tmp_path / "cross.csv", "--standings", tmp_path / "final.csv", "--date", "2026-06-01"
    )
    # Fiona met Bruno (2), Dario (1½) and Emil (1).
    assert event["rules"] == ["tiebreak-value-differs"]


@pytest.mark.parametrize(
    "games", ["", "Round,White,Black,Result\n", "Round,White,Result\n1,Ada,1-0\n", "1,Ada\0,Bo,1-0"]
)
def test_unreadable_games_are_not_dropped_for_the_standings(tmp_path, games):
    write(tmp_path, games_csv=games, final_csv=STANDINGS)
    result = run("check", tmp_path / "games.csv", "--standings", tmp_path / "final.csv")
    assert result.exit_code == 2
    assert "games.csv" in result.output


def test_player_heads_the_numbers_of_a_grid(tmp_path):
    grid = """\
| Player | Name | AE | BE | CE | DE | Score |
| --- | --- | --- | --- | --- | --- | --- |
| 1 | Ada Example |   | 0 | ½ | 1 | 1½ |
| 2 | Bo Example | 1 |   | 1 | 1 | 3 |
| 3 | Cy Example | ½ | 0 |   | 0 | ½ |
| 4 | Di Example | 0 | 0 | 1 |   | 1 |
"""
    write(tmp_path, blitz_md=grid)
    event = checked(tmp_path / "blitz.md")
    assert (event["rules"], event["checked"]) == ([], ["both sides of 6 games", "4 scores"])


def test_a_row_with_games_needs_no_name():
    table = read_table("cross.csv", SWISS.replace("Dario Example", "").encode())
    assert (table.rows[3].name, table.rows[3].points) == ("Unnamed 4", 1.5)
    assert any("no name" in remark.message for remark in table.remarks)


def test_many_rows_without_a_name_are_refused():
    text = SWISS.replace("Dario Example", "").replace("Emil Example", "")
    assert only(text).problems[0].cause == "This row has no name"


def test_an_entry_list_is_not_regulations(tmp_path):
    rows = "".join(f"{n} Player{chr(96 + n)} Example ENG Mill School\n" for n in range(1, 21))
    write(tmp_path, entries_txt=f"Mill Cup\n\n{rows}")
    result = run("check", tmp_path / "entries.txt")
    assert result.exit_code == 2
    assert "language" not in result.output


def test_black_before_white_leaves_a_result_in_doubt():
    text = ODD.replace("White,Black", "Black,White")
    assert "Black stands before White" in only(text).problems[0].cause


def test_a_result_between_black_and_white_follows_the_names():
    rows = (line.split(",") for line in ODD.replace("White,Black", "Black,White").splitlines())
    text = "\n".join(",".join([n, first, result, second]) for n, first, second, result in rows)
    ada = next(one for one in only(text).tournament.participants if one.name == "Ada")
    assert (ada.rounds[0].colour, ada.rounds[0].result) == ("b", "win")


def test_an_unknown_word_for_a_bye_leaves_gaps():
    tournament = only(ODD.replace("BYE", "vapaa", 2).replace("BYE", "Vapaa")).tournament
    gaps = {tournament.by_number[number].name: own for number, own in tournament.gaps.items()}
    assert gaps == {"Eve": (1,), "Di": (2,), "Cy": (3,), "vapaa": (1, 2, 3)}
    assert "`vapaa` never changes sides" in tournament.remarks[0].message


def test_a_player_who_loses_with_both_colours_is_no_bye():
    text = ODD.replace("2,Di,BYE,1-0", "2,Flo,Di,0-1").replace("BYE", "Flo")
    assert not only(text).tournament.gaps


def test_full_width_letters_are_letters():
    tournament = only(ODD.replace("BYE", "\uff42\uff59\uff45")).tournament
    assert (len(tournament.participants), tournament.gaps) == (5, {})


def test_a_damaged_pairing_list_says_what_is_wrong(tmp_path):
    write(tmp_path, cross_csv=SWISS, next_csv="White,Black\nAda Example\0,Emil Example\n")
    result = run("check", tmp_path / "cross.csv", "--pairings", tmp_path / "next.csv")
    assert result.exit_code == 2
    assert "not a text file" in result.output
