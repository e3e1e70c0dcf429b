"""Moves as plain integers: an action, three fields of six bits, and a tail for larger things.

A move does not say who makes it. Beside each action stand its fields, and its tail after a colon.
"""

from typing import Final, final

from librt.vecs import append, vec
from mypy_extensions import i64, mypyc_attr

from colosseum.engine.components import no_tokens

PASS: Final = 0
CASH: Final = 1
SWAP: Final = 2
BUY: Final = 3  # program
EXPAND: Final = 4  # square
TICKET: Final = 5
LOGE: Final = 6
AGAIN_MEDALS: Final = 7
AGAIN_ACTION: Final = 8
TICKET_MEDALS: Final = 9
OPEN: Final = 10  # market : coins
BID: Final = 11  # : coins
OFFER: Final = 12  # partner, with Terms
ACCEPT: Final = 13
DECLINE: Final = 14
COUNTER: Final = 15  # with Terms
ROLL: Final = 16
MOVE: Final = 17  # noble, steps
MOVE_TWO: Final = 18  # noble, steps, a later noble : its steps
NUDGE: Final = 19  # noble, steps, 1 for backward
PRODUCE: Final = 20  # program, medals
PRODUCE_WITH: Final = 21  # program, medals, with Terms that give the tokens laid out
DISCARD: Final = 22  # kind
TAKE: Final = 23  # kind
MARKET: Final = 24  # market : hand
DEAL: Final = 25  # seat, program, program : hand
DICE: Final = 26  # face, face or 0
TIEBREAK: Final = 27  # seat

NAMES: Final = (
    "pass", "cash", "swap",
    "buy", "expand", "ticket", "loge", "again_medals", "again_action", "ticket_medals",
    "open", "bid", "offer", "accept", "decline", "counter",
    "roll", "move", "move", "nudge", "produce", "produce", "discard", "take",
    "market", "deal", "dice", "tiebreak",
)  # fmt: skip

FIELD_MAX: Final = 63
_TAIL_UNIT: Final = 1 << 24


def make(action: i64, first: i64 = 0, second: i64 = 0, third: i64 = 0, tail: i64 = 0) -> i64:
    return action | first << 6 | second << 12 | third << 18 | tail << 24


def action(move: i64) -> i64:
    return move & FIELD_MAX


def first(move: i64) -> i64:
    return (move >> 6) & FIELD_MAX


def second(move: i64) -> i64:
    return (move >> 12) & FIELD_MAX


def third(move: i64) -> i64:
    return (move >> 18) & FIELD_MAX


def tail(move: i64) -> i64:
    return move >> 24


def has_terms(move: i64) -> bool:
    """Whether the move is open-ended."""
    return action(move) in (OFFER, COUNTER, PRODUCE_WITH)


@final
@mypyc_attr(acyclic=True)
class Terms:
    """What an open-ended move names. Never changed once played, so states can share it."""

    def __init__(self, gives: vec[i64], gives_coins: i64, asks: vec[i64], asks_coins: i64) -> None:
        self.gives: Final = gives
        self.gives_coins: Final = gives_coins
        self.asks: Final = asks
        self.asks_coins: Final = asks_coins


NO_TERMS: Final = Terms(no_tokens(), 0, no_tokens(), 0)


@final
@mypyc_attr(acyclic=True)
class MoveList:
    """A list of moves that is refilled without allocating."""

    def __init__(self) -> None:
        self.items = vec[i64]([0] * 16)
        self.count: i64 = 0

    def add(self, move: i64) -> None:
        if self.count == len(self.items):
            self._reserve(1)
        self.items[self.count] = move
        self.count += 1

    def add_amounts(self, move: i64, least: i64, most: i64) -> None:
        """Adds the move once for each tail from `least` to `most`."""
        self._reserve(most - least + 1)
        items = self.items
        count = self.count
        for amount in range(least, most + 1):
            items[count] = move + amount * _TAIL_UNIT
            count += 1
        self.count = count

    def _reserve(self, room: i64) -> None:
        while len(self.items) < self.count + room:
            self.items = append(self.items, 0)
