from librt.vecs import vec
from mypy_extensions import i64

from colosseum.engine.components import KIND_NAMES
from tests.engine.tables import due, play, refusal, table

TWO_SOLD = "A open 2 8; B bid 9; C pass; A pass; A open 1 8; C pass"


def with_bag(green, orange):
    piles = {}
    for name, tokens in (("green", green.split()), ("orange", orange.split())):
        piles[name] = vec[i64]([tokens.count(kind) for kind in KIND_NAMES])
        piles[f"{name}_left"] = len(tokens)
    return play(table("open", **piles), TWO_SOLD)


def test_the_last_green_token_is_drawn_before_any_orange_one():
    game = with_bag("lion", "horse horse horse joker")
    assert "leaves a green lion" in refusal(game, "* market 1 horse horse horse")
    assert "the bag has 1" in refusal(game, "* market 1 lion joker joker")
    game.play("* market 1 lion horse joker")
    assert game.position()["bag"] == {"green": {}, "orange": {"horse": 2}}


def test_markets_are_filled_in_order_with_what_is_left():
    game = play(with_bag("", "horse ship"), "* market 1 horse ship")
    assert game.position()["markets"][:2] == [["horse", "ship"], []]
    assert due(game) == "C open"
