"""The points at which a game waits for somebody, a player or chance."""

from typing import Final

INVEST: Final = 0
OPEN: Final = 1
BID: Final = 2
OFFER: Final = 3
ANSWER: Final = 4
ROLL: Final = 5
MOVE: Final = 6
SHOW: Final = 7
WEAR: Final = 8
DONATION: Final = 9

MARKET: Final = 10
DEAL: Final = 11
DICE: Final = 12
PODIUM_TIE: Final = 13
DONATION_TIE: Final = 14

OVER: Final = 15

NAMES: Final = (
    "invest", "open", "bid", "offer", "answer", "roll", "move", "show", "wear", "donation",
    "market", "deal", "dice", "podium_tie", "donation_tie", "over",
)  # fmt: skip
