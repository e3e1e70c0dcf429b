"""Group commit: the writes that arrive while the disk is busy share its next flush."""

import asyncio
from collections import deque
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, NamedTuple

from sqlalchemy import Connection

Query = Callable[[Connection], Any]
_LARGEST_BATCH = 50
_GATHER_SECONDS = 0.008
"""The pause between commits while writes are crowding: fewer and larger ones cost less."""


class _Write(NamedTuple):
    query: Query
    done: asyncio.Future[Any]


class _OneFailed(Exception):
    """Before the commit, so that nothing of the batch was written."""


class Writer:
    """A query may run twice: if one of a batch fails, each is then tried by itself."""

    def __init__(self, transact: Callable[[Query], Any]) -> None:
        self._transact = transact
        self._thread = ThreadPoolExecutor(1, "writer")
        self._busy = False
        self._waiting: deque[_Write] = deque()

    def write(self, query: Query) -> asyncio.Future[Any]:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(query, done))
        self._dispatch()
        return done

    def _dispatch(self) -> None:
        if self._busy or not self._waiting:
            return
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), _LARGEST_BATCH))]
        self._busy = True
        queries = [write.query for write in batch]
        running = asyncio.get_running_loop().run_in_executor(self._thread, self._run, queries)
        running.add_done_callback(lambda _: self._answer(batch, running.result()))

    def _run(self, queries: list[Query]) -> list[Any]:
        """The result of each, or its exception."""

        def all_of_them(connection: Connection) -> list[Any]:
            try:
                return [query(connection) for query in queries]
            except Exception as error:
                if len(queries) == 1 or connection.invalidated:
                    raise
                raise _OneFailed from error

        try:
            return list(self._transact(all_of_them))
        except _OneFailed:
            return [self._run([query])[0] for query in queries]
        except Exception as error:
            return [error] * len(queries)

    def _answer(self, batch: list[_Write], outcomes: list[Any]) -> None:
        for write, outcome in zip(batch, outcomes, strict=True):
            if write.done.cancelled():
                continue
            if isinstance(outcome, Exception):
                write.done.set_exception(outcome)
            else:
                write.done.set_result(outcome)
        if len(batch) > 1 or self._waiting:
            asyncio.get_running_loop().call_later(_GATHER_SECONDS, self._resume)
        else:
            self._resume()

    def _resume(self) -> None:
        self._busy = False
        self._dispatch()

    def close(self) -> None:
        self._waiting.clear()
        self._thread.shutdown()
