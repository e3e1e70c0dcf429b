"""What a person meets in the trading phase, at a table with three bots.

    python -m benchmarks.haggling emperor --games 100

A `normal` bot sits in the person's seat. Offers to it are judged by the flat rates of the field's
`merchant`, which no level uses, and a poor one costs more than a spectator by those.
"""

import argparse
from collections import Counter

from benchmarks.rig import print_rows
from colosseum.bots.levels import agent_class
from colosseum.bots.match import play_out
from colosseum.bots.playing.deals import after_trade, gain
from colosseum.bots.style import Style
from colosseum.bots.valuing.price_list import PriceList
from colosseum.engine import moves, referee
from colosseum.engine.bits import bit
from colosseum.game.dealer import Dealer
from colosseum.game.formats.records import Header
from colosseum.game.rng import Rng

SEED = 2612


def count(state, log, person):
    merchant, seen = PriceList(4.0, 0.8, 0.5, 1.5, Style(star_love=0.3)), Counter()
    for mover, move, terms in log:
        action = moves.action(move)
        if mover >= 0 and action in (moves.OFFER, moves.COUNTER, moves.ACCEPT, moves.DECLINE):
            partner = moves.partner_of(move) if action == moves.OFFER else state.offer_maker
            if person not in (mover, partner):
                seen["moves among bots"] += 1
                seen["deals among bots"] += action == moves.ACCEPT
            elif action in (moves.OFFER, moves.COUNTER) and partner == person:
                merchant.survey(state)
                after = after_trade(state, mover, person, terms)
                kind = "offers" if action == moves.OFFER else "counters"
                seen[f"{kind} to the person"] += 1
                seen[f"poor {kind}"] += gain(merchant, state, after, person) < -1
        referee.play(state, move, terms)
    return seen


def row(level, games, seed=SEED):
    header, each = Header(["bot"] * 4, {}, None), []
    for number in range(games):
        rng, person, log = Rng(seed, number), number % 4, []
        dealer = Dealer(rng.seed())
        agents = [agent_class(level)(rng.seed(), bit(person)) for _ in range(4)]
        agents[person] = agent_class("normal")(rng.seed())
        play_out(header.first_state(), dealer, agents, log)
        each.append(count(header.first_state(), log, person))
    totals = sum(each, Counter())
    means = (
        "moves among bots",
        "deals among bots",
        "offers to the person",
        "counters to the person",
    )
    return {
        "level": level,
        **{name: round(totals[name] / games, 1) for name in means},
        "most among bots": max(seen["moves among bots"] for seen in each),
        **{
            f"poor {it}": f"{totals[f'poor {it}'] / max(1, totals[f'{it} to the person']):.1%}"
            for it in ("offers", "counters")
        },
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("levels", nargs="+", choices=["easy", "normal", "hard", "emperor"])
    parser.add_argument("--games", type=int, default=100, help="for each row")
    parser.add_argument("--seed", type=int, default=SEED)
    options = parser.parse_args()
    print_rows([row(level, options.games, options.seed) for level in options.levels])


if __name__ == "__main__":
    main()
