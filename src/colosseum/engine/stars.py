"""Star performers."""

from typing import Final

from mypy_extensions import i64

from colosseum.engine.bits import bit, has
from colosseum.engine.components import ASSETS
from colosseum.engine.state import NOBODY, State

STAR_MINIMUM: Final = 3


def judge(state: State, kind: i64) -> None:
    """Gives the star of this kind to whoever has earned it, after its tokens have moved."""
    if not has(state.components.star_kinds, kind):
        return
    most: i64 = 0
    alone: i64 = NOBODY
    for seat in range(state.seats):
        count = state.players[seat].tokens[kind]
        if count > most:
            most = count
            alone = seat
        elif count == most:
            alone = NOBODY
    for seat in range(state.seats):
        player = state.players[seat]
        if player.tokens[kind] < STAR_MINIMUM or (alone != NOBODY and alone != seat):
            player.stars &= ~bit(kind)
        elif alone == seat:
            player.stars |= bit(kind)


def judge_all(state: State) -> None:
    for kind in range(i64(ASSETS)):
        judge(state, kind)


def holder(state: State, kind: i64) -> i64:
    """The seat with this star, or NOBODY."""
    for seat in range(state.seats):
        if has(state.players[seat].stars, kind):
            return seat
    return NOBODY
