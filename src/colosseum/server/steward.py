"""Acts for a table when no person does: plays bots' turns, and finds those left waiting."""

import asyncio
import time
from contextlib import suppress
from functools import partial

from colosseum.server import thinking
from colosseum.server.hall import Hall
from colosseum.server.problems import Refused
from colosseum.server.settings import Settings
from colosseum.server.storage import tables as stored
from colosseum.server.storage.database import Database
from colosseum.server.tables import playing
from colosseum.server.tables.table import Table


class Steward:
    def __init__(
        self, settings: Settings, database: Database, hall: Hall, pool: thinking.Pool
    ) -> None:
        self._bots = settings.bots
        self._database = database
        self._hall = hall
        self._pool = pool
        self._attending: dict[str, asyncio.Task[None]] = {}
        hall.listeners.append(self._changed)

    async def patrol(self) -> None:
        horizon = playing.BOT_GRACE_SECONDS
        while True:
            with suppress(Refused):
                due = partial(stored.overdue, now=time.time() + horizon)
                for table_id in await self._database.read(due):
                    self._attend(table_id)
                horizon = 0
            await asyncio.sleep(1)

    def _changed(self, _: Table, table: Table) -> None:
        if playing.bot_due(table):
            self._attend(table.id)

    def _attend(self, table_id: str) -> None:
        if table_id not in self._attending:
            self._attending[table_id] = asyncio.create_task(self._play_bots(table_id))

    async def _play_bots(self, table_id: str) -> None:
        try:
            with suppress(Refused):  # The patrol comes back to it.
                table = await self._hall.get(table_id)
                while level := playing.bot_due(table):
                    seed = playing.seed_now(table)
                    move = await self._pool.run(
                        partial(thinking.decide, self._bots[level], table.game, seed, table.people)
                    )
                    table = await self._hall.change(table_id, partial(_play, table.version, move))
        finally:
            del self._attending[table_id]

    def close(self) -> None:
        for task in self._attending.values():
            task.cancel()


def _play(version: int, move: str, table: Table) -> None:
    if table.version == version:
        table.play(move, "bot")
