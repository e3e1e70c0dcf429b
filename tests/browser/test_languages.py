"""The table in Czech, German and Chinese. A message that fails to format fails these tests."""

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import at_step, sit
from tests.browser.support import PHONE, assert_fits

# Words that spill out of their button, or are cut off by it.
_SPILLED = """() => [...document.querySelectorAll("header button, .bar button")]
    .filter((button) => button.checkVisibility() && !button.closest("[data-spot^=partner]"))
    .flatMap((button) => {
        const box = button.getBoundingClientRect();
        const words = document.createTreeWalker(button, NodeFilter.SHOW_TEXT);
        const spilled = [];
        while (words.nextNode()) {
            if (words.currentNode.parentElement.closest(".visually-hidden")) continue;
            if (!/\\p{L}{2}/u.test(words.currentNode.data)) continue;
            const range = new Range();
            range.selectNode(words.currentNode);
            const { left, right, width } = range.getBoundingClientRect();
            if (width && (left < box.left - 1 || right > box.right + 1))
                spilled.push(words.currentNode.data);
        }
        return spilled;
    })"""

# Cases, plurals and measure words, as the log puts them together.
LOGGED = {
    "cs": ["vyřazuje dekoraci.", "posouvá císaře o 6 polí.", "pro 27 diváků a má nový rekord."],
    "de": [
        "mustert eine Dekoration aus.",
        "den zweiten Konsul 1 Feld weit.",
        "vor 27 Zuschauern auf",
    ],
    "zh": ["弃掉1件装饰品。", "将皇帝移动6格。", "《斯巴达克斯的骑兵》，吸引27名观众"],  # noqa: RUF001
}


@pytest.mark.parametrize("language", LOGGED)
def test_the_table_speaks_the_language_and_fits_a_phone(visitor, server, language):
    page = visitor(PHONE, language)
    for step in ("show", "answer", "invest"):
        sit(page, server, at_step("plain-5", step, from_round=4))
        page.evaluate("document.fonts.ready")
        assert_fits(page)
        assert page.evaluate(_SPILLED) == [], step

    for words in LOGGED[language]:
        expect(page.locator(".table-log")).to_contain_text(words)
