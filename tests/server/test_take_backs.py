from tests.server.support import ok, refusal


def vote(table, seat, agree):
    return table.players[seat].post(f"{table}/vote", json={"agree": agree})


def test_alone_against_bots_any_move_comes_back_across_draws_and_the_end(any_site):
    livia = any_site.person()
    table = any_site.table([None, "easy", "easy"], by=livia)
    start = table.view()
    end = table.finish()
    assert ok(livia.get("/api/profile"))["games"] == 1
    back = ok(table.take_back("A", to=start["length"]))
    assert back["position"] == start["position"]
    assert back["version"] == end["version"] + 1
    assert len(table.moves()) == start["length"]
    assert ok(livia.get("/api/profile"))["games"] == 0


def test_a_take_back_passes_over_forced_moves_to_the_last_decision(site):
    table = site.table([None, "random", "random"])
    table.order("A", forced=True)
    start = table.view()
    table.play("A loge")
    assert table.await_turn()["take_backs"] == [{"seat": "A", "to": start["length"], "vote": False}]
    assert ok(table.take_back("A"))["position"] == start["position"]


def test_only_ones_own_move_and_at_the_present_version(site):
    table = site.table([None, "random", "random"])
    assert refusal(table.take_back("A")) == (409, "no_take_back")
    table.play("A ticket")
    assert refusal(table.take_back("A", to=0)) == (409, "no_take_back")
    assert refusal(table.take_back("A", to=500)) == (409, "no_take_back")
    assert refusal(table.take_back("A", version=1)) == (409, "stale_version")
    body = {"seat": "B", "version": table.view()["version"]}
    assert refusal(table.players["A"].post(f"{table}/take-back", json=body))[0] == 403


def test_with_others_a_move_comes_back_freely_until_somebody_acts(site):
    table = site.table()
    start = table.view()
    table.play("A ticket", "A pass")
    ok(table.take_back("A"))
    assert ok(table.take_back("A"))["position"] == start["position"]


def test_after_that_all_the_people_must_agree(any_site):
    table = any_site.table()
    start = table.view()
    moved = table.play("A pass", "B ticket")
    assert {"seat": "A", "to": start["length"], "vote": True} in moved["take_backs"]
    assert ok(table.take_back("A")) == moved
    assert ok(vote(table, "A", True))["vote"]["waiting"] == ["B", "C"]
    assert ok(vote(table, "B", True))["vote"]["waiting"] == ["C"]
    assert refusal(any_site.person().post(f"{table}/vote", json={"agree": True}))[0] == 403
    assert table.view() == moved
    assert ok(vote(table, "C", True))["vote"] is None
    assert table.view()["position"] == start["position"]


def test_a_refusal_or_a_further_move_ends_the_vote(site):
    table = site.table()
    table.play("A pass", "B ticket")
    ok(table.take_back("A"))
    assert ok(vote(table, "C", False))["vote"] is None
    ok(table.take_back("A"))
    table.play("B pass")
    assert refusal(vote(table, "B", True)) == (409, "no_vote")
    assert table.moves()[-3:] == ["A pass", "B ticket", "B pass"]


def test_with_others_nothing_comes_back_across_a_draw(site):
    table = site.table()
    view = table.play("A pass", "B pass", "C pass", "A open 1 8", "B pass", "C pass")
    assert table.moves()[-1].startswith("* market")
    assert view["take_backs"] == []
    for seat in "ABC":
        answer = table.take_back(seat)
        assert refusal(answer) == (409, "no_take_back")
        assert "draw" in answer.json()["message"]


def test_people_at_one_screen_need_no_vote(site):
    table = site.table(by=site.person())
    start = table.view()
    table.play("A pass", "B ticket")
    assert ok(table.take_back("A"))["position"] == start["position"]
