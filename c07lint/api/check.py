"""`check`: finds the events among files and folders, and checks each of them."""

import datetime
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from c07lint.api.check_event import Begun, Checker, check_and_fix, joined
from c07lint.api.parallel import cores, in_order
from c07lint.api.repeats import with_repeats
from c07lint.event.allowance import charged, is_brief
from c07lint.event.fingerprints import Fingerprint
from c07lint.event.grouping import Grouped, Rejoined, bundles_of, group, rejoin, with_options
from c07lint.event.joining import Join
from c07lint.event.loading import Bundle, parts_of
from c07lint.event.members import forget, outermost
from c07lint.event.options import Options, as_date
from c07lint.event.planning import Batch, Entry, Plan, by_stem, crash, plan, unpack, unpacked
from c07lint.event.sections import choose_section, fitting
from c07lint.event.skipping import passed_over, paths_of
from c07lint.facts.replay import Progress
from c07lint.lint import Linter, load_settings
from c07lint.model.errors import InputError, Problem, UsageError
from c07lint.model.report import Report

if TYPE_CHECKING:
    from c07lint.baseline.accepting import Baseline

PathLike = str | os.PathLike[str]
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

_WORTH_SPREADING = 12  # fewer files are done before the workers would have started


def check(
    paths: PathLike | Iterable[PathLike],
    *,
    results: PathLike | None = None,
    standings: PathLike | None = None,
    pairings: PathLike | None = None,
    prize_list: PathLike | None = None,
    tiebreaks: str | Sequence[str] | None = None,
    system: str | None = None,
    edition: str | None = None,
    date: datetime.date | str | None = None,
    encoding: str | None = None,
    unrated: int | None = None,
    select: str | Iterable[str] | None = None,
    ignore: str | Iterable[str] | None = None,
    rules: PathLike | Iterable[PathLike] | None = None,
    config: PathLike | None = None,
    no_ignores: bool = False,
    skip_unrelated: bool = False,
    replay: bool = False,
    progress: Progress | None = None,
    fix: bool = False,
    unsafe_fixes: bool = False,
    diff: bool = False,
    jobs: int | None = 1,
    detailed: bool = False,
    section: str | None = None,
    rating_report: bool = False,
    submitted: datetime.date | str | None = None,
    baseline: PathLike | None = None,
    update_baseline: bool = False,
    brief: bool = False,
) -> Report:
    """Check regulations, results and standings, as `c07lint check` does.

    The arguments are the command's options. A file that cannot be read raises nothing: it is
    listed in `Report.unreadable`. An option that cannot be used raises `UsageError`.
    `jobs` is the number of processes, and None is one for each core. `progress` is called with
    the events done so far and in all, or for a single event with the rounds of its replay.
    `fix` and `unsafe_fixes` write to the files, and the report is of what remains. With `diff`
    nothing is written, and `Report.diff` shows what would be. `detailed` keeps what the HTML
    report needs to show the standings side by side. `section` picks one of the events
    that a file holds, by its name or a part of it. `rating_report` adds the rules of group
    `b02`, and `submitted` is the day on which the report is sent.
    `baseline` hides the findings that this file accepts, and `update_baseline` accepts today's
    in it. A baseline that cannot be read or written raises `InputError`.
    `brief` saves time where only the text report is wanted: a finding that sums up many places
    then has only those in `related` that its details list.
    """
    if jobs is not None and jobs < 1:
        raise UsageError("The number of jobs must be at least 1.")
    fixing = fix or unsafe_fixes or diff
    accepted = _baseline(baseline, update_baseline, fixing)
    options = Options(tiebreaks, system, edition, as_date(date), encoding, unrated)
    settings = load_settings(config, select, ignore, rules, no_ignores)
    linter = Linter(settings.for_rating(rating_report, as_date(submitted)), brief)
    several = [Path(one) for one in ([paths] if isinstance(paths, str | os.PathLike) else paths)]
    spread = partial(_spread, jobs=jobs)
    given = [Path(one) if one else None for one in (results, standings, pairings, prize_list)]
    # Standings with a column of prizes may be named as both.
    apart = [*filter(None, given[:3] if given[3] in several else given)]
    apart += [accepted.path] if accepted else []
    planned = plan(several, encoding, apart, skip_unrelated, spread)
    checker = Checker(linter, options, replay, detailed, baseline=accepted)
    if not (fixing or any(given) or section is not None):
        found = Report([], [], skipped=planned.skipped)
        checked = [found, *_batches_checked(checker, planned.batches, jobs, progress)]
        return checker.settled(with_repeats(joined(checked, planned.unreadable), linter, accepted))
    planned = unpacked(planned, encoding)
    bundles = _every_bundle(planned, encoding)
    if any(given):
        bundles = iter([with_options(bundles, given[0], given[1], given[2], encoding, given[3])])
    if section is not None:
        if fixing:
            raise UsageError("Sections share their file, so fixes cannot be limited to --section.")
        section, bundles = _with_section(bundles, section, encoding, planned.unreadable)
    alone = any(given) or len(planned.batches) == 1
    checker = replace(checker, section=section, progress=progress if alone else None)
    if fixing:
        report = check_and_fix(checker, bundles, unsafe_fixes, write=not diff)
    else:
        report = joined(_check_bundle(checker, bundle) for bundle in bundles)
    forget()
    report = with_repeats(replace(report, skipped=sorted(planned.skipped)), linter, accepted)
    return checker.settled(replace(report, unreadable=[*planned.unreadable, *report.unreadable]))


def _every_bundle(planned: Plan, encoding: str | None) -> Iterator[Bundle]:
    """At the end, what none of them uses is added to the plan's list."""
    used: list[Path] = []
    for bundle in bundles_of(planned, encoding):
        used += paths_of(bundle)
        yield bundle
    planned.skipped.extend(passed_over(planned.batches, used, planned.unreadable))


def _baseline(path: PathLike | None, update: bool, fixing: bool) -> "Baseline | None":
    if path is None:
        if update:
            raise UsageError("--update-baseline needs the file's name: add --baseline FILE.")
        return None
    if update and fixing:
        raise UsageError("Fix first, and accept what is left with --update-baseline afterwards.")
    from c07lint.baseline.accepting import Baseline

    return Baseline(Path(path), update)


def _with_section(
    bundles: Iterable[Bundle], wanted: str, encoding: str | None, unreadable: list[Problem]
) -> tuple[str | None, Iterator[Bundle]]:
    """The section's whole name, and the bundles that have it."""
    names: list[str | None] = []
    kept = []
    for bundle in bundles:
        parts = list(parts_of(bundle, encoding, wanted=wanted))
        names += (own := [one.section for one in parts])
        if fitting(own, wanted):
            kept.append(bundle)
        # A file that cannot be read may be the one that has the section.
        unreadable += [problem for one in parts if not one.section for problem in one.problems]
    if unreadable and not kept:
        return None, iter(())
    return choose_section(names, wanted), iter(kept)


class _Checked(NamedTuple):
    reports: list[tuple[int, Report]]  # by their positions
    later: list[Batch]
    prints: Sequence[tuple[Entry, Fingerprint]] = ()  # of a part of a folder
    guessed: Sequence[tuple[Join, Report]] = ()  # they stand if the whole folder joins them so


def _batches_checked(
    checker: Checker, batches: list[Batch], jobs: int | None, progress: Progress | None
) -> Iterator[Report]:
    """A folder of many events hands most of its files back, for a second pass."""
    reports: list[tuple[int, Report]] = []
    prints: list[tuple[Entry, Fingerprint]] = []
    guessed: dict[Join, Report] = {}
    while batches:
        alone = len(batches) == 1
        own = replace(checker, progress=progress if alone else None)
        work, before = partial(_check_batch, own), (partial(_open, own), partial(_begin, own))
        workers = jobs or (cores() if checker.replay or len(batches) >= _WORTH_SPREADING else 1)
        checked = in_order(work, batches, workers, _crashed, before)
        if progress and not alone:
            checked = _counted(checked, len(batches), progress)
        batches = []
        for one in checked:
            reports += one.reports
            batches += one.later
            prints += one.prints
            guessed.update(one.guessed)
    events = list(rejoin(prints))
    taken = {entry.position for event in events for entry in event.entries}
    reports = [one for one in reports if one[0] not in taken]
    guessed = {one.join: guessed[one.join] for one in events if one.join in guessed}
    again = [one for one in events if one.join not in guessed]
    work_again = partial(_check_rejoined, replace(checker, progress=None))
    redone = _spread(work_again, again, lambda one: Report([], [crash(one.entries[0])]), jobs)
    guessed.update(zip((one.join for one in again), redone, strict=True))
    reports += [(one.position, guessed[one.join]) for one in events]
    forget()
    return (report for _, report in sorted(reports, key=lambda one: one[0]))


def _check_packed(checker: Checker, batch: Batch) -> _Checked:
    """A small archive is finished while it is open. The events of a large one are shared out."""
    inside = unpack(batch, checker.options.encoding)
    reports = [(batch[0].position, Report([], inside.unreadable, skipped=inside.skipped))]
    waiting, done = inside.batches, list[_Checked]()
    brief = bool(waiting) and not checker.replay and is_brief(waiting[0][0].path)
    while waiting and (brief or len(waiting) < _WORTH_SPREADING):
        checker = replace(checker, progress=None) if waiting[1:] else checker
        done.append(part := _check_batch(checker, _open(checker, waiting.pop(0))))
        reports += part.reports
        waiting += part.later
    prints = [one for part in done for one in part.prints]
    return _Checked(reports, waiting, prints, [one for part in done for one in part.guessed])


class _Opened(NamedTuple):
    batch: Batch
    grouped: Grouped | None  # None for an archive or a mail
    begun: Begun | None = None  # of its only bundle


def _open(checker: Checker, batch: Batch) -> _Opened:
    return _Opened(batch, None if batch[0].packed else group(batch, checker.options.encoding))


def _begin(checker: Checker, opened: _Opened) -> _Opened:
    """Not for a part of a folder, which may go unchecked, nor a member, whose time is counted."""
    grouped = opened.grouped
    if not grouped or grouped.prints or len(grouped.bundles) != 1:
        return opened
    [(_, bundle)] = grouped.bundles
    return opened if outermost(bundle.first) else opened._replace(begun=checker.begin(bundle))


def _check_batch(checker: Checker, opened: _Opened) -> _Checked:
    batch, grouped, begun = opened
    if grouped is None:
        return _check_packed(checker, batch)
    if len(grouped.bundles) > 1:
        checker = replace(checker, progress=None)
    reports = [(position, Report([], [problem])) for position, problem in grouped.unreadable]
    guessed = []
    for position, bundle in grouped.bundles:
        if not (grouped.prints and bundle.join):
            reports.append((position, _check_bundle(checker, bundle, begun)))
        elif bundle.results or bundle.standings:  # what else is alone is likely to be joined
            guessed.append((bundle.join, _check_bundle(checker, bundle)))
    used = [path for _, bundle in grouped.bundles for path in paths_of(bundle)]
    used += (entry.path for later in grouped.later for entry in later)
    positions = {str(entry.path): entry.position for entry in batch}
    for one in passed_over([batch], used, (problem for _, problem in grouped.unreadable)):
        reports.append((positions[one.file], Report([], [], skipped=[one])))
    return _Checked(reports, grouped.later, grouped.prints, guessed)


def _check_rejoined(checker: Checker, event: Rejoined) -> Report:
    return _check_bundle(checker, event.bundle(checker.options.encoding))


def _check_bundle(checker: Checker, bundle: Bundle, begun: Begun | None = None) -> Report:
    with ExitStack() as work:
        try:
            if not checker.replay:  # which takes long for any event
                work.enter_context(charged(bundle.first))
        except InputError as error:
            return Report([], list(error.problems))
        return checker(bundle, begun)


def _crashed(batch: Batch) -> _Checked:
    """Its files are tried again in smaller batches, so that only the one to blame is lost."""
    if len(batch) == 1:
        return _Checked([(batch[0].position, Report([], [crash(batch[0])]))], [])
    stems = by_stem(batch)
    return _Checked([], stems if len(stems) > 1 else [[entry] for entry in batch])


def _spread(
    work: Callable[[_Item], _Result],
    items: Sequence[_Item],
    crashed: Callable[[_Item], _Result],
    jobs: int | None,
) -> Iterator[_Result]:
    return in_order(
        work, items, (jobs or cores()) if len(items) >= _WORTH_SPREADING else 1, crashed
    )


def _counted(reports: Iterator[_Result], total: int, progress: Progress) -> Iterator[_Result]:
    progress(0, total)
    for done, report in enumerate(reports, 1):
        progress(done, total)
        yield report
