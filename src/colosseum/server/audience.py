"""Those who watch a table live."""

import asyncio

from pydantic_core import to_json

from colosseum.server.hall import Hall
from colosseum.server.tables import views
from colosseum.server.tables.table import Table


class Audience:
    def __init__(self, hall: Hall) -> None:
        self._hall = hall
        self.outboxes: dict[str, set[asyncio.Queue[str]]] = {}
        hall.listeners.append(self._changed)

    def _changed(self, old: Table, new: Table) -> None:
        if new.version != old.version and (outboxes := self.outboxes.get(new.id)):
            update = to_json(views.update(old, new))
            message = (self._hall.view(new)[:-1] + b',"update":' + update + b"}").decode()
            for outbox in outboxes:
                outbox.put_nowait(message)
