"""Judges a move, and plays all that follows from it without a decision."""

import time
from bisect import bisect_left

from colosseum import Move, UnreadableMove
from colosseum.game.choices import forced_move
from colosseum.server.problems import Refused
from colosseum.server.tables.table import Caller, Table

BOT_GRACE_SECONDS = 5
"""How long other servers leave a bot's turn to the one that stored the last move."""


def submit(table: Table, caller: Caller, line: str, version: int) -> None:
    """A person's move, judged in the order that the interface fixes."""
    named = "".join(line.split()[:1]).upper()
    if named in ("A", "B", "C", "D", "E", "*"):
        table.require_seat(caller, named)
    elif not table.seats_of(caller):
        raise Refused("not_your_seat", "your key is not that of a seat at this table")
    if _was_stored(table, line, version):
        return
    require_version(table, version)
    table.play(line, "person")


def require_version(table: Table, version: int) -> None:
    if version != table.version:
        raise Refused("stale_version", f"the table has moved on: its version is {table.version}")


def _was_stored(table: Table, line: str, version: int) -> bool:
    index = bisect_left(table.line, version + 1, key=lambda entry: entry.version)
    if index == len(table.line) or table.line[index].version != version + 1:
        return False
    try:
        return Move.parse(line) == table.line[index].move
    except UnreadableMove:
        return False


def seed_now(table: Table) -> int | None:
    """For the next draw or bot's decision. The same moves lead to the same seed."""
    return None if table.seed is None else table.seed << 32 | len(table.line)


def _draw(table: Table) -> Move:
    if table.seed is None:
        return table.game.copy().draw()
    return table.game.copy(seed_now(table)).moves[len(table.line)]


def settle(table: Table) -> None:
    """Ends every change: lets chance and standing orders move, and works out who is awaited."""
    while mover := table.game.to_move:
        if mover == "*":
            table.play(_draw(table), "chance")
        elif table.chairs[mover].forced and (move := forced_move(table.game)):
            table.play(move, "order")
        else:
            break
    if not table.unsaved:
        return
    table.to_move = table.seat_to_act()
    table.round = table.game.position()["round"]
    table.status = "playing" if table.to_move else "over"
    table.updated = time.time()
    table.wake_at = table.updated + BOT_GRACE_SECONDS if bot_due(table) else None


def bot_due(table: Table) -> str | None:
    """The bot that should move now."""
    return table.chairs[table.to_move].bot if table.to_move else None
