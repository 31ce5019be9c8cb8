import random
import re
from xml.etree import ElementTree

import pytest

from bonsai_widget.art.game_picture import game_svg
from bonsai_widget.art.pictures import (
    BASE_LINE,
    LEFT_LINE,
    RIGHT_LINE,
    cards_svg,
    goals_svg,
    tree_svg,
)
from bonsai_widget.engine.cards import FACE_DOWN, Card
from bonsai_widget.engine.game import Game
from bonsai_widget.engine.goals import Goal
from bonsai_widget.engine.tree import Tree

SVG = "{http://www.w3.org/2000/svg}"
TREE = Tree.parse("wood 0,1; leaf -1,2; leaf 0,2; fruit -1,3; flower 1,2")


def played(**options):
    game, pick = Game(seed=3, **options), random.Random(3).choice
    while not game.is_over:
        game.play(pick(game.legal_moves()))
    return game


def ids(picture):
    return set(re.findall(r' id="([^"]*)"', picture))


def texts(picture):
    return [text.text for text in ElementTree.fromstring(picture).iter(f"{SVG}text")]


def title(picture):
    return ElementTree.fromstring(picture).find(f"{SVG}title").text


def cards_shown(picture):
    return set(re.findall(r'href="#\w+-card-([^"]*)"', picture))


@pytest.mark.parametrize("language", ["en", "zh"])
@pytest.mark.parametrize(
    ("draw", "subject"),
    [
        (tree_svg, lambda: TREE),
        (cards_svg, lambda: Card),
        (goals_svg, lambda: Goal),
        (game_svg, lambda: Game(seed=1, goals=[])),
        (game_svg, lambda: played(players=4)),
        (game_svg, lambda: played(scenario="emperor")),
    ],
)
def test_a_picture_stands_alone_with_just_the_sprites_it_uses(draw, subject, language):
    picture = draw(subject(), language)
    assert title(picture).isascii() == (language == "en")
    assert ids(picture) == set(re.findall(r'href="#([^"]*)"', picture))
    assert len(picture.encode()) < 70_000


def test_different_pictures_share_no_id():
    assert tree_svg(TREE) == tree_svg(Tree.parse(str(TREE)))
    assert not ids(tree_svg(TREE)) & ids(tree_svg(Tree()))


def test_a_tree_is_described():
    assert title(tree_svg(TREE)) == (
        "A bonsai worth 18 points (wood: 2, leaf: 2, flower: 1, fruit: 1)"
    )


def test_marks_are_drawn_within_the_picture():
    root = ElementTree.fromstring(tree_svg(Tree(), marks=[(0, 1), (-6, 5)]))
    dots = [(float(dot.get("cx")), float(dot.get("cy"))) for dot in root.findall(f"{SVG}circle")]
    assert dots == [(20, -34.64), (-140, -173.2)]
    x, y, _, _ = map(float, root.get("viewBox").split())
    assert x < -160
    assert y < -196


def test_the_lines_run_along_the_pot():
    assert (LEFT_LINE, RIGHT_LINE, BASE_LINE) == (-80, 120, 58)
    assert "dasharray" in tree_svg(TREE, lines=True)
    assert "dasharray" not in tree_svg(TREE)


def test_names_stay_text_and_short():
    names = ["<img src=x>", "a\x00b\ufffe&", "盆" * 200, ' id="bz-x']
    shown = texts(game_svg(Game(names, seed=1)))
    assert {"<img src=x>", "ab&", "盆" * 11 + "…", 'id="bz-x'} <= set(shown)


def test_face_down_cards_and_parchment_points_show_only_at_the_end():
    game = played(players=2)
    hidden = {card for seat in (0, 1) for card in game.cards(seat) if card.family in FACE_DOWN}
    assert hidden <= cards_shown(game_svg(game))
    assert {f"{game.score(seat).total} points" for seat in (0, 1)} <= set(texts(game_svg(game)))

    game.undo()
    scores = [game.score(seat) for seat in (0, 1)]
    assert any(score.parchment for score in scores)
    assert hidden & cards_shown(game_svg(game)) <= set(game.market)
    assert {f"{s.total - s.parchment} points" for s in scores} <= set(texts(game_svg(game)))


def test_a_solo_game_hides_nothing():
    game = played(players=1)
    game.undo()
    assert set(game.cards()) <= cards_shown(game_svg(game))


def test_rows_take_names_and_refuse_unknown_ones():
    assert cards_shown(cards_svg(["Tool", "master any"])) == {"tool", "master-any"}
    with pytest.raises(ValueError, match="green-small"):
        goals_svg(["green-huge"])
    with pytest.raises(ValueError, match="at least one card"):
        cards_svg([])
