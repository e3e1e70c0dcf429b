import pickle
import re
from pathlib import Path

import pytest

from colosseum import IllegalMove, engine
from colosseum.game.refusals import MESSAGES
from tests.engine.tables import table


def test_every_refusal_of_the_engine_has_words_and_no_words_are_unused():
    source = "".join(path.read_text() for path in Path(engine.__file__).parent.glob("*.py"))
    raised = re.findall(r'(?:RuleError|require)\(\s*"(\w+)"', source)
    chosen = re.findall(r'code = "(\w+)" if .* else "(\w+)"', source)
    assert {*raised, *(code for pair in chosen for code in pair), "unreadable"} == set(MESSAGES)


def test_a_refusal_carries_its_code_and_figures_across_processes():
    with pytest.raises(IllegalMove) as caught:
        table("invest").play("A buy 30")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.figures) == ("coins", {"need": 40, "have": 30})
