"""The page, and what it needs to know apart from any table."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response

from colosseum import Game
from colosseum.game.box import box
from colosseum.game.files import parse_components
from colosseum.game.shapes import Box
from colosseum.server.page import page_file
from colosseum.server.problems import Refused
from colosseum.server.routes.context import RAW_FILE, Server, as_json

router = APIRouter(tags=["site"])


@router.get("/api/box", response_model=Box)
async def get_box() -> Response:
    """The standard components."""
    return as_json(box(Game.new()))


@router.post("/api/components", openapi_extra=RAW_FILE)
async def read_components(request: Request) -> dict[str, Any]:
    """Checks a component file, and gives it in the form that a new table takes."""
    return await asyncio.to_thread(parse_components, await request.body())


@router.api_route("/{name:path}", methods=["GET", "HEAD"], include_in_schema=False)
def get_page(server: Server, request: Request, name: str) -> Response:
    if name.startswith("api/"):
        raise Refused("not_found", "there is no such route")
    return page_file(server.settings.page, name, request.headers)
