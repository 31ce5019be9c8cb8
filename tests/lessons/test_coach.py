import random

import pytest

from bonsai_widget import Game
from bonsai_widget.engine.scoring import parchment_points
from bonsai_widget.lessons import LESSONS, Attempt, coach, first_game
from bonsai_widget.locales import LANGUAGES


class First:
    def choose(self, game):
        return game.legal_moves()[0]


def test_the_first_game_is_always_the_same_gentle_deal():
    game = first_game(First())
    assert game.setup.deck == first_game(First()).setup.deck
    assert [bool(seat.bot) for seat in game.seats] == [False, True]
    assert set(game.setup.goals) == {"brown", "green", "orange"}
    assert coach(game, 0).key == "coach.opening"
    assert coach(game, 1) is None


def check(tip, game):
    """Hold a tip's claims against the game."""
    name, details, legal = tip.key.removeprefix("coach."), tip.details, game.legal_moves()
    player = game.position.player
    if "slot" in details:
        card = game.market[details["slot"] - 1]
        assert card.family == name
        assert name != "parchment" or details["n"] == parchment_points(player, card)
    if name == "done":
        assert legal == ["done"]
    if name == "fruit":
        assert any(move.kind == "fruit" for move in legal)
    if name == "ending":
        assert details["n"] == game.cards_left
    if name in ("nothing-fits", "hand-empty"):
        assert not any(n and player.tree.cells_for(k) for k, n in game.hand(game.to_move).items())
    if name == "goal-in-reach":
        goal = next(goal for goal in game.goals if goal.label == details["goal"])
        trial = game.copy()
        trial.play("cultivate")
        places = [move for move in trial.legal_moves() if move.cell]
        assert any(player.tree.place(move.kind, move.cell).meets(goal) for move in places)


@pytest.mark.parametrize("players", [1, 2, 3])
def test_every_decision_gets_a_true_tip(players):
    rng, keys = random.Random(players), set()
    for seed in range(25):
        game, last_turns = Game(players, seed=seed), set()
        while not game.is_over:
            tip = coach(game, game.to_move)
            check(tip, game)
            assert all(0 < len(tip.say(language)) < 240 for language in LANGUAGES)
            keys.add(tip.key)
            if tip.key in ("coach.last-turn", "coach.discard-any", "coach.choose-any"):
                last_turns.add(game.position.turn)
            legal = game.legal_moves()
            eager = "cultivate" in legal and sum(game.hand(game.to_move).values()) > 3
            game.play("cultivate" if eager and rng.random() < 0.8 else rng.choice(legal))
        assert last_turns
        assert min(last_turns) >= game.position.turn - players
        assert coach(game, 0) is None
    assert len(keys) > 20


@pytest.mark.parametrize(
    ("lesson", "step", "moves", "key"),
    [
        ("pruning", 0, 0, "prune"),
        ("goals", 0, 0, "goal-in-reach"),
        ("goals", 1, 3, "claim-or-wait"),
        ("goals", 2, 3, "claim"),
        ("tools", 0, 0, "hand-full"),
        ("wood", 2, 0, "wood-first"),
    ],
)
def test_the_tip_fits_the_moment(lesson, step, moves, key):
    step = next(one for one in LESSONS if one.id == lesson).steps[step]
    attempt = Attempt(step)
    for move in step.solution[:moves]:
        attempt.play(move)
    assert coach(attempt.game, 0).key == f"coach.{key}"
