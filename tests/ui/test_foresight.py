"""The pictures that are sent ahead of a click."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.lessons import coach
from tests.random_games import MODES, line_up, playing
from tests.ui.page import Page


def foresee(page, kind=None):
    return page.send("foresee", tick=page.view["tick"], kind=kind)["result"]


def scenes(page, seat):
    return [scene.split("\n") for scene in getattr(page.board, f"_trees{seat}")]


@pytest.mark.parametrize(("mode", "seed", "policy"), list(line_up(64))[::9])
def test_a_foreseen_picture_is_the_one_that_the_move_brings(mode, seed, policy):
    game = bonsai.Game(seed=seed, **MODES[mode])
    page, foreseen = Page(bonsai.play(game.copy())), 0
    page.board._stage.screen._coach = coach
    for move in playing(game, seed, policy):
        view, seat, before = page.view, game.to_move, game.position
        outcome = foresee(page, move.kind).get(move)
        known = scenes(page, seat)
        assert page.board.game.position == before
        page.play(move)
        now = page.board.game.position
        if outcome:
            foreseen += 1
            assert (now.turn, now.deck) == (before.turn, before.deck)
            table = view["table"] | outcome["view"]["table"]
            answer = {"tick": page.view["tick"], "reply": page.view["reply"]}
            assert page.view == view | outcome["view"] | {"table": table} | answer
            assert scenes(page, seat) == [
                [old[line] if isinstance(line, int) else line for line in lines]
                for old, lines in zip(known, outcome["scenes"], strict=True)
            ]
    assert foreseen


@pytest.mark.parametrize("players", [1, 2])
def test_foresight_does_not_depend_on_the_decks_order(players):
    deck = bonsai.Game(players, seed=4).setup.deck
    pages = [
        Page(bonsai.play(players, deck=[*deck[:4], *rest], goals=["pink", "blue", "green"]))
        for rest in (deck[4:], deck[:3:-1])
    ]
    for move in ("cultivate", "place wood 0,1"):
        one, other = (foresee(page, "wood") for page in pages)
        assert move in one
        for outcome in (*one.values(), *other.values()):
            del outcome["view"]["id"]
        assert one == other
        for page in pages:
            page.play(move)


def test_foresight_is_not_sent_again_with_a_later_position():
    page = Page(bonsai.play(seed=1))
    assert foresee(page)
    page.board.game.play("cultivate")
    assert page.view["reply"]["result"] is None


def test_nothing_is_foreseen_for_an_old_picture_a_replay_or_a_bot():
    page = Page(bonsai.play(players=["Mei", bonsai.Bot("easy", 1)], seed=1))
    tick = page.view["tick"]
    page.play("cultivate")
    assert foresee(page, "wood")
    assert page.send("foresee", tick=tick, kind="wood")["result"] is None
    page.send("replay", to=0)
    assert foresee(page) is None
    page.send("replay", to=1)
    page.play("done")
    assert foresee(page) is None
