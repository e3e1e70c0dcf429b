"""What the network is told about a seat: its plan, its holdings, and how the table suits them.

No input names a kind or a program, so the network also serves a changed component file.
"""

from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from colosseum.bots.valuing import forecast, stages
from colosseum.bots.valuing.planner import Planner
from colosseum.bots.valuing.surroundings import SLIGHT, Surroundings
from colosseum.engine import hands
from colosseum.engine.bits import bit, has, size
from colosseum.engine.components import (
    ACTION_TOKEN,
    ASSETS,
    JOKER,
    NOBLES,
    ROUNDS,
    SQUARES,
)
from colosseum.engine.crowd import drawn_by
from colosseum.engine.state import Player, State

INPUTS: Final = 72
_ONE_DIE: Final = 0b1111110  # The set of distances from 1 to 6.


@final
class Features:
    def __init__(self, planner: Planner) -> None:
        self._planner: Final = planner
        self.around: Final = Surroundings(planner)
        self.inputs: Final = vec[float]([0.0] * INPUTS)
        self._count: i64 = 0

    def describe(self, state: State, seat: i64, stage: i64, planned: float) -> None:
        """Fills `inputs`. The planner has just valued this seat at this stage, at `planned`."""
        player = state.players[seat]
        self._count = 0
        self._add(planned)
        self.around.compare_tokens(state, player)
        self._describe_goals(state, seat, stage)
        self._describe_holdings(state, player, stage)
        self._describe_supply(state, seat, stage)
        self._describe_table(state, seat, stage)
        self._describe_nobles(state, player)
        self._describe_limits(state, player)
        assert self._count == INPUTS

    def _add(self, figure: float) -> None:
        self.inputs[self._count] = figure
        self._count += 1

    def _describe_goals(self, state: State, seat: i64, stage: i64) -> None:
        planner = self._planner
        player = state.players[seat]
        missing = ladder = top = stars = cost = owned = free = slack = rivals = focus = 0.0
        complete = nearly = owing = pinch = earlier = 0.0
        for place in range(planner.goal_count):
            goal = planner.goals[place]
            weight = goal.weight
            if weight < SLIGHT:
                continue
            missing += weight * float(goal.missing)
            ladder += weight * goal.ladder
            top += weight * float(state.components.programs[goal.number].ladder[0])
            stars += weight * goal.stars
            cost += weight * float(goal.cost)
            free += weight * float(goal.free)
            slack += weight * goal.slack
            focus += weight * weight
            if has(player.programs, goal.number):
                owned += weight
                earlier += weight * _flag(has(player.produced, goal.number))
            else:
                rivals += weight * self.around.rivals[seat].goals[goal.number]
            complete += weight * _flag(goal.missing == 0)
            nearly += weight * _flag(goal.missing <= 1)
            owing += weight * float(max(-goal.free, i64(0)))
            pinch += weight * forecast.shortage(goal.slack, 6.0)
        coins_count = _flag(stage < stages.FINISHED - 1)
        self._add(missing)
        self._add(ladder)
        self._add(top)
        self._add(stars)
        self._add(cost)
        self._add(owned)
        self._add(earlier)
        self._add(free)
        self._add(owing)
        self._add(slack * coins_count)
        self._add(pinch * coins_count)
        self._add(rivals)
        self._add(focus)
        self._add(complete)
        self._add(nearly)

    def _describe_holdings(self, state: State, player: Player, stage: i64) -> None:
        planner = self._planner
        tokens = spares = all_stars = 0.0
        for kind in range(i64(ASSETS)):
            tokens += float(player.tokens[kind])
            spares += self.around.spare[kind]
            all_stars += planner.star_chances[kind]
        coins = float(player.coins) if stage < stages.FINISHED - 1 else 0.0
        self._add(coins)
        self._add(min(coins, 8.0))
        self._add(min(coins, 20.0))
        self._add(float(player.medals))
        self._add(float(min(player.medals, i64(2))))
        self._add(float(player.tokens[ACTION_TOKEN]))
        self._add(float(player.tokens[JOKER]))
        self._add(tokens)
        self._add(spares)
        self._add(float(min(planner.fodder, i64(3))))
        self._add(_flag(planner.fodder > 0))
        self._add(all_stars)
        self._add(float(size(player.stars)))
        self._add(float(player.tickets))
        self._add(_flag(player.loge))
        self._add(float(player.podiums))
        self._add(float(player.arena_size))
        self._add(float(size(player.produced)))
        self._add(float(size(player.programs & ~player.produced)))
        self._add(planner.fresh)
        self._add(planner.next_card)
        self._add(planner.income)

    def _describe_supply(self, state: State, seat: i64, stage: i64) -> None:
        """Where the tokens that the seat lacks could come from."""
        rivals = self.around.rivals[seat]
        wanted = self.around.wanted
        kinds = in_bag = for_sale = contested = to_sell = 0.0
        for kind in range(i64(ASSETS)):
            kinds += wanted[kind]
            in_bag += wanted[kind] * float(state.green[kind] + state.orange[kind])
            for_sale += min(self.around.short[kind], rivals.spares[kind] * wanted[kind])
            contested += wanted[kind] * rivals.wants[kind]
            to_sell += min(self.around.spare[kind], 1.0) * min(rivals.wants[kind], 1.5)
        trades = _flag(state.rules.offer_limit > 0 and stage < stages.FINISHED - 1)
        self._add(kinds)
        self._add(in_bag / float(state.green_left + state.orange_left + 1))
        self._add(contested)
        self._add(for_sale * trades)
        self._add(to_sell * trades)
        first = second = total = 0.0
        # While some still bid, the markets that a supplied seat will meet are not yet drawn.
        if stage % stages.PER_ROUND != stages.SUPPLIED and stage < stages.FINISHED - 1:
            for hand in state.markets:
                use = self._use_of(hand, min(kinds, 1.0))
                second = max(second, min(first, use))
                first = max(first, use)
                total += use
        self._add(first)
        self._add(second)
        self._add(total)

    def _use_of(self, hand: i64, joker: float) -> float:
        use = 0.0
        seen: i64 = 0
        while hand:
            kind = hands.top(hand)
            if kind >= ASSETS:
                use += 1.2 * joker if kind == JOKER else 0.8
            elif has(seen, kind):
                use += min(
                    self.around.short[kind] - self.around.wanted[kind], self.around.wanted[kind]
                )
            else:
                use += self.around.wanted[kind]
            seen |= bit(kind)
            hand = hands.rest(hand)
        return use

    def _describe_table(self, state: State, seat: i64, stage: i64) -> None:
        rivals = self.around.rivals[seat]
        ahead = stage // stages.PER_ROUND + 1 - state.round
        place = (stages.place_in_turn(state, seat) - ahead) % state.seats
        self._add(float(place) / float(state.seats - 1))
        self._add(_flag(place == 0))
        self._add(float(state.seats))
        self._add(_flag(state.rules.intense_auction))
        self._add(_flag(state.rules.offer_limit > 0))
        self._add(float(state.tickets_left))
        self._add(float(state.medals_left))
        self._add(rivals.loges)
        coins_count = _flag(stage < stages.FINISHED - 1)
        self._add(rivals.most_coins * coins_count)
        self._add(rivals.mean_coins * coins_count)
        # The podium and the donation. They are settled when the next round is in view.
        lead = lag = 0.0
        phase = stage % stages.PER_ROUND
        if phase != stages.FRESH and stage < (ROUNDS - 1) * stages.PER_ROUND:
            record = self.around.record_after_show(state.players[seat], stage)
            blur = 4.0 if phase != stages.SHOWN else 0.3 if rivals.all_shown else 2.5
            lead = _squashed(record - rivals.highest, blur)
            lag = _squashed(rivals.lowest - record, blur)
        self._add(lead)
        self._add(lag)

    def _describe_nobles(self, state: State, player: Player) -> None:
        """The spectators that the nobles could bring, by how far off they are."""
        inside = near = middle = far = past = 0.0
        to_rests: i64 = 0
        resting = state.components.resting
        for noble in range(i64(NOBLES)):
            square = state.nobles[noble]
            draw = float(drawn_by(noble))
            ahead = forecast.steps_to_arena(player, square)
            if not ahead:
                inside += draw
            elif ahead <= 3:
                near += draw
            elif ahead <= 6:
                middle += draw
            elif ahead <= 11:
                far += draw
            elif forecast.steps_past_arena(player, square) <= 3:
                past += draw - 3.0
            to_rests |= (
                resting >> square | (resting & (_ONE_DIE | 1)) << (SQUARES - square)
            ) & _ONE_DIE
        self._add(inside)
        self._add(near)
        self._add(middle)
        self._add(far)
        self._add(past)
        self._add(float(size(to_rests)))
        self._add(forecast.rests_in_reach(state, player))
        self._add(forecast.nobles_promise(state, player))
        self._add(float(forecast.steps_to_arena(player, state.nobles[0])))

    def _describe_limits(self, state: State, player: Player) -> None:
        """What is about to run out, and what the player's past rules out."""
        self._add(float(min(state.medals_left, i64(4))))
        self._add(float(min(state.tickets_left, i64(2))))
        self._add(float(player.last_program) * _flag(player.last_program > 10))
        self._add(float(player.record))
        self._add(float(state.green_left))


def _flag(condition: bool) -> float:
    return 1.0 if condition else 0.0


def _squashed(figure: float, blur: float) -> float:
    return figure / (abs(figure) + blur)
