from functools import reduce

import pytest

from bonsai_widget import Bot, Game, Tree, review
from bonsai_widget.bots import hint, ledger, network
from bonsai_widget.bots.blueprints import stages
from bonsai_widget.bots.planner import Planner
from bonsai_widget.bots.thinking import think
from bonsai_widget.engine.goals import Colour
from bonsai_widget.engine.legal import legal_moves
from bonsai_widget.engine.tiles import FLOWER, FRUIT, LEAF, WOOD
from bonsai_widget.engine.turn import after
from tests.engine.staging import staged

WIDE, LEAFY = 0, 1


def grown(plan, *kinds):
    """The tree after each kind in turn is placed until the goals have enough of it."""
    tree = Tree()
    for kind in kinds:
        while (stage := stages(tree)[plan]).missing[kind.order] or (
            kind is LEAF and stage.pink_leaves
        ):
            tree = tree.place(kind, stage.following[kind.order].cell)
    return tree


@pytest.mark.parametrize(
    ("plan", "kinds", "goals", "tiles"),
    [
        (WIDE, [WOOD], "blue brown", 10),
        (WIDE, [WOOD, LEAF, FLOWER], "blue brown pink", 15),
        (LEAFY, [WOOD, LEAF, FRUIT], "green orange", 15),
        (LEAFY, [WOOD, LEAF, FRUIT, FLOWER], "green orange pink", 19),
    ],
)
def test_a_blueprint_meets_its_goals_with_no_tile_to_spare(plan, kinds, goals, tiles):
    tree = grown(plan, *kinds)
    met = sorted(goal.colour for goal in tree.goals_met() if goal.size == "medium")
    assert (met, len(tree.tiles())) == (goals.split(), tiles)


def test_the_opening_lacks_27_tiles():
    assert ledger.planned(Game(scenario="emperor").position.player).missing == (12, 7, 4, 4)


@pytest.mark.parametrize(
    ("first", "second", "on_plan"),
    [
        ("wood -1,1", "wood -1,1", True),
        ("leaf 0,1", "wood 0,1", True),
        ("leaf 0,1", "leaf 0,1", False),
        ("wood 0,1; wood -1,2", "", False),
    ],
)
def test_one_tree_must_follow_each_blueprint(first, second, on_plan):
    game = staged(first, "wood leaf", second=second, scenario="emperor")
    assert ledger.is_on_plan(game.position) is on_plan
    assert Bot("hard", 1).choose(game) in game.legal_moves()


def test_no_other_mode_is_planned():
    assert not ledger.is_on_plan(Game(scenario="winter").position)


@pytest.mark.parametrize("seed", range(5))
def test_every_line_is_legal_and_keeps_to_the_blueprints(seed):
    game, judge = Game(scenario="emperor", seed=seed), network.trained("blueprints").judge
    while not game.is_over:
        lines = think(Planner(game.position).lines(), judge)
        for line in lines:
            for at, move in enumerate(line.moves):
                assert move in legal_moves(reduce(after, line.moves[:at], game.position))
            assert ledger.is_on_plan(line.position)
        game.play(lines[0].moves[0])
    assert len(game.claimed()) >= 2


def test_hints_name_only_their_own_pots_goals_and_the_review_agrees_with_them():
    game, named = Game(scenario="emperor", seed=2), set()
    while not game.is_over:
        found = hint(game)
        words = found.reason.say()
        named |= {(c, game.position.player.pot) for c in Colour if f"{c} goal" in words}
        game.play(found.move)
    (wide,) = (pot for pot in (0, 1) if game.tree(pot=pot).count("wood") > 4)
    assert {pot for colour, pot in named if colour in ("brown", "blue")} == {wide}
    assert {pot for colour, pot in named if colour in ("green", "orange")} == {1 - wide}
    assert sum(turn.loss for turn in review(game, progress=False).turns) < 10
