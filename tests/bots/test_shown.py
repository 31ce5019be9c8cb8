"""A user's bot is shown the same game whatever the secrets are, wherever it is asked."""

import pickle
import random
from dataclasses import replace

import numpy as np
import pytest

from bonsai_widget import Bot, Game, simulate, tournament
from bonsai_widget.bots.shown import ShownGame
from bonsai_widget.engine.seats import Seat
from bonsai_widget.session.match import Match
from tests.random_games import MODES, playing


def everything(game):
    """All that can be reached from a game. Pickling goes into the seats' bots too."""
    positions = [game.position_at(ply) for ply in range(game.last_ply + 1)]
    seats = pickle.dumps([(seat.name, seat.bot, seat.seed, seat.chooser) for seat in game.seats])
    return game.setup, seats, game.to_json(), game.last_ply, positions, game.aids


def twin_of(game, seats=None):
    """The game with other seeds, and the unseen cards in the opposite order."""
    setup, drawn = game.setup, len(game.setup.deck) - game.cards_left
    deck = (*setup.deck[:drawn], *reversed(setup.deck[drawn:]))
    twin = Game.from_setup(replace(setup, seed=99, deck=deck, seats=seats or setup.seats))
    for move in game.moves:
        twin.play(move)
    return twin


@pytest.mark.parametrize("mode", MODES)
def test_twin_decks_are_shown_as_one_game_with_all_that_is_on_the_table(mode):
    game = Game(seed=5, **MODES[mode])
    for _ in playing(game, 5, "grower"):
        if game.ply % 7 == 0:
            shown = ShownGame(game).game
            assert everything(shown) == everything(ShownGame(twin_of(game)).game)
            assert shown.position_text() == game.position_text()
            assert Game.from_json(shown.to_json()).position == shown.position


def test_undone_moves_are_not_shown():
    game = Game(2, seed=1)
    game.play("meditate 4")
    game.undo()
    assert everything(ShownGame(game).game) == everything(ShownGame(Game(2, seed=1)).game)


def test_cards_that_a_rival_held_face_down_from_the_start_are_guessed():
    def shown_with(cards):
        game = Game.from_position(
            cards="parchment-leaf",
            rival={"cards": f"tool {cards}"},
            market="tool growth-leaf growth-wood parchment-fruit",
            cards_left="growth-fruit growth-flower master-any",
            seed=1,
        )
        for move in ("cultivate", "done", "meditate 4"):
            game.play(move)
        assert game.to_move == 0
        return ShownGame(game).game

    shown = shown_with("parchment-wood helper-leaf")
    assert everything(shown) == everything(shown_with("master-any parchment-flower"))
    assert (shown.cards(0), shown.cards(1)[::3]) == (
        ["parchment-leaf"],
        ["tool", "parchment-fruit"],
    )
    assert Game.from_json(shown.to_json()).position == shown.position


class Recorder:
    def choose(self, game):
        self.seen = everything(game)
        return game.legal_moves()[0]


class RecordingBot(Recorder, Bot):
    pass


@pytest.mark.parametrize("kind", [Recorder, RecordingBot])
def test_at_a_board_twin_decks_and_rivals_seeds_look_alike(kind):
    one, other = kind(), kind()
    game = Game([one, Bot("easy", seed=1)], seed=3)
    twin = twin_of(game, Game([other, Bot("easy", seed=2)]).seats)
    for each in (game, twin):
        Match(each).move_bot()
        assert each.ply == 1
    assert one.seen == other.seen
    assert one.seen[0].seats[1] == Seat(None, "easy")


class Reporter:
    """A fault's reason is all that comes back from a tournament's process."""

    def choose(self, game):
        raise RuntimeError(fingerprint(game))


class ReportingBot(Reporter, Bot):
    pass


def fingerprint(game):
    return f"{random.Random(game.to_json()).random()}"


def first_sight_in_simulate(bot, **options):
    with pytest.raises(RuntimeError) as stopped:
        simulate([bot, "random"], games=1, workers=1, progress=False, **options)
    return str(stopped.value)


def first_sight_in_a_tournament(bot, **options):
    standings = tournament([bot, "random"], deals=1, workers=1, progress=False, **options)
    return standings.rows(per="game")[0]["forfeit_0"]


@pytest.mark.parametrize("kind", [Reporter, ReportingBot])
@pytest.mark.parametrize("first_sight", [first_sight_in_simulate, first_sight_in_a_tournament])
def test_in_a_series_twin_decks_and_seeds_look_alike(first_sight, kind):
    game = Game(2, seed=3, goals=[])
    seen = first_sight(kind(), seed=1, goals=[], deck=game.setup.deck)
    assert "RuntimeError: 0." in seen
    assert seen == first_sight(kind(), seed=2, goals=[], deck=twin_of(game).setup.deck)
    assert seen != first_sight(kind(), seed=1, goals=[], deck=game.setup.deck[::-1])


def test_numpys_generator_does_not_hold_the_deals_seed():
    states = []

    class Reader:
        def choose(self, game):
            states.append(np.random.get_state()[1][0])
            return game.legal_moves()[0]

    results = simulate(Reader(), games=1, seed=1, workers=1, progress=False, level="seito")
    assert states[0] != results.replay(0).seed % 2**32


def test_a_bot_that_alters_the_first_bud_alters_no_other_game():
    game = Game(2, seed=1)
    game.play("cultivate")
    ShownGame(game).game.position_at(0).player.tree.bits = (0, 0, 0, 0)
    assert game.tree().count("wood") == Game(2).tree().count("wood") == 1
