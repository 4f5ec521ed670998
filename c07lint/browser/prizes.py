"""The page's prize list: a form for each event, the list that it gives, and its file."""

import re
from collections.abc import Callable, Hashable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from c07lint.api.prizes import list_prizes
from c07lint.browser.checked import Checked, corrections_in_words
from c07lint.browser.prize_form import Form, Reading
from c07lint.browser.prize_sources import Source, blank_form, sources_of
from c07lint.browser.words import for_page, own_names
from c07lint.draft.for_prizes import NAME, paths_of, read_back, regulations_text
from c07lint.event.loading import load
from c07lint.event.options import Options
from c07lint.event.sections import words_in
from c07lint.model.awarded import PrizeList
from c07lint.model.errors import Error, InputError, UsageError
from c07lint.model.event import Event
from c07lint.model.regulations import Regulations
from c07lint.report import words
from c07lint.report.pages import page
from c07lint.report.prizes import sheet_of
from c07lint.resources import data_file
from c07lint.sentences import Sentence, say
from c07lint.text import fold

_SAME_FIELD = 2 / 3  # of the words in the names; late entries and withdrawals change the rest
# The form's fields that a document has under "Check an event" too. The last one set holds in both.
_TWINS = {"split": "prizes.split", "remaining_ties": "remaining_ties"}


class TypedPrizes(NamedTuple):
    stated: Regulations  # the event's, with what the form says
    section: str | None  # of the document, if the form was filled in from one


@dataclass(eq=False)
class _Desk:
    """What belongs to one event. It outlasts that event's files."""

    checked: Checked
    event: Event  # as its prizes are given
    options: Options
    sources: list[Source] = field(default_factory=list)
    typed: Form | None = None
    start: Source | None = None  # what the form began with

    @property
    def title(self) -> str:
        return words.title(self.checked.report)

    @property
    def form(self) -> Form:
        return self.typed or (self.start.form if self.start else blank_form(self.checked.event))

    def follow(self, checked: Checked) -> None:
        """The list is ranked as the verdict is, even if only a table's columns name tie-breaks."""
        event, options = checked.event, checked.options
        columns = checked.understood["tiebreaks"]
        if columns and event.tournament and event.ranking_list is None:
            options = replace(options, tiebreaks=columns)
            event = load(checked.bundle, options).events[checked.position]
        self.checked, self.event, self.options = checked, event, options


class PrizeDesks:
    """The page names a desk by its number, so a late key press cannot reach another event."""

    def __init__(self, correct: Callable[[Checked, Mapping[str, str]], Checked]) -> None:
        self._desks: dict[Hashable, _Desk] = {}
        self._correct = correct

    def open(self, checked: Checked | None) -> dict[str, Any]:
        if not (checked and (checked.event.tournament or checked.event.table)):
            raise UsageError(say("prize_form.no-results"))
        return self._whole(self._desk_of(checked))

    def typed_for(self, checked: Checked) -> TypedPrizes | None:
        is_any_typed = any(one.typed for one in self._desks.values())
        if not (is_any_typed and (checked.event.tournament or checked.event.table)):
            return None
        if not (desk := self._desk_of(checked)).typed:
            return None
        reading = Reading(desk.form, desk.event)
        if reading.faults:
            raise UsageError(say("prize_form.mend-first"))
        assert reading.event.regulations
        return TypedPrizes(reading.event.regulations, desk.start.section if desk.start else None)

    def _desk_of(self, checked: Checked) -> _Desk:
        desk = self._desks.setdefault(checked.key, _Desk(checked, checked.event, checked.options))
        before, now = _twins(desk.checked), _twins(checked)
        if desk.typed:
            changed = {name: text for name, text in now.items() if before.get(name, "") != text}
            desk.typed = {**desk.typed, **changed}
        desk.follow(checked)
        others = [one for one in reversed(self._desks.values()) if one.typed and one is not desk]
        earlier = (one for one in others if _is_same(one.checked.event, checked.event))
        desk.sources = sources_of(checked.event)
        if not desk.typed and (same := next(earlier, None)):
            desk.typed, desk.start = same.typed, same.start
        if not desk.typed:
            desk.start = next((one for one in desk.sources if one.is_own), None)
        desk.sources += [
            Source(say("prize_form.typed-for", event=one.title), one.form, is_own=False)
            for one in others
            if one.typed != desk.typed
        ]
        if desk.typed:
            self._correct_twins(desk)
        return desk

    def _correct_twins(self, desk: _Desk) -> None:
        typed = dict(desk.checked.typed)
        for name, text in _twins(desk.checked).items():
            if name == "remaining_ties" and not desk.form[name] and text:  # "as in the files"
                typed.pop(_TWINS[name], None)
            elif desk.form[name] != text:
                typed[_TWINS[name]] = desk.form[name]
        if typed != desk.checked.typed:
            desk.follow(self._correct(desk.checked, typed))

    def start_from(self, number: int, source: int) -> dict[str, Any]:
        desk = self._desk(number)
        desk.start = desk.sources[source]
        desk.typed = (
            None if desk.start is desk.sources[0] and desk.start.is_own else desk.start.form
        )
        self._correct_twins(desk)
        return self._whole(desk)

    def fill(self, number: int, form: Form) -> dict[str, Any]:
        desk = self._desk(number)
        desk.typed = form
        self._correct_twins(desk)
        return _answer(desk)

    def file(self, number: int) -> dict[str, Any]:
        """It is read back first, so that the user is told if it would give another list."""
        desk = self._desk(number)
        checked, reading = desk.checked, Reading(desk.form, desk.event)
        if reading.faults:
            raise UsageError(say("prize_form.mend", fields=len(reading.faults)))
        event, edition = reading.event, checked.options.edition
        shown, text = list_prizes(event), regulations_text(event, desk.options)
        said = [say("prize_form.saved", file=NAME, files=dict.fromkeys(paths_of(event).values()))]
        if "pasted.txt" in paths_of(event).values():
            said.append(say("prize_form.save-pasted"))
        try:
            again = read_back(text, event, checked.bundle)
            if edition and again.governing.edition != event.governing.edition:
                said.append(say("prize_form.other-edition", edition=again.governing.edition.name))
            if _outcome(list_prizes(again)) != _outcome(shown):
                said.append(say("prize_form.other-list"))
        except Error as error:
            said.append(say("prize_form.unusable", cause=_refusal(error)))
        return {"name": NAME, "text": text, "note": " ".join(said)}

    def _desk(self, number: int) -> _Desk:
        if not 0 <= number < len(self._desks):
            raise UsageError(say("page.check-again"))
        return list(self._desks.values())[number]

    def _whole(self, desk: _Desk) -> dict[str, Any]:
        return _answer(desk) | {
            "desk": list(self._desks.values()).index(desk),
            "title": desk.title,
            "form": desk.form,
            "sources": page("browser/prize_sources.html", start=desk.start, sources=desk.sources),
        }


def _twins(checked: Checked) -> dict[str, str]:
    fields = checked.understood
    return {name: fields[path] for name, path in _TWINS.items() if path in fields}


def _answer(desk: _Desk) -> dict[str, Any]:
    """`status` says in a line what the list comes to, or why there is none."""
    answer: dict[str, Any] = {"is_typed": desk.typed is not None}
    try:
        reading = Reading(desk.form, desk.event)
        answer |= {"faults": reading.faults, "echoes": reading.echoes}
        if reading.faults:
            return answer | {"status": say("prize_form.mend", fields=len(reading.faults))}
        if not reading.prizes.any_offered:
            return answer | {"status": say("prize_form.empty")}
        sheet = sheet_of(_listed(reading, desk))
    except Error as error:
        return answer | {"status": say("prize_form.no-list-because", cause=_refusal(error))}
    return answer | {"status": sheet.total, "html": page("browser/prizes.html", sheet=sheet)}


def _listed(reading: Reading, desk: _Desk) -> PrizeList:
    listed = list_prizes(reading.event)
    notices = [*_origins(desk, reading.echoes.get("finish")), *map(_reworded, listed.notices)]
    return replace(
        listed,
        faults=list(map(_reworded, listed.faults)),
        warnings=[*map(_reworded, listed.warnings), *_cautions(desk)],
        notices=list(map(own_names, notices)),
    )


def _cautions(desk: _Desk) -> Iterator[str]:
    event = desk.checked.event
    if event.unread and not (event.table and event.table.games_unread):
        yield say("prize_form.file-unread")
    if desk.start and desk.start.drafted and desk.form == desk.start.form:
        key = "drafted-in-part" if desk.start.unread else "drafted"
        yield say(f"prize_form.{key}", source=desk.start.label)


def _origins(desk: _Desk, finish: str | None) -> Iterator[str]:
    stated = next((one for one in desk.sources if one.is_own), None)
    if stated and desk.form == stated.form:
        yield say("prize_form.as-stated", source=stated.label)
    elif stated and desk.start and desk.start.label == stated.label:
        yield say("prize_form.changed", source=stated.label)
    else:
        yield say("prize_form.typed")
    if desk.options.tiebreaks != desk.checked.options.tiebreaks:
        yield say("prize_form.by-columns", codes=desk.options.tiebreaks)
    if finish:
        yield say("prize_form.finish", names=finish)
    if typed := desk.checked.typed:
        yield say("prize_form.corrected", values=corrections_in_words(typed))


def _reworded(text: str) -> str:
    """A sentence that names a key or a command has a twin that names a field."""
    if isinstance(text, Sentence) and text.key in data_file("sentences/prize_form.yaml"):
        return say(f"prize_form.{text.key}", **text.values)
    return for_page(text.removesuffix(".")) + "." * text.endswith(".")


def _refusal(error: Error) -> str:
    if not isinstance(error, InputError):
        return for_page(str(error))
    return " ".join(
        f"{_reworded(one.cause)}. {_reworded(one.help or '')}" for one in error.problems
    )


def _outcome(listed: PrizeList) -> object:
    return listed.awards, listed.unawarded, listed.doubts, listed.final


def _is_same(one: Event, other: Event) -> bool:
    """The same table beside other files, or a later export with a slightly different field."""
    if one.table and other.table and one.table.rows == other.table.rows:
        return one.table.title == other.table.title and one.section == other.section
    first, second = _names(one), _names(other)
    is_alike = len(first & second) >= _SAME_FIELD * len(first | second)
    return is_alike and _identity(one) == _identity(other) and bool(one.name or first == second)


def _identity(event: Event) -> object:
    source = event.as_filed or event.table
    assert source
    title = fold((event.as_filed.name if event.as_filed else event.name) or "")
    if event.table and event.table.after_round:
        title = re.sub(rf"\b{event.table.after_round}\b", "", title)
    return title.split(), event.section, source.start_dates


def _names(event: Event) -> set[str]:
    rows = event.as_filed.participants if event.as_filed else event.table and event.table.rows
    return words_in(one.name for one in rows or ())
