import json
import random

import numpy as np
import pytest
from librt.vecs import vec

from colosseum.bots.training.__main__ import main, practise
from colosseum.bots.training.fitting import Model
from colosseum.bots.valuing.network import Network
from colosseum.bots.valuing.stages import FINISHED, PER_ROUND


@pytest.fixture(scope="module")
def careers():
    return practise(Network(Model(1).exported()), 60, random.Random(1))


def values(network, careers):
    """By the network that plays, for each stage that was noted."""
    return [
        (career, stage, inputs[0] + network.correction(int(stage), vec[float](inputs.tolist())))
        for career, stage in zip(*np.nonzero(careers.noted), strict=True)
        for inputs in [careers.inputs[career, stage]]
    ]


def test_learners_note_nearly_every_stage(careers):
    assert careers.noted[:, :FINISHED].mean() > 0.95


def test_fitting_foretells_records_better_than_the_planner(careers):
    def error(model):
        found = values(Network(model.exported()), careers)
        return np.mean([(value - careers.records[career]) ** 2 for career, _, value in found])

    model = Model(1)
    before = error(model)
    model.fit(careers, 60)
    assert error(model) < 0.5 * before


def test_the_network_that_plays_agrees_with_the_one_that_is_fitted(careers):
    model = Model(2)
    model.fit(careers, 10)
    for career, stage, value in values(Network(model.exported()), careers)[::37]:
        part = model.rounds[stage // PER_ROUND]
        inputs = careers.inputs[career, stage]
        scaled = np.tile((inputs - part.mean) / part.spread, (PER_ROUND, 1, 1))
        fitted = inputs[0] + part.forward(scaled)[0][stage % PER_ROUND, 0]
        assert value == pytest.approx(fitted, abs=0.05)


def test_the_command_writes_the_same_weights_for_the_same_seed(tmp_path):
    files = [tmp_path / "one.json", tmp_path / "other.json"]
    for file in files:
        main([str(file), "--generations", "2", "--careers", "8"])
    assert files[0].read_text() == files[1].read_text()
    assert any(any(head["outputs"]) for head in json.loads(files[0].read_text())["stages"])
