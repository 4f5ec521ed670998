"""Which files of a batch make an event."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from c07lint.event.files import Opened, open_file
from c07lint.event.fingerprints import Fingerprint, fingerprint, kind_of
from c07lint.event.joining import Join, join
from c07lint.event.loading import Bundle
from c07lint.event.pairings import is_list_for
from c07lint.event.planning import Batch, Entry, Plan, by_stem, identities, names_files
from c07lint.event.sections import cover
from c07lint.model.errors import Problem, UsageError
from c07lint.sentences import say

_SMALL_FOLDER = 12  # files, which one process may as well check
_SAME_FIELD = 0.7  # the share of the words in players' names that two files must have in common


@dataclass(slots=True)
class Grouped:
    """What a batch turns out to be. The numbers are positions in the report."""

    bundles: list[tuple[int, Bundle]] = field(default_factory=list)
    unreadable: list[tuple[int, Problem]] = field(default_factory=list)
    later: list[Batch] = field(default_factory=list)  # the rest of a folder of many events
    # If the batch is only part of a folder, its bundles stand only where `rejoin` agrees.
    prints: list[tuple[Entry, Fingerprint]] = field(default_factory=list)


def group(batch: Batch, encoding: str | None) -> Grouped:
    """A large batch is opened only until it proves to hold several events."""
    grouped, files, entries = Grouped(), list[Opened](), {one.path: one for one in batch}
    # Regulations that name their files take nothing else but a pairing list.
    closed = batch[0].opened if batch[1:] and names_files(batch[0]) else None
    batch = batch[1:] if closed else batch
    stems, is_part = by_stem(batch), batch[0].is_part
    for index, same in enumerate(stems):
        files += (entry.open(encoding) for entry in same)
        _refuse(grouped, [file for file in files if not kind_of(file)], entries)
        files = [file for file in files if kind_of(file)]
        is_many = len(files) > _SMALL_FOLDER and not closed
        if len(batch) > _SMALL_FOLDER and (is_many or as_one_event(files) is None):
            grouped.later = stems[index + 1 :]
            is_part = is_part or bool(grouped.later)
            break
    named = _named_files(closed, encoding) if closed and _has_unsure_list(files) else []
    files = with_lists(files, named)
    if closed:
        has_games = any(file.kind == "results" for file in files)
        lists = () if has_games else tuple(file for file in files if file.kind == "pairings")
        grouped.bundles.append((entries[closed.path].position, Bundle(closed, pairings=lists)))
        files = [file for file in files if file not in lists]
    sure = [file for file in files if file.kind]
    # The user's word makes one event of the files that they name.
    is_settled = not is_part and (not files[1:] or all(file.named for file in files))
    if is_settled and (whole := as_one_event(sure)):
        bundles, used = [whole] if sure else [], {file.path for file in sure}
    else:
        prints = [fingerprint(file, kind) for file in files if (kind := kind_of(file))]
        joins, opened = join(prints), {file.path: file for file in files}
        bundles = [_bundle(one, opened) for one in joins]
        used = {path for one in joins for path in one.paths}
        grouped.prints = [(entries[one.path], one) for one in prints] if is_part else []
    _refuse(grouped, [file for file in files if file.path not in used], entries)
    grouped.bundles += [(entries[bundle.first].position, bundle) for bundle in bundles]
    return grouped


def by_content(files: Sequence[Opened]) -> list[Bundle]:
    """Although the user chose each of these files, that does not make them one event's."""
    opened = {file.path: file for file in files}
    prints = (fingerprint(file, file.kind)._replace(named=False) for file in files if file.kind)
    return [_bundle(one, opened) for one in join(prints)]


def _refuse(grouped: Grouped, files: Iterable[Opened], entries: Mapping[Path, Entry]) -> None:
    for file in files:
        grouped.unreadable += [(entries[file.path].position, one) for one in file.problems]


def _bundle(one: Join, opened: Mapping[Path, Opened]) -> Bundle:
    main = (
        opened[path] if path else None for path in (one.regulations, one.results, one.standings)
    )
    regulations, results, standings = main
    lists = tuple(opened[path] for path in one.pairings)
    return Bundle(regulations, results, standings, one.spare, pairings=lists, join=one)


class Rejoined(NamedTuple):
    """An event of a folder that was opened in parts. It can be sent to another process."""

    position: int
    join: Join
    entries: Batch

    def bundle(self, encoding: str | None) -> Bundle:
        needed = (one for one in self.entries if one.path not in self.join.spare)
        return _bundle(self.join, {one.path: one.open(encoding) for one in needed})


def rejoin(prints: Iterable[tuple[Entry, Fingerprint]]) -> Iterator[Rejoined]:
    """The events of each folder as a whole, from what `group` saw of its parts."""
    folders = defaultdict(list)
    for entry, one in prints:
        folders[entry.path.parent].append((entry, one))
    for folder in folders.values():
        entries = {entry.path: entry for entry, _ in folder}
        for event in join(one for _, one in folder):
            own = [entries[path] for path in event.paths]
            yield Rejoined(own[0].position, event, own)


def _named_files(yaml: Opened, encoding: str | None) -> list[Opened]:
    paths = identities(yaml.path, yaml.contents.names or ())
    return [open_file(Path(path), encoding) for path in paths]


def _has_unsure_list(files: Iterable[Opened]) -> bool:
    return any(file.kind != "pairings" and file.may_be_a_list for file in files)


def with_lists(files: Sequence[Opened], others: Sequence[Opened] = ()) -> list[Opened]:
    """A typed list has no header, and is known by pairing the players of the files beside it."""
    events = [one.tournament for file in (*files, *others) for one in file.contents.results]

    def is_list(file: Opened) -> bool:
        listed = file.pairings if any(events) and _has_unsure_list([file]) else None
        return bool(listed and any(is_list_for(listed, one) for one in events if one))

    return [replace(file, is_list=True) if is_list(file) else file for file in files]


def bundles_of(planned: Plan, encoding: str | None) -> Iterator[Bundle]:
    """In this process, one batch at a time. What cannot be read is added to the plan's list."""
    waiting, prints = planned.batches[::-1], []
    while waiting:
        grouped = group(waiting.pop(), encoding)
        waiting += grouped.later[::-1]
        planned.unreadable.extend(problem for _, problem in grouped.unreadable)
        prints += grouped.prints
        for _, bundle in sorted(grouped.bundles, key=lambda one: one[0]):
            if not (grouped.prints and bundle.join):
                yield bundle
    for event in sorted(rejoin(prints), key=lambda one: one.position):
        yield event.bundle(encoding)


def with_options(
    bundles: Iterator[Bundle],
    results: Path | None,
    standings: Path | None,
    pairings: Path | None,
    encoding: str | None,
    prize_list: Path | None = None,
) -> Bundle:
    """The one event, with the files of --results, --standings, --pairings and --prize-list."""
    one = next(bundles, None) or Bundle()
    if others := sum(1 for _ in bundles):
        raise UsageError(say("event.several-events", events=others + 1))
    given = {path: open_file(path, encoding) for path in {results, standings, prize_list} if path}
    # A page whose table is replaced by --standings may still hold the regulations.
    page = one.standings if standings and one.standings and one.standings.rules else None
    games = one.results or (one.standings if standings and _is_meant_for_games(one) else None)
    return replace(
        one,
        regulations=one.regulations or page,
        results=given[results] if results else games,
        standings=given[standings] if standings else one.standings,
        pairings=(open_file(pairings, encoding),) if pairings else one.pairings,
        prize_list=given[prize_list] if prize_list else None,
    )


def _is_meant_for_games(one: Bundle) -> bool:
    """Beside --standings, a crosstable gives the games, and a file that cannot be read says so."""
    stated = one.regulations.contents.regulations if one.regulations else ()
    if one.standings is None or one.standings.rules or any(section.results for section in stated):
        return False
    found = one.standings.contents.results
    is_unread = not any(part.table and not part.table.games_unread for part in found)
    return any(part.tournament for part in found) or (one.standings.named and is_unread)


def as_one_event(files: Sequence[Opened]) -> Bundle | None:
    """None if a kind repeats."""
    kinds, spare = by_kind(files)
    if any(len(same) > 1 for same in kinds.values()):
        return None
    one = {kind: same[0] for kind, same in kinds.items() if same}
    lists = tuple(file for file in files if file.kind == "pairings")
    return Bundle(
        one.get("regulations"), one.get("results"), one.get("standings"), spare, pairings=lists
    )


def by_kind(files: Sequence[Opened]) -> tuple[dict[str, list[Opened]], tuple[Path, ...]]:
    spare = [file for file in files if any(_gives_more(other, file) for other in files)]
    kinds: dict[str, list[Opened]] = {"regulations": [], "results": [], "standings": []}
    for file in files:
        if file.kind and file.kind in kinds and file not in spare:
            kinds[file.kind].append(file)
    if len(kinds["standings"]) > 1 and not kinds["regulations"]:
        # Such as an invitation that shows last year's table.
        pages = [file for file in kinds["standings"] if file.rules]
        if len(pages) == 1:
            kinds["standings"].remove(pages[0])
            kinds["regulations"] = pages
    return kinds, tuple(file.path for file in spare)


def _gives_more(fuller: Opened, file: Opened) -> bool:
    """A TRF or a crosstable shows the byes, which a PGN or a list of the same games does not."""
    if file.kind != "results" or file.contents.format == "TRF":
        return False
    if fuller.kind != "standings" and fuller.contents.format != "TRF":
        return False
    others = [one for one in fuller.contents.results if one.tournament]
    return bool(file.contents.results) and all(
        any(cover(one, other) >= _SAME_FIELD for other in others) for one in file.results()
    )
