"""The level `emperor`."""

from typing import Final, final

from mypy_extensions import i64

from colosseum.bots.strategist import Strategist
from colosseum.bots.style import Style
from colosseum.bots.valuing.learned import Learned, shipped_network

EMPEROR: Final = Style(
    overbid=0.0,
    spite=1.0,
    bluff=2.0,
    rivalry=1.0,
    margin=0.1,
    sweetener=0.35,
    share=0.2,
    concession=0.25,
    nerve=1.0,
    offers=30,
    counters=2,
    bundle=2,
)


@final
class EmperorAgent(Strategist):
    def __init__(self, seed: i64, people: i64 = 0) -> None:
        super().__init__(seed, people, Learned(shipped_network()), EMPEROR)
