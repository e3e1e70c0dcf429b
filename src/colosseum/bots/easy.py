"""The level `easy`: it has a plan, but makes a beginner's mistakes."""

from typing import Final, final

from mypy_extensions import i64

from colosseum.bots.playing import showing
from colosseum.bots.strategist import Strategist
from colosseum.bots.style import Style
from colosseum.bots.valuing.planner import Planner
from colosseum.engine.state import State

# It overlooks stars and the loge, holds on to its coins, and trades without minding who leads.
_EASY: Final = Style(
    star_love=0.0,
    loge_love=0.0,
    coin_love=0.3,
    overbid=-1.5,
    foresight=0.0,
    rivalry=0.0,
    margin=0.1,
    sweetener=1.5,
    offers=1,
)


@final
class EasyAgent(Strategist):
    def __init__(self, seed: i64, people: i64 = 0) -> None:
        planner = Planner(_EASY)
        super().__init__(seed, people, _EASY, planner, planner)

    def show(self, state: State) -> i64:
        """Every show is its largest, whatever that leaves for the last."""
        return showing.last_show(state)
