"""Layout, theme, motion and language."""

import pytest
from playwright.sync_api import expect

from tests.browser.lab import Lab
from tests.browser.measures import CLIPPED, MISFITS
from tests.positions import finished, first, late, offers, reseated, several_goals_due

MOMENTS = {
    "four-late": late,
    "four-goal": lambda: first(offers("claim"), "4-players"),
    "four-goals": several_goals_due,
    "four-end": lambda: finished("4-players"),
    "emperor-late": lambda: late("emperor"),
    "emperor-end": lambda: finished("emperor"),
    "summer": lambda: late("summer"),
    "summer-end": lambda: finished("summer"),
}


@pytest.mark.parametrize("moment", MOMENTS)
def test_the_table_fits_a_laptop_with_the_side_bar_open_in_both_languages(lab, moment):
    board = lab.show_game(MOMENTS[moment]())
    expect(lab.page.locator("#filebrowser")).to_be_visible()
    for tag in ("zh-Hans", "en"):
        board.action("language").click()
        expect(board.root).to_have_attribute("lang", tag)
        expect(board.root).to_be_in_viewport(ratio=1)
        assert board.at_rest().evaluate(MISFITS) == []


def test_each_form_of_the_set_up_fits_a_laptop(lab):
    board = lab.show("bonsai.play()")
    for option in ("4", "solo", "chosen", "scenario", "summer", "emperor"):
        board.find(f'[data-option="{option}"]').click()
        assert board.at_rest().evaluate(MISFITS) == [], option
    expect(board.action("walkthrough")).to_be_in_viewport(ratio=1)


def test_the_own_tree_is_the_largest_thing(lab):
    board = lab.show_game(late())

    def area(selector):
        box = board.find(selector).first.bounding_box()
        return box["width"] * box["height"]

    others = map(area, (".bz-market", ".bz-goals", ".bz-rivals"))
    assert area(".bz-tree-view:not([data-away])") > 2 * max(others)


def test_a_tree_that_hangs_under_its_pot_is_scaled_to_fit(lab):
    way = "0,1 -1,1 -2,1 -3,1 -3,0 -2,-1 -1,-2 0,-3 1,-4 2,-5 3,-5 0,2 0,3 0,4 0,5 0,6 0,7 0,8"
    board = lab.show(f"bonsai.sandbox({'; '.join(f'wood {cell}' for cell in way.split())!r})")
    room = board.find(".bz-tree-view").bounding_box()
    for cell in ((3, -6), (0, 9)):
        assert room["y"] < board.point_of(cell)[1] < room["y"] + room["height"]


def test_full_screen(lab):
    board = lab.show("bonsai.play(seed=1)")
    board.action("fullscreen").click()
    lab.page.wait_for_function("document.fullscreenElement?.clientWidth === innerWidth")
    board.play("cultivate")
    assert board.at_rest().evaluate(MISFITS) == []
    board.action("fullscreen").click()
    lab.page.wait_for_function("!document.fullscreenElement")


def test_a_refused_full_screen_covers_the_page_until_escape(lab):
    board = lab.show("bonsai.play(seed=1)")
    board.root.evaluate("(root) => { root.requestFullscreen = () => Promise.reject(TypeError()) }")
    board.action("fullscreen").click()
    expect(board.action("fullscreen")).to_have_accessible_name("Leave full screen")
    assert board.root.bounding_box() == {"x": 0, "y": 0, **lab.page.viewport_size}
    lab.page.keyboard.press("Escape")
    expect(board.action("fullscreen")).to_have_accessible_name("Full screen")


def test_in_a_window_far_taller_than_the_screen_the_board_fits_the_screen(browser, server):
    sizes = {"viewport": {"width": 1366, "height": 5000}, "screen": {"width": 1366, "height": 900}}
    tall = Lab(browser, server, **sizes)
    assert 520 < tall.show("bonsai.play(seed=1)").root.bounding_box()["height"] < 700
    tall.close()


def test_it_follows_the_hosts_theme(lab):
    frame = lab.show("bonsai.play(seed=1)").find(".bz-frame")
    expect(frame).to_have_css("background-color", "rgb(246, 241, 228)")
    lab.set_theme(dark=True)
    try:
        expect(frame).to_have_css("background-color", "rgb(35, 39, 43)")
    finally:
        lab.set_theme(dark=False)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_slide_tiles_grow_and_the_pad_counts_up_unless_motion_is_unwanted(lab, motion):
    lab.page.emulate_media(reduced_motion=motion)
    try:
        board = lab.show("bonsai.play(level='seito', seed=1)")
        board.root.evaluate(
            """(root) => {
                window.moved = new Set();
                new MutationObserver(() => {
                    for (const {effect} of root.getAnimations({subtree: true}))
                        moved.add(effect.target.classList.item(effect.target.classList.length - 1));
                    if (root.querySelector(".bz-score-pad[aria-busy=true]"))
                        moved.add("bz-score-pad");
                }).observe(root, {subtree: true, childList: true, attributes: true});
            }"""
        )
        board.play("cultivate", "place wood 0,1", "done")
        lab.run(f"board.game = bonsai.Game.from_json({finished().to_json()!r})")
        expect(board.find(".bz-score-pad")).to_have_attribute("aria-busy", "false")
        moved = set(lab.page.evaluate("[...moved]"))
    finally:
        lab.page.emulate_media(reduced_motion="no-preference")
    if motion == "reduce":
        assert moved == set()
    else:
        assert moved >= {"bz-sprite-card", "bz-grows", "bz-score-pad"}


@pytest.mark.parametrize("name", ["<img src=x onerror=window.hacked=1>", "W" * 200, "{n}{name}"])
def test_any_name_stays_text_and_breaks_no_layout(lab, name):
    for game in (late(), finished("4-players")):
        board = lab.show_game(reseated(game, [name] * 4))
        expect(board.find(".bz-score .bz-name")).to_have_text(name)
        assert board.at_rest().evaluate(MISFITS) == []
        assert board.find(".bz-tree-view:not([data-away])").bounding_box()["height"] > 250
        assert board.find("img").count() == 0
    faults = board.find(".bz-score-pad").evaluate(CLIPPED, [380])
    assert [fault for fault in faults if fault.startswith("broken")] == []


def test_nothing_is_fetched(lab):
    lab.show("bonsai.play()")
    asked = []

    def note(request):
        asked.append(request.url)

    lab.page.on("request", note)
    board = lab.show_game(late())
    board.action("summary").click()
    lab.page.remove_listener("request", note)
    jupyters = ("api", "lab/api", "static/favicons")
    own = ("blob:", *(f"{lab.server.address}/{path}/" for path in jupyters))
    assert [url for url in asked if not url.startswith(own)] == []
