"""The WebSocket of a table."""

import asyncio

from fastapi import APIRouter, WebSocket

from colosseum.server.routes.context import Server, TableKey

router = APIRouter()


async def _deliver(socket: WebSocket, outbox: asyncio.Queue[str]) -> None:
    while True:
        await socket.send_text(await outbox.get())


@router.websocket("/api/tables/{id}/live")
async def live(socket: WebSocket, server: Server, table_id: TableKey) -> None:
    await socket.accept()
    async with server.hall.keep(table_id):
        outbox: asyncio.Queue[str] = asyncio.Queue()
        outbox.put_nowait(server.hall.view(await server.hall.get(table_id)).decode())
        server.audience.outboxes.setdefault(table_id, set()).add(outbox)
        delivery = asyncio.create_task(_deliver(socket, outbox))
        try:
            while (await socket.receive())["type"] != "websocket.disconnect":
                pass
        finally:
            delivery.cancel()
            server.audience.outboxes[table_id].discard(outbox)
