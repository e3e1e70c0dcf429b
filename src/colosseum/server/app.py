"""The ASGI application."""

from fastapi import FastAPI
from fastapi.middleware.gzip import GZipMiddleware

from colosseum.server.api.common import Problem
from colosseum.server.problems import explain_refusals
from colosseum.server.routes import game, live, site, study
from colosseum.server.services import Services

ROUTERS = (game.router, live.router, study.router, site.router)


def create_app(services: Services) -> FastAPI:
    app = FastAPI(
        title="Colosseum",
        version="1",
        lifespan=lambda _: services.running(),
        # The documentation pages of FastAPI load scripts from other hosts.
        docs_url=None,
        redoc_url=None,
        responses={"4XX": {"model": Problem}, 503: {"model": Problem}},
    )
    app.state.services = services
    for router in ROUTERS:
        app.include_router(router)
    explain_refusals(app)
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=4)
    return app
