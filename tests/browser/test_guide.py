"""The guided first game."""

from playwright.sync_api import expect

from colosseum import bots
from tests.browser.player import Player
from tests.browser.support import PHONE, ask, assert_accessible, assert_fits, button, link, table_id

ADVICE = {"invest": "A expand 10", "open": "A open 2 8", "ticket": "A ticket"}


def guide_of(page):
    return page.get_by_role("region", name="Your guide")


def read_on(page):
    """Goes through all that there is to read at this decision, and gives the lessons seen."""
    guide, lessons = guide_of(page), []
    while True:
        lessons.append(guide.get_attribute("data-lesson"))
        if not guide.get_attribute("data-reading"):
            return lessons
        guide.locator(".guide-buttons button").last.click()


def test_the_guide_teaches_each_phase_once_on_the_way_through_a_game(server, page):
    page.goto("/")
    link(page, "Learn to play").click()
    table = table_id(page)
    player, bot = Player(page, server, table), bots.create("normal", seed=1)
    taught = {}
    while game := player.wait():
        *read, doing = read_on(page)
        if doing == "open":
            expect(page.locator('[data-pointed][data-spot="market-2"]')).to_be_visible()
        for lesson in {*read, doing} - {None}:
            assert lesson not in taught
            taught[lesson] = game.position()["round"]
        move = ADVICE.get(doing) or str(bot.choose(game))
        if game.position()["round"] == 1:
            player.play(move, game)
        else:
            # Clicking through one round shows that the guide is not in the way, and is slow.
            ask(page, "POST", f"/api/tables/{table}/moves", move=move, version=len(game.moves))
            page.locator(f'.table:not([data-shown="{len(game.moves)}"])').wait_for()

    first = ["goal", "record-quiz", "invest", "open", "auction-quiz", "trade", "roll", "show"]
    later = {"ceremony": 2, "plan": 2, "done": 3, "finale": 5}
    assert taught.items() >= (dict.fromkeys(first, 1) | later).items()
    assert {"bid", "move", "wear"} <= taught.keys()
    expect(guide_of(page)).to_have_count(0)

    page.goto("/learn")
    assert table_id(page) != table
    expect(guide_of(page)).to_contain_text("Welcome to Rome!")


def test_a_wrong_answer_is_explained_and_the_keyboard_keeps_its_place(visitor):
    page = visitor(size=PHONE, dark=True)
    page.goto("/learn")
    guide = guide_of(page)
    expect(guide).to_contain_text("Only your best single show counts")
    for heading in ("So who would win?", "Not quite. Shows are never added up", "This is you."):
        expect(guide.locator(".guide-words")).to_be_focused()
        page.keyboard.press("Tab")
        page.keyboard.press("Enter")
        expect(guide).to_contain_text(heading)
    expect(page.locator('[data-pointed][data-guide="hand"]')).to_be_in_viewport()
    assert_fits(page)
    assert_accessible(page)


def test_the_guide_can_be_skipped_resumed_and_started_again(page):
    page.goto("/learn")
    table = table_id(page)
    button(page, "Next").click()
    page.reload()
    expect(guide_of(page)).to_contain_text("So who would win?")

    button(page, "Skip the guide").click()
    expect(guide_of(page)).to_have_count(0)
    expect(button(page, "Pass")).to_be_visible()
    button(page, "Bring back the guide").click()
    button(page, "Skip the guide").click()

    page.goto("/learn")
    link(page, "Continue the guided game").click()
    assert table_id(page) == table
    expect(guide_of(page)).to_contain_text("So who would win?")

    page.goto("/learn")
    button(page, "Start again").click()
    assert table_id(page) != table
    expect(guide_of(page)).to_contain_text("Welcome to Rome!")

    page.goto(f"/t/{table}")
    expect(button(page, "Pass")).to_be_visible()
    expect(guide_of(page)).to_have_count(0)


def test_a_guided_game_that_was_deleted_starts_afresh(page, tolerate):
    tolerate("404")
    page.goto("/learn")
    table = table_id(page)
    page.goto("/")
    assert page.request.delete(f"/api/tables/{table}").ok
    link(page, "Learn to play").click()
    assert table_id(page) != table
