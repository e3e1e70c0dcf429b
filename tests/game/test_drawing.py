import json
from pathlib import Path
from xml.etree import ElementTree

from rich.console import Console

from colosseum import Game

RECORD = json.loads((Path(__file__).parents[1] / "reference/plain-5.json").read_text())


def drawings(game):
    """As text, and the words of its HTML, which must be well formed."""
    texts = ElementTree.fromstring(game._repr_html_()).itertext()
    return str(game), " ".join(word for text in texts for word in text.split())


def test_every_position_of_a_game_is_drawn_within_80_columns():
    game = Game.from_record({**RECORD, "moves": []})
    for move in RECORD["moves"]:
        game.play(move)
        text, words = drawings(game)
        assert text.isascii()
        assert max(map(len, text.splitlines())) <= 80
        for player in game.position()["players"]:
            assert f"record {player['record']}, {player['coins']} coin" in words
    assert text.startswith(f"Game over: {game.position()['winners'][0]} wins")


def test_the_track_has_arenas_resting_squares_and_nobles():
    assert str(Game.new(3, seed=1)).splitlines()[2:4] == [
        "E           s           c             s             c       s",
        "o . . . . . o . A A . . o . . . . . . o . B B . . . o . . . o . C C . .",
    ]


def test_an_auction_and_an_offer_are_shown():
    game = Game.new(3, seed=1)
    for move in ("A pass", "B pass", "C pass", "A open 2 9", "B pass"):
        game.play(move)
    assert all("A bids 9 for market 2, A C are in" in drawing for drawing in drawings(game))
    for move in ("C pass", "B pass", "C pass"):
        game.play(move)
    kind = next(iter(game.position()["players"][1]["tokens"]))
    game.play(f"A offer B 3 for {kind}")
    assert f"A offers   3 coins\nfor B's    1 {kind}" in str(game)


def test_names_stay_text():
    game = Game.new(["<img src=x>", "[bold]\x1b[2J", "Zoë & co"], seed=1)
    console = Console(force_terminal=True, color_system="standard", no_color=False)
    with console.capture() as shown:
        console.print(game)
    for drawing in (*drawings(game), shown.get()):
        assert all(name in drawing for name in ("<img src=x>", "[bold]\\x1b[2J", "Zoë & co"))
    assert "\x1b[1;32mA " in shown.get()
