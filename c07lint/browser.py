"""The Python side of the page in `web/`: files and options in, HTML out. A peer of `cli`."""

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from c07lint.api.calc import calculate
from c07lint.api.check_event import Checker, joined
from c07lint.api.explain import explain_numbers
from c07lint.api.sheets import side_by_side
from c07lint.api.standings import Ranked, rank_event, tabulate
from c07lint.event.event import first_days
from c07lint.event.options import Options, as_date
from c07lint.event.uploads import group_uploads
from c07lint.facts import Audit
from c07lint.lint import Linter
from c07lint.lint.settings import Settings
from c07lint.model.errors import Error, UsageError
from c07lint.model.event import Event
from c07lint.model.explanation import Explanation
from c07lint.model.report import EventReport, Report
from c07lint.model.system import System
from c07lint.report import html, words
from c07lint.report.pages import page, part
from c07lint.report.standings import Board, board_of
from c07lint.text import count
from c07lint.tiebreak.editions import editions
from c07lint.tiebreak.ledger import basis_notices
from c07lint.tiebreak.ranking import rank

Answer = dict[str, Any]


# A leaflet may say "System: Swiss" too, but not in the lower case of the YAML keys.
_YAML_KEY = re.compile(r"^(system|tiebreaks):", re.MULTILINE)


class Page:
    """What the page can ask for. The last check is kept, for its workings and its report."""

    def __init__(self) -> None:
        self._linter = Linter(Settings())
        self._report = Report([], [])
        self._tables: list[Table] = []

    def answer(self, request: str, arguments: str, files: Mapping[str, bytes]) -> str:
        """The worker's one way in: JSON both ways, with a user's mistake as `refusal`."""
        given = json.loads(arguments) | ({"files": files} if request == "check" else {})
        try:
            return json.dumps(getattr(self, request)(**given))
        except Error as error:
            return json.dumps({"refusal": str(error)})

    def choices(self) -> Answer:
        """The values and labels of the page's lists."""
        return {
            "edition": [(one.name, one.name) for one in reversed(editions())],
            "system": [(one.value, one.label) for one in System],
        }

    def check(
        self,
        files: Mapping[str, bytes],
        pasted: str = "",
        corrections: Mapping[str, str] | None = None,
    ) -> Answer:
        checker = Checker(self._linter, _options(corrections or {}))
        if pasted.strip():
            name = "pasted.yaml" if _YAML_KEY.search(pasted) else "pasted.txt"
            files = {**files, name: pasted.encode(errors="replace")}
        bundle, problems = group_uploads(files)
        report, events = checker.check(bundle) if bundle else (joined([]), ())
        self._report = report = Report(report.events, [*problems, *report.unreadable])
        self._tables = list(map(Table, events))
        return {
            "status": _status(report),
            "summary": page("browser/summary.html", report=report),
            "details": page(
                "browser/details.html", report=report, tables=self._tables, caveat=words.CAVEAT
            ),
            "understood": _common(list(map(_understood, events, report.events))),
        }

    def working(self, event: int, numbers: Sequence[int]) -> Answer:
        if event >= len(self._tables):
            raise UsageError("Check the files again first.")
        explanation = self._tables[event].working(numbers)
        return {"title": explanation.title, "html": part("explanation", explanation)}

    def report(self) -> Answer:
        """As `c07lint check --format html` writes it."""
        events = [
            replace(event, sheet=side_by_side(table.audit))
            for event, table in zip(self._report.events, self._tables, strict=True)
        ]
        return {"html": html.render(replace(self._report, events=events))}

    def calculate(self, rounds: str, edition: str = "", round_robin: bool = False) -> Answer:
        explanation = calculate(rounds, edition=edition or None, round_robin=round_robin)
        return {"status": explanation.summary, "html": part("explanation", explanation)}


def _options(corrections: Mapping[str, str]) -> Options:
    given = {name: text.strip() for name, text in corrections.items() if text.strip()}
    unrated = given.get("unrated")
    if unrated and not unrated.isdecimal():
        raise UsageError("The rating for unrated players must be a whole number.")
    return Options(
        tiebreaks=given.get("tiebreaks"),
        system=given.get("system"),
        edition=given.get("edition"),
        date=as_date(given.get("date")),
        unrated=int(unrated) if unrated else None,
    )


def _understood(event: Event, report: EventReport) -> dict[str, str]:
    """As the fields for corrections hold it. An ambiguous date is left for the user to give."""
    days = first_days(event.regulations, event.tournament, event.table, Options())
    return {
        "date": days[0].isoformat() if len(days) == 1 else "",
        "edition": report.edition,
        "system": report.system or "",
        "tiebreaks": ", ".join(key.partition("#")[0] for key in report.tiebreaks or ()),
        "unrated": str(event.switches.unrated or ""),
    }


def _common(sections: Sequence[dict[str, str]]) -> dict[str, str] | None:
    if not sections:
        return None
    first = sections[0]
    return {key: first[key] for key in first if all(one[key] == first[key] for one in sections)}


def _status(report: Report) -> str:
    """The outcome in a line, which a screen reader announces."""
    said = [words.verdict(event) for event in report.events]
    if len(said) > 1:
        said = [f"{count(len(said), 'section')} checked."]
    if report.unreadable:
        said.append(f"There is a problem with {count(report.summary.unreadable, 'file')}.")
    return " ".join(said)


class Table:
    """A `sheet` if anything published can be compared; else a `board` if there are results."""

    def __init__(self, event: Event) -> None:
        self.audit = Audit(event)
        sheet = side_by_side(self.audit, brief=False)
        # Here every row leads to its working, and not only the first few that differ.
        self.sheet = sheet and replace(sheet, workings=())
        self.board: Board | None = None
        self.numbers: list[int] = []  # of the board's rows
        self._ranked: Ranked | None = None
        with suppress(Error):  # no results, or a faulty list, which the findings tell of
            self._ranked = rank_event(event)
        if self.sheet and (review := self.audit.review):
            # The table's own list and round, so that the working gives the figures shown.
            ranking = rank(review.ledger, review.tiebreaks)
            faults = self._ranked.faults if self._ranked else []
            self._ranked = Ranked(event, ranking, list(basis_notices(review.ledger)), faults)
        elif self._ranked:
            self.board = board_of(tabulate(self._ranked))
            self.numbers = [number for group in self._ranked.ranking.groups for number in group]

    def working(self, numbers: Sequence[int]) -> Explanation:
        ranked = self._ranked
        if ranked is None:
            raise UsageError("There is no working without results.")
        return explain_numbers(ranked, numbers)
