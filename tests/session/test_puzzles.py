"""The puzzles' screen."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.locales import LANGUAGES, Text
from bonsai_widget.study.puzzles.puzzle import Theme, shipped
from tests.positions import late
from tests.session.page import BoardPage, Page

PUZZLES = list(shipped().values())


def opened(puzzle):
    page = Page()
    page.send("go", to="puzzles")
    page.send("open-puzzle", id=puzzle.id, theme=None)
    return page


def first(theme, grade=None):
    return next(p for p in PUZZLES if p.theme == theme and grade in (None, p.grade))


def test_every_solution_is_on_offer_and_passes():
    page = opened(PUZZLES[0])
    for puzzle in PUZZLES:
        page.send("open-puzzle", id=puzzle.id, theme=None)
        view = page.view
        if puzzle.theme != "win":
            assert all(str(view["tally"][1]) in aim for aim in view["aim"].values())
        assert ("market" in view["show"]) == (view["table"]["phase"] == "action")
        for move in puzzle.solution:
            assert move in page.offered()
            page.play(move)
        page.wait()
        view = page.view
        assert view["solved"], puzzle.id
        assert puzzle.theme == "win" or view["tally"][0] == view["tally"][1]


@pytest.mark.parametrize("theme", Theme)
def test_each_theme_has_a_name(theme):
    assert all(theme.label.say(one) and Text(f"moral.{theme}").say(one) for one in LANGUAGES)


def test_a_miss_is_explained_and_can_be_undone_or_tried_again():
    puzzle = first("fruit")
    page = opened(puzzle)
    need = page.view["tally"][1]
    page.play("done")
    page.wait()
    view = page.view
    assert not view["solved"]
    assert view["verdict"]["text"]["en"].startswith(
        f"That scores 0, and {need} is possible. You pressed Done too soon."
    )
    assert "Try again" in page.click("cultivate")["refusal"]["en"]
    page.send("undo")
    assert (page.view["verdict"], page.table["phase"], page.view["begun"]) == (None, "place", False)
    page.play(puzzle.solution[0])
    page.send("retry")
    assert page.table["ply"] == 0


def test_the_answer_is_shown_move_by_move_and_does_not_count_as_solving():
    puzzle = first("helper")
    page = opened(puzzle)
    page.send("show-me")
    for move in puzzle.solution:
        assert page.view["pointer"] == move
        assert "being shown" in page.click(move)["refusal"]["en"]
        page.advance()
    page.wait()
    view = page.view
    assert (view["verdict"]["passed"], view["shown"], view["solved"]) == (True, True, False)


def test_the_page_may_move_a_new_board_to_its_place_but_not_one_in_use():
    page = Page()
    page.send("go", to="puzzles")
    page.send("open-puzzle", id=PUZZLES[5].id, theme=None, resumed=True)
    page.send("open-puzzle", id=PUZZLES[6].id, theme=None, resumed=True)
    assert page.view["id"] == PUZZLES[5].id


def test_the_link_opens_the_puzzles_and_leads_back_to_the_one_in_hand():
    page = Page()
    page.send("open-link", text="https://example.org/bonsai/#puzzles")
    assert (page.view["screen"], page.view["fragment"]) == ("puzzles", "puzzles")
    page.send("open-puzzle", id=PUZZLES[5].id, theme=None)
    page.send("go", to="setup")
    page.send("open-link", text="#puzzles")
    assert page.view["id"] == PUZZLES[5].id


def test_a_puzzle_is_not_kept_as_a_game_and_the_game_waits(tmp_path):
    game = late()
    page = Page(game, folder=tmp_path)
    page.send("go", to="puzzles")
    page.play(*PUZZLES[0].solution)
    page.send("keep-progress", text="{}")
    page.wait()
    assert page.view["folder"]["progress"] == "{}"
    assert len(list(tmp_path.glob("*.json"))) == 1
    page.send("go", to="game")
    assert page.game is game


def test_a_cell_may_play_the_turn():
    board = bonsai.puzzles("Goals", 2)
    page, puzzle = BoardPage(board), first("goals", 2)
    assert (page.view["id"], page.view["theme"]) == (puzzle.id, "goals")
    for move in puzzle.solution:
        board.game.play(move)
    page.wait()
    assert page.view["solved"]


@pytest.mark.parametrize(
    ("options", "cause"), [({"theme": "moss"}, "fruit, flowers"), ({"grade": 4}, "1, 2, 3")]
)
def test_an_unknown_theme_or_grade_is_refused(options, cause):
    with pytest.raises(ValueError, match=cause):
        bonsai.puzzles(**options)
