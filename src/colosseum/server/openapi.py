"""`python -m colosseum.server.openapi` prints the OpenAPI document."""

import json

from pydantic import TypeAdapter

from colosseum.game import shapes
from colosseum.server.api import common, game, people, room

if __name__ == "__main__":
    kinds = [shapes.Box, shapes.Prospect, room.LiveMessage] + [
        value
        for module in (common, game, people, room)
        for value in vars(module).values()
        if isinstance(value, type) and value.__module__ == module.__name__
    ]
    _, schemas = TypeAdapter.json_schemas(
        [(str(kind), "validation", TypeAdapter(kind)) for kind in kinds],
        ref_template="#/components/schemas/{model}",
    )
    info = {"title": "Colosseum", "version": "1"}
    components = {"schemas": schemas["$defs"]}
    print(json.dumps({"openapi": "3.1.0", "info": info, "paths": {}, "components": components}))
