"""Making a table and playing its game."""

import asyncio
from functools import partial

from fastapi import APIRouter, Response

from colosseum.game.errors import quote
from colosseum.server.api.game import (
    CreatedTable,
    MoveRequest,
    NewTable,
    TableView,
    TakeBackRequest,
)
from colosseum.server.problems import Refused
from colosseum.server.routes.context import Known, Server, Stored, TableKey, as_json
from colosseum.server.tables import founding, playing, take_backs

router = APIRouter(tags=["game"])


@router.post("/api/tables/{id}/moves", response_model=TableView)
async def make_move(
    server: Server, table_id: TableKey, caller: Known, body: MoveRequest
) -> Response:
    """Answers once the move is stored. The same move at the same version acts once."""
    act = partial(playing.submit, caller=caller, line=body.move, version=body.version)
    return as_json(server.hall.view(await server.hall.change(table_id, act)))


@router.get("/api/tables/{id}", response_model=TableView)
async def get_table(server: Server, table: Stored) -> Response:
    return as_json(server.hall.view(table))


@router.post("/api/tables", status_code=201)
async def create_table(server: Server, body: NewTable) -> CreatedTable:
    """Starts a game, and gives the key of each seat that is no bot."""
    for seat in body.seats:
        if seat.bot is not None and seat.bot not in server.settings.bots:
            raise Refused("unknown_bot", f"there is no bot {quote(seat.bot)}")
    table, keys = await asyncio.to_thread(founding.started, body)
    await server.hall.add(table)
    return {"id": table.id, "keys": keys}


@router.post("/api/tables/{id}/take-back", response_model=TableView)
async def take_back(
    server: Server, table_id: TableKey, caller: Known, body: TakeBackRequest
) -> Response:
    act = partial(take_backs.ask, caller=caller, request=body)
    return as_json(server.hall.view(await server.hall.change(table_id, act)))
