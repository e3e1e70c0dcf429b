"""The level `random`: every listed move is as likely as any other."""

from typing import final

from mypy_extensions import i64

from colosseum.bots.agent import Agent
from colosseum.engine import referee
from colosseum.engine.moves import MoveList
from colosseum.engine.state import State


@final
class RandomAgent(Agent):
    def __init__(self, seed: i64, people: i64 = 0) -> None:
        super().__init__(seed, people)
        self._legal = MoveList()

    def decide(self, state: State) -> i64:
        legal = self._legal
        referee.list_moves(state, legal)
        return legal.items[self.rng.below(legal.count)]
