from fractions import Fraction

from tests.running import checked, write

DATED = "192 FIDE_DUTCH\n042 2026/06/01\n"

# The Buchholz and Sonneborn-Berger of tests.events.ALL_PLAYED, worked out from C.07 8.1 and 9.1.
RIGHT = """\
Rk.,Name,Pts.,TB1,TB2
1,Player 3,2.5,3.5,3.25
2,Player 1,2,5.5,3
3,Player 2,1.5,4.5,1.75
4,Player 4,1.5,4,1.25
5,Player 5,1,4.5,0.5
6,Player 6,0.5,5,1.25
"""


def audit(folder, results, table=None, *options, regulations=None):
    write(folder, results_trf=results)
    if table is not None:
        write(folder, table_csv=table)
    if regulations is not None:
        write(folder, regulations_yaml=regulations)
    return checked(folder, "--select", "results,standings,files", *options)


def said(event):
    """Everything that the findings say, as one text."""
    parts = (part for f in event["findings"] for part in (f["message"], *f["details"], f["help"]))
    return "\n".join(parts)


def table_of(answer, decimals=2):
    """An oracle's answer as a program would publish it."""
    heads = "".join(f",TB{position}" for position in range(1, len(answer.values) + 1))
    lines = [f"Rk.,SNo,Name,Pts.{heads}"]
    for number in sorted(answer.ranks, key=answer.ranks.get):
        figures = (column[number] or Fraction(0) for column in (answer.points, *answer.values))
        cells = ",".join(f"{float(value):.{decimals}f}" for value in figures)
        lines.append(f"{answer.ranks[number]},{number},Entrant {number},{cells}")
    return "\n".join(lines) + "\n"
