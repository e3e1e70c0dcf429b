"""Shares numbered pieces of work among processes, and hands the results back in order."""

import multiprocessing
import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing.synchronize import Event
from typing import Any, NamedTuple, TypeVar

from colosseum.tournament import processes

_Result = TypeVar("_Result")
_stop: Event | None = None


class Workers(NamedTuple):
    """`submit(function, *arguments)` gives a future. `width()` is how many run at once."""

    submit: Callable[..., Any]
    width: Callable[[], int]
    batch_seconds: float


def cores() -> int:
    """How many this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def on_this_machine(jobs: int) -> Iterator[Workers]:
    stop = multiprocessing.Event()
    pool = ProcessPoolExecutor(jobs, initializer=_begin, initargs=(stop,))
    try:
        yield Workers(pool.submit, lambda: jobs, 0.2)
    finally:
        stop.set()
        pool.shutdown(cancel_futures=True)


def _begin(stop: Event) -> None:
    global _stop
    _stop = stop
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_follow_parent, daemon=True).start()


def _follow_parent() -> None:
    """A parent that is killed cannot shut its pool down."""
    if parent := multiprocessing.parent_process():
        parent.join()
        processes.kill_all()
        os._exit(1)


def unwanted() -> bool:
    """Whether nobody will read this worker's results any more."""
    return _stop is not None and _stop.is_set()


def in_order(
    workers: Workers, work: Callable[[range], _Result], numbers: range
) -> Iterator[_Result]:
    """`work` for batch after batch of the numbers. Few are under way, so memory stays flat."""
    pending: deque[Any] = deque()
    size = 1
    while numbers or pending:
        room = 3 * workers.width()
        while numbers and len(pending) < room:
            # Batches shrink toward the end, so that all workers finish together.
            count = max(1, min(size, len(numbers) // room))
            pending.append(workers.submit(_timed, work, numbers[:count]))
            numbers = numbers[count:]
        result, seconds_each = pending.popleft().result()
        size = max(1, min(int(workers.batch_seconds / max(seconds_each, 1e-6)), 8 * size))
        yield result


def _timed(work: Callable[[range], _Result], numbers: range) -> tuple[_Result, float] | None:
    if unwanted():
        return None
    started = time.monotonic()
    return work(numbers), (time.monotonic() - started) / len(numbers)
