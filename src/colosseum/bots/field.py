"""Opponents of differing styles, to train against and to measure against."""

from collections.abc import Callable
from typing import Final

from colosseum.bots.agent import Agent
from colosseum.bots.strategist import Strategist
from colosseum.bots.style import Style
from colosseum.bots.valuing.planner import Planner

Maker = Callable[[int], Agent]
"""Makes an agent from a seed."""


def _planning(style: Style) -> Maker:
    return lambda seed: Strategist(seed, 0, Planner(style), style)


SPARRING: Final[dict[str, Maker]] = {
    "hoarder": _planning(Style(token_love=3.0, medal_love=1.0, coin_love=0.12, margin=0.8)),
    "high bidder": _planning(Style(overbid=1.5)),
    "loner": _planning(Style(offers=0, trades=False)),
}
"""Training meets these, and `normal`."""

HELD_OUT: Final[dict[str, Maker]] = {
    "star hunter": _planning(Style(star_love=2.0)),
    "haggler": _planning(
        Style(margin=1.0, sweetener=0.1, concession=0.3, offers=16, counters=3, bundle=2)
    ),
    "spoiler": _planning(Style(spite=1.5, rivalry=1.6)),
}
"""Neither training nor tuning ever meets these."""
