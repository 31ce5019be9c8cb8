from functools import reduce

import pytest

from bonsai_widget import Bot, Game, Tree, review
from bonsai_widget.bots import hint
from bonsai_widget.bots.emperor.blueprints import fits_of
from bonsai_widget.bots.emperor.features import follows_blueprints, tree_pair
from bonsai_widget.bots.emperor.search import BlueprintSearch
from bonsai_widget.bots.search.batching import run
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
        while (fit := fits_of(tree)[plan]).missing[kind.order] or (
            kind is LEAF and fit.pink_leaves
        ):
            tree = tree.place(kind, fit.following[kind.order].cell)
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
    assert tree_pair(Game(scenario="emperor").position.player).missing == (12, 7, 4, 4)


@pytest.mark.parametrize(
    ("first", "second", "follows"),
    [
        ("wood -1,1", "wood -1,1", True),
        ("leaf 0,1", "wood 0,1", True),
        ("leaf 0,1", "leaf 0,1", False),
        ("wood 0,1; wood -1,2", "", False),
    ],
)
def test_one_tree_must_follow_each_blueprint(first, second, follows):
    game = staged(first, "wood leaf", second=second, scenario="emperor")
    assert follows_blueprints(game.position) is follows
    assert Bot("hard", 1).choose(game) in game.legal_moves()


def test_no_other_mode_is_planned():
    assert not follows_blueprints(Game(scenario="winter").position)


@pytest.mark.parametrize("seed", range(5))
def test_every_line_is_legal_and_keeps_to_the_blueprints(seed):
    game = Game(scenario="emperor", seed=seed)
    evaluate = BlueprintSearch(game.position).evaluator()
    while not game.is_over:
        lines = run(BlueprintSearch(game.position).lines(), evaluate)
        for line in lines:
            for at, move in enumerate(line.moves):
                assert move in legal_moves(reduce(after, line.moves[:at], game.position))
            assert follows_blueprints(line.position)
        game.play(lines[0].moves[0])
    assert len(game.claimed()) >= 2


def test_hints_name_only_their_own_pots_goals_and_the_review_agrees_with_them():
    game, named = Game(scenario="emperor", seed=2), set()
    while not game.is_over:
        found = hint(game)
        # The second sentence may name a goal that the other pot stands to gain.
        words = found.reason.say().split(". ")[0]
        named |= {(c, game.position.player.pot) for c in Colour if f"{c} goal" in words}
        game.play(found.move)
    (wide,) = (pot for pot in (0, 1) if game.tree(pot=pot).count("wood") > 4)
    assert {pot for colour, pot in named if colour in ("brown", "blue")} == {wide}
    assert {pot for colour, pot in named if colour in ("green", "orange")} == {1 - wide}
    assert sum(turn.loss for turn in review(game, progress=False).turns) < 10
