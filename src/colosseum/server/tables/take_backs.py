"""Who may take back what."""

from colosseum.game.shapes import Seat
from colosseum.server.api.game import TakeBackOffer, TakeBackRequest
from colosseum.server.problems import Refused
from colosseum.server.tables.playing import require_version
from colosseum.server.tables.table import Caller, Table, move_in


def offers(table: Table) -> list[TakeBackOffer]:
    if len(table.people) != 1:
        return []
    [seat] = table.people
    last = last_decision(table, [seat])
    return [] if last is None else [{"seat": seat, "to": last, "vote": False}]


def last_decision(table: Table, seats: list[Seat]) -> int | None:
    for index in range(len(table.line) - 1, -1, -1):
        entry = table.line[index]
        if entry.author == "person" and move_in(entry).mover in seats:
            return index
    return None


def ask(table: Table, caller: Caller, request: TakeBackRequest) -> None:
    table.require_seat(caller, request.seat)
    require_version(table, request.version)
    keep = last_decision(table, [request.seat]) if request.to is None else request.to
    if keep is None or keep >= len(table.line) or move_in(table.line[keep]).mover != request.seat:
        raise Refused("no_take_back", "there is no such move of yours to take back")
    if len(table.people) > 1:
        raise Refused("no_take_back", "only somebody alone against bots can take a move back")
    table.take_back(keep)
