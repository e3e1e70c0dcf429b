"""The tables of this server: a cache of the database, and the one way to change them."""

import asyncio
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial

from pydantic_core import to_json

from colosseum.server.problems import Refused, no_table
from colosseum.server.storage import tables as stored
from colosseum.server.storage.database import Database
from colosseum.server.tables import playing, views
from colosseum.server.tables.table import Table

_CACHED_TABLES = 3000
_ATTEMPTS = 20

Listener = Callable[[Table, Table], None]
"""Hears of a table as it was, and as it is now stored."""


class _Slot:
    __slots__ = ("lock", "table", "users", "view")

    def __init__(self) -> None:
        self.lock = asyncio.Lock()
        self.table: Table | None = None
        self.view: bytes | None = None
        self.users = 0


class Hall:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._slots: OrderedDict[str, _Slot] = OrderedDict()
        self.listeners: list[Listener] = []

    @asynccontextmanager
    async def keep(self, table_id: str) -> AsyncIterator[_Slot]:
        """Keeps a table in the cache, so that listeners hear of every change to it."""
        slot = self._slots.get(table_id) or self._slots.setdefault(table_id, _Slot())
        self._slots.move_to_end(table_id)
        slot.users += 1
        try:
            yield slot
        finally:
            slot.users -= 1
            if slot.table is None and not slot.users:
                del self._slots[table_id]
            elif len(self._slots) > _CACHED_TABLES:
                oldest = next(iter(self._slots))
                if self._slots[oldest].users:
                    self._slots.move_to_end(oldest)
                else:
                    del self._slots[oldest]

    async def get(self, table_id: str) -> Table:
        """The table as it is stored now."""
        async with self.keep(table_id) as slot, slot.lock:
            return await self._refresh(table_id, slot)

    async def add(self, table: Table) -> None:
        playing.settle(table)
        await self._database.write(partial(stored.create, table=table))
        async with self.keep(table.id) as slot:
            slot.table = Table(table.id, status="waiting")
            self._adopt(slot, table)

    async def change(self, table_id: str, act: Callable[[Table], object]) -> Table:
        """Has `act` change a draft, stores that, and only then tells anybody.

        The cached table is tried first. If it proves stale, `act` runs again on the stored one.
        """
        async with self.keep(table_id) as slot, slot.lock:
            table = slot.table or await self._refresh(table_id, slot)
            for _ in range(_ATTEMPTS):
                tried, draft = table, table.draft()
                try:
                    act(draft)
                except (Refused, ValueError):
                    if (table := await self._refresh(table_id, slot)) is tried:
                        raise
                    continue
                playing.settle(draft)
                if draft != table:
                    draft.revision += 1
                    if await self._database.write(partial(stored.save, old=table, new=draft)):
                        return self._adopt(slot, draft)
                if (table := await self._refresh(table_id, slot)) is tried:
                    return table
        raise Refused("busy", "this table is changing too fast; try again", retry_after=1)

    def view(self, table: Table) -> bytes:
        """A `TableView`, made once for all who ask."""
        slot = self._slots.get(table.id)
        if slot is None or slot.table is not table:
            return to_json(views.table_view(table))
        slot.view = slot.view or to_json(views.table_view(table))
        return slot.view

    async def _refresh(self, table_id: str, slot: _Slot) -> Table:
        table = await self._database.read(partial(stored.load, table_id=table_id, known=slot.table))
        if table is None:
            slot.table = None
            raise no_table()
        return table if table is slot.table else self._adopt(slot, table)

    def _adopt(self, slot: _Slot, table: Table) -> Table:
        old, slot.table, slot.view = slot.table, table, None
        table.unsaved = []
        if old is not None:
            for listener in self.listeners:
                listener(old, table)
        return table
