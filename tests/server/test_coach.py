import json

from colosseum import Game, coach
from colosseum.server import limits
from tests.coach.games import haggled
from tests.server.support import at_step, ok, refusal

RATED = (403, "rated_game")


def game_at(table):
    return Game.from_record(ok(table.anybody.get(f"{table}/record")))


def test_the_seat_to_act_gets_the_coachs_hint_and_nobody_else(site):
    table = site.table()
    assert ok(table.players["A"].get(f"{table}/hint")) == coach.hint(game_at(table))
    assert refusal(table.players["B"].get(f"{table}/hint")) == (403, "not_your_seat")
    assert refusal(table.anybody.get(f"{table}/hint")) == (401, "no_key")
    assert refusal(table.players["A"].get(f"{table}/hint?version=1")) == (409, "stale_version")


def test_an_offer_is_valued_and_not_played(site):
    table = site.table(record=at_step("offer"))
    game = game_at(table)
    move = f"A offer B nothing for {next(iter(game.position()['players'][1]['tokens']))}"

    def ask(move):
        return table.players["A"].post(f"{table}/offer-value", json={"move": move})

    assert ok(ask(move)) == coach.value_offer(game, move)
    assert table.moves() == list(game.moves)
    assert ask("A offer B 99 for cage").json()["refusal"]["code"] == "coins"
    assert {refusal(ask(line)) for line in ("A pass", "nonsense")} == {(422, "illegal_move")}


def test_a_review_follows_the_game(site):
    table = site.table()
    for _ in range(2):
        assert ok(table.anybody.get(f"{table}/review")) == coach.review(game_at(table))
        table.play(table.view()["legal"][0])


def test_the_coach_is_off_for_a_rated_game_and_its_copies_until_it_is_over(any_site):
    host = any_site.person()
    table = any_site.room(host)
    assert refusal(host.get(f"{table}/hint")) == refusal(host.get(f"{table}/review"))
    ok(host.post(f"{table}/start", json={"bot": "random"}))
    assert refusal(host.get(f"{table}/hint")) == RATED
    assert refusal(host.post(f"{table}/offer-value", json={"move": "A accept"})) == RATED
    assert refusal(table.anybody.get(f"{table}/review")) == RATED

    record = game_at(table).record() | {"players": ["X", "Y", "Z"]}
    copy = {"seats": [{"name": "X", "bot": "easy"}, {"name": "Y"}, {"name": "Z"}], "record": record}
    replay = ok(host.post("/api/replays", content=json.dumps(record)))["id"]
    assert refusal(host.post("/api/tables", json=copy)) == RATED
    assert refusal(host.get(f"/api/tables/{replay}/review")) == RATED
    other = any_site.table(record=at_step("open"))
    assert ok(other.players["A"].get(f"{other}/hint"))["move"].startswith("A ")

    table.finish()
    assert ok(host.get(f"{table}/review"))["over"]
    assert refusal(host.get(f"{table}/hint")) == (409, "game_over")
    assert not ok(host.get(f"/api/tables/{replay}/review"))["over"]
    ok(host.post("/api/tables", json=copy))


def test_limits_of_size_rate_and_backlog(site, monkeypatch):
    replay = ok(site.visitor().post("/api/replays", content=json.dumps(haggled().record())))["id"]
    visitor = site.visitor(x_forwarded_for="203.0.113.77")
    answers = [refusal(visitor.get(f"/api/tables/{replay}/review")) for _ in range(40)]
    assert answers[: limits.REVIEWS.burst] == [(413, "too_large")] * limits.REVIEWS.burst
    assert (429, "too_fast") in answers

    table = site.table()
    monkeypatch.setattr(limits, "COACH_BACKLOG", 0)
    assert refusal(table.players["A"].get(f"{table}/hint")) == (503, "busy")
    assert refusal(table.anybody.get(f"{table}/review")) == (503, "busy")
