import re

from fluent.syntax import ast

from colosseum import Game
from colosseum.coach.hints import speaker_for
from colosseum.coach.words import MESSAGES, point
from tests.page.test_messages import nodes, patterns


def test_the_page_has_the_same_codes_with_the_same_figures():
    page = {
        name.removeprefix("coach-say-"): {it.id.name for it in nodes(text, ast.VariableReference)}
        for name, text in patterns("en").items()
        if name.startswith("coach-say-")
    }
    assert page == {code: set(re.findall(r"\{(\w+)", text)) for code, text in MESSAGES.items()}


def test_figures_become_names_lists_and_plurals():
    say = speaker_for(Game.new(["Livia", "{Brutus}", "Gaius"], seed=1)).say
    gives = {"tokens": {"torch": 2, "action": 1}, "coins": 1}
    offer = point("offer", seat="B", gives=gives, asks={"tokens": {}, "coins": 0})
    assert say(offer)["message"] == (
        "Offer {Brutus} 2 torches, an action token and 1 coin for nothing."
    )
    assert say(point("worth_both", seat="C", mine=1.5, theirs=0.0))["message"] == (
        "That changes your expected record by +1.5, and Gaius's by 0."
    )
