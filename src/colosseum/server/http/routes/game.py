"""Playing a table's game."""

from functools import partial

from fastapi import APIRouter, Request, Response

from colosseum.server.http.bodies.game import MoveRequest, TakeBackRequest
from colosseum.server.http.routes.context import (
    Known,
    Mover,
    Server,
    Stored,
    TableKey,
    as_json,
    server_of,
)
from colosseum.table import playing, take_backs
from colosseum.table.shapes import TableView

router = APIRouter(prefix="/api/tables/{id}", tags=["game"])


@router.post("/moves", response_model=TableView, responses={204: {"description": "Stored"}})
async def make_move(
    request: Request, table_id: TableKey, caller: Mover, body: MoveRequest
) -> Response:
    """Answers once the move is stored. The same move at the same version acts once.

    With `Prefer: return=minimal`, for a client that has a socket, the answer has no body.
    """
    cache = server_of(request).cache
    act = partial(playing.submit, caller=caller, line=body.move, version=body.version)
    table = await cache.change(table_id, act)
    if "return=minimal" in request.headers.get("prefer", ""):
        return Response(status_code=204)
    return as_json(cache.view(table))


@router.get("", response_model=TableView)
async def get_table(server: Server, table: Stored) -> Response:
    return as_json(server.cache.view(table))


@router.post("/take-back", response_model=TableView)
async def take_back(
    server: Server, table_id: TableKey, caller: Known, body: TakeBackRequest
) -> Response:
    """Undoes a move of the seat and all that followed, or asks the others to agree to that."""
    act = partial(take_backs.ask, caller=caller, now=server.uptime.now(), **body.model_dump())
    return as_json(server.cache.view(await server.cache.change(table_id, act)))
