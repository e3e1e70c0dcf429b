"""Trains MaskablePPO against random bots, plots the curve, and seats the result.

pip install ".[research]" sb3-contrib    # with PyTorch, whose CPU build is enough
python examples/ppo.py                   # writes ppo/model.zip and ppo/curve.png
colosseum tournament --bots examples/ppo.py:Trained,random,random,random --games 200
colosseum serve --bot examples/ppo.py:Trained
"""

import argparse
from functools import cache
from pathlib import Path

import numpy as np

from colosseum.envs import encoding, gym_env

FOLDER = Path("ppo")
GAMES_AT_ONCE = 32
WINDOW = 200


def make_env():
    # The record grows with each better show, which teaches far sooner than one win at the end.
    return gym_env(players=4, opponents="random", reward="record")


def train(steps, seed):
    """Returns the model, and the step, win and record of each game that it played."""
    import torch
    from sb3_contrib import MaskablePPO
    from stable_baselines3.common.env_util import make_vec_env
    from stable_baselines3.common.vec_env import VecNormalize

    torch.set_num_threads(1)
    torch.distributions.Distribution.set_default_validate_args(False)
    envs = VecNormalize(make_vec_env(make_env, GAMES_AT_ONCE, seed), norm_obs=False)
    model = MaskablePPO(
        "MlpPolicy", envs, learning_rate=1e-3, n_steps=128, batch_size=512, n_epochs=4, seed=seed
    )
    games = []

    def note(scope, _):
        for info in scope["infos"]:
            if "win" in info:
                games.append((model.num_timesteps, info["win"], info["record"]))
                if len(games) % 500 == 0:
                    _, wins, record = np.mean(games[-500:], axis=0)
                    print(f"{model.num_timesteps:9,} steps: wins {wins:.0%}, record {record:.1f}")
        return True

    return model.learn(steps, note), games


def plot(games, path):
    from matplotlib.figure import Figure

    window = min(WINDOW, len(games))
    steps, wins, records = (
        np.convolve(column, np.ones(window) / window, "valid") for column in np.transpose(games)
    )
    figure = Figure(figsize=(8, 3), layout="constrained")
    figure.suptitle(f"MaskablePPO against three random bots, mean of {window} games")
    left, right = figure.subplots(1, 2)
    left.plot(steps / 1000, 100 * wins, color="#8c2332")
    left.axhline(25, color="0.5", linestyle=":")
    left.set(xlabel="Thousands of steps", ylabel="Games won, %", ylim=(0, 102))
    right.plot(steps / 1000, records, color="#8c2332")
    right.set(xlabel="Thousands of steps", ylabel="Record", ylim=(0, None))
    figure.savefig(path)


@cache
def trained_model():
    path = FOLDER / "model.zip"
    if not path.exists():
        raise FileNotFoundError(f"{path} is missing: run examples/ppo.py in this folder first")
    import torch
    from sb3_contrib import MaskablePPO

    torch.set_num_threads(1)
    return MaskablePPO.load(path, device="cpu")


class Trained:
    """The trained policy as a bot."""

    def __init__(self, model=None):
        self.model = model or trained_model()

    def choose(self, game):
        return encoding.choose(game, self.act)

    def act(self, observation, mask):
        return int(self.model.predict(observation, action_masks=mask, deterministic=True)[0])


def main():
    parser = argparse.ArgumentParser(description="Trains MaskablePPO against random bots.")
    parser.add_argument("--steps", type=int, default=300_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    try:
        model, games = train(options.steps, options.seed)
    except ModuleNotFoundError as error:
        raise SystemExit(f"{error}: pip install sb3-contrib") from None
    FOLDER.mkdir(exist_ok=True)
    model.save(FOLDER / "model.zip")
    if games:
        plot(games, FOLDER / "curve.png")
    print(f"Saved in {FOLDER}. Seat it with --bots examples/ppo.py:Trained")


if __name__ == "__main__":
    main()
