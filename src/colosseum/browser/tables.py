"""Makes and changes a device's tables, and says what their screen must then be told."""

import hashlib
import json
import logging
from collections.abc import Callable
from typing import Any, TypedDict

from colosseum.browser import saved
from colosseum.browser.saved import ID_PREFIX, SCREEN, Saved
from colosseum.engine.components import FEWEST_PLAYERS, MOST_PLAYERS
from colosseum.game.errors import cause, quote
from colosseum.game.formats.files import parse_object
from colosseum.table import (
    bot_moves,
    creating,
    keys,
    limits,
    playing,
    rematches,
    rooms,
    screen,
    text,
)
from colosseum.table.creating import WantedSeat
from colosseum.table.refusals import Refused
from colosseum.table.shapes import LiveMessage, Room, TableView
from colosseum.table.table import Table

BOTS = bot_moves.built_in_bots()
FILE_BYTES = 500_000
"""Of a record. That is some 20,000 moves, and the table waits while they are replayed."""

_NOW = 0.0
"""Nobody waits for anybody at one screen, so a device's tables have no clock."""
_ONLINE_ONLY = ("clock", "public", "rated")


class Outcome(TypedDict):
    """`saved` is None where nothing changed. `news` is to be told once it has been stored."""

    saved: Saved | None
    news: list[LiveMessage]
    view: TableView
    room: Room
    bot_due: bool


def view(table: Table) -> TableView:
    return screen.view(table, None)


def room(table: Table) -> Room:
    here = rooms.Presence(seats=table.people, spectators=[], watching=0)
    return rooms.room_view(table, SCREEN, here, "")


def greet(table: Table) -> Outcome:
    """What a screen is told when it begins to watch."""
    found = _outcome(table, None)
    found["news"] += [screen.prospect_news(table, it) for it in screen.seats_in_view(table, SCREEN)]
    found["news"] += [screen.race_news(table), found["view"], found["room"]]
    return found


def change(old: Table, act: Callable[[Table], object]) -> Outcome:
    new = old.draft()
    act(new)
    playing.settle(new, _NOW)
    if new == old:
        return _outcome(old, None)
    kept = saved.save(new)
    found = _outcome(new, kept)
    for seat in screen.seats_in_view(new, SCREEN):
        if screen.prospects_changed(old, new, seat):
            found["news"].append(screen.prospect_news(new, seat))
    if screen.race_changed(old, new):
        found["news"].append(screen.race_news(new))
    if new.version != old.version:
        found["news"].append(screen.with_update(new, found["view"], brief=True))
    if rooms.differs(old, new):
        found["news"].append(found["room"])
    saved.remember(kept["game"], new)
    return found


def _outcome(table: Table, kept: Saved | None) -> Outcome:
    due = playing.bot_due(table) is not None
    return {"saved": kept, "news": [], "view": view(table), "room": room(table), "bot_due": due}


def play_bot(table: Table) -> None:
    if (bot := playing.bot_due(table)) is None:
        return
    try:
        move = bot_moves.decision(table, BOTS, bot)(table.game)
    except Exception:
        logging.exception("The bot %s failed, so a random move is played for it", bot)
        move = bot_moves.any_move(table)
    bot_moves.play(table, table.version, move)


def started(seats: list[WantedSeat], **settings: Any) -> Table:
    for key in _ONLINE_ONLY:
        if settings.get(key):
            raise Refused("invalid", f"a game on this device cannot have {quote(key)}")
    if not FEWEST_PLAYERS <= len(seats) <= MOST_PLAYERS:
        raise Refused("invalid", f"a table has {FEWEST_PLAYERS} to {MOST_PLAYERS} seats")
    for seat in seats:
        if (bot := seat.get("bot")) is not None:
            bot_moves.require_bot(BOTS, bot)
    named: list[WantedSeat] = [{**seat, "name": checked_name(seat["name"])} for seat in seats]
    return creating.started(SCREEN, named, **settings)[0]


def checked_name(name: str) -> str:
    if len(name) > limits.NAME_LENGTH:
        why = cause("long_text", most=limits.NAME_LENGTH)
        raise Refused("invalid", f"the name {quote(name)} is too long", cause=why)
    try:
        return text.one_line(name)
    except ValueError as error:
        why = cause("blank_text")
        raise Refused("invalid", f"the name {quote(name)}: {error}", cause=why) from None


def adopt(table: Table, table_id: str) -> Table:
    """Makes a new table this device's. Nobody can be invited to it."""
    table.id, table.invite = table_id, None
    playing.settle(table, _NOW)
    return table


def id_of(content: object) -> str:
    """For a table that is to be stored only once, however often it is made."""
    return ID_PREFIX + hashlib.sha256(json.dumps(content).encode()).hexdigest()[:24]


def add(table: Table, table_id: str) -> Outcome:
    kept = saved.save(adopt(table, table_id))
    saved.remember(kept["game"], table)
    return _outcome(table, kept)


def create(**wanted: Any) -> Outcome:
    return add(started(**wanted), ID_PREFIX + keys.new_id())


def open_record(file: bytes) -> Outcome:
    table = creating.replay(parse_object(file, FILE_BYTES))
    return add(table, id_of(table.record()))


def propose_rematch(table: Table) -> None:
    table.rematch = table.rematch or ID_PREFIX + keys.new_id()
    rematches.propose(table, SCREEN)


def rematch(old: Table) -> Outcome:
    table = rematches.next_table(old, SCREEN)
    return add(table, table.id)
