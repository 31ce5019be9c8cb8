"""A teacher's link on the plain page."""

import re

from playwright.sync_api import expect

from tests.site.visitor import PHONE


def test_a_link_asks_for_a_name_once_and_a_deal_can_be_shared_so(visit):
    board = visit("#play?level=seito&seed=7&name=ask", **PHONE)
    board.wait_for("join")
    board.page.reload()
    board.find('[data-field="name"]').fill("Mei")
    board.page.keyboard.press("Enter")
    board.wait_for_ply(0)
    board.page.reload()
    board.wait_for_ply(0)
    assert (board.game.seed, board.game.seats[0].name) == (7, "Mei")

    board.action("menu").click()
    board.action("share").click()
    board.find('[data-option="link-deal"]').click()
    board.find('[data-field="ask-name"]').check()
    expect(board.find(".bz-share input[readonly]")).to_have_value(re.compile("seed=7.*&name=ask$"))
