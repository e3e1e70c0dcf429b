"""The hand-written valuation: a plan for the last show, with every program as its goal in turn.

A goal scores its ladder with the tokens that will probably be there by then, its stars, the
investments that it leaves free, and a fine for coins that will run short. Goals nearly as good as
the best add to the value, since the markets may yet favour them.
"""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from colosseum.bots.style import Style
from colosseum.bots.valuing import forecast, stages
from colosseum.bots.valuing.forecast import shortage
from colosseum.bots.valuing.judge import Judge
from colosseum.engine import crowd, investing
from colosseum.engine.auction import OPENING_BID
from colosseum.engine.bits import bit, has, size
from colosseum.engine.components import (
    ACTION_TOKEN,
    ASSETS,
    JOKER,
    MOST_PLAYERS,
    PROGRAMS,
    ROUNDS,
    Program,
)
from colosseum.engine.crowd import PER_EARLIER_SHOW, PER_MEDAL, PER_PODIUM, PER_STAR, PER_TICKET
from colosseum.engine.investing import EXPANSION_COST, LARGEST_ARENA, TICKET_COST
from colosseum.engine.medals import MEDAL_COINS
from colosseum.engine.stars import STAR_MINIMUM
from colosseum.engine.state import Player, State

_HOPELESS: Final = -1e6
_MARKET_PRICE: Final = 10.0
_FREE_INVESTMENT: Final = 4.6  # Nearly a season ticket.
_LAST_COIN: Final = 0.001  # A coin that no show can use still breaks a tie.
_SHORT_COIN: Final = 0.55  # Cashing a medal costs about this much for each coin.


@final
class Goal:
    """One program as the last show."""

    def __init__(self) -> None:
        self.number: i64 = 0
        self.score = 0.0
        self.weight = 0.0  # The chance that the player will settle on it.
        self.missing: i64 = 0
        self.ladder = 0.0  # With the tokens expected by the end.
        self.stars = 0.0
        self.cost: i64 = 0  # Of the card and the expansions.
        self.free: i64 = 0  # Investments to spare. Below 0, medals must buy some.
        self.slack = 0.0  # Coins expected to be left.


@final
class Planner(Judge):
    """After `value`, the attributes describe the plan that it found."""

    def __init__(self, style: Style) -> None:
        self.style: Final = style
        self.goals: Final = vec[Goal]([Goal() for _ in range(PROGRAMS)])
        self.goal_count: i64 = 0
        self.best: i64 = 0  # Its place in `goals`.
        self.star_chances: Final = vec[float]([0.0] * ASSETS)
        self.next_card = 0.0  # The ladder and stars of the best show that is possible now.
        self.next_crowd = 0.0  # With all else that it draws.
        self.fresh = 0.0  # Programs not yet produced, each by the chance that it can be.
        self.income = 0.0  # From the shows before the last.
        self.fodder: i64 = 0  # Tokens that the best goal can spare for an earlier show's wear.
        self._room: Final = vec[i64]([LARGEST_ARENA] * MOST_PLAYERS)

    def survey(self, state: State) -> None:
        for seat in range(state.seats):
            self._room[seat] = forecast.room(state, state.players[seat])

    def value(self, state: State, seat: i64, stage: i64) -> float:
        player = state.players[seat]
        self.goal_count = 0
        if stage == stages.FINISHED:
            return float(player.record) + _LAST_COIN * float(player.coins)
        self._judge_stars(state, seat, stage)
        self._judge_earlier_shows(state, player, stage)
        worth = self._judge_goals(state, seat, stage)
        if not self.goal_count:
            return float(player.record) + _LAST_COIN * float(player.coins)
        worth += self._holdings(state, player, stage) + self._purse(player, stage)
        # A record stands, but a show that may beat it is still worth improving.
        return max(worth, 0.9 * float(player.record) + 0.1 * worth)

    def _judge_stars(self, state: State, seat: i64, stage: i64) -> None:
        player = state.players[seat]
        for kind in range(i64(ASSETS)):
            chance = 0.0
            if player.tokens[kind] and has(state.components.star_kinds, kind):
                most: i64 = STAR_MINIMUM - 1
                for rival in range(state.seats):
                    if rival != seat:
                        most = max(most, state.players[rival].tokens[kind])
                lead = player.tokens[kind] - most
                chance = forecast.star_chance(stage, lead, has(player.stars, kind))
            self.star_chances[kind] = chance

    def _judge_earlier_shows(self, state: State, player: Player, stage: i64) -> None:
        self.next_card = self.next_crowd = self.fresh = self.income = 0.0
        shows = stages.still_to_come(stage, stages.TRADED) - 1
        if not shows:
            return
        next_crowd: i64 = 0
        number: i64 = 1
        while player.programs >> number:
            if has(player.programs, number):
                program = state.components.programs[number]
                card = _card(player, program)
                self.next_card = max(self.next_card, float(card))
                if card:
                    earlier = PER_EARLIER_SHOW * crowd.earlier_shows(player, program)
                    next_crowd = max(next_crowd, card + earlier)
                if not has(player.produced, number):
                    self.fresh += _readiness(card, shows)
            number += 1
        regulars = float(PER_TICKET * player.tickets + PER_PODIUM * player.podiums) + 3.0
        if next_crowd:
            self.income = self.next_crowd = float(next_crowd) + regulars
        elif stage % stages.PER_ROUND != stages.TRADED:
            self.income = 0.6 * (regulars + 6.0)
        repertoire = size(player.programs) - 1
        for later in range(i64(1), shows):
            earlier = PER_EARLIER_SHOW * min(size(player.produced) + later, repertoire)
            self.income += 3.0 + 0.8 * self.next_card + regulars + float(earlier + 2 * later)

    def _judge_goals(self, state: State, seat: i64, stage: i64) -> float:
        player = state.players[seat]
        invests = stages.still_to_come(stage, stages.FRESH)
        markets = stages.still_to_come(stage, stages.INVESTED)
        shows = stages.still_to_come(stage, stages.TRADED) - 1
        rights = invests + player.tokens[ACTION_TOKEN] if invests else i64(0)
        most_rights = rights + (player.medals + shows) // 2 if invests else i64(0)
        floor = investing.program_floor(state, player)
        cash = player.coins + MEDAL_COINS * (player.medals + player.tokens[ACTION_TOKEN])
        budget = float(player.coins) + self.income - _MARKET_PRICE * float(markets)
        window = 0.1 + min(8.0, 2.2 * float(invests) + 0.6 * float(markets))
        all_stars = 0.0
        for chance in self.star_chances:
            all_stars += chance
        per_star = PER_STAR * self.style.star_love
        trading = state.rules.offer_limit > 0
        earlier = float(size(player.produced)) + min(self.fresh, 0.95 * float(shows))
        unowned = PER_EARLIER_SHOW * earlier - 0.4 - 0.25 * float(shows)  # A rival may buy it.
        doubt = 5.0 + 5.0 * float(shows)
        best = _HOPELESS
        for number in range(i64(PROGRAMS), 0, -1):
            owned = has(player.programs, number)
            if not owned and not (invests and number > floor and has(state.on_sale, number)):
                continue
            program = state.components.programs[number]
            expansions = max(i64(0), program.arena - player.arena_size)
            needed = expansions + (0 if owned else 1)
            cost = EXPANSION_COST * expansions + (i64(0) if owned else program.cost)
            if needed > most_rights or program.arena > self._room[seat]:
                continue
            if not shows and cost > cash:
                continue
            free = rights - needed
            score = _FREE_INVESTMENT * float(free) if free > 0 else 7.5 * float(free)
            score += self._earlier_shows(player, program, shows) if owned else unowned
            if score + float(program.ladder[0]) + per_star * all_stars < best - window:
                continue
            missing = crowd.fewest_missing(player, program)
            if not markets and missing >= len(program.ladder):
                continue
            ladder = forecast.ladder_at_end(program, stage, missing, trading)
            stars = 0.0
            for kind in program.kinds:
                stars += self.star_chances[kind]
            score += ladder + per_star * stars
            if score < best - window:
                continue
            slack = budget - float(cost + TICKET_COST * max(free, i64(0)))
            goal = self.goals[self.goal_count]
            goal.score = score - _SHORT_COIN * shortage(slack, doubt) if markets else score
            goal.ladder = ladder
            goal.stars = stars
            goal.number = number
            goal.missing = missing
            goal.cost = cost
            goal.free = free
            goal.slack = slack
            if goal.score > best:
                best = goal.score
                self.best = self.goal_count
            self.goal_count += 1
        return best + self._weigh_goals(best, window) if self.goal_count else 0.0

    def _earlier_shows(self, player: Player, program: Program, shows: i64) -> float:
        """The spectators for other programs produced before one that the player owns."""
        fresh = self.fresh
        if shows and has(player.programs & ~player.produced, program.number):
            fresh -= _readiness(_card(player, program), shows)
        earlier = float(crowd.earlier_shows(player, program)) + min(fresh, 0.95 * float(shows))
        return PER_EARLIER_SHOW * earlier

    def _weigh_goals(self, best: float, window: float) -> float:
        """Returns what it is worth to have goals in reserve."""
        total = 0.0
        for place in range(self.goal_count):
            goal = self.goals[place]
            nearness = max(0.0, 1.0 - (best - goal.score) / window)
            goal.weight = nearness * nearness * nearness * nearness
            total += goal.weight
        for place in range(self.goal_count):
            self.goals[place].weight /= total
        return 0.2 * window * math.log(total)

    def _holdings(self, state: State, player: Player, stage: i64) -> float:
        """What counts whichever goal is chosen."""
        style = self.style
        rolls = stages.still_to_come(stage, stages.TRADED)
        markets = stages.still_to_come(stage, stages.INVESTED)
        worth = float(PER_TICKET * player.tickets + PER_PODIUM * player.podiums)
        worth += (PER_MEDAL + style.medal_love) * float(player.medals)
        worth += 0.5 * float(min(player.medals, i64(2)))  # These can fetch a noble.
        if not stages.still_to_come(stage, stages.FRESH):
            worth += (PER_MEDAL - 0.1) * float(min(player.tokens[ACTION_TOKEN], state.medals_left))
        supply = min(1.0, float(state.medals_left + 2) / 10.0)
        worth += 1.5 * supply * float(rolls)
        if player.loge:
            worth += style.loge_love * (2.2 + 2.2 * supply * float(rolls))
        if rolls == 1:
            worth += 2.0 + 0.45 * forecast.nobles_promise(state, player)
        else:
            worth += 5.0 + 0.08 * forecast.nobles_promise(state, player)
        worth += 0.5 * float(rolls) * forecast.rests_in_reach(state, player)
        self._count_fodder(state, player)
        worth += 0.6 * float(min(self.fodder, rolls - 1))
        tokens: i64 = 0
        for kind in range(i64(ASSETS)):
            tokens += player.tokens[kind]
        per_token = style.token_love * (0.1 + 0.12 * float(markets))
        return worth + per_token * float(tokens + (1 + markets) * player.tokens[JOKER])

    def _count_fodder(self, state: State, player: Player) -> None:
        goal = self.goals[self.best].number
        needs = state.components.programs[goal].needs
        self.fodder = 0
        spare_kinds: i64 = 0
        number: i64 = 1
        while player.programs >> number:
            if has(player.programs, number) and number != goal:
                for kind in state.components.programs[number].kinds:
                    if player.tokens[kind] > needs[kind] and not has(spare_kinds, kind):
                        spare_kinds |= bit(kind)
                        self.fodder += player.tokens[kind] - needs[kind]
            number += 1

    def _purse(self, player: Player, stage: i64) -> float:
        """Coins in themselves, and the fine for having too few for what comes next."""
        style = self.style
        markets = stages.still_to_come(stage, stages.INVESTED)
        coins = float(player.coins)
        if not markets:
            return _LAST_COIN * coins
        usable = 70.0 + 30.0 * float(markets)
        useful = usable - shortage(usable - coins - self.income, 20.0)
        worth = (style.coin_love + 0.02 * float(markets)) * useful + _LAST_COIN * coins
        phase = stage % stages.PER_ROUND
        if phase == stages.INVESTED:
            return worth - 0.6 * shortage(coins - OPENING_BID - 1.0, 3.0)
        if phase in (stages.SUPPLIED, stages.TRADED):
            coins += self.next_card + float(PER_TICKET * player.tickets) + 3.0
        elif stage >= (ROUNDS - 1) * stages.PER_ROUND:
            return worth
        return worth - 0.4 * shortage(coins - EXPANSION_COST - _MARKET_PRICE, 4.0)


def _card(player: Player, program: Program) -> i64:
    """The spectators for the program and its stars, or 0 if it cannot be put on now."""
    missing = crowd.fewest_missing(player, program)
    if program.arena > player.arena_size or missing >= len(program.ladder):
        return 0
    spectators = program.ladder[missing]
    if player.stars:
        for kind in program.kinds:
            if has(player.stars, kind):
                spectators += PER_STAR
    return spectators


def _readiness(card: i64, shows: i64) -> float:
    """The chance that a program will be put on in one of the next `shows` shows."""
    return 0.9 if card else min(0.7, 0.25 * float(shows) - 0.15)
