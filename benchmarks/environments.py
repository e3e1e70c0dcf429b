"""Times a step of each environment, with observation and mask, beside PettingZoo's connect_four.

Needs the extra "research", and pygame-ce for connect_four. Random games are recorded first and
replayed under the clock, so that the time is the environment's and none of it the policy's.
"""

import time
import warnings

import numpy as np

from colosseum.engine import referee
from colosseum.envs import aec_env, gym_env, vector_env

with warnings.catch_warnings(action="ignore"):
    from pettingzoo.classic.connect_four import connect_four

STEPS = 10_000
REPEATS = 7
GAMES_AT_ONCE = 64
TARGET = 10
rng = np.random.default_rng(1)


def pick(mask):
    return rng.choice(np.flatnonzero(mask))


def aec_run(env):
    episodes = []
    while sum(map(len, episodes)) < STEPS:
        env.reset(seed=len(episodes))
        episodes.append([])
        while not env.terminations[env.agent_selection]:
            episodes[-1].append(pick(env.last()[0]["action_mask"]))
            env.step(episodes[-1][-1])

    def run():
        for seed, actions in enumerate(episodes):
            env.reset(seed=seed)
            for action in actions:
                env.last()
                env.step(action)
        return sum(map(len, episodes))

    return run


def gym_run(env):
    episodes = []
    while sum(map(len, episodes)) < STEPS:
        _, info = env.reset(seed=len(episodes))
        episodes.append([])
        over = False
        while not over:
            episodes[-1].append(pick(info["action_mask"]))
            _, _, over, _, info = env.step(episodes[-1][-1])

    def run():
        for seed, actions in enumerate(episodes):
            env.reset(seed=seed)
            for action in actions:
                env.step(action)
        return sum(map(len, episodes))

    return run


def vector_run(env):
    calls = []
    _, info = env.reset(seed=0)
    for _ in range(500):
        calls.append(np.array([pick(mask) for mask in info["action_mask"]]))
        info = env.step(calls[-1])[-1]

    def run():
        env.reset(seed=0)
        for actions in calls:
            env.step(actions)
        return len(calls) * env.num_envs

    return run


def main():
    runs = {
        "connect_four, env()": aec_run(connect_four.env()),
        "connect_four, raw_env()": aec_run(connect_four.raw_env()),
        "aec_env": aec_run(aec_env()),
        "gym_env, 3 random bots": gym_run(gym_env(opponents="random")),
        f"vector_env({GAMES_AT_ONCE}), 3 random bots": vector_run(
            vector_env(GAMES_AT_ONCE, opponents="random")
        ),
        "gym_env, 3 normal bots": gym_run(gym_env(opponents="normal")),
    }
    best = dict.fromkeys(runs, float("inf"))
    for _ in range(REPEATS):
        for name, run in runs.items():
            started = time.process_time()
            steps = run()
            best[name] = min(best[name], (time.process_time() - started) / steps)
    if referee.__file__.endswith(".py"):
        print("The engine is not compiled; the target is for the compiled one.")
    print(f"{'':32}{'us a step':>10}{'times connect_four':>20}   (target: {TARGET})")
    for name, seconds in best.items():
        print(f"{name:32}{seconds * 1e6:10.2f}{best['connect_four, env()'] / seconds:20.1f}")


if __name__ == "__main__":
    main()
