"""`colosseum replay`."""

import json
from typing import Annotated

import typer
from rich import box
from rich.console import Console
from rich.table import Column, Table

from colosseum.cli.reading import RecordFile, read_game
from colosseum.engine.components import ROUNDS
from colosseum.game.errors import printable
from colosseum.game.game import Game


def replay(
    file: RecordFile,
    as_json: Annotated[bool, typer.Option("--json", help="Print the last position.")] = False,
) -> None:
    """Check a record, and show the game."""
    game = read_game(file)
    if as_json:
        print(json.dumps(game.position(), indent=2))
        return
    console = Console(markup=False, emoji=False, highlight=False)
    console.print(game, end="\n\n")
    console.print(_shows(game))
    console.print(_outcome(game), soft_wrap=True)


def _shows(game: Game) -> Table:
    shows = {
        (event["seat"], event["round"]): f"{event['crowd']['total']} ({event['program']})"
        for events in game.events()
        for event in events
        if event["type"] == "show_produced"
    }
    rounds = range(1, ROUNDS + 1)
    table = Table(
        "Player",
        *(Column(str(heading), justify="right") for heading in (*rounds, "Record", "Coins")),
        title="The crowd (and program) of each round's show",
        box=box.SIMPLE_HEAD,
    )
    for name, player in zip(game.players, game.position()["players"], strict=True):
        table.add_row(
            f"{player['seat']} {printable(name)}",
            *(shows.get((player["seat"], number), "-") for number in rounds),
            str(player["record"]),
            str(player["coins"]),
        )
    return table


def _outcome(game: Game) -> str:
    position = game.position()
    moves = len(game.moves)
    if game.to_move is not None:
        mover = "chance" if game.to_move == "*" else game.to_move
        place = f"round {position['round']}, {position['phase']}"
        return f"Unfinished after {moves} moves: {place}, {mover} to move."
    winners = [
        f"{printable(name)} ({player['seat']})"
        for name, player in zip(game.players, position["players"], strict=True)
        if player["seat"] in position["winners"]
    ]
    record = max(player["record"] for player in position["players"])
    verb = "wins" if len(winners) == 1 else "share the win"
    return f"{' and '.join(winners)} {verb} with a record of {record}, after {moves} moves."
