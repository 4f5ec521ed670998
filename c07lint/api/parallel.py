"""Work spread over processes, with the results in the order of the input."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from time import perf_counter
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_Step = Callable[[Any], Any]
_Run = Callable[[Sequence[Any]], Iterator[_Result]]

# A forked worker starts with everything imported already. Elsewhere, forking is not safe.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"

_LARGEST_BATCH = 32
_MOST_ON_WINDOWS = 61  # it cannot wait for more processes at once
_AHEAD = 0.05  # seconds; what takes longer to prepare may be large, and is not kept waiting
_run: _Run[Any]  # in a worker, what it was started for


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[Any], _Result],
    items: Sequence[_Item],
    jobs: int,
    crashed: Callable[[_Item], _Result],
    before: Sequence[_Step] = (),
) -> Iterator[_Result]:
    """`crashed` stands in for an item that takes its whole process down.

    Each item first goes through the steps `before`, in the same process.
    """
    run = partial(_each, work, before)
    jobs = min(jobs, len(items), _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    if jobs < 2:
        yield from run(items)
        return
    size = max(1, min(_LARGEST_BATCH, len(items) // (8 * jobs)))
    done = 0
    while done < len(items):
        for result in _until_a_crash(run, items[done:], jobs, size):
            done += 1
            yield result
        # Whichever item was to blame, each of the next batch gets a process of its own.
        for item in items[done : done + size]:
            done += 1
            alone = list(_until_a_crash(run, [item], 1, 1))
            yield alone[0] if alone else crashed(item)


def _each(
    work: Callable[[Any], _Result], before: Sequence[_Step], items: Iterable[Any]
) -> Iterator[_Result]:
    for step in before:
        items = _ahead(step, items)
    return map(work, items)


def _ahead(step: _Step, items: Iterable[Any]) -> Iterator[Any]:
    """Takes a step for several items in a row, which keeps its code in the processor's cache."""
    ready, spent = deque[Any](), 0.0
    for item in items:
        start = perf_counter()
        ready.append(step(item))
        del item  # it may be large
        spent += perf_counter() - start
        if spent > _AHEAD or len(ready) == _LARGEST_BATCH:
            while ready:
                yield ready.popleft()
            spent = 0
    while ready:
        yield ready.popleft()


def _until_a_crash(
    run: _Run[_Result], items: Sequence[Any], jobs: int, size: int
) -> Iterator[_Result]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    context = multiprocessing.get_context(START_METHOD)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, context, initializer=_start, initargs=(run,))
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


def _start(run: _Run[Any]) -> None:
    import threading

    global _run
    _run = run
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and ends them all
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot end its workers, which would wait for work for ever."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(items: Sequence[Any]) -> list[Any]:
    return list(_run(items))
