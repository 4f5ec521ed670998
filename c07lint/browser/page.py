"""What the page can ask for. The events of the last check are kept, and one of them is shown."""

import json
import re
from collections.abc import Hashable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from c07lint.api.calc import calculate
from c07lint.api.check_event import Checker, joined
from c07lint.api.repeats import with_repeats
from c07lint.browser.checked import Checked, key_of
from c07lint.browser.people import found, rivals
from c07lint.browser.prize_form import Form
from c07lint.browser.prizes import PrizeDesks, TypedPrizes
from c07lint.browser.reading import reading, without_notices
from c07lint.browser.words import event_for_page, explanation_for_page, for_page, problem_for_page
from c07lint.event.options import Options, as_date
from c07lint.event.uploads import events_in_uploads
from c07lint.lint import Linter
from c07lint.lint.settings import Settings
from c07lint.model.errors import Error, UsageError
from c07lint.model.report import Report
from c07lint.model.system import System
from c07lint.report import html, words
from c07lint.report.notes import notes
from c07lint.report.pages import page, part
from c07lint.report.triage import piles
from c07lint.sentences import say
from c07lint.tiebreak.editions import editions

Answer = dict[str, Any]

# A leaflet may say "System: Swiss" too, but not in the lower case of the YAML keys.
_YAML_KEY = re.compile(r"^(system|tiebreaks):", re.MULTILINE)


class Page:
    def __init__(self) -> None:
        self.linter = Linter(Settings())
        self._whole = Report([], [])  # what was read; its events are those of `_events`
        self._events: list[Checked] = []
        self._index = 0
        self._prizes = PrizeDesks(self._correct)
        self._typed: dict[Hashable, Mapping[str, str]] = {}  # by event, even one that is set aside

    def answer(self, request: str, arguments: str, files: Mapping[str, bytes]) -> str:
        """The worker's one way in: JSON both ways, with a user's mistake as `refusal`."""
        given = json.loads(arguments) | ({"files": files} if request == "check" else {})
        try:
            return json.dumps(getattr(self, request)(**given))
        except Error as error:
            return json.dumps({"refusal": for_page(str(error))})

    @property
    def shown(self) -> Checked:
        if not self._events:
            raise UsageError(say("page.check-again"))
        return self._events[self._index]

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
        rating_report: bool = False,
        submitted: str = "",
    ) -> Answer:
        """Shows the first event that is new. `corrections` are for that one."""
        name = "pasted.yaml" if _YAML_KEY.search(pasted) else "pasted.txt"
        if pasted.strip():
            files = {**files, name: pasted.encode(errors="replace")}
        day = as_date(submitted) if rating_report and submitted else None
        if (settings := Settings().for_rating(rating_report, day)) != self.linter.settings:
            self.linter = Linter(settings)
        before = [one.key for one in self._events]
        was_shown = before[self._index] if before else None
        bundles, problems, skipped = events_in_uploads(files)
        checker, reports, self._events = Checker(self.linter, Options()), [], []
        for bundle in bundles:
            report, events = checker.check(bundle)
            reports.append(report)
            for position, event in enumerate(events):
                key = key_of(event, name)
                one = Checked(bundle, position, event, report.events[position], {}, key)
                if key in self._typed:
                    with suppress(Error):  # the fields then show that nothing typed is in force
                        one = one.corrected(self.linter, self._typed[key])
                self._events.append(one)
        self._whole = replace(joined(reports, problems), skipped=skipped)
        keys = [one.key for one in self._events]
        first = next((key for key in keys if key not in before), was_shown)
        self._index = keys.index(first) if first in keys else 0
        if not files:
            return {}
        return self.correct(corrections) if corrections and keys else self._view()

    def show(self, event: int | None = None) -> Answer:
        event = self._index if event is None else event
        if not 0 <= event < len(self._events):
            raise UsageError(say("page.check-again"))
        self._index = event
        return self._view()

    def correct(self, corrections: Mapping[str, str]) -> Answer:
        """These take the place of all that was typed for the event that is shown."""
        self._correct(self.shown, corrections)
        return self._view()

    def _correct(self, checked: Checked, corrections: Mapping[str, str]) -> Checked:
        one = checked.corrected(self.linter, corrections)
        self._events = [one if other is checked else other for other in self._events]
        self._typed.pop(one.key, None)
        if one.typed:
            self._typed[one.key] = one.typed
        return one

    def forget(self) -> Answer:
        self._prizes = PrizeDesks(self._correct)
        self._whole, self._events, self._typed = Report([], []), [], {}
        return {}

    def working(self, numbers: Sequence[int], event: int | None = None) -> Answer:
        if event is not None:
            self.show(event)
        explanation = self.shown.table.working(numbers)
        return {"title": explanation.title, "html": part("explanation", explanation)}

    def find(self, wanted: str) -> Answer:
        return {"numbers": found(self.shown.table.ranked.ranking.ledger.tournament, wanted)}

    def rivals(self, number: int) -> Answer:
        return {"groups": rivals(self.shown.table.ranked, number)}

    def report(self) -> Answer:
        """As `c07lint check --format html` writes it, in the page's words."""
        return {"html": html.render(_for_page(self._report(detailed=True)))}

    def reply(self) -> Answer:
        """The note that `--notes` would write for the event that is shown."""
        whole = self._report()
        own = [one for one in whole.unreadable if one.file in self.shown.event.files]
        found = notes(Report([whole.events[self._index]], own))
        return {"text": next((note.text for note in found), "")}

    def prizes(self) -> Answer:
        return self._prizes.open(self.shown if self._events else None)

    def start_prizes(self, desk: int, source: int) -> Answer:
        return self._prizes.start_from(desk, source)

    def fill_prizes(self, desk: int, form: Form) -> Answer:
        return self._prizes.fill(desk, form)

    def prize_file(self, desk: int) -> Answer:
        return self._prizes.file(desk)

    def regulations_file(self) -> Answer:
        from c07lint.browser.publishing import regulations_file

        prizes = self._typed_prizes()
        return regulations_file(self._sections(), prizes)

    def fixed(self) -> Answer:
        from c07lint.browser.fixed import fixed

        return fixed(self._sections(), self.linter)

    def wording(self, language: str = "") -> Answer:
        from c07lint.browser.publishing import wording

        prizes = self._typed_prizes()
        return wording(self._sections(), prizes, language)

    def _typed_prizes(self) -> dict[Hashable, TypedPrizes]:
        """By event. This may correct the events, so it comes before any other use of them."""
        return {
            one.key: typed for one in self._sections() if (typed := self._prizes.typed_for(one))
        }

    def _sections(self) -> list[Checked]:
        """The events that have the same regulations as the one that is shown."""
        if not (written := self.shown.written):
            raise UsageError(say("reading.no-regulations"))
        return [one for one in self._events if one.written[:1] == written[:1]]

    def calculate(self, rounds: str, edition: str = "", round_robin: bool = False) -> Answer:
        told = explanation_for_page(
            calculate(rounds, edition=edition or None, round_robin=round_robin)
        )
        return {"status": told.summary, "html": part("explanation", told)}

    def _report(self, detailed: bool = False) -> Report:
        events = [one.detailed(self.linter) if detailed else one.report for one in self._events]
        return with_repeats(replace(self._whole, events=events), self.linter)

    def _view(self) -> Answer:
        whole = self._report()
        if self._events and self.shown.is_document:
            whole.events[self._index] = without_notices(whole.events[self._index])
        report = _for_page(whole)
        shown = self.shown if self._events else None
        event = report.events[self._index] if shown else None
        return {
            "status": _status(report),
            "overview": page(
                "browser/overview.html",
                report=report,
                piles=piles(report) if len(report.events) > 1 or report.skipped else {},
                for_rating=self.linter.settings.rating_report,
                shown=self._index,
            ),
            "summary": page("browser/summary.html", report=report, event=event),
            "details": page(
                "browser/details.html",
                event=event,
                table=shown and shown.table,
                caveat=words.CAVEAT,
            ),
            "understood": shown and shown.understood,
            "reading": shown and reading(shown),
            "written": [str(file.path) for file in shown.written] or None if shown else None,
            "typed": shown.typed if shown else {},
            "has_standings": bool(shown and (shown.event.tournament or shown.event.table)),
            "needs_reply": bool(event and event.verdict != "passed"),
        }


def _for_page(report: Report) -> Report:
    return replace(
        report,
        events=list(map(event_for_page, report.events)),
        unreadable=list(map(problem_for_page, report.unreadable)),
    )


def _status(report: Report) -> str:
    """The outcome in a line, which a screen reader announces."""
    said = [words.verdict(event) for event in report.events]
    if len(said) > 1:
        is_festival = all(event.section for event in report.events)
        said = [say("page.sections" if is_festival else "page.events", events=len(said))]
    if report.unreadable:
        said.append(say("page.problems", files=report.summary.unreadable))
    return " ".join(said) or say("page.nothing")
