"""Phase 3: offers that both sides gain by, and answers to the offers of others."""

import math
from typing import Final, final

from librt.vecs import vec
from mypy_extensions import i64

from colosseum.bots.playing.options import Options
from colosseum.bots.playing.prices import Bundle, Prices, bundles
from colosseum.bots.style import Style
from colosseum.bots.talks import Talks
from colosseum.bots.valuing import stages
from colosseum.bots.valuing.judge import Judge, threats
from colosseum.engine import hands, moves, trading
from colosseum.engine.bits import bit, has
from colosseum.engine.components import KINDS, MOST_PLAYERS, no_tokens
from colosseum.engine.moves import NO_TERMS, Terms
from colosseum.engine.state import NOBODY, State

OFFERS_TO_A_PERSON: Final = 1  # From each bot in a round.
_OFFERS_WHILE_WATCHED: Final = 4  # In a turn, so that people don't wait on bots' haggling.
_CHECKED: Final = 8  # How many of the best-looking trades are valued in full.
_MOST_COINS: Final = 40
# Partners may care for coins even where no show can use them: they break ties.
_LEAST_COIN: Final = 0.1


def gains(
    judge: Judge, state: State, maker: i64, partner: i64, terms: Terms
) -> tuple[float, float]:
    """What a trade brings its maker and its partner."""
    stage = stages.stage_at(state, stages.TRADED)
    twin = state.copy()
    trading.exchange(twin, maker, partner, terms)
    return (
        judge.value(twin, maker, stage) - judge.value(state, maker, stage),
        judge.value(twin, partner, stage) - judge.value(state, partner, stage),
    )


def is_gift(terms: Terms) -> bool:
    for kind in range(i64(KINDS)):
        if terms.asks[kind] > terms.gives[kind]:
            return False
    return terms.asks_coins <= terms.gives_coins


@final
class Trader:
    """Keeps the prices that it has worked out until a trade changes them."""

    def __init__(self, judge: Judge, style: Style, people: i64) -> None:
        self._judge: Final = judge
        self._style: Final = style
        self._people: Final = people
        self._state: State | None = None
        self._moment: i64 = -1
        self._prices: Final[list[Prices | None]] = [None] * MOST_PLAYERS
        self._threats = vec[float]()
        self.terms: Terms = NO_TERMS  # Of the offer or counter last returned.

    def offer(self, state: State, talks: Talks) -> i64:
        """An offer or a pass."""
        style = self._style
        most = min(style.offers, i64(_OFFERS_WHILE_WATCHED)) if self._people else style.offers
        partners: i64 = 0
        made: i64 = 0
        for seat in range(state.seats):
            count = talks.offers_made(state.mover, seat)
            made += count
            most_to_one = OFFERS_TO_A_PERSON if has(self._people, seat) else (most + 1) // 2
            if seat != state.mover and count < most_to_one:
                partners |= bit(seat)
        # The second count ends the turn even if nobody tells `talks` the moves.
        if made >= most or state.offers_made >= 4 * most or not trading.offers_left(state):
            return moves.PASS
        self._follow(state, talks)
        partner = self._find(state, talks, partners, 0)
        return moves.PASS if partner == NOBODY else moves.make(moves.OFFER, partner)

    def answer(self, state: State, talks: Talks) -> i64:
        style = self._style
        offer = state.offer
        if not style.trades:
            return moves.DECLINE
        self._follow(state, talks)
        if self._accepts(state, talks):
            return moves.ACCEPT
        if not trading.offers_left(state) or talks.counters_made(state.mover) >= style.counters:
            return moves.DECLINE
        if has(self._people, state.offer_maker) and state.turn == state.mover:
            return moves.DECLINE
        if self._reprices(state, talks):
            return moves.COUNTER
        named: i64 = 0
        for kind in range(i64(KINDS)):
            if offer.asks[kind] or offer.gives[kind]:
                named |= bit(kind)
        found = self._find(state, talks, bit(state.offer_maker), named) != NOBODY
        return moves.COUNTER if found else moves.DECLINE

    def _accepts(self, state: State, talks: Talks) -> bool:
        offer = state.offer
        if trading.lacking(state.players[state.mover], offer.asks) >= 0:
            return False
        if talks.is_round_trip(state.mover, offer):
            return False
        if is_gift(offer):
            return True
        theirs, mine = gains(self._judge, state, state.offer_maker, state.mover, offer)
        return self._merit(state.offer_maker, mine, theirs) > 0.0

    def _merit(self, partner: i64, mine: float, theirs: float) -> float:
        """Above 0 for a trade worth making. A partner's loss never makes up for one's own."""
        style = self._style
        return mine - style.margin - style.rivalry * self._threats[partner] * max(0.0, theirs)

    def _reprices(self, state: State, talks: Talks) -> bool:
        """Whether the tokens on offer suit both sides at another price. That sets `terms`."""
        offer = state.offer
        seat = state.mover
        partner = state.offer_maker
        if trading.lacking(state.players[seat], offer.asks) >= 0:
            return False
        theirs, _ = gains(self._judge, state, partner, seat, Terms(offer.gives, 0, offer.asks, 0))
        sweetener = self._sweetener(partner, talks.counters_made(seat))
        coins = self._coins(state, partner, sweetener - theirs)
        return self._proposes(state, talks, partner, _terms(offer.asks, offer.gives, coins))

    def _find(self, state: State, talks: Talks, partners: i64, named: i64) -> i64:
        """The partner for the best trade, or NOBODY. With kinds `named`, it moves one of them."""
        seat = state.mover
        mine = self._prices_of(state, seat)
        drafts: list[_Draft] = []
        ranking = Options()
        for partner in range(state.seats):
            if not has(partners, partner):
                continue
            theirs = self._prices_of(state, partner)
            refused = _refusals(talks, seat, partner)
            gives = bundles(state.players[seat].tokens, mine, theirs, self._style.bundle)
            for take in bundles(state.players[partner].tokens, theirs, mine, self._style.bundle):
                for give in gives:
                    taken = _kinds(take.hand)
                    given = _kinds(give.hand)
                    if taken & given or not (taken | given) & (named if named else -1):
                        continue
                    refusals = _most_of(refused, take.hand if taken else give.hand)
                    sweetener = self._sweetener(partner, refusals)
                    their_gain = give.gain - take.loss
                    coins = self._coins(state, partner, sweetener - their_gain)
                    their_gain += _coins_bring(theirs, coins)
                    my_gain = (
                        take.gain
                        - give.loss
                        - float(coins) * (mine.paying if coins > 0 else mine.earning)
                    )
                    merit = self._merit(partner, my_gain, their_gain)
                    if merit > 0.0 and their_gain > 0.7 * sweetener:
                        ranking.add_new(len(drafts), merit / (1.0 + 0.3 * float(refusals)))
                        drafts.append(_Draft(partner, give, take, coins))
        for place in ranking.best_moves(_CHECKED):
            draft = drafts[place]
            terms = _terms(_counts(draft.give.hand), _counts(draft.take.hand), draft.coins)
            if self._proposes(state, talks, draft.partner, terms):
                return draft.partner
        return NOBODY

    def _proposes(self, state: State, talks: Talks, partner: i64, terms: Terms) -> bool:
        """Whether both sides gain by these terms, and they are new. That sets `terms`."""
        seat = state.mover
        if talks.was_refused(seat, partner, terms):
            return False
        mine, theirs = gains(self._judge, state, seat, partner, terms)
        for_coins = _LEAST_COIN - self._prices_of(state, partner).earning
        reason = theirs + max(0.0, for_coins) * float(terms.gives_coins)
        if reason <= 0.0 or self._merit(partner, mine, theirs) <= 0.0:
            return False
        mirrored = Terms(terms.asks, terms.asks_coins, terms.gives, terms.gives_coins)
        if talks.is_round_trip(seat, mirrored):
            return False
        self.terms = terms
        return True

    def _sweetener(self, partner: i64, refusals: i64) -> float:
        """The gain to leave to the partner. A person gets one offer, so it is a fair one."""
        style = self._style
        least = max(style.sweetener, 0.9) if has(self._people, partner) else style.sweetener
        return least + style.concession * float(refusals)

    def _coins(self, state: State, partner: i64, owed: float) -> i64:
        """The coins that bring the partner `owed`, as far as there are any. Below 0, they pay."""
        theirs = self._prices_of(state, partner)
        if owed > 0.0:
            coins = i64(math.ceil(min(owed / max(theirs.earning, _LEAST_COIN), _MOST_COINS)))
            return min(coins, state.players[state.mover].coins)
        coins = i64(min(-owed / max(theirs.paying, _LEAST_COIN), _MOST_COINS))
        return -min(coins, state.players[partner].coins)

    def _prices_of(self, state: State, seat: i64) -> Prices:
        prices = self._prices[seat]
        if prices is None:
            prices = self._prices[seat] = Prices(self._judge, state, seat)
        return prices

    def _follow(self, state: State, talks: Talks) -> None:
        moment = moves.make(state.round, state.turn, state.mover, tail=talks.deals)
        for player in state.players:
            moment = (moment * 31 + player.coins * 7 + player.medals) & 0xFFFFFFFFFFFF
        if state is self._state and moment == self._moment:
            return
        self._state = state
        self._moment = moment
        self._judge.survey(state)
        self._threats = threats(self._judge, state, state.mover)
        for seat in range(state.seats):
            self._prices[seat] = None


@final
class _Draft:
    def __init__(self, partner: i64, give: Bundle, take: Bundle, coins: i64) -> None:
        self.partner: Final = partner
        self.give: Final = give
        self.take: Final = take
        self.coins: Final = coins


def _coins_bring(prices: Prices, coins: i64) -> float:
    return float(coins) * max(prices.earning if coins > 0 else prices.paying, _LEAST_COIN)


def _terms(gives: vec[i64], asks: vec[i64], coins: i64) -> Terms:
    return Terms(gives, max(coins, i64(0)), asks, max(-coins, i64(0)))


def _refusals(talks: Talks, seat: i64, partner: i64) -> vec[i64]:
    """For each kind, how often the partner has refused this round to sell it, or to buy it."""
    refused = no_tokens()
    for place in range(talks.this_round, len(talks.proposals)):
        proposal = talks.proposals[place]
        if proposal.maker == seat and proposal.partner == partner and not proposal.accepted:
            is_sale = True
            for kind in range(i64(KINDS)):
                if proposal.terms.asks[kind]:
                    refused[kind] += 1
                    is_sale = False
            if is_sale:
                for kind in range(i64(KINDS)):
                    refused[kind] += proposal.terms.gives[kind]
    return refused


def _most_of(counts: vec[i64], hand: i64) -> i64:
    most: i64 = 0
    while hand:
        most = max(most, counts[hands.top(hand)])
        hand = hands.rest(hand)
    return most


def _kinds(hand: i64) -> i64:
    kinds: i64 = 0
    while hand:
        kinds |= bit(hands.top(hand))
        hand = hands.rest(hand)
    return kinds


def _counts(hand: i64) -> vec[i64]:
    counts = no_tokens()
    while hand:
        counts[hands.top(hand)] += 1
        hand = hands.rest(hand)
    return counts
