"""None of our words is cut short, on any screen, at any width, in either language."""

import pytest
from playwright.sync_api import expect

from bonsai_widget import Bot
from tests.browser.measures import CLIPPED
from tests.positions import finished, late, reseated, several_goals_due

# A phone in JupyterLab and in full screen, and the least width of each layout.
WIDTHS = [274, 330, 390, 520, 660, 800, 1400]


def against_computers(game):
    """The same game with the longest names that we give ourselves."""
    return reseated(game, [None if seat == game.to_move else Bot("normal") for seat in range(4)])


def among_a_family(game):
    return reseated(game, ["Christopher", "Christine", "Alexandra", "Grandma Li"])


def option(name):
    return f'[data-option="{name}"]'


def action(name):
    return f'[data-action="{name}"]'


def tab(name):
    return f'[data-tab="{name}"]'


#: What to show, and what to click on it. The text is checked at first and after each click.
SCREENS = {
    "set-up": (
        "bonsai.play()",
        [
            *map(option, ("4", "chosen", "solo", "scenario", "emperor")),
            '[data-field="winnable"]',
            action("summary"),
        ],
    ),
    "lessons": ("bonsai.learn('goals')", [action("contents")]),
    "puzzles": ("bonsai.puzzles('win')", [action("all-puzzles")]),
    "editor-players": (
        "bonsai.sandbox('wood 0,1; fruit 3,3')",
        [tab("players"), action("editor-menu")],
    ),
    "editor": (
        lambda: against_computers(late()),
        [
            *map(action, ("menu", "open-editor")),
            *map(tab, ("score", "players", "table")),
            action("play-from-here"),
        ],
    ),
    "question": (
        "bonsai.learn(bonsai.Lesson('Quiz', bonsai.Step('Which?', choices=[1, 2], answer=2,"
        " enlarge='seishi', highlight='score')))",
        ['[data-choice="0"]', action("show-me")],
    ),
    "walk-through": ("bonsai.walkthrough('emperor')", [action("next-note")]),
    "table": (
        lambda: against_computers(late()),
        ["[data-tile]", action("hint"), action("log"), action("enlarge")],
    ),
    "goals": (lambda: against_computers(several_goals_due()), [action("menu")]),
    "emperor": (lambda: late("emperor"), [action("log")]),
    "end": (lambda: against_computers(finished("4-players")), [action("log")]),
    "people's-end": (lambda: finished("4-players"), []),
    "family": (lambda: among_a_family(late()), [action("log")]),
    "family's-end": (lambda: among_a_family(finished("4-players")), []),
    "summer's-end": (lambda: finished("summer"), [action("review")]),
}


def clipped(board):
    found = []
    for tag in ("zh-Hans", "en"):
        board.action("language").dispatch_event("click")  # also behind a dialog
        expect(board.root).to_have_attribute("lang", tag)
        found += board.root.evaluate(CLIPPED, WIDTHS)
    return found


@pytest.fixture
def still_lab(lab):
    lab.page.emulate_media(reduced_motion="reduce")
    yield lab
    lab.page.emulate_media(reduced_motion="no-preference")


@pytest.mark.parametrize("screen", SCREENS)
def test_no_text_is_clipped(still_lab, screen):
    source, clicks = SCREENS[screen]
    board = still_lab.show(source) if isinstance(source, str) else still_lab.show_game(source())
    found = clipped(board)
    for selector in clicks:
        board.find(selector).first.click()
        still_lab.wait_for_replies()
        found += clipped(board)
    assert not found, "\n".join(dict.fromkeys(found))


@pytest.mark.thorough
def test_no_text_is_clipped_in_the_analysis_or_the_review(still_lab):
    board = still_lab.show_game(finished("summer"))
    board.action("log").click()
    board.find(".bz-slider input").fill("0")
    board.wait_for_ply(0)
    board.action("menu").click()
    board.action("analysis").click()
    board.find("[data-valued]").first.wait_for()
    found = clipped(board)
    board.action("present").click()
    board.action("review").click()
    board.action("costliest").wait_for(timeout=90_000)
    found += clipped(board)
    board.action("costliest").click()
    board.action("reveal").wait_for()
    found += clipped(board)
    board.action("reveal").click()
    board.find(".bz-comparison").wait_for()
    assert found + clipped(board) == []


def test_no_text_is_clipped_in_the_list_of_games(still_lab):
    for game in (against_computers(finished("4-players")), late("emperor"), finished("summer")):
        still_lab.show_game(game).wait_for_ply(game.ply)
    board = still_lab.show("bonsai.play()")
    expect(board.find(".bz-my-games li")).to_have_count(3)
    board.action("forget").first.click()
    assert clipped(board) == []


@pytest.mark.parametrize(
    ("style", "fault"),
    [
        ("width: 3em; overflow: hidden; white-space: nowrap", "cut"),
        ("height: 1em; width: 7em; overflow: hidden", "cut"),
        ("width: 2em", "broken"),
    ],
)
def test_the_check_notices_clipped_text(lab, style, fault):
    board = lab.show("bonsai.play(seed=1)")
    board.find(".bz-prompt > p").evaluate("(p, style) => p.style = style", f"flex: none; {style}")
    assert any(one.startswith(f"{fault}: Take") for one in board.root.evaluate(CLIPPED, [980]))
