"""Work spread over processes, with the results in the order of the input."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from time import perf_counter
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# A forked worker starts with everything imported already. Elsewhere, forking is not safe.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"

_LARGEST_BATCH = 32
_MOST_ON_WINDOWS = 61  # it cannot wait for more processes at once
_AHEAD = 0.03  # seconds; so what is costly to make, and large, is never made far ahead
_stages: Sequence[Callable[[Any], Any]]  # in a worker, what it was started for


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[Any], _Result],
    items: Sequence[_Item],
    jobs: int,
    crashed: Callable[[_Item], _Result],
    before: Sequence[Callable[[Any], Any]] = (),
) -> Iterator[_Result]:
    """`crashed` stands in for an item that takes its whole process down.

    Each item first goes through the stages `before`, in the same process.
    """
    stages = (*before, work)
    jobs = min(jobs, len(items), _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    if jobs < 2:
        yield from _in_stages(stages, items)
        return
    size = max(1, min(_LARGEST_BATCH, len(items) // (8 * jobs)))
    done = 0
    while done < len(items):
        for result in _until_a_crash(stages, items[done:], jobs, size):
            done += 1
            yield result
        # Whichever item was to blame, each of the next batch gets a process of its own.
        for item in items[done : done + size]:
            done += 1
            alone = list(_until_a_crash(stages, [item], 1, 1))
            yield alone[0] if alone else crashed(item)


def _in_stages(stages: Sequence[Callable[[Any], Any]], items: Iterable[Any]) -> Iterator[Any]:
    """A stage does several items running, which keeps its code in the processor's cache."""
    for stage in stages[:-1]:
        items = _made_ahead(map(stage, items))
    return map(stages[-1], items)


def _made_ahead(items: Iterator[_Item]) -> Iterator[_Item]:
    ready: deque[_Item] = deque()
    while True:
        until = perf_counter() + _AHEAD
        while len(ready) < _LARGEST_BATCH and (not ready or perf_counter() < until):
            try:
                ready.append(next(items))
            except StopIteration:
                break
        if not ready:
            return
        while ready:
            yield ready.popleft()


def _until_a_crash(
    stages: Sequence[Callable[[Any], Any]], items: Sequence[Any], jobs: int, size: int
) -> Iterator[Any]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    context = multiprocessing.get_context(START_METHOD)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, context, initializer=_start, initargs=(stages,))
    try:
        for results in pool.map(_do, (items[at : at + size] for at in range(0, len(items), size))):
            yield from results
    except BrokenProcessPool:
        pass
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start(stages: Sequence[Callable[[Any], Any]]) -> None:
    import threading

    global _stages
    _stages = stages
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and ends them all
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot end its workers, which would wait for work for ever."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(items: Sequence[Any]) -> list[Any]:
    return list(_in_stages(_stages, items))
