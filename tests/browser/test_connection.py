"""No move is lost or doubled, whatever happens between the page and the server."""

import pytest
from playwright.sync_api import expect

from tests.browser.friends import move, moves_of, passing
from tests.browser.support import ask, open_table

OUTAGE = "ERR_|WebSocket"
# Nothing is played for these, so the record holds exactly what was clicked.
ONE_SCREEN = [{"name": name} for name in ("Ada", "Bo", "Cy")]


@pytest.fixture
def table(page):
    table = open_table(page, ONE_SCREEN)
    expect_turn(page, "A")
    return table


def expect_turn(page, seat):
    expect(page.locator("[data-guide=prompt][data-step]")).to_have_attribute("data-seat", seat)


def test_a_double_click_acts_once_even_if_the_server_answers_in_between(page, server, table):
    passing(page).hover()
    page.mouse.down()
    page.mouse.up()
    expect_turn(page, "B")
    passing(page).hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)

    page.reload()
    expect_turn(page, "B")
    assert moves_of(server, table) == ["A pass"]


def test_a_move_whose_answer_is_lost_is_sent_again_and_played_once(page, server, table, tolerate):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    tolerate(OUTAGE)
    page.route("**/moves", lose_the_answer, times=1)
    with page.expect_response("**/moves") as retry:
        passing(page).click()

    assert retry.value.ok
    expect_turn(page, "B")
    assert moves_of(server, table) == ["A pass"]


def test_a_move_whose_news_is_lost_is_shown_all_the_same(page, server):
    upstreams = []
    page.route_web_socket("**/live?*", lambda socket: upstreams.append(socket.connect_to_server()))
    table = open_table(page, ONE_SCREEN)
    expect_turn(page, "A")

    upstreams[-1].on_message(lambda _: None)
    passing(page).click()
    expect_turn(page, "B")
    assert len(upstreams) == 1
    assert moves_of(server, table) == ["A pass"]


def test_a_move_made_offline_is_sent_when_the_connection_returns(page, server, table, tolerate):
    tolerate(OUTAGE)
    page.context.set_offline(True)
    passing(page).click()
    expect(page.get_by_text("No connection")).to_be_visible()
    assert moves_of(server, table) == []

    page.context.set_offline(False)
    expect_turn(page, "B")
    expect(page.get_by_text("No connection")).to_be_hidden()
    assert moves_of(server, table) == ["A pass"]


def test_a_page_that_missed_a_take_back_shows_the_log_as_it_now_is(page, table, tolerate):
    tolerate(OUTAGE)
    log = page.locator(".table-log")
    move(page, table, "A loge")
    expect(log).to_contain_text("loge")

    page.context.set_offline(True)
    expect(page.get_by_text("No connection")).to_be_visible()
    version = ask(page, "GET", f"/api/tables/{table}")["version"]
    ask(page, "POST", f"/api/tables/{table}/take-back", seat="A", version=version)
    move(page, table, "A ticket")
    page.context.set_offline(False)

    expect(log).to_contain_text("season ticket")
    expect(log).not_to_contain_text("loge")


def test_a_second_tab_follows_and_can_play_on(page, server, table):
    tab = page.context.new_page()
    tab.goto(page.url)
    passing(page).click()
    expect_turn(tab, "B")
    passing(tab).click()
    expect_turn(page, "C")
    assert moves_of(server, table) == ["A pass", "B pass"]


def test_a_socket_that_has_gone_silent_is_replaced(page, tolerate):
    """As after a phone's sleep: it looks open, and nothing comes."""
    tolerate(OUTAGE)
    upstreams = []
    page.clock.install()
    page.route_web_socket("**/live?*", lambda socket: upstreams.append(socket.connect_to_server()))
    table = open_table(page, ONE_SCREEN)
    expect_turn(page, "A")

    upstreams[-1].on_message(lambda _: None)
    move(page, table, "A pass")
    for _ in range(3):  # To the ping, past its time limit, and to the next attempt.
        page.clock.fast_forward("00:21")
    expect_turn(page, "B")


def test_the_page_outlives_a_restart_of_the_server(page, server, table, tolerate):
    tolerate(OUTAGE)
    server.stop()
    try:
        passing(page).click()
        expect(page.get_by_text("No connection")).to_be_visible()
    finally:
        server.start()

    expect_turn(page, "B")
    assert moves_of(server, table) == ["A pass"]
