"""The site leaves the standalone page's files out of its start, and fetches them when asked."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.thorough


def test_the_menu_downloads_a_replay_page_that_works_offline(visitor, browser, tmp_path):
    board = visitor.open()
    board.page.evaluate("location.hash = 'walkthrough/autumn'")
    board.action("menu").click()
    page = board.download("download-replay").rename(tmp_path / "game.html")
    with browser.new_context(offline=True) as context:
        opened = context.new_page()
        opened.goto(page.as_uri())
        opened.locator('[data-action="next-note"]').click()
        expect(opened.locator(".bz-advice")).to_be_visible()
