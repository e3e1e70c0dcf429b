"""`colosseum serve`, and `colosseum` by itself."""

from typing import Annotated

import typer

from colosseum.cli.errors import BadInput


def serve(
    host: Annotated[str, typer.Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 8080,
    database: Annotated[str | None, typer.Option(help="An SQLAlchemy URL.")] = None,
) -> None:
    """Serve the game."""
    import uvicorn

    from colosseum.server.app import create_app
    from colosseum.server.services import Services
    from colosseum.server.settings import Settings, default_database
    from colosseum.server.storage.database import CannotOpen

    try:
        services = Services(Settings(database or default_database()))
    except CannotOpen as error:
        raise BadInput(str(error)) from None
    uvicorn.run(create_app(services), host=host, port=port, access_log=False)


def play() -> None:
    serve()
