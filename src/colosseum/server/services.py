"""The parts of a running server, put together."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from colosseum.server.audience import Audience
from colosseum.server.hall import Hall
from colosseum.server.settings import Settings
from colosseum.server.steward import Steward
from colosseum.server.storage.database import Database
from colosseum.server.thinking import Pool


class Services:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = Database(settings.database)
        self.hall = Hall(self.database)
        self.pool = Pool(settings.bot_processes)
        self.audience = Audience(self.hall)
        self.steward = Steward(settings, self.database, self.hall, self.pool)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        patrol = asyncio.create_task(self.steward.patrol())
        try:
            yield
        finally:
            patrol.cancel()
            self.steward.close()
            self.pool.close()
            self.database.close()
