"""Several people at one screen: nobody's parchments show unless their owner asks."""

import json
from dataclasses import replace

import pytest

from bonsai_widget import Bot, Game
from bonsai_widget.engine.cards import Card
from bonsai_widget.session.keeping.identity import Label
from tests.positions import first
from tests.random_games import playing
from tests.session.page import Page

PARCHMENTS = [card for card in Card if card.family == "parchment"]


def holding_parchments():
    """Both hold one that scores, and the mover's pays for a tile that can be placed."""
    return first(
        lambda game: (
            game.score(1 - game.to_move).parchment
            and any(
                move.cell and f"parchment-{move.kind}" in game.cards(game.to_move)
                for move in game.legal_moves()
            )
        )
    )


def shown(page):
    """All that is drawn. The record is only for downloading."""
    return {name: part for name, part in page.view.items() if name not in ("record", "seed")}


def secrets_shown(page):
    return [player["score"]["parchment"] is not None for player in page.table["players"]]


@pytest.mark.parametrize("players", [2, 3, ["Mei", Bot("easy", 1), "Jo"]])
def test_through_a_whole_game_the_screen_is_the_same_whichever_parchments_are_held(players):
    game, compared = Game(players, seed=2), 0
    for move in playing(game, 2, "grower"):
        if game.position.slot or not any(card in PARCHMENTS for card in game.cards(game.to_move)):
            continue
        # A twin in which each held parchment is another.
        twin, position = game.copy(), game.position
        swap = dict(zip(PARCHMENTS, PARCHMENTS[1:] + PARCHMENTS[:1], strict=True))
        players = [
            replace(one, cards=tuple(swap.get(c, c) for c in one.cards)) for one in position.players
        ]
        twin._positions[-1] = replace(position, players=tuple(players))
        twin.seek(twin.ply)
        pages = Page(game.copy()), Page(twin)
        for page in pages:
            line = page.session.screen.match.line
            line.id, line.label = "game", Label("game")
            page.send("open-log")
        one, other = ([shown(page), page.previews(move.kind)] for page in pages)
        assert one == other
        assert "parchment (" not in json.dumps(
            [turn["words"]["en"].split("took the")[1:] for turn in one[0]["log"]]
        )
        compared += 1
    assert compared > 10


def test_the_mover_can_look_at_their_own_and_the_gains_then_count_them():
    game = holding_parchments()
    page, seat = Page(game), game.to_move
    move = next(m for m in game.legal_moves() if f"parchment-{m.kind}" in game.cards(seat))
    tried = game.copy()
    tried.play(move)
    true, hidden = (
        getattr(tried.score(seat), p) - getattr(game.score(seat), p) for p in ("total", "parchment")
    )

    def gain():
        targets = page.table["moves"]["placing"]["cells"][move.kind]
        return next(one["gain"] for one in targets if tuple(one["cell"]) == move.cell)

    assert (secrets_shown(page), page.view["peeking"], gain()) == (
        [False] * 2,
        False,
        true - hidden,
    )
    page.send("peek", stamp=page.view["stamp"], shown=True)
    assert (secrets_shown(page), gain()) == ([seat == 0, seat == 1], true)
    assert page.table["players"][seat]["score"]["total"] == game.score(seat).total
    page.play(move)
    assert page.view["peeking"]
    page.send("peek", stamp=page.view["stamp"], shown=False)
    assert secrets_shown(page) == [False] * 2


def test_a_look_ends_with_its_turn_and_neither_undo_nor_the_replay_brings_it_back():
    game = holding_parchments()
    page, turn, stamp = Page(game), game.position.turn, Page(game).view["stamp"]
    page.send("peek", stamp=stamp, shown=True)
    while game.position.turn == turn:
        page.play(game.legal_moves()[-1])
    page.send("peek", stamp=stamp, shown=True)  # a late click
    for action in (
        {"do": "sync"},
        {"do": "undo"},
        {"do": "redo"},
        {"do": "replay", "to": game.ply - 1},
    ):
        page.send(**action)
        assert secrets_shown(page) == [False] * 2
    page.send("peek", stamp=page.view["stamp"], shown=True)
    assert secrets_shown(page) == [False] * 2


def test_a_hint_speaks_of_no_hidden_parchment_and_gives_the_gain_that_the_board_shows():
    game, counted = Game(2, seed=4), 0
    bot = Bot("normal", 1)
    while not game.is_over:
        holds_one = any(card in PARCHMENTS for card in game.cards(game.to_move))
        if holds_one and game.position.round % 3 == 0:
            page = Page(game.copy())
            page.send("hint")
            covered = page.view["hint"]
            assert "your parchment" not in covered["reason"]["en"].lower()
            if covered["move"].startswith("place") and " scores " in covered["reason"]["en"]:
                _, kind, cell = covered["move"].split()
                targets = page.table["moves"]["placing"]["cells"][kind]
                (gain,) = (one["gain"] for one in targets if "{},{}".format(*one["cell"]) == cell)
                assert f" scores {gain}" in covered["reason"]["en"]
            page.send("peek", stamp=page.view["stamp"], shown=True)
            page.send("hint")
            assert page.view["hint"]["move"] == covered["move"]
            counted += "your parchment" in page.view["hint"]["reason"]["en"].lower()
            page.send("peek", stamp=page.view["stamp"], shown=False)
            assert page.view["hint"] is None
        game.play(bot.choose(game))
    assert counted


def test_one_person_against_computers_sees_their_own_without_asking():
    page = Page(first(lambda game: game.score(0).parchment, players=["Mei", Bot("easy", 1)]))
    assert (secrets_shown(page), page.view["peeking"]) == ([True, False], None)
