"""What a route can ask for among its parameters."""

from typing import Annotated, Any, cast

from fastapi import Depends, Path, Response
from fastapi.requests import HTTPConnection
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic_core import to_json

from colosseum.server import keys
from colosseum.server.problems import Refused, no_table
from colosseum.server.services import Services
from colosseum.server.tables.table import Caller, Table

RAW_FILE: dict[str, Any] = {
    "requestBody": {"content": {"application/octet-stream": {"schema": {"type": "string"}}}}
}


async def _services(connection: HTTPConnection) -> Services:
    return cast(Services, connection.app.state.services)


Server = Annotated[Services, Depends(_services)]


async def _table_id(table_id: Annotated[str, Path(alias="id")]) -> str:
    if not (table_id.isascii() and table_id.isalnum()):
        raise no_table()
    return table_id


TableKey = Annotated[str, Depends(_table_id)]


async def _stored(server: Server, table_id: TableKey) -> Table:
    return await server.hall.get(table_id)


Stored = Annotated[Table, Depends(_stored)]


async def _known(
    given: Annotated[HTTPAuthorizationCredentials | None, Depends(HTTPBearer(auto_error=False))],
) -> Caller:
    if given is None:
        raise Refused("no_key", "this needs a key: send Authorization: Bearer KEY")
    return Caller(keys.hash_of(given.credentials))


Known = Annotated[Caller, Depends(_known)]


def as_json(content: object, status: int = 200) -> Response:
    """Skips FastAPI's validation of an answer, which is slow where the answer is large."""
    body = content if isinstance(content, bytes) else to_json(content)
    return Response(body, status, media_type="application/json")
