"""A few games in a short notation, for the examples of rules, turned into a TRF.

    042 2026/06/01
    1: 3w1 U   2w=  rank=1 rating=2100 name=Ada_Example
    2: 4b1 5w+ 1b=  points=2.5

A cell is opponent, colour and result, or a lone bye code. Points that are not given stay blank.
Any other line is a TRF record, and is passed on as it stands.
"""

import re
from textwrap import dedent

from c07lint.model.errors import UsageError

_ROW = re.compile(r"(\d+):(.*)")
_CELL = re.compile(r"(\d+)([wb-])(.?)|(.)")
_FIELDS = ("name", "rating", "id", "sex", "federation", "born", "points", "rank")


def trf_from_shorthand(text: str) -> str:
    lines = dedent(text).strip("\n").split("\n")
    return "".join(f"{_player(row) if (row := _ROW.fullmatch(line)) else line}\n" for line in lines)


def _player(row: re.Match[str]) -> str:
    number = row[1]
    fields = dict.fromkeys(_FIELDS, "") | {"name": f"Player {number}"}
    cells = ""
    for word in row[2].split():
        key, _, value = word.partition("=")
        if key in fields:
            fields[key] = value.replace("_", " ")
        elif cell := _CELL.fullmatch(word):
            cells += f"  {cell[1] or '0000':>4} {cell[2] or '-'} {cell[3] or cell[4] or ' '}"
        else:
            raise UsageError(f"`{word}` is not a cell such as 4w1, 7b= or U.")
    name, rating, fide_id, sex, federation, born, points, rank = (fields[key] for key in _FIELDS)
    head = f"001 {number:>4} {sex:1}{'':4}{name:<33.33} {rating:>4} {federation:3} "
    return f"{head}{fide_id:>11} {born:10} {points:>4} {rank:>4}{cells}"
