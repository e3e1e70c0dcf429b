"""New tables."""

from colosseum import Game
from colosseum.game.shapes import Seat
from colosseum.server import keys
from colosseum.server.api.game import NewTable
from colosseum.server.problems import Refused
from colosseum.server.tables.table import Chair, Table


def _set_up(game: Game, chairs: list[Chair]) -> Table:
    """A table for a game, with the moves that it has already."""
    record = game.record()
    table = Table(keys.new_id(), rules=record.get("rules", {}), components=record.get("components"))
    table.seat_all(chairs)
    table.started_game = table.game_after(0)
    for move in game.moves:
        table.play(move, "record")
    return table


def started(request: NewTable) -> tuple[Table, dict[Seat, str]]:
    """The table, and the key of each person's seat."""
    record = request.record or {
        "format": "colosseum-record",
        "version": 1,
        "rules": request.rules,
        "components": request.components,
        "players": [seat.name for seat in request.seats],
        "moves": [],
    }
    game = Game.from_record(record)
    if len(game.players) != len(request.seats):
        counts = f"{len(game.players)} players, but there are {len(request.seats)} seats"
        raise Refused("invalid", f"the record has {counts}")
    table = _set_up(game, [Chair(seat.name, seat.bot, None, seat.forced) for seat in request.seats])
    table.seed = request.seed
    made = {seat: keys.new_seat_key() for seat, chair in table.chairs.items() if chair.bot is None}
    for seat, key in made.items():
        table.alter(seat, key_hash=keys.hash_of(key))
    return table, made
