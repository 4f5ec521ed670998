"""Small crosstables, with scores and tie-breaks worked out from C.07."""

from tests.read.support import read_games

SWISS = """\
Rk.;Name;Rtg;1.Rd;2.Rd;3.Rd;Pts.;BH
1;Ada Example;2000;4w1;3b1;2w½;2,5;5
2;Bruno Example;1900;6b1;5w½;1b½;2;4
3;Carla Example;2100;5w1;1w0;4b½;1,5;5
4;Dario Example;1800;1b0;6w1;3w½;1,5;4,5
5;Emil Example;1700;3b0;2b½;6w½;1;4
6;Fiona Example;1600;2w0;4b0;5b½;0,5;4,5
"""

GRID = """\
Rk.;Name;1;2;3;4;Pts.;SB
1;Ada Example;*;½;1;1;2,5;2,5
2;Bruno Example;½;*;½;1;2;2,25
3;Carla Example;0;½;*;½;1;1,25
4;Dario Example;0;0;½;*;0,5;0,5
"""

DOUBLE = """\
Rk.;Name;1;2;3;Pts.;SB
1;Ada Example;**;1 ½;1 ½;3;4,5
2;Bruno Example;0 ½;**;1 ½;2;3
3;Carla Example;0 ½;0 ½;**;1;2,5
"""

TEAM_SWISS = """\
Rk.;Team;1.Rd;2.Rd;TB1;TB2
1;Example Rooks;4w3½;2b2½;4;6
2;Example Knights;3b3;1w1½;2;4,5
3;Example Bishops;2w1;4b2;1;3
4;Example Pawns;1b½;3w2;1;2,5
"""

VEGA_TEXT = """\
Example Open
Cross Table at round 2

  N NAME                 Rtg  Fed  Pts |   1     2
---------------------------------------------------
  1 Ada Example         2000  ENG  1.0 | +W3   -B2
  2 Bruno Example       1900  ENG  2.0 | +F4   +W1
  3 Carla Example       1800  ENG  1.0 | -B1   +PAB
  4 Dario Example       1700  ENG  0.5 | -F2   =B5
  5 Emil Example        1600  ENG  1.0 | =HPB  =W4
"""


def _vega_row(place, name, points, buchholz, *games):
    cells = "".join(
        f'<td><div class="res">{result}</div><div class="{kind}">{opponent} </div></td>'
        for result, kind, opponent in map(str.split, games)
    )
    return f"<tr><td>{place}</td><td>{name}</td><td>{points}</td>{cells}<td>{buchholz}</td></tr>"


VEGA_HTML = "\n".join(
    [
        '<html><head><meta name="Vega" content="Windows"></head><body><h2>Example Open</h2>',
        "<h4>Cross Table at round 2</h4><table><thead><tr><th>Pos</th><th>NAME</th><th>Pts</th>",
        "<th>1</th><th>2</th><th>BucT</th></tr></thead><tbody>",
        _vega_row(1, "Ada Example", "2.0", "2.0", "1 cw 3", "1 cb 4"),
        _vega_row(2, "Bruno Example", "1.5", "1.5", "1 cf BYE", "½ cb 5"),
        _vega_row(3, "Carla Example", "1.0", "3.0", "0 cb 1", "1 cf BYE"),
        _vega_row(4, "Dario Example", "1.0", "2.5", "1 cb 5", "0 cw 1"),
        _vega_row(5, "Emil Example", "0.5", "2.5", "0 cw 4", "½ cw 2"),
        "</tbody></table></body></html>",
    ]
)


def read(text, name="table.csv"):
    return read_games(name, text.encode())


def games(tournament, number):
    rounds = tournament.by_number[number].rounds
    return [f"{one.opponent or ''}{one.colour} {one.result}".strip() for one in rounds]
