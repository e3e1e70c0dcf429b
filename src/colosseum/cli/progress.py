"""Shows on standard error how far a long command is."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

_LOG_SECONDS = 2.0


@contextmanager
def progress(total: int) -> Iterator[Callable[[int], None]]:
    """Gives a function to call with the number of games done. A log gets lines, not a bar."""
    console = Console(stderr=True)
    if not console.is_terminal:
        yield _logger(console, total)
        return
    columns = BarColumn(), MofNCompleteColumn(), "games", TimeRemainingColumn()
    # With no refreshing thread, since worker processes may be forked meanwhile.
    with Progress(*columns, console=console, auto_refresh=False, transient=True) as bar:
        task = bar.add_task("", total=total)
        yield lambda done: bar.update(task, completed=done, refresh=True)


def _logger(console: Console, total: int) -> Callable[[int], None]:
    due = time.monotonic() + _LOG_SECONDS

    def log(done: int) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _LOG_SECONDS
            console.print(f"{done:,} of {total:,} games")

    return log
