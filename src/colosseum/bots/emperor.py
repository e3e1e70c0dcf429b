"""The level `emperor`."""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from colosseum.bots.agent import Agent
from colosseum.bots.normal import NormalAgent
from colosseum.bots.playing import bidding, nobles, showing
from colosseum.bots.playing.options import Options
from colosseum.bots.playing.probing import common_prices
from colosseum.bots.search import Search
from colosseum.bots.shopper import Shopper
from colosseum.bots.strategist import Strategist
from colosseum.bots.style import Style
from colosseum.bots.valuing import stages
from colosseum.bots.valuing.learned import Learned, shipped_network
from colosseum.bots.valuing.network import Network
from colosseum.bots.valuing.planner import Planner
from colosseum.engine import moves, referee, steps
from colosseum.engine.auction import OPENING_BID
from colosseum.engine.bits import size
from colosseum.engine.components import ROUNDS
from colosseum.engine.moves import NO_TERMS, Terms
from colosseum.engine.state import State

_CLOSE: Final = 1.2
_SHOWS: Final = 8
EMPEROR: Final = Style(
    overbid=0.0,
    spite=1.0,
    bluff=2.0,
    rivalry=1.0,
    margin=0.1,
    daring=1.5,
    offers=60,
    counters=3,
    bundle=2,
)


@final
class EmperorAgent(Strategist):
    def __init__(self, seed: i64, people: i64 = 0) -> None:
        self.setup(seed, people, EMPEROR, shipped_network(), [0, 3, 12, 3, 3, 0])

    def setup(self, seed: i64, people: i64, style: Style, network: Network, n: list[int]) -> None:
        judge = Learned(network)
        mirror = Planner(Style())
        Strategist.__init__(self, seed, people, style, judge, mirror)
        foreseer = Learned(network)
        own = Strategist(0, 0, style, foreseer, Planner(Style()))
        rivals: list[Agent] = [NormalAgent(0), Shopper(0, Style(), common_prices()), NormalAgent(0)]
        self._search = Search(foreseer, own, rivals if n[5] else rivals[:1], self.rng)
        self.n = n

    def bid(self, state: State) -> i64:
        """Close calls are played out to the end of the auctions."""
        price = state.bid + 1
        if (
            not self.n[0]
            or price > state.players[state.mover].coins
            or abs(self.bidder.gain(state)) > _CLOSE
        ):
            return self.bidder.bid(state)
        both = vec[i64]([moves.PASS, moves.make(moves.BID, tail=price)])
        return self._tried(state, both, steps.OFFER, self.n[0])

    def open(self, state: State) -> i64:
        near = bidding.openings(self.judge, state).best_moves(4, 3.0)
        if (
            not self.n[1]
            or state.players[state.mover].coins < OPENING_BID
            or size(state.barred) == state.seats - 1
        ):
            return near[0]
        return self._tried(state, near, steps.OFFER, self.n[1])

    def move_nobles(self, state: State) -> i64:
        walks = nobles.walks(self.judge, state, self.style)
        if state.round == ROUNDS:
            if state.is_last_turn() or not self.n[2]:
                return walks.best_move()
            return self._tried(state, walks.best_moves(8, 4.0), steps.OVER, self.n[2])
        if not self.n[3]:
            return walks.best_move()
        return self._tried(state, walks.best_moves(6, 2.0), steps.INVEST, self.n[3])

    def show(self, state: State) -> i64:
        if state.round == ROUNDS:
            return showing.last_show(state)
        if not self.n[4]:
            return showing.earlier_shows(self.judge, state, 0).best_move()
        shows = showing.earlier_shows(self.judge, state, 2)
        stage = stages.stage_at(state, stages.SHOWN)
        candidates: list[tuple[int, Terms]] = []
        ranking = Options()
        for move in shows.best_moves(_SHOWS):
            ranking.add_new(len(candidates), shows.worth_of(move))
            candidates.append((move, NO_TERMS))
            if moves.action(move) == moves.PRODUCE and not moves.second(move):
                thinner = moves.make(moves.PRODUCE_WITH, moves.first(move))
                for terms in showing.thinner_layouts(state, moves.first(move)):
                    shown = showing.after_show(state, thinner, terms)
                    worth = showing.after_wear(self.judge, shown, state.mover, stage)
                    ranking.add_new(len(candidates), worth)
                    candidates.append((thinner, terms))
        near = [candidates[place] for place in ranking.best_moves(_SHOWS, 3.0)]
        outcomes = [_after(state, move, terms) for move, terms in near]
        move, self.terms = near[self._search.best(state.mover, outcomes, steps.INVEST, self.n[4])]
        return move

    def _tried(self, state: State, near: vec[i64], horizon: i64, samples: i64) -> i64:
        outcomes = [_after(state, move, NO_TERMS) for move in near]
        return near[self._search.best(state.mover, outcomes, horizon, samples)]


def _after(state: State, move: i64, terms: Terms) -> State:
    twin = state.copy()
    referee.play(twin, move, terms)
    return twin
