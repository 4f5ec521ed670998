"""Work spread over processes, with the results in the order of the input."""

import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

_Item = TypeVar("_Item")
_Result = TypeVar("_Result")

# A forked worker starts with everything imported already. Elsewhere, forking is not safe.
START_METHOD = "fork" if sys.platform == "linux" else "spawn"

_LARGEST_BATCH = 32
_MOST_ON_WINDOWS = 61  # it cannot wait for more processes at once
_work: Callable[[Any], Any]  # in a worker, what it was started for


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def in_order(
    work: Callable[[_Item], _Result],
    items: Sequence[_Item],
    jobs: int,
    crashed: Callable[[_Item], _Result],
) -> Iterator[_Result]:
    """`crashed` stands in for an item that takes its whole process down."""
    jobs = min(jobs, len(items), _MOST_ON_WINDOWS if sys.platform == "win32" else jobs)
    if jobs < 2:
        yield from map(work, items)
        return
    size = max(1, min(_LARGEST_BATCH, len(items) // (8 * jobs)))
    done = 0
    while done < len(items):
        for result in _until_a_crash(work, items[done:], jobs, size):
            done += 1
            yield result
        # Whichever item was to blame, each of the next batch gets a process of its own.
        for item in items[done : done + size]:
            done += 1
            alone = list(_until_a_crash(work, [item], 1, 1))
            yield alone[0] if alone else crashed(item)


def _until_a_crash(
    work: Callable[[_Item], _Result], items: Sequence[_Item], jobs: int, size: int
) -> Iterator[_Result]:
    import multiprocessing
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor

    context = multiprocessing.get_context(START_METHOD)
    others = set(multiprocessing.active_children())
    pool = ProcessPoolExecutor(jobs, context, initializer=_start, initargs=(work,))
    try:
        yield from pool.map(_do, items, chunksize=size)
    except BrokenProcessPool:
        pass
    except BaseException:
        for worker in set(multiprocessing.active_children()) - others:
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start(work: Callable[[Any], Any]) -> None:
    import threading

    global _work
    _work = work
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and ends them all
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    """A parent that is killed cannot end its workers, which would wait for work for ever."""
    import multiprocessing

    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _do(item: Any) -> Any:
    return _work(item)
