"""Which files of a folder are of one event, judged by their players, scores, names and dates."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from datetime import date
from itertools import product
from pathlib import Path
from typing import NamedTuple

from c07lint.event.fingerprints import Announcement, Field, Fingerprint, shared_players
from c07lint.sentences import say

_SAME_FIELD = 0.6  # the share of the smaller field's players that two files must have in common
_SAME_SCORES = 0.6  # the share of those players who must have the same score in both
_CLEAR_LEAD = 0.1  # in that share, over the next best event, unless every score agrees
_SAME_NAME = 0.75  # the share of the words in an event's name that its regulations must have
_SAME_FESTIVAL = 10  # days by which the sections of one may start apart
# These keep the work for each file the same, however large the folder.
_SAMPLE, _MOST_ALIKE, _MOST_COMPARED = 12, 60, 12

Merit = tuple[float, ...]


class Join(NamedTuple):
    """The files of one event."""

    regulations: Path | None = None
    results: Path | None = None
    standings: Path | None = None
    spare: tuple[Path, ...] = ()
    pairings: tuple[Path, ...] = ()
    notices: tuple[str, ...] = ()

    @property
    def paths(self) -> list[Path]:
        main = (self.regulations, self.results, self.standings)
        return [*filter(None, main), *self.spare, *self.pairings]


@dataclass(eq=False, slots=True)
class _Host:
    """A file of games, or a table that has none, with the files that have joined it."""

    file: Fingerprint
    tables: list[Fingerprint] = field(default_factory=list)
    spare: list[Path] = field(default_factory=list)
    lists: list[Path] = field(default_factory=list)
    regulations: list[tuple[Merit, Path]] = field(default_factory=list)

    @property
    def fields(self) -> list[Field]:
        return [one for file in (self.file, *self.tables) for one in file.fields]


def join(files: Iterable[Fingerprint]) -> list[Join]:
    """Whatever their order. A file that is not sure of its kind, and joins nothing, is left out."""
    return list(_Folder(sorted(files, key=lambda one: str(one.path))).joins())


class _Folder:
    def __init__(self, files: list[Fingerprint]) -> None:
        self._files = files
        self._hosts: list[_Host] = []
        self._notices: dict[Path, list[str]] = defaultdict(list)

    def joins(self) -> Iterator[Join]:
        kinds = defaultdict(list)
        for file in self._files:
            kinds[file.kind].append(file)
        tables = kinds["standings"]
        self._hosts = [_Host(one) for one in kinds["results"] if one.is_trf]
        self._add_tables([one for one in tables if one.has_games])
        self._add_games([one for one in kinds["results"] if not one.is_trf])
        self._add_tables([one for one in tables if not one.has_games])
        lists = self._add_lists(kinds["pairings"])
        # Such as an invitation that shows last year's table.
        if len(self._hosts) == 2 and not kinds["regulations"]:
            pages = [one for one in self._hosts if one.file.announces and not one.tables]
            if len(pages) == 1 and not any(one.file.kind == "results" for one in self._hosts):
                self._hosts.remove(pages[0])
                self._hosts[0].regulations.append(((), pages[0].file.path))
        self._add_regulations(kinds["regulations"])
        taken = set()
        for host in self._hosts:
            for one in self._events(host):
                taken.add(one.regulations)
                yield one
        alone = [one.path for one in kinds["regulations"] if one.path not in taken]
        if lists and len(alone) == 1 and not self._hosts:
            yield Join(alone[0], pairings=tuple(lists))
            return
        yield from (Join(path, notices=tuple(self._notices[path])) for path in alone)
        yield from (Join(pairings=(path,)) for path in lists)

    def _events(self, host: _Host) -> Iterator[Join]:
        """One for each of its tables, and for each set of regulations that fits best."""
        file, best = host.file, max((merit for merit, _ in host.regulations), default=None)
        fitting = [path for merit, path in host.regulations if merit == best]
        if len(fitting) > 1:
            for path in fitting:
                others = [str(one) for one in fitting[:4] if one != path]
                self._notices[path].append(say("joining.rivals", file=file.path, others=others))
        pairs: list[tuple[Path | None, Path | None]] = [(file.path, t.path) for t in host.tables]
        if file.kind == "standings" and (file.has_values or not pairs):
            pairs.insert(0, (None, file.path))  # a crosstable's own columns are checked too
        regulations = fitting[0] if len(fitting) == 1 else None
        for games, table in pairs or [(file.path, None)]:
            notices = tuple(self._notices.get(file.path, ()))
            yield Join(regulations, games, table, tuple(host.spare), tuple(host.lists), notices)

    def _add_tables(self, tables: list[Fingerprint]) -> None:
        hosts = _Index([one for one in self._hosts if one.file.has_games], tables, _player_keys)
        unjoined = []
        for table in tables:
            found = self._hosts_of(table, hosts)
            for host in found:
                host.tables.append(table)
            if table.sure and not found:
                unjoined.append(table)
        is_alone = sum(one.sure for one in tables) == 1
        for table in unjoined:
            # A table may be too wrong, or spelt too differently, to be known by its content.
            near = hosts.beside(table)
            is_its = near and not near.tables and (is_alone or _stem(near.file) == _stem(table))
            if near and is_its and not table.has_games and _may_be_of(table, near.file):
                self._notices.pop(table.path, None)
                near.tables.append(table)
            else:
                self._hosts.append(_Host(table))
                if hosts.all and table.path not in self._notices and not table.has_games:
                    self._notices[table.path].append(say("joining.no-games", path=table.path))

    def _add_games(self, files: list[Fingerprint]) -> None:
        """A TRF or a crosstable shows the byes, which a PGN or a list of games does not."""
        hosts = _Index(list(self._hosts), files, _player_keys)
        for file in files:
            found = [self._host_of(file, one, hosts) for one in file.fields]
            self._notices.pop(file.path, None)  # it is an event of its own
            if found and all(found):
                for host in filter(None, dict.fromkeys(found)):
                    host.spare.append(file.path)
            else:
                self._hosts.append(_Host(file))

    def _hosts_of(self, table: Fingerprint, hosts: "_Index") -> list[_Host]:
        found = (self._host_of(table, one, hosts) for one in table.fields)
        if chosen := list(filter(None, dict.fromkeys(found))):
            return chosen
        # The user's word, or a file too damaged to say whose it is.
        host = hosts.beside(table) if table.sure else None
        if host and _announce_two_events(table, host.file):
            return []
        vouched = host and ((table.named and host.file.named) or not table.fields)
        if host and (vouched or not host.file.fields):
            self._notices.pop(table.path, None)
            return [host]
        return []

    def _host_of(self, file: Fingerprint, listed: Field, hosts: "_Index") -> _Host | None:
        near, is_whole = hosts.near(file, _keys_of(listed))
        merits, players = {}, []
        for host in near:
            if _announce_two_events(file, host.file):
                continue
            fits = [fit for one in host.file.fields if (fit := _fit(listed, one, file.sure))]
            if fits:
                players.append(str(host.file.path))
            if (best := max(fits, default=None)) and best[0] >= 0:
                merits[host] = best
        top = max(merits.values(), default=(0,))[0]
        close = [h for h in merits if merits[h][0] >= (top if top == 1 else top - _CLEAR_LEAD)]
        if top:
            most = max(merits[one][1:] for one in close)
            close = [one for one in close if merits[one][1:] == most]
        close = _narrowed(close, file)
        if len(close) == 1 and (top or is_whole):
            return close[0]
        if players:
            names = [str(one.file.path) for one in close] or players
            why = "joining.ambiguous" if close else "joining.other-scores"
            self._notices[file.path] = [say(why, path=file.path, others=sorted(names)[:4])]
        return None

    def _add_lists(self, lists: list[Fingerprint]) -> list[Path]:
        """Returns those that join no event."""
        hosts = _Index([one for one in self._hosts if one.file.has_games], lists, _player_keys)
        left = []
        for file in lists:
            found = [
                host
                for listed in file.fields
                for host in hosts.near(file, _keys_of(listed))[0]
                if any(shared_players(listed, one)[0] >= _SAME_FIELD for one in host.file.fields)
            ]
            playing = [host for host in found if not all(one.finished for one in host.file.fields)]
            found = _narrowed(playing or found, file)
            if host := found[0] if len(found) == 1 else file.sure and hosts.beside(file):
                host.lists.append(file.path)
            elif file.sure:
                left.append(file.path)
        return left

    def _add_regulations(self, files: list[Fingerprint]) -> None:
        hosts = _Index(self._hosts, files, _title_keys)
        for file in files:
            said = file.announces
            assert said
            near = hosts.near(file, [*said.days, *said.heading])[0]
            merits = {host: merit for host in near if (merit := _announced(said, host.fields))}
            best = max(merits.values(), default=None)
            is_festival = said.sections > 1 and said.is_document
            found = [
                one for one in merits if merits[one] == best or (is_festival and merits[one][0])
            ]
            # One text may govern several events, if it has the name and the day of each.
            if found[1:] and not (best and best[0] and best[1]):
                found = _narrowed(found, file)
                if found[1:]:
                    others = sorted(str(one.file.path) for one in found)[:4]
                    notice = say("joining.ambiguous", path=file.path, others=others)
                    self._notices[file.path].append(notice)
                    continue
            if said.sections > 1 and not said.is_document:
                found = []  # such a file must name the results of each section
            if not found and (host := hosts.beside(file)):
                is_only = len(files) == 1 or _stem(host.file) == _stem(file)
                vouched = file.named and host.file.named
                if is_only and (vouched or not _contradicts(said, host.fields)):
                    found = [host]
            for host in found:
                host.regulations.append((merits.get(host, ()), file.path))
            if hosts.all and not found:
                self._notices[file.path].append(say("joining.no-event", path=file.path))


class _Index:
    """Finds the few events that a file may be of, without holding it against every one."""

    def __init__(
        self,
        hosts: list[_Host],
        seekers: Sequence[Fingerprint],
        keys: Callable[[_Host], Iterable[Hashable]],
    ) -> None:
        self.all = hosts
        self._stems: dict[str, list[_Host]] = defaultdict(list)
        self._found: dict[Hashable, list[_Host]] = {}
        for host in hosts if seekers else ():
            self._stems[_stem(host.file)].append(host)
        if len(hosts) <= _MOST_COMPARED or not seekers:
            return
        for file in seekers:
            said = file.announces
            own = [key for one in file.fields for key in _keys_of(one)]
            for key in (*own, *((*said.days, *said.heading) if said else ())):
                self._found.setdefault(key, [])
        for host in hosts:
            for key in self._found.keys() & set(keys(host)):
                if len(alike := self._found[key]) <= _MOST_ALIKE:
                    alike.append(host)

    def near(self, file: Fingerprint, keys: Iterable[Hashable]) -> tuple[list[_Host], bool]:
        """And whether no event was left out that has one of the keys."""
        if len(self.all) <= _MOST_COMPARED:
            return self.all, True
        votes: dict[_Host, float] = defaultdict(float)
        for key in keys:
            for host in (alike := self._found[key]):
                votes[host] += 1 / len(alike)
        ranked = sorted(votes, key=votes.__getitem__, reverse=True)
        likely = [one for one in ranked if 3 * votes[one] >= votes[ranked[0]]]
        same = self._stems.get(_stem(file), [])[:_MOST_COMPARED]
        return list(dict.fromkeys([*likely[:_MOST_COMPARED], *same])), not likely[_MOST_COMPARED:]

    def beside(self, file: Fingerprint) -> _Host | None:
        """The only event of the folder, or else the only one with the file's stem."""
        found = self.all if len(self.all) == 1 else self._stems.get(_stem(file), [])
        return found[0] if len(found) == 1 else None


def _stem(file: Fingerprint) -> str:
    return file.path.stem.casefold()


def _narrowed(hosts: list[_Host], file: Fingerprint) -> list[_Host]:
    """Between events that the content cannot tell apart, the file's own name may."""
    return [one for one in hosts if _stem(one.file) == _stem(file)] or hosts


def _scored(field: Field) -> set[int]:
    points = [int(2 * one) if one >= 0 else -1 for one in field.points]
    return {hash((word, points[at])) for word, at in zip(field.words, field.owners, strict=True)}


def _keys_of(listed: Field) -> list[Hashable]:
    """A sample of its names, IDs and names with scores; and all of those as one."""
    scored = _scored(listed)
    kinds = (set(listed.words), set(listed.ids) - {0}, scored)
    return [hash(frozenset(scored)), *(key for keys in kinds for key in sorted(keys)[:_SAMPLE])]


def _player_keys(host: _Host) -> Iterator[Hashable]:
    for one in host.file.fields:
        scored = _scored(one)
        yield from (hash(frozenset(scored)), *one.words, *one.ids, *scored)


def _title_keys(host: _Host) -> Iterator[Hashable]:
    for one in host.fields:
        yield from (*one.title, *one.days)


def _days_apart(these: Sequence[date], those: Sequence[date]) -> int | None:
    return min((abs((one - other).days) for one in these for other in those), default=None)


def _announce_two_events(one: Fingerprint, other: Fingerprint) -> bool:
    """Pages of one club share their players, and a few scores can agree by chance."""
    if not (one.announces and other.announces):
        return False
    return (_days_apart(one.announces.days, other.announces.days) or 0) > _SAME_FESTIVAL


def _fit(listed: Field, games: Field, sure: bool) -> Merit | None:
    """None for other players. It opens with the share of equal scores: 0 unknown, -1 too few."""
    share, pairs = shared_players(listed, games)
    if share < _SAME_FIELD or not pairs:
        return None
    sizes = len(listed.points), len(games.points)
    if not sure and min(sizes) < _SAME_FIELD * max(sizes):
        return None  # a list of the winners, or a club's ladder
    after = listed.rounds if listed.rounds and listed.rounds < (games.rounds or 0) else None
    readings = [*games.scores(), *(games.scores(after) if after else ())]
    own = [one for one in listed.scores() if one][: 3 if listed.outcomes else 1]
    equal = max(
        sum(mine[at] == theirs[other] for at, other in pairs) / len(pairs)
        for mine in own
        for theirs in filter(None, readings)
    )
    apart = _days_apart(listed.days, games.days)
    if equal >= _SAME_SCORES and (equal > 1 - _CLEAR_LEAD or (apart or 0) <= _SAME_FESTIVAL):
        titled = _share(listed.title, games.title) == 1 == _share(games.title, listed.title)
        return equal, 0 if apart is None else -1 if apart else 1, min(sizes) / max(sizes), titled
    is_ahead = not games.finished and (listed.rounds or 0) >= (games.rounds or 0)
    is_unknown = is_ahead or not (listed.has_scores and games.has_scores)
    return (0 if is_unknown and sure and not apart else -1,)


def _may_be_of(table: Fingerprint, games: Fingerprint) -> bool:
    """Neither has another day or name, and they have either the players or the scores in common."""
    if _announce_two_events(table, games):
        return False
    for listed, played in product(table.fields, games.fields):
        is_renamed = listed.title and played.title and not _share(listed.title, played.title)
        if (_days_apart(listed.days, played.days) or 0) > _SAME_FESTIVAL:
            continue
        if shared_players(listed, played)[0] >= _SAME_FIELD and not is_renamed:
            return True
        own = Counter(listed.points)
        if len(own) > 1 and any(own <= Counter(scores) for scores in played.scores()):
            return True
        if not listed.has_scores and len(listed.points) == len(played.points) and not is_renamed:
            return True
    return False


def _share(words: Sequence[int], among: Sequence[int]) -> float:
    return len(set(words).intersection(among)) / len(words) if words else 0


def _announced(said: Announcement, fields: Sequence[Field]) -> Merit | None:
    """Whether it has the event's day, and its name; then how much of the name."""
    merits: list[Merit] = []
    for one in fields:
        apart = _days_apart(said.days, one.days)
        if apart and apart > (_SAME_FESTIVAL if said.sections > 1 else 1):
            continue
        heading, text = _share(one.title, said.heading), _share(one.title, said.text)
        whole = not said.is_document and _share(said.heading, one.title) == 1
        is_named = whole or (text >= _SAME_NAME and heading >= 0.5)
        is_nameless = not (one.title and said.heading)
        if is_named or (apart == 0 and is_nameless):
            merits.append((apart is not None, is_named, text, heading, apart == 0))
    return max(merits, default=None)


def _contradicts(said: Announcement, fields: Sequence[Field]) -> bool:
    """It is for another day, and has another name or is another year's."""
    apart = _days_apart(said.days, [day for one in fields for day in one.days])
    titles = [one.title for one in fields if one.title]
    is_other = bool(titles and said.text) and all(_share(t, said.text) <= 0.5 for t in titles)
    return bool(apart and titles) and (is_other or (said.is_document and (apart or 0) > 180))
