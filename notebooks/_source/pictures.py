"""The notebooks' illustrations. Each is a row of drawings, made by the engine and the art."""

import re
from typing import Any

from bonsai_widget import Card, Game, Goal, Tree
from bonsai_widget.art.game_picture import game_svg
from bonsai_widget.art.pictures import cards_svg, goals_svg, tree_svg, trees_svg
from bonsai_widget.engine import pruning
from bonsai_widget.engine.scenarios import SCENARIOS
from bonsai_widget.lessons.course import trees
from bonsai_widget.session.walkthroughs import recorded

# The band of `game_svg` that has the market and the goals, between its heading and its players.
_MARKET_TOP, _MARKET_HEIGHT, _CARDS_WIDTH = 22, 166, 488


def _with_room(text: str, kind: str) -> str:
    tree = Tree.parse(text)
    return tree_svg(tree, marks=tree.cells_for(kind))


def _tree(text: str, **how: Any) -> str:
    return tree_svg(Tree.parse(text), **how)


def _family(*families: str) -> list[str]:
    return [cards_svg(card for card in Card if card.family in families)]


def _goals(*colours: str) -> list[str]:
    return [goals_svg(goal for goal in Goal if goal.colour == colour) for colour in colours]


def _market(game: Game, language: str) -> list[str]:
    svg = game_svg(game, language)
    x, _, width, _ = re.findall('viewBox="(.*?)"', svg)[0].split()
    width = width if game.goals else _CARDS_WIDTH
    frame = f'viewBox="{x} {_MARKET_TOP} {width} {_MARKET_HEIGHT}"'
    frame += f' width="{width}" height="{_MARKET_HEIGHT}"'
    return [re.sub('viewBox=".*?" width=".*?" height=".*?"', frame, svg, count=1)]


def _pruned() -> list[str]:
    tree = Tree.parse(trees.CLOSED)
    after = tree.without(pruning.cut(tree, pruning.prunable(tree)[-1]))
    return [tree_svg(tree), tree_svg(after, marks=after.cells_for("wood"))]


def _growing(game: Game, language: str) -> list[str]:
    """The tree after a third of the game, two thirds and all of it. Two pots: only the end."""
    thirds = (1, 2, 3) if len(game.position.player.trees) == 1 else (3,)
    stages = [game.position_at(game.ply * third // 3).player.trees for third in thirds]
    svg = trees_svg([tree for stage in stages for tree in stage], language)
    return [re.sub(' width=".*?" height=".*?"', ' width="620"', svg, count=1)]


def drawings(name: str, language: str) -> list[str]:
    """The SVG documents of a picture, from left to right."""
    match name.split("-"):
        case ["aim"]:
            return [_tree("", scale=1), _tree(trees.SAPLING, scale=1), _tree(trees.OLD, scale=1)]
        case ["wood"]:
            return [_with_room("", "wood"), _with_room(trees.TRUNK, "leaf")]
        case ["flowers"]:
            return [_with_room(trees.SAPLING, "flower"), _tree(f"{trees.SAPLING}; flower -3,5")]
        case ["fruit"]:
            ripe = f"{trees.FLAT_TOP}; fruit -3,5"
            return [_with_room(trees.FLAT_TOP, "fruit"), _with_room(ripe, "fruit")]
        case ["market"]:
            return _market(Game(seed=7, goals=[]), language)
        case ["tools"]:
            return _family("tool", "growth")
        case ["masters"]:
            masters = ["master-any", "master-wood-leaf", "master-leaf-fruit"]
            return [cards_svg(masters), *_family("helper")]
        case ["parchments"]:
            return _family("parchment")
        case ["goals", *colours]:
            return _goals(*colours)
        case ["protruding"]:
            shapes = (trees.WINDSWEPT, f"{trees.CASCADE}; wood 4,-1; leaf 4,-2")
            return [_tree(shape, lines=True, scale=1) for shape in shapes]
        case ["pruning"]:
            return _pruned()
        case [scenario, "goals"]:
            return [goals_svg(SCENARIOS[scenario].goals)]
        case [scenario, "growing"]:
            return _growing(recorded(scenario), language)
        case ["solo", "deal"]:
            return _market(Game(level="gakusei", seed=2021), language)
        case [scenario, "deal"]:
            return _market(recorded(scenario).copy(0), language)
    raise ValueError(f"no picture is called {name}")
