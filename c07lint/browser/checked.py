"""One event on the page: its files, what the user has typed for it, and its report."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import replace
from functools import cached_property

from c07lint.api.check_event import Checker
from c07lint.browser.provisions import (
    PROVISIONS,
    in_force,
    in_words,
    label,
    refuse_contradictions,
    values_of,
)
from c07lint.browser.table import Table
from c07lint.event.files import Opened
from c07lint.event.loading import Bundle
from c07lint.event.options import Options, as_date
from c07lint.lint import Linter
from c07lint.model.errors import InputError, UsageError
from c07lint.model.event import Event
from c07lint.model.frozen import frozen
from c07lint.model.report import EventReport
from c07lint.model.statement import Understanding
from c07lint.sentences import say

FIELDS = ("date", "edition", "system", "tiebreaks", "unrated")
_SAMPLE = 8  # names, by which an event is known again


@frozen(eq=False)
class Checked:
    bundle: Bundle
    position: int  # among the events of its files
    event: Event
    report: EventReport
    typed: Mapping[str, str]  # by field; these outrank the files
    key: Hashable  # the same when a further file of this event is added, or a later export

    @cached_property
    def table(self) -> Table:
        return Table(self.event)

    @property
    def options(self) -> Options:
        return _options(self.typed)

    @property
    def is_document(self) -> bool:
        """Its regulations are prose alone, so that all their values were read from words."""
        stated = self.event.regulations
        return bool(stated and stated.is_document and self.event.understood)

    @property
    def read(self) -> Understanding:
        """Of a document, before any correction."""
        return self.event.understood[0]

    @property
    def written(self) -> list[Opened]:
        """The regulations' own file, and then any document that it names."""
        if (stated := self.event.regulations) is None:
            return []
        bundle = self.bundle
        given = (bundle.regulations, bundle.results, bundle.standings, *bundle.named.values())
        files = {str(file.path): file for file in given if file}
        names = dict.fromkeys((stated.file, *(prose.file for prose in stated.prose)))
        return [files[name] for name in names]

    @property
    def understood(self) -> dict[str, str]:
        """As the fields hold it. An ambiguous date is left for the user to give."""
        report, stated = self.report, self.event.regulations
        return {
            **(in_force(stated) if stated and self.is_document else {}),
            "date": report.start or "",
            "edition": report.edition,
            "system": report.system or "",
            "tiebreaks": ", ".join(key.partition("#")[0] for key in report.tiebreaks or ()),
            "unrated": str(self.event.switches.unrated or ""),
        } | dict(self.typed)

    def corrected(self, linter: Linter, typed: Mapping[str, str]) -> "Checked":
        """Checked again with these in place of what was typed before."""
        typed = self._corrections(typed)
        found, events = Checker(linter, _options(typed)).check(self.bundle)
        if self.position >= len(events):
            raise InputError(*found.unreadable)
        event = events[self.position]
        if event.regulations:
            refuse_contradictions(event.regulations, event.start, typed)
        report = _with_typed(found.events[self.position], typed)
        return Checked(self.bundle, self.position, event, report, typed, self.key)

    def _corrections(self, typed: Mapping[str, str]) -> dict[str, str]:
        """An empty option is left to the files. An empty provision denies what was read."""
        kept = {name: text for name in FIELDS if (text := typed.get(name, "").strip())}
        for path in PROVISIONS if self.is_document else ():
            if path in typed and ((text := typed[path].strip()) or path in self.read.provisions):
                kept[path] = text
        return kept

    def detailed(self, linter: Linter) -> EventReport:
        """With the standings, for the report that is downloaded."""
        whole = Checker(linter, self.options, detailed=True).report(self.event)
        return replace(self.report, sheet=whole.sheet, computed=whole.computed)


def _options(typed: Mapping[str, str]) -> Options:
    unrated = typed.get("unrated")
    if unrated and not (unrated.isdecimal() and len(unrated) < 6):
        raise UsageError(say("page.bad-rating"))
    return Options(
        tiebreaks=typed.get("tiebreaks"),
        system=typed.get("system"),
        edition=typed.get("edition"),
        date=as_date(typed.get("date")),
        unrated=int(unrated) if unrated else None,
        provisions=values_of(typed),
    )


def _with_typed(report: EventReport, typed: Mapping[str, str]) -> EventReport:
    if not typed:
        return report
    notice = say("page.typed", values=corrections_in_words(typed))
    return replace(report, notices=[notice, *report.notices])


def corrections_in_words(typed: Mapping[str, str]) -> str:
    return "; ".join(_typed_in_words(name, text) for name, text in typed.items())


def _typed_in_words(name: str, text: str) -> str:
    if name in PROVISIONS:
        return say("reading.typed-value", field=label(name), value=in_words(name, text))
    return say(f"page.typed.{name}", value=text)


def key_of(event: Event, pasted: str) -> Hashable:
    """By the results if there are any, else by the table, else by the text of the regulations."""
    if games := event.as_filed:
        names = (one.name for one in games.participants[:_SAMPLE])
        return games.name, games.start_dates, event.section, frozenset(names)
    if table := event.table:
        return table.title, event.section, frozenset(row.name for row in table.rows)
    return event.name, event.section, *_texts(event, pasted)


def _texts(event: Event, pasted: str) -> Iterator[str]:
    stated = event.regulations
    assert stated
    if stated.file == pasted:  # it is edited in place, and is known by how it begins
        yield (stated.text.text if stated.text else "").strip().partition("\n")[0]
    else:
        yield from (
            stated.source.text if stated.source else "",
            *(one.text for one in stated.prose),
        )
