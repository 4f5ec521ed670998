"""From a bundle of files to events. If one file cannot be read, the others are still used."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import TYPE_CHECKING, Literal, TypeVar

from c07lint.event.burden import refuse_heavy, refuse_repeated
from c07lint.event.event import build_event
from c07lint.event.files import Opened, named_by, open_file, written_path
from c07lint.event.options import Options
from c07lint.event.prose import section_holding, sections_of
from c07lint.event.sections import best_table, cover, fitting, same_scores, section_names
from c07lint.model.errors import Error, InputError, Problem, UsageError, unforeseen
from c07lint.model.event import Event
from c07lint.model.frozen import frozen
from c07lint.model.regulations import Regulations
from c07lint.model.results import Results
from c07lint.model.span import Span
from c07lint.model.statement import Remark
from c07lint.model.table import Table
from c07lint.model.tournament import Tournament
from c07lint.sentences import say

if TYPE_CHECKING:
    from c07lint.event.joining import Join

_Part = TypeVar("_Part", Table, Tournament)


@frozen
class Bundle:
    """The files of one event, or of a festival. Regulations may name further ones."""

    regulations: Opened | None = None
    results: Opened | None = None
    standings: Opened | None = None
    spare: tuple[Path, ...] = ()  # they hold games that another file gives more fully
    # What the regulations name, by its absolute path, once it has been opened.
    named: dict[Path, Opened] = field(default_factory=dict)
    uploaded: bool = False  # there is no folder in which to look for further files
    pairings: tuple[Opened, ...] = ()  # lists, of which one may be the next round
    prize_list: Opened | None = None
    join: "Join | None" = None  # if the files were joined by their content

    @classmethod
    def of(cls, file: Opened) -> "Bundle":
        """For a command that takes one file, and wants its games."""
        return cls(regulations=file) if file.kind == "regulations" else cls(results=file)

    @property
    def first(self) -> Path:
        file = self.regulations or self.results or self.standings or next(iter(self.pairings), None)
        return file.path if file else Path()


@dataclass(slots=True)
class Parts:
    """What was read for one event, and what could not be."""

    section: str | None = None
    regulations: Regulations | None = None
    tournament: Tournament | None = None
    table: Table | None = None
    problems: tuple[Problem, ...] = ()
    not_checked: tuple[str, ...] = ()
    unread: frozenset[str] = frozenset()
    prize_list: Opened | None = None

    def fail(self, problems: Sequence[Problem], what: str, why: str | None = None) -> None:
        """`what` could not be read. `why` names the sentence, if the usual one does not fit."""
        self.problems += tuple(problems)
        self.not_checked += (say(why or f"event.unread-{what}"),)
        self.unread |= {what}


@dataclass(slots=True)
class Loaded:
    events: list[Event] = field(default_factory=list)
    unreadable: list[Problem] = field(default_factory=list)


def load(bundle: Bundle, options: Options, section: str | None = None) -> Loaded:
    """Every event, or those of the `section` that has exactly this name."""
    loaded = Loaded()
    for parts in parts_of(bundle, options.encoding, wanted=section):
        if section in (None, parts.section):
            loaded.unreadable += parts.problems
            try:
                if parts.regulations or parts.tournament or parts.table:
                    event = event_of(parts, options)
                    if bundle.join and bundle.join.notices:
                        event = replace(event, notices=(*bundle.join.notices, *event.notices))
                    loaded.events.append(_with_prize_list(event, parts, loaded.unreadable))
            except InputError as error:
                loaded.unreadable += error.problems
            except Error:
                raise
            except Exception as error:
                loaded.unreadable.append(unforeseen(str(bundle.first), error))
    return Loaded(loaded.events, list(dict.fromkeys(loaded.unreadable)))


def _with_prize_list(event: Event, parts: Parts, unreadable: list[Problem]) -> Event:
    """It is read last, since the participants' names show where its columns are."""
    if (file := parts.prize_list) is None:
        return event
    from c07lint.event.prize_list import with_prize_list

    try:
        return with_prize_list(event, str(file.path), file.contents)
    except InputError as error:
        unreadable += error.problems
        unchecked = (*event.not_checked, say("prize_list.unread"))
        return replace(event, not_checked=unchecked, incomplete=True)


def event_of(parts: Parts, options: Options) -> Event:
    tournament, table = parts.tournament, parts.table
    if tournament and table and not tournament.rounds_known:
        table = replace(table, after_round=None)  # a grid holds just the games that count
    event = build_event(parts.regulations, tournament, table, options)
    return replace(
        event,
        section=parts.section,
        not_checked=(*event.not_checked, *parts.not_checked),
        incomplete=bool(parts.problems) or (table is not None and tournament is None),
        unread=parts.unread,
    )


def parts_of(
    bundle: Bundle, encoding: str | None, *, games_only: bool = False, wanted: str | None = None
) -> Iterator[Parts]:
    """With `games_only`, the standings are opened only if the games must come from them.

    `wanted` may name the section of a document that is to govern the results beside it.
    """
    found = _parts_of(bundle, encoding, games_only, wanted)
    if not bundle.pairings:
        yield from found
        return
    every = list(found)
    _add_pairings([one for one in every if wanted in (None, one.section)] or every, bundle.pairings)
    yield from every


def _add_pairings(events: list[Parts], files: Sequence[Opened]) -> None:
    """Each list goes to the event whose players it names."""
    from c07lint.event.pairings import is_filed, is_list_for, with_round

    played = [one for one in events if one.tournament]
    waiting: dict[int, list[Opened]] = {}
    for file in files:
        if not (played and (listed := file.pairings)):
            kind, place = "alone" if file.pairings else "none", Span(str(file.path))
            own = Problem(place, say(f"list.{kind}"), say(f"list.{kind}-help", name=file.path.name))
            is_unread = file.lost or (file.contents.problems and not file.contents.results)
            problems = file.contents.problems if is_unread else (own,)
            (played or events)[0].fail(problems, "pairings", "list.unread")
            continue
        fits = [bool(one.tournament and is_list_for(listed, one.tournament)) for one in played]
        parts = played[index := fits.index(True) if any(fits) else 0]
        assert parts.tournament
        # Several lists, or one that nobody named, may be what is left of past rounds.
        if (files[1:] or not file.named) and is_filed(listed, parts.tournament):
            message = say("list.filed", path=file.path, file=parts.tournament.file)
            parts.tournament = _remarked(parts.tournament, message)
        else:
            waiting.setdefault(index, []).append(file)
    for index, (first, *others) in waiting.items():
        parts = played[index]
        assert parts.tournament and first.pairings
        try:
            if others:
                names = [one.path.name for one in (first, *others)]
                cause = say("list.several", names=names, file=parts.tournament.file)
                raise InputError.at(str(first.path), cause, say("list.several-help"))
            parts.tournament = with_round(parts.tournament, first.pairings)
        except InputError as error:
            parts.fail(error.problems, "pairings", "list.unread")


def _parts_of(
    bundle: Bundle, encoding: str | None, games_only: bool, wanted: str | None
) -> Iterator[Parts]:
    sections: Sequence[Regulations | None] = [None]
    shared = Parts()
    given = (file for file in (bundle.results, bundle.standings) if file and file.rules)
    holder = None
    if source := bundle.regulations or next(given, None):
        try:
            if holder := _holder_of_table(source, bundle):
                sections = sections_of(source.regulations()[0])
            else:
                sections = _sections(source, bundle, wanted)
            if sections[1:]:
                _refuse_burden([one for one in sections if one], bundle, encoding)
        except InputError as error:
            sections, holder = [None], None
            shared.fail(error.problems, "regulations")
    if len(sections) > 1 and not holder and (bundle.results or bundle.standings):
        raise UsageError(say("event.several-sections", sections=len(sections)))
    for one in sections:
        parts = replace(shared, regulations=one, section=one.section if one else None)
        if holder in (None, parts.section):
            yield from _Section(bundle, encoding, parts).events(games_only)
        elif not games_only:
            yield parts


def _refuse_burden(sections: Sequence[Regulations], bundle: Bundle, encoding: str | None) -> None:
    each = [_Section(bundle, encoding, Parts(regulations=one)) for one in sections]
    for section in each:
        section.add_document()
    refuse_heavy([one.parts.regulations for one in each if one.parts.regulations])
    refuse_repeated(sections, (file for one in each for file in one.named_results()))


def _holder_of_table(source: Opened, bundle: Bundle) -> str | None:
    """On a page of several events with one table, the section in which the table stands."""
    if not source.rules or {bundle.results, bundle.standings} - {None} != {source}:
        return None
    first, *others = source.results()
    if others or not (first.table and first.table.rows):
        return None
    return section_holding(source.regulations()[0], first.table.locate(first.table.rows[0], "name"))


def _sections(source: Opened, bundle: Bundle, wanted: str | None) -> Sequence[Regulations]:
    whole = source.regulations()
    if not whole[0].is_document:
        return whole
    try:
        sections = sections_of(whole[0])
    except InputError:  # it is reported when the event is built, and the results are still read
        return whole
    if not (bundle.results or bundle.standings):
        return sections
    names = fitting((one.section for one in sections), wanted) if wanted else []
    return [one for one in sections if [one.section] == names] or whole


@dataclass(slots=True)
class _Section:
    """One set of regulations, or none, and the results that go with it."""

    bundle: Bundle
    encoding: str | None
    parts: Parts

    def add_document(self) -> None:
        if (regulations := self.parts.regulations) and regulations.document:
            try:
                self.parts.regulations = self._named("document").added_to(regulations)
            except InputError as error:
                self.parts.fail(error.problems, "document")

    def events(self, games_only: bool) -> Iterator[Parts]:
        self.add_document()
        if not games_only:
            self._open_prize_list()
        games = self._read("results")
        tables = [] if games and games_only else self._read("standings")
        if not (games or tables) and self.parts.prize_list:
            tables = _whole_standings(self.parts.prize_list)
        if games and tables and any(one.table for one in tables):
            tables = [one for one in tables if one.table or one.problems]
        found = self._own(games or tables)
        taken = []
        for one in found:
            parts = replace(self.parts, section=self.parts.section or one.section)
            if games:
                self._add_games(parts, one, needed=games_only or not any(map(_has_games, found)))
                if table := _table_for(one, found, tables):
                    _add_table(parts, table, tables)
                    taken.append(table)
            else:
                self._add_games(parts, one, needed=games_only, what="standings")
            yield parts
        if not found:
            yield self.parts
        # Of a file with several events, no table is left unchecked in silence.
        for table in tables if games and len(found) > 1 else ():
            if table not in taken:
                parts = replace(self.parts, section=table.section or "Standings")
                self._add_games(parts, table, needed=False, what="standings")
                yield parts

    def named_results(self) -> Iterator[Opened]:
        for key in ("results", "standings", "prize_list"):
            if getattr(self.parts.regulations, key):
                with suppress(InputError):  # it is reported when the event is read
                    yield self._named(key)

    def _open_prize_list(self) -> None:
        parts = self.parts
        parts.prize_list = self.bundle.prize_list
        if not parts.prize_list and parts.regulations and parts.regulations.prize_list:
            try:
                parts.prize_list = self._named("prize_list")
            except InputError as error:
                parts.fail(error.problems, "prize_list", "prize_list.unread")

    def _read(self, key: Literal["results", "standings"]) -> list[Results]:
        """From the file given beside the regulations, or else the one that they name."""
        file: Opened | None = getattr(self.bundle, key)
        if not (file or getattr(self.parts.regulations, key, None)):
            return []
        try:
            found = (file or self._named(key)).results()
        except InputError as error:
            return [Results(problems=error.problems)]
        names = section_names(found)
        return [replace(one, section=name) for one, name in zip(found, names, strict=True)]

    def _named(self, key: str) -> Opened:
        regulations = self.parts.regulations
        assert regulations
        source, written, place = (
            Path(regulations.file),
            getattr(regulations, key),
            regulations.spans[key],
        )
        identity = written_path(source, written).absolute()
        file = self.bundle.named.get(identity)
        if file is None and self.bundle.uploaded:
            cause = say("event.not-added", path=written)
            raise InputError.at(place, cause, say("event.not-added-help"))
        if file is None or file.lost:  # a missing file is reported wherever it is named
            file = open_file(named_by(source, written, place), self.encoding, named_at=place)
            self.bundle.named[identity] = file
        return file

    def _own(self, found: list[Results]) -> list[Results]:
        """A section of the regulations takes the event of its own name."""
        regulations, name = self.parts.regulations, self.parts.section
        if not (regulations and name and len(found) > 1):
            return found
        names = [one.section for one in found]
        if len(fits := fitting(names, name)) == 1:
            return [found[names.index(fits[0])]]
        cause = say("event.section-unmatched", events=len(found), name=name)
        hint = say("event.section-unmatched-help", names=names)
        return [Results(problems=(Problem(regulations.spans["section"], cause, hint),))]

    def _add_games(self, parts: Parts, one: Results, needed: bool, what: str = "results") -> None:
        """A crosstable gives its table too, until another takes its place."""
        parts.tournament, parts.table = one.tournament, one.table
        unread = one.table.games_unread if one.table else None
        if one.tournament:
            for path in self.bundle.spare:
                message = say("event.not-used", path=path, other=one.tournament.file)
                parts.tournament = _remarked(parts.tournament or one.tournament, message)
        elif one.problems or not one.table:
            parts.fail(one.problems, what)
        elif one.game_problems:
            parts.fail(one.game_problems, "results", "event.unread-games")
        elif needed:
            hint = say("event.no-games-help")
            none = Problem(Span(one.table.file), say("event.no-games"), hint)
            parts.fail([unread or none], "results")
        elif unread:
            parts.not_checked += (say("event.games-not-found", reason=unread.message),)
            parts.unread |= {"results"}


def _whole_standings(prize_list: Opened) -> list[Results]:
    """Standings with a column of prizes, as against a list of the winners with their ranks."""
    found = [one for one in prize_list.contents.results if one.recognised]
    rows = found[0].table.rows if len(found) == 1 and found[0].table else ()
    ranks = [row.rank for row in rows if row.rank]
    return found if ranks and ranks == sorted(ranks) and ranks[-1] <= len(ranks) else []


def _has_games(one: Results) -> bool:
    return one.tournament is not None


def _table_for(games: Results, field: list[Results], tables: list[Results]) -> Results | None:
    """Where there are several events, a table goes with the one that it fits best."""
    if not tables:
        return None
    table = best_table(games, tables)
    if len(field) == 1:
        return table
    best = max(field, key=lambda one: (round(cover(table, one), 1), same_scores(table, one)))
    return table if table.table and best is games else None


def _add_table(parts: Parts, chosen: Results, tables: list[Results]) -> None:
    parts.table = chosen.table
    if chosen.table is None:
        file = chosen.tournament.file if chosen.tournament else ""
        none = Problem(Span(file), say("event.no-standings"), say("event.no-standings-help"))
        parts.fail(chosen.problems or [none], "standings")
    elif len(tables) > 1:
        message = say(
            "event.table-chosen", tables=len(tables), file=chosen.table.file, section=chosen.section
        )
        parts.table = _remarked(chosen.table, message)


def _remarked(part: _Part, message: str) -> _Part:
    return replace(part, remarks=(*part.remarks, Remark("chosen", message, Span(part.file))))
