"""The level `normal`: a regular, who follows the hand-written plan."""

from typing import Final, final

from mypy_extensions import i64

from colosseum.bots.strategist import Strategist
from colosseum.bots.style import Style
from colosseum.bots.valuing.planner import Planner

NORMAL: Final = Style()


@final
class NormalAgent(Strategist):
    def __init__(self, seed: i64, people: i64 = 0) -> None:
        planner = Planner(NORMAL)
        super().__init__(seed, people, NORMAL, planner, planner)
