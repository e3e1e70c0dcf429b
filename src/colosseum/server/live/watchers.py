"""Those who watch a table live, and what each of them is sent."""

import asyncio
from collections import defaultdict
from collections.abc import Callable

from pydantic_core import to_json

from colosseum.game.errors import cause
from colosseum.game.shapes import Seat
from colosseum.server import limits
from colosseum.server.live.presence import Attendance, presence_of
from colosseum.server.runtime.table_cache import Change, TableCache
from colosseum.server.runtime.uptime import Uptime
from colosseum.table import rooms, screen, seating
from colosseum.table.refusals import Refused
from colosseum.table.shapes import ChatNews, ClockNews, Room
from colosseum.table.table import Caller, Table

GONE = 4404
SIGNED_OUT = 4401
FELL_BEHIND = 4408


class Watcher:
    """One socket. Its outbox holds texts to send, or a code to close with.

    One that `is_screen` gets prospects and the race, and its states in brief.
    """

    __slots__ = ("caller", "is_screen", "origin", "outbox", "room")

    def __init__(self, caller: Caller, origin: str, is_screen: bool) -> None:
        self.caller = caller
        self.is_screen = is_screen
        self.origin = origin
        self.outbox: asyncio.Queue[str | int] = asyncio.Queue()
        self.room: Room | None = None

    def send(self, message: str) -> None:
        if self.outbox.qsize() < limits.SOCKET_BACKLOG:
            self.outbox.put_nowait(message)
        else:
            self.close(FELL_BEHIND)

    def close(self, code: int) -> None:
        while not self.outbox.empty():
            self.outbox.get_nowait()
        self.outbox.put_nowait(code)


def text_of(message: object) -> str:
    return to_json(message).decode()


class Watchers:
    def __init__(self, cache: TableCache, uptime: Uptime, attendance: Attendance) -> None:
        self._cache = cache
        self._uptime = uptime
        self._attendance = attendance
        self._watchers: dict[str, list[Watcher]] = defaultdict(list)
        self._tables: dict[str, Table] = {}
        self.on_presence: list[Callable[[str], None]] = []
        """Each hears of a table whose presence on this server has changed."""
        cache.on_change.append(self._changed)
        cache.on_removal.append(self._removed)

    def __len__(self) -> int:
        return sum(map(len, self._watchers.values()))

    def room(self, table: Table, caller: Caller, origin: str) -> Room:
        return rooms.room_view(
            table, caller, self._attendance.at(table.id), origin, self._uptime.downtime
        )

    def enter(self, table: Table, watcher: Watcher) -> None:
        """The caller keeps the table in the cache until it calls `leave`."""
        crowded = len(self._watchers.get(table.id, ())) >= limits.SPECTATORS
        if crowded and not self._has_room_for_player(table, watcher.caller):
            raise Refused(
                "too_many",
                f"a table has at most {limits.SPECTATORS} watchers",
                cause=cause("watchers", most=limits.SPECTATORS),
            )
        if table.started_game:
            _send_prospects(table, [watcher], lambda _: True)
            _send_race(table, [watcher])
            watcher.send(text_of(self._cache.view(table)))
        self._watchers[table.id].append(watcher)
        self._tables[table.id] = table
        self._count_heads(table)

    def _has_room_for_player(self, table: Table, caller: Caller) -> bool:
        tabs = sum(other.caller == caller for other in self._watchers[table.id])
        return bool(table.seats_of(caller)) and tabs < 10

    def leave(self, table_id: str, watcher: Watcher) -> None:
        self._watchers[table_id].remove(watcher)
        self._count_heads(self._tables[table_id])
        if not self._watchers[table_id]:
            del self._watchers[table_id], self._tables[table_id]

    def sign_out(self, profile: str) -> None:
        """Its sockets must show their key again."""
        for watchers in self._watchers.values():
            for watcher in watchers:
                if watcher.caller.profile == profile:
                    watcher.close(SIGNED_OUT)

    def announce_clocks(self) -> None:
        for table in self._tables.values():
            if table.deadline is not None:
                self._announce_clock(table)
            if table.motion:
                self.send_rooms(table.id)

    def send_rooms(self, table_id: str) -> None:
        """Only to those whose own view has changed, or a message would betray a private order."""
        if table := self._tables.get(table_id):
            presence = self._attendance.at(table_id)
            for watcher in self._watchers[table_id]:
                room = rooms.room_view(
                    table, watcher.caller, presence, watcher.origin, self._uptime.downtime
                )
                if not (watcher.room and _same(watcher.room, room)):
                    watcher.room = room
                    watcher.send(text_of(room))

    def _count_heads(self, table: Table) -> None:
        here = presence_of(table, [watcher.caller for watcher in self._watchers[table.id]])
        if self._attendance.note(table.id, here):
            for listener in self.on_presence:
                listener(table.id)
        self.send_rooms(table.id)

    def _changed(self, change: Change) -> None:
        old, new, _ = change
        if new.id not in self._tables:
            return
        self._tables[new.id] = new
        if new.started_game:
            # Somebody who has just been given a seat, or has lost one, sees other shoulders.
            reseated = old.chairs != new.chairs and _holders(old) != _holders(new)
            _send_prospects(
                new,
                self._watchers[new.id],
                lambda seat: reseated or screen.prospects_changed(old, new, seat),
            )
        if new.version != old.version and new.started_game:
            _send_race(new, self._watchers[new.id], old)
            self._send_state(new)
        elif new.deadline != old.deadline:
            self._announce_clock(new)
        if rooms.differs(old, new):
            self._count_heads(new)
        for message in new.new_messages:
            text = text_of(ChatNews(type="chat", message=message))
            for watcher in self._watchers[new.id]:
                if seating.is_admitted(new, watcher.caller):
                    watcher.send(text)

    def _removed(self, table_id: str) -> None:
        for watcher in self._watchers.get(table_id, ()):
            watcher.close(GONE)

    def _send_state(self, table: Table) -> None:
        view, texts = self._cache.view(table), dict[bool, str]()
        for watcher in self._watchers[table.id]:
            if (brief := watcher.is_screen) not in texts:
                texts[brief] = text_of(screen.with_update(table, view, brief=brief))
            watcher.send(texts[brief])

    def _announce_clock(self, table: Table) -> None:
        deadline = self._uptime.on_the_wall(table.deadline)
        message = text_of(ClockNews(type="clock", deadline=deadline))
        for watcher in self._watchers[table.id]:
            watcher.send(message)


def _holders(table: Table) -> list[tuple[str | None, str | None]]:
    return [(chair.profile, chair.key_hash) for chair in table.chairs.values()]


def _send_prospects(table: Table, watchers: list[Watcher], is_news: Callable[[Seat], bool]) -> None:
    texts: dict[Seat, str | None] = {}
    for watcher in watchers:
        for seat in screen.seats_in_view(table, watcher.caller) if watcher.is_screen else ():
            if seat not in texts:
                texts[seat] = text_of(screen.prospect_news(table, seat)) if is_news(seat) else None
            if text := texts[seat]:
                watcher.send(text)


def _send_race(table: Table, watchers: list[Watcher], since: Table | None = None) -> None:
    pages = [watcher for watcher in watchers if watcher.is_screen]
    if pages and (since is None or screen.race_changed(since, table)):
        text = text_of(screen.race_news(table))
        for watcher in pages:
            watcher.send(text)


def _same(sent: Room, room: Room) -> bool:
    """`last_move` changes all the time, and is no reason to send a room."""
    sent["you"]["last_move"] = room["you"]["last_move"]
    return sent == room
