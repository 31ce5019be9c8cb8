"""The views that are sent ahead of a click."""

import pytest

from bonsai_widget import Bot, Game
from bonsai_widget.session.match import Match
from tests.random_games import MODES, line_up, playing
from tests.session.page import Page


@pytest.mark.parametrize(("mode", "seed", "policy"), list(line_up(64))[::9])
def test_a_preview_is_the_view_that_its_move_brings(mode, seed, policy):
    game = Game(seed=seed, **MODES[mode])
    page, previewed = Page(Match(game.copy(), coached=True)), 0
    for move in playing(game, seed, policy):
        view, seat, before = page.view, game.to_move, game.position
        preview = page.previews(move.kind).get(move)
        assert page.view == view
        page.play(move)
        if preview:
            previewed += 1
            now, answer = page.game.position, page.view
            assert (now.turn, now.deck) == (before.turn, before.deck)
            for old, new in zip(view["trees"][seat], preview["scenes"], strict=True):
                old |= new | {
                    "parts": [old["parts"][p] if type(p) is int else p for p in new["parts"]]
                }
            view["table"] |= preview["table"]
            unseen = {name: answer[name] for name in ("revision", "record", "kept")}
            assert answer == view | preview["effects"] | unseen
    assert previewed


def test_nothing_is_previewed_for_an_old_view_a_replay_or_a_bot():
    page = Page(Game(["Mei", Bot("easy", 1)], seed=1))
    revision = page.view["revision"]
    page.play("cultivate")
    assert page.previews("wood")
    assert "previews" not in page.send("preview", revision=revision, kind="wood")
    page.send("replay", to=0)
    assert page.previews() is None
    page.send("replay", to=1)
    page.play("done")
    assert page.previews() is None
