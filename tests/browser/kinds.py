"""One small file of every kind that `check` reads, made from the examples."""

from email.message import EmailMessage

from tests.browser.driving import EXAMPLE
from tests.documents import archive, docx, odt, pdf
from tests.read.tables.workbooks import ods, xls, xlsx

WORDING = """Hilltop Masters
The tournament is a round robin.
Ties are broken in this order:
1. Direct encounter
2. Buchholz
"""
RUSSIAN = """Положение о турнире
Турнир проводится по круговой системе.
В случае равенства очков места определяются по дополнительным показателям:
1. Личная встреча
2. Коэффициент Бухгольца
"""
GAMES = [("Anna", "Boris", "1-0"), ("Boris", "Carla", "1/2-1/2"), ("Carla", "Anna", "0-1")]


def kinds():
    """By kind, the files that are checked together."""
    trf = (EXAMPLE / "open.trf").read_bytes()
    table = (EXAMPLE / "standings.csv").read_text().replace("TB1", "BH").replace("TB2", "SB")
    rows = [line.split(";") for line in table.splitlines()]
    cells = "".join("<tr><td>" + "<td>".join(row) for row in rows)
    mail = EmailMessage()
    mail["From"], mail["Subject"] = "arbiter@example.org", "Report"
    mail.set_content("Attached.")
    mail.add_attachment(trf, "application", "octet-stream", filename="open.trf")
    pgn = "".join(
        f'[Event "Club"]\n[Date "2026.09.12"]\n[Round "{number}"]\n[White "{white} Example"]\n'
        f'[Black "{black} Example"]\n[Result "{result}"]\n\n1. e4 {result}\n\n'
        for number, (white, black, result) in enumerate(GAMES, 1)
    )
    return {
        "PDF": {"rules.pdf": pdf(WORDING)},
        "DOCX": {"rules.docx": docx(WORDING)},
        "ODT": {"rules.odt": odt(WORDING)},
        "cp1251": {"rules.txt": RUSSIAN.encode("cp1251")},
        "YAML": {path.name: path.read_bytes() for path in EXAMPLE.iterdir()},
        "XLSX": {"open.trf": trf, "open.xlsx": xlsx({"Final": rows})},
        "XLS": {"open.trf": trf, "open.xls": xls({"Final": rows})},
        "ODS": {"open.trf": trf, "open.ods": ods({"Final": rows})},
        "HTML": {"open.trf": trf, "open.html": f"<html><table>{cells}</table>".encode()},
        "ZIP": {"event.zip": archive({"open.trf": trf, "open.csv": table})},
        "EML": {"report.eml": mail.as_bytes()},
        "PGN": {"games.pgn": pgn.encode()},
    }


def saved(files, folder):
    folder.mkdir(exist_ok=True)
    for name, data in files.items():
        (folder / name).write_bytes(data)
    return [folder / name for name in files]
