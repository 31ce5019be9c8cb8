"""Each refusal names its rule, in both languages, and changes nothing."""

import pickle
import random
import re

import pytest

from bonsai_widget import Game, Goal, IllegalMove, Kind, Move
from bonsai_widget.locales import catalogue
from tests.engine.staging import WALLED, play, pole, staged
from tests.random_games import MODES, line_up, playing

ALL = "wood wood leaf flower fruit"
FULL = {"tree": pole(4, leaves=4, fruit=1), "hand": ALL}
HELPER = FULL | {"market": "helper-leaf tool tool tool"}
SPRING = {"scenario": "spring"}
GREEN = {"tree": pole(5, leaves=5)}

#: By rule: the table, and moves of which the last is refused, with some words of the reason.
REFUSALS = {
    "wood": (FULL, "cultivate; place wood 5,5", "Wood must touch wood"),
    "leaf": (FULL, "cultivate; place leaf -2,4", "leaf must touch wood"),
    "flower": (FULL, "cultivate; place flower 1,1", "must touch a leaf"),
    "fruit": (FULL, "cultivate; place fruit -2,5", "two leaves that touch each other"),
    "fruit-by-fruit": (FULL, "cultivate; place fruit -2,3", "another fruit"),
    "pot": (FULL, "cultivate; place wood 1,0", "on the pot"),
    "occupied": (FULL, "cultivate; place wood 0,0", "already holds"),
    "not-in-hand": ({}, "cultivate; place leaf 0,1", "no leaf in your hand"),
    "no-symbol": (FULL, "cultivate; place flower -2,1; place fruit -2,4", "No symbol is left"),
    "helper-used": (HELPER, "meditate 1; place wood 1,1; place wood 1,2", "helper has no symbol"),
    "empty-slot": ({"market": "- tool tool tool", "deck": ""}, "meditate 1", "Slot 1 is empty"),
    "slot-choice": ({}, "meditate 2; choose fruit", "a wood or a leaf"),
    "no-flower": (SPRING, "cultivate", "none in your hand"),
    "no-way-to-flower": (SPRING | {"hand": "flower"}, "cultivate", "none could be placed"),
    "flower-first": (SPRING | FULL, "cultivate; done", "before it ends"),
    "blocks-flower": (SPRING | FULL, "cultivate; place fruit -2,4", "would make that impossible"),
    "no-need-to-prune": (FULL, "prune -1,1", "no empty cell takes wood"),
    "not-prunable": ({"tree": WALLED}, "prune 0,0", "that touches wood"),
    "prune-fewest": ({"tree": f"{WALLED}; flower 1,1"}, "prune 0,1", "remove 2, and 1 would do"),
    "renounced": (
        {"tree": pole(8)},
        "cultivate; done; renounce brown-small; claim brown-small",
        "renounced the small brown goal",
    ),
    "colour-held": (
        {"tree": pole(12)},
        "cultivate; done; claim brown-small; claim brown-large",
        "already hold one brown goal",
    ),
    "goal-gone": (GREEN, "cultivate; done; claim green-medium", "not on the table"),
    "goal-unmet": (GREEN, "cultivate; done; renounce green-large", "needs 9 leaves"),
    "over": ({"deck": "", "players": 1}, "cultivate; done; cultivate", "game is over"),
    "not-now": ({}, "cultivate; meditate 1", "only one action.*Now place tiles"),
}


def refused(game, act):
    before = game.position, game.moves, game.legal_moves(), game.last_ply
    with pytest.raises(IllegalMove) as caught:
        act()
    assert (game.position, game.moves, game.legal_moves(), game.last_ply) == before
    assert re.search("[一-鿿]", caught.value.reason.say("zh"))
    return caught.value


@pytest.mark.parametrize("rule", REFUSALS)
def test_a_refusal_names_its_rule(rule):
    table, moves, words = REFUSALS[rule]
    before, _, move = moves.rpartition(";")
    game = play(staged(**table), before)
    error = refused(game, lambda: game.play(move))
    assert error.reason.key == f"refusal.{rule}"
    assert re.search(words, str(error))


def test_no_refusal_is_left_out():
    rules = {key[8:] for key in catalogue("en", "rules") if key.startswith("refusal.")}
    assert rules == {*REFUSALS, "no-undo", "no-redo"}


def test_nothing_to_undo_or_redo():
    game = Game(seed=1)
    assert "no move to undo" in str(refused(game, game.undo))
    assert "no move to redo" in str(refused(game, game.redo))


def test_a_refusal_keeps_the_moves_that_could_be_redone():
    game = play(Game(seed=1), "cultivate")
    game.undo()
    refused(game, lambda: game.play("done"))
    game.redo()
    assert game.moves == ["cultivate"]


def test_a_refusal_is_a_value_error_that_crosses_processes():
    game = Game(seed=1)
    error = refused(game, lambda: game.play("done"))
    assert isinstance(error, ValueError)
    assert pickle.loads(pickle.dumps(error)).reason == error.reason


def test_every_move_that_is_not_listed_is_refused_with_a_reason():
    cells = [f"{q},{r}" for q in range(-3, 4) for r in range(-1, 4)]
    by_verb = [
        ["cultivate"],
        ["done"],
        [f"meditate {slot}" for slot in (1, 2, 3, 4)],
        [f"prune {cell}" for cell in cells],
        [f"place {kind} {cell}" for kind in Kind for cell in cells],
        *([f"{verb} {kind}" for kind in Kind] for verb in ("choose", "discard")),
        *([f"{verb} {goal}" for goal in Goal] for verb in ("claim", "renounce")),
    ]
    rng = random.Random(1)
    for mode, seed, policy in line_up(32):
        game = Game(seed=seed, **MODES[mode])
        for _ in playing(game, seed, policy):
            for move in {Move(rng.choice(moves)) for moves in by_verb} - set(game.legal_moves()):
                assert "{" not in str(refused(game, lambda: game.play(move)))  # noqa: B023
