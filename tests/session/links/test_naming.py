"""A teacher's link, which asks for a name first."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget import Bot, Game, link
from bonsai_widget.session.links.reading import read_link
from tests.session.links.samples import DAMAGE, DROUGHT, SITE, solo_game
from tests.session.page import BoardPage, Page

ASKED = {"undo": False, "ask_name": True, "language": "zh", "site": SITE}
LINKS = {
    "play": link(players=[Bot("easy"), None], seed=7, **ASKED),
    "scenario": link(DROUGHT, seed=5, **ASKED),
    "position": link(solo_game(1).copy(9), "position", seed=4, **ASKED),
}


@pytest.mark.parametrize("kind", LINKS)
def test_the_game_begins_once_a_name_is_typed_and_carries_it(kind):
    page = Page()
    page.send("open-link", text=str(LINKS[kind]))
    assert page.view["screen"] == "join"
    again = read_link(page.view["fragment"])  # what a reload opens
    assert (again.target, again.asks_name) == (read_link(LINKS[kind]).target, True)
    assert "name first" in page.attempt("join", name=" \u200b")["refusal"]["en"]
    assert "40" in page.attempt("join", name="a" * 41)["refusal"]["en"]
    page.send("join", name=" Mei  Lin ")
    assert (page.view["screen"], page.view["without"]) == ("game", ["undo"])
    assert page.game.setup.deck == again.target.game().setup.deck
    handed_in = page.send("make-link", to="game")["link"]["fragment"]
    assert bonsai.load_games(f"#{handed_in}").names == ["Mei Lin"]


def test_a_notebooks_board_asks_too():
    board = bonsai.play(link(level="seito", seed=1, ask_name=True), hints=False)
    page = BoardPage(board)
    page.send("join", name="Mei")
    assert (board.game.seats[0].name, page.view["without"]) == ("Mei", ["hints"])
    board.close()


@pytest.mark.parametrize("damage", DAMAGE)
def test_the_option_survives_mail_and_chat(damage):
    assert [read_link(DAMAGE[damage](text)).asks_name for text in LINKS.values()] == [True] * 3


def test_only_a_new_game_can_ask():
    assert not read_link(link(level="seito")).asks_name
    with pytest.raises(ValueError, match="ask_name"):
        link(Game(), ask_name=True)
    with pytest.raises(ValueError, match="ask"):
        read_link("#play?level=seito&name=Mei")
    with pytest.raises(ValueError, match="name"):
        read_link("#learn?name=ask")
