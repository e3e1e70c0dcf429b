"""The one loop in which built-in bots play each other."""

from librt.vecs import vec
from mypy_extensions import i64

from colosseum.bots.agent import Agent
from colosseum.bots.talks import Talks
from colosseum.engine import moves, referee, steps
from colosseum.engine.moves import NO_TERMS, Terms
from colosseum.engine.state import CHANCE, State
from colosseum.game.dealer import Dealer


def play_out(
    state: State,
    dealer: Dealer,
    agents: list[Agent],
    log: list[tuple[int, int, Terms]] | None = None,
) -> None:
    """Plays to the end, with an agent for each seat. `log` gets each mover, move and terms."""
    play_until(state, dealer, agents, steps.OVER, log)


def play_until(
    state: State,
    dealer: Dealer,
    agents: list[Agent],
    step: i64,
    log: list[tuple[int, int, Terms]] | None,
) -> None:
    """Plays until the game waits at this step, or is over."""
    seated = vec[Agent](agents)
    talks = Talks()
    for agent in seated:
        agent.talks = talks
    while state.step != step and state.step != steps.OVER:
        terms = NO_TERMS
        if state.mover == CHANCE:
            move = dealer.draw(state)
        else:
            agent = seated[state.mover]
            move = agent.decide(state)
            if moves.has_terms(move):
                terms = agent.terms
            talks.hear(state.mover, move, terms)
        if log is not None:
            log.append((state.mover, move, terms))
        referee.play(state, move, terms)
