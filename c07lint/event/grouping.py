"""Which files of a batch make an event."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from c07lint.event.files import Opened, open_file
from c07lint.event.loading import Bundle
from c07lint.event.pairings import is_list_for
from c07lint.event.planning import Batch, Plan, by_stem, identities, names_files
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


def group(batch: Batch, encoding: str | None) -> Grouped:
    """A large batch is opened only until a kind repeats; from there on it goes by stem."""
    grouped, files, positions = Grouped(), list[Opened](), dict[Path, int]()
    # Regulations that name their files take nothing else but a pairing list.
    closed = batch[0].opened if batch[1:] and names_files(batch[0]) else None
    if closed:
        positions[closed.path], batch = batch[0].position, batch[1:]
    stems, is_split = by_stem(batch), False
    for index, same in enumerate(stems):
        for entry in same:
            if (file := entry.open(encoding)).kind or (not file.lost and file.may_be_a_list):
                files.append(file)
                positions[file.path] = entry.position
            else:
                grouped.unreadable += [(entry.position, one) for one in file.problems]
        if is_split := len(batch) > _SMALL_FOLDER and as_one_event(files) is None:
            grouped.later = stems[index + 1 :]
            break
    named = _named_files(closed, encoding) if closed and _has_unsure_list(files) else []
    files = with_lists(files, named)
    grouped.unreadable += [(positions[f.path], p) for f in files if not f.kind for p in f.problems]
    files = [file for file in files if file.kind]
    bundles = []
    if closed:
        has_games = any(file.kind == "results" for file in files)
        lists = () if has_games else tuple(file for file in files if file.kind == "pairings")
        bundles.append(Bundle(closed, pairings=lists))
        files = [file for file in files if file not in lists]
    whole = as_one_event(files) if files and not is_split else None
    bundles += [whole] if whole else _as_several_events(files)
    grouped.bundles += [(positions.get(bundle.first, 0), bundle) for bundle in bundles]
    return grouped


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
    waiting = planned.batches[::-1]
    while waiting:
        grouped = group(waiting.pop(), encoding)
        waiting += grouped.later[::-1]
        planned.unreadable.extend(problem for _, problem in grouped.unreadable)
        yield from (bundle for _, bundle in sorted(grouped.bundles, key=lambda one: one[0]))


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
    return replace(
        one,
        regulations=one.regulations or page,
        results=given[results] if results else one.results,
        standings=given[standings] if standings else one.standings,
        pairings=(open_file(pairings, encoding),) if pairings else one.pairings,
        prize_list=given[prize_list] if prize_list else None,
    )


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


def _as_several_events(files: list[Opened]) -> Iterator[Bundle]:
    """An event for each stem. If a kind repeats in a stem, each such file makes its own."""
    stems = defaultdict(list)
    for file in files:
        stems[file.path.stem.casefold()].append(file)
    for same in stems.values():
        if whole := as_one_event(same):
            yield whole
            continue
        kinds = by_kind(same)[0].values()
        if lists := tuple(file for file in same if file.kind == "pairings"):
            yield Bundle(pairings=lists)
        single = [alike[0] for alike in kinds if len(alike) == 1]
        for file in (file for alike in kinds if len(alike) > 1 for file in alike):
            yield from filter(None, [as_one_event([*single, file])])
