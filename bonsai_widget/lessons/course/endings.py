"""Lessons 11 to 13: the end of the game, pruning, and playing alone."""

from ...engine.game import Game
from ...locales import Text
from .. import aims
from . import trees
from .builder import lesson, step

_SOLO = {
    "level": "gakusei",
    "goals": "brown-small brown-large green-small green-large orange-small orange-large",
}


def _deck_left(game: Game) -> Text | None:
    return Text("course.end.2.left") if game.cards_left else None


def _no_room(game: Game) -> Text | None:
    return None if game.tree().wood_room else Text("course.pruning.1.closed")


LESSONS = (
    lesson(
        "end",
        step(
            tree=trees.IN_BLOOM,
            market="parchment-flower parchment-leaf parchment-wood parchment-fruit",
            test=aims.gain(8),
            solution="meditate 1",
        ),
        step(
            tree=trees.IN_BLOOM,
            cards="parchment-flower",
            market="growth-wood tool growth-flower growth-leaf",
            cards_left=1,
            test=aims.Aim(_deck_left),
            solution="meditate 4",
            point=True,
        ),
        step(
            tree=trees.FORKED,
            hand="leaf leaf flower",
            cards="parchment-flower",
            rival=f"{trees.CROWNED}; fruit -3,4; flower -1,5",
            cards_left=0,
            enlarge="parchment-flower",
            test=aims.win(),
            solution="cultivate; place leaf -1,4; place flower 0,5; done",
        ),
    ),
    lesson(
        "pruning",
        step(
            tree=trees.CLOSED,
            hand="wood",
            test=aims.Aim(_no_room),
            solution="prune -1,3",
            point=True,
        ),
        step(
            tree=f"{trees.CLOSED}; fruit -3,3; flower -1,4",
            hand="wood wood leaf",
            goals="blue-small",
            test=aims.meet("blue-small"),
            solution="prune 0,2; cultivate; place wood 0,2; place wood 1,2; place leaf 2,2",
        ),
    ),
    lesson(
        "solo",
        step(
            _SOLO,
            tree=trees.SAPLING,
            market="growth-leaf master-any growth-fruit tool",
            show="market hand cards",
            test=aims.take("growth-fruit"),
            solution="meditate 3",
            point=True,
        ),
        step(
            _SOLO,
            tree=trees.OLD,
            hand="wood leaf flower",
            claimed="green-small orange-small",
            cards="parchment-wood",
            enlarge="parchment-wood",
            cards_left=0,
            test=aims.win(),
            solution="cultivate; place wood 1,2; place leaf 2,2; place flower 3,2; done; "
            "claim brown-small",
        ),
    ),
)
