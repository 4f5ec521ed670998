"""Records that could change a result and were not used, so that the report can name them."""

import re

from c07lint.model.tournament import Tournament
from c07lint.read.trf.records import Records
from c07lint.text import series

_KNOWN = re.compile(
    r"001|013|(?:0[1-9]|1[0-9]|2[0-2])2|2[456]0|299|3[0-3]0|3[56]2|80[12]|XX[ACPRSZ]|BB[WDLZFU]"
)
_RECORD = re.compile(r"(?!123|XXX|BBB)(?:[0-9]{3}|XX[A-Z]|BB[A-Z]) ", re.IGNORECASE)
_FOR_TEAMS = ("300", "310", "320", "330", "352", "362", "801", "802")
_FOR_PLAYERS = ("XXZ",)


def remark_on_unused(records: Records, event: Tournament) -> None:
    unknown = [code for code in records.codes if not _KNOWN.fullmatch(code)]
    misplaced, kind = (_FOR_PLAYERS, "a team") if event.teams else (_FOR_TEAMS, "an individual")
    for codes, why in ((unknown, "c07lint knows no"), (misplaced, f"{kind} event has no")):
        if lines := [line for line in records.lines(*codes) if _RECORD.match(line.text)]:
            named = series(sorted({line.code for line in lines}), most=8)
            message = f"not used, since {why} such records: {named}"
            records.remark("record-not-used", message, lines[0].span(0))
