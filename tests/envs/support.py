from itertools import pairwise

import numpy as np

VARIANT = {
    "auction": "intense",
    "program_order": "highest",
    "ticket_cap": 4,
    "spent_medals": "box",
    "medal_tickets": True,
    "roll_without_show": True,
    "offer_limit": 2,
}
SETTINGS = [
    *((players, rules) for players in (3, 4, 5) for rules in (None, VARIANT)),
    (4, {"offer_limit": 0}),
]


def pick(mask, rng):
    return rng.choice(np.flatnonzero(mask))


def refused_offers(moves):
    return [move for move, answer in pairwise(moves) if " offer " in move and "decline" in answer]
