"""Luck is what a draw or a roll gave a player, less what it gives on average."""

from collections.abc import Iterable
from itertools import combinations_with_replacement
from statistics import fmean

from colosseum.bots.valuing import stages
from colosseum.coach.deciding.decision import Turn, tenths
from colosseum.coach.finishing import settled
from colosseum.coach.lens import Lens, after
from colosseum.coach.shapes import Luck
from colosseum.engine import moves, producing, steps
from colosseum.engine.bits import members
from colosseum.engine.components import FACES
from colosseum.engine.state import State
from colosseum.game.dealer import Dealer

_DRAWS = 40
"""A market can be filled in some 600 ways, so its average is taken over this many."""


def luck_in(lens: Lens, turns: Iterable[Turn], seats: int) -> list[Luck]:
    deal, markets, dice = ([0.0] * seats for _ in range(3))
    for index, turn in enumerate(turns):
        if turn.before.in_setup:
            if not turn.after.in_setup:
                deal = _of_deal(lens, turn.after)
        elif turn.before.step == steps.MARKET:
            for seat, luck in enumerate(_of_market(lens, turn, index)):
                markets[seat] += luck
        elif turn.before.step == steps.DICE:
            dice[turn.before.turn] += _of_dice(lens, turn)
        elif turn.before.step in (steps.PODIUM_TIE, steps.DONATION_TIE):
            for seat in members(turn.before.tied):
                dice[seat] += _of_tie(lens, turn, seat)
    return [_rounded(*sources) for sources in zip(deal, markets, dice, strict=True)]


def _rounded(*sources: float) -> Luck:
    deal, markets, dice = map(tenths, sources)
    return {"total": tenths(deal + markets + dice), "deal": deal, "markets": markets, "dice": dice}


def _of_deal(lens: Lens, state: State) -> list[float]:
    """The seat, the hand and the first markets, against those of the others."""
    lens.look(state)
    values = [lens.value(state, seat) for seat in range(state.seats)]
    return [value - fmean(values) for value in values]


def _of_market(lens: Lens, turn: Turn, seed: int) -> list[float]:
    state, dealer = turn.before, Dealer(seed)
    others = [after(state, dealer.draw(state)) for _ in range(_DRAWS)]
    lens.look(turn.after)
    found = []
    for seat in range(state.seats):
        stage = stages.stage_of(turn.after, seat)
        # A seat that bids no more this round meets the market in the next.
        stage += stage % stages.PER_ROUND == stages.SUPPLIED
        usual = fmean(lens.value(other, seat, stage) for other in others)
        found.append(lens.value(turn.after, seat, stage) - usual)
    return found


def _of_dice(lens: Lens, turn: Turn) -> float:
    state, seat = turn.before, turn.before.turn
    rolls = list(combinations_with_replacement(range(1, FACES + 1), producing.dice_due(state)))
    values = [_value(lens, after(state, moves.make(moves.DICE, *faces)), seat) for faces in rolls]
    ways = [len(set(faces)) for faces in rolls]
    return _value(lens, turn.after, seat) - fmean(values, ways)


def _of_tie(lens: Lens, turn: Turn, seat: int) -> float:
    state = turn.before
    outcomes = [after(state, moves.make(moves.TIEBREAK, it)) for it in members(state.tied)]
    return _value(lens, turn.after, seat) - fmean(_value(lens, it, seat) for it in outcomes)


def _value(lens: Lens, state: State, seat: int) -> float:
    ahead = settled(lens, state)
    lens.look(ahead)
    return lens.value(ahead, seat)
