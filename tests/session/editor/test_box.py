"""The editor beside a boxed game: it shares the score as it stands, and makes up no card."""

import pytest

from bonsai_widget import Game
from bonsai_widget.engine.turn import after
from bonsai_widget.files.links.packing import pack
from bonsai_widget.session.links.reading import read_link
from tests.random_games import MODES, playing, random_game
from tests.session.editor.editor_page import Editor
from tests.session.page import Page


def scored_by_hand(game):
    """As the manual says: only the trees, the goals and the cards are entered."""
    page = Editor()
    page.do("set-players", count=len(game.seats))
    setup = game.setup
    page.do(
        "set-rules",
        level=setup.level and str(setup.level),
        scenario=setup.scenario and setup.scenario.name,
    )
    if setup.level:
        page.do("lay-goals", goals=list(map(str, setup.goal_tiles)), laid=True)
    for seat, player in enumerate(game.position.players):
        page.do("set-name", seat=seat, name=f"梅 {seat}")
        for pot, tree in enumerate(player.trees):
            page.do("show-pot", seat=seat, pot=pot)
            page.do("paste", text=str(tree) or "wood 0,0")
            for goal in game.claimed(seat, pot):
                page.do("toggle-claim", goal=str(goal))
        page.hold(*player.cards)
    return page


def fragment_of(page):
    return page.send("make-link", to="position")["link"]["fragment"]


def pad(page):
    return [(one["name"], one["score"]) for one in page.table["players"]], page.table["winner"]


@pytest.mark.parametrize("finished", [False, True])
@pytest.mark.parametrize("mode", ["2-players", "3-players", "yusha", "summer", "emperor"])
def test_a_scored_table_opens_from_its_link_with_the_same_score(mode, finished):
    game = random_game(mode, 3, "grower")
    sender = scored_by_hand(game)
    sender.do("set-state", finished=finished)
    fragment, receiver = fragment_of(sender), Page()
    receiver.send("open-link", text=f"#{fragment}")
    assert (receiver.view["screen"], receiver.view["fragment"]) == ("editor", fragment)
    assert receiver.view["draft"]["opensAtScore"]
    for page in (receiver, Editor(f"#{fragment}")):
        assert (pad(page), page.view["draft"]["text"]) == (pad(sender), sender.text)
    totals = [one["score"]["total"] for one in receiver.table["players"]]
    assert totals == [game.score(seat).total for seat in range(len(game.seats))]
    receiver.send("set-name", seat=0, name="Jo")
    assert receiver.view["fragment"] == "editor"


def test_a_table_with_a_market_is_shared_to_play_on():
    sender, receiver = Editor(random_game(moves=40)), Page()
    receiver.send("open-link", text=f"#{fragment_of(sender)}")
    assert (receiver.view["screen"], receiver.game.position_text()) == ("game", sender.text)


@pytest.mark.parametrize("names", ["Mei", [1], ["x" * 2000], None])
def test_a_link_with_bad_names_is_refused(names):
    data = {"players": ["me"], "position": Editor("wood 0,1").text, "scored": names}
    with pytest.raises(ValueError, match="link"):
        read_link(f"#position/{pack('position', data)}")


def test_opening_a_table_deals_no_market():
    text = Editor("wood 0,1").text
    link = f"#position/{pack('position', {'players': ['me'], 'position': text})}"
    assert Editor(link).text == text
    page = Editor(text.replace("| end", "| cards-left tool master-any | end"))
    assert (page.table["market"], page.table["deck"]) == ([None] * 4, 2)


def follow(page, move):
    """Make any move as if it had been hinted."""
    page.session.screen._hint = {"move": move, "reason": {"en": "", "zh": ""}}
    page.do("follow-hint")


@pytest.mark.parametrize("mode", ["2-players", "yusha"])
def test_a_whole_game_is_followed_with_each_new_card_asked_for(mode):
    box, asked, guessed = Game(seed=4, **MODES[mode]), 0, 0
    page = Editor(box)
    for move in playing(box, 4):
        real = after(box.position, move)
        follow(page, move)
        shown, draft = page.table["market"], page.view["draft"]
        gaps = [at for at, card in enumerate(real.market) if card != shown[at]]
        assert [shown[at] for at in gaps] == [None] * draft["unnamed"]
        assert not (gaps and page.view["hint"])
        asked += len(gaps)
        if guess := draft["guessedDiscard"]:
            page.do("count-card-left", piece=str(guess), more=True)
            page.do("count-card-left", piece=str(real.discards[-1]), more=False)
            guessed += 1
        for at in gaps:
            page.do("set-slot", slot=at, card=str(real.market[at]))
        now = page.game.position
        assert (now.market, sorted(now.deck)) == (real.market, sorted(real.deck))
        assert (now.turns_left, now.phase, page.problems) == (real.turns_left, real.phase, [])
    assert asked > 10
    assert bool(guessed) == (mode == "yusha")


@pytest.mark.parametrize("card", ["tool", "growth-fruit", "helper-leaf", None])
def test_the_deck_has_one_fewer_whichever_card_comes_up(card):
    market = "growth-wood growth-leaf master-any parchment-leaf"
    page = Editor(Game.from_position(market=market, cards_left="tool growth-fruit master-any"))
    before = page.text
    follow(page, "meditate 4")
    assert "market lacks a card" in page.refusal("hint")
    if card:
        page.do("set-slot", slot=0, card=card)
    else:
        page.do("deal-market")
        assert page.table["market"][0] in ("tool", "growth-fruit", "master-any")
    assert (page.table["deck"], page.view["draft"]["unnamed"], page.problems) == (2, 0, [])
    page.do("undo")
    page.do("undo")
    assert page.text == before


def test_a_guessed_discard_that_turns_up_in_the_market_is_guessed_anew():
    market = "tool growth-leaf master-any parchment-leaf"
    left = "parchment-wood parchment-fruit parchment-flower"
    goals = "green-small pink-small blue-small"
    page = Editor(Game.from_position(level="seito", goals=goals, market=market, cards_left=left))
    follow(page, "meditate 1")
    guess = page.view["draft"]["guessedDiscard"]
    page.do("set-slot", slot=0, card=guess)
    assert page.game.discards == [page.view["draft"]["guessedDiscard"]]
    assert sorted([guess, *page.game.discards, *page.game.unseen_cards]) == sorted(left.split())


@pytest.mark.parametrize("goal", ["green-small", "orange-small", "pink-small", "blue-small"])
def test_a_claim_that_the_tree_does_not_meet_is_noted_and_counted(goal):
    page = Editor("wood 0,1")
    page.do("toggle-claim", goal=goal)
    (note,) = page.view["draft"]["notes"]
    assert "doesn't meet" in note["text"]["en"]
    assert page.problems == []
    assert page.table["players"][0]["score"]["goal"] > 0


def test_a_claim_that_is_met_or_impossible_has_no_note():
    page = Editor("wood 0,1; wood 1,1; wood 2,1; wood 3,1; wood 4,1")
    for goal in ("blue-small", "brown-small"):
        page.do("toggle-claim", goal=goal)
    assert (page.view["draft"]["notes"], page.problems) == ([], [("claims", 0)])
