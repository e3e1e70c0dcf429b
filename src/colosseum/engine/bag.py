"""The bag of tokens, whose green ones are drawn first."""

from librt.vecs import vec
from mypy_extensions import i64

from colosseum.engine import hands
from colosseum.engine.components import KIND_NAMES, KINDS, MARKET_SIZE
from colosseum.engine.refusal import RuleError
from colosseum.engine.state import State


def market_size(state: State) -> i64:
    """How many tokens the next market gets: fewer than three when the bag runs short."""
    left = state.green_left + state.orange_left
    return min(left, i64(MARKET_SIZE))


def check_draw(state: State, hand: i64, due: i64) -> None:
    drawn = hands.kinds(hand)
    if len(drawn) != due:
        raise RuleError("draw_size", need=due, have=len(drawn))
    reaches_orange = due > state.green_left
    for kind in range(KINDS):
        count = drawn.count(kind)
        available = state.green[kind] + (state.orange[kind] if reaches_orange else i64(0))
        if count > available:
            code = "not_in_bag" if reaches_orange else "not_green"
            raise RuleError(code, kind=KIND_NAMES[kind], need=count, have=available)
        if reaches_orange and count < state.green[kind]:
            raise RuleError("green_first", kind=KIND_NAMES[kind])


def remove(state: State, hand: i64) -> None:
    green: vec[i64] = state.green[:] if state.green_left else state.green
    orange = state.orange[:]
    while hand:
        kind = hands.top(hand)
        if green[kind]:
            green[kind] -= 1
            state.green_left -= 1
        else:
            orange[kind] -= 1
            state.orange_left -= 1
        hand = hands.rest(hand)
    state.green = green
    state.orange = orange
