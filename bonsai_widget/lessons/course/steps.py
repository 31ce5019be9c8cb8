"""The built-in lessons, in order: each step's keywords for `Step`, without its texts."""

from collections.abc import Mapping
from typing import Any

from ...engine.game import Game
from ...locales import Text
from .. import aims
from . import trees

_PLACING = {"placing": True, "show": "hand score"}
_TOTAL_ONLY = _PLACING | {"hide": "breakdown"}
# These cards picture no tile, so none can be mistaken for the tiles that a slot gives.
_PLAIN_MARKET = "tool parchment-helper tool tool"
_MARKET_AND_HAND = {"tree": trees.SAPLING, "show": "market hand"}
_WITH_CARDS = _MARKET_AND_HAND | {"show": "market hand cards"}
_SOLO = {
    "level": "gakusei",
    "goals": "brown-small brown-large green-small green-large orange-small orange-large",
}


def step(shared: Mapping[str, object] | None = None, **keywords: object) -> dict[str, Any]:
    return {**(shared or {}), **keywords}


def _deck_left(game: Game) -> Text | None:
    return Text("course.end.2.left") if game.cards_left else None


def _no_room(game: Game) -> Text | None:
    return None if game.tree().wood_room else Text("course.pruning.1.closed")


#: Keyed by the lesson's id. Progress is kept by step number, so a new step goes at a lesson's end.
STEPS = {
    "aim": (
        step(
            _TOTAL_ONLY,
            tree=trees.SAPLING,
            hand="leaf",
            test=aims.place(1),
            solution="place leaf -1,4",
            point=True,
        ),
        step(
            _TOTAL_ONLY,
            tree=trees.CROWNED,
            hand="leaf leaf",
            rival=trees.FORKED,
            show="hand score rivals",
            test=aims.gain(6),
            solution="place leaf 0,2; place leaf -2,2",
            point=True,
        ),
        step(tree=trees.CROWNED, highlight="score"),
    ),
    "wood": (
        step(
            _PLACING,
            hand="wood wood",
            test=aims.place(2),
            solution="place wood 0,1; place wood -1,2",
            point=True,
        ),
        step(
            _PLACING,
            tree="wood 0,1; wood -1,2",
            hand="leaf leaf",
            test=aims.gain(6),
            solution="place leaf -2,3; place leaf -1,3",
            point=True,
        ),
        step(
            _PLACING,
            tree=trees.CRAMPED,
            hand="wood leaf leaf",
            test=aims.gain(6),
            solution="place wood 0,2; place leaf -1,3; place leaf 0,3",
        ),
    ),
    "flowers": (
        step(
            _PLACING,
            tree=trees.CROWNED,
            hand="flower",
            test=aims.place(1),
            solution="place flower -2,5",
            point=True,
        ),
        step(
            _PLACING,
            tree=trees.FORKED,
            hand="flower",
            test=aims.gain(5),
            solution="place flower 0,5",
        ),
        step(
            _PLACING,
            tree=trees.TRUNK,
            hand="leaf flower flower",
            test=aims.gain(13),
            solution="place leaf -1,4; place flower -2,5; place flower 0,4",
        ),
    ),
    "fruit": (
        step(
            _PLACING,
            tree=trees.SAPLING,
            hand="fruit",
            test=aims.gain(7),
            solution="place fruit -3,4",
            point=True,
        ),
        step(
            _PLACING,
            tree=trees.FLAT_TOP,
            hand="fruit fruit",
            test=aims.gain(14),
            solution="place fruit -3,5; place fruit -1,5",
        ),
        step(
            _PLACING,
            tree="wood 0,1; wood -1,2; leaf -2,3",
            hand="wood leaf fruit",
            test=aims.gain(10),
            solution="place leaf -1,3; place fruit -2,4",
        ),
        step(
            tree=f"{trees.FLAT_TOP}; fruit -3,5; fruit -1,5; flower 1,4",
            highlight="score",
            choices=[Text(f"course.fruit.4.{choice}") for choice in ("tiles", "points", "each")],
            answer=Text("course.fruit.4.points"),
        ),
    ),
    "meditating": (
        step(
            _MARKET_AND_HAND,
            market=_PLAIN_MARKET,
            test=aims.hold("leaf fruit"),
            solution="meditate 4",
            point=True,
        ),
        step(
            _MARKET_AND_HAND,
            market=_PLAIN_MARKET,
            test=aims.both(aims.take("parchment-helper"), aims.hold("leaf")),
            solution="meditate 2; choose leaf",
            point=True,
        ),
        step(
            _MARKET_AND_HAND,
            market=_PLAIN_MARKET,
            test=aims.hold("flower"),
            solution="meditate 3",
        ),
    ),
    "tools": (
        step(
            _MARKET_AND_HAND,
            market="growth-wood parchment-growth parchment-master parchment-helper",
            hand="wood wood wood leaf flower",
            test=aims.hold("fruit"),
            solution="meditate 4; discard wood; discard wood",
            point=True,
        ),
        step(
            _WITH_CARDS,
            hand="wood leaf leaf flower fruit",
            market="tool growth-leaf tool growth-flower",
            test=aims.keep(7),
            solution="meditate 3",
        ),
    ),
    "cultivating": (
        step(
            tree=trees.SAPLING,
            hand="wood leaf flower",
            show="hand symbols cards score",
            enlarge="seishi",
            test=aims.finish(aims.place(3)),
            solution="cultivate; place wood -1,4; place leaf -1,5; place flower -2,6; done",
            point=True,
        ),
        step(
            _MARKET_AND_HAND,
            tree=trees.FLAT_TOP,
            hand="leaf flower fruit",
            market="growth-wood tool growth-flower growth-fruit",
            show="market hand symbols cards",
            test=aims.take("growth-fruit"),
            solution="meditate 4",
        ),
        step(
            tree=trees.FLAT_TOP,
            hand="leaf leaf flower fruit fruit",
            cards="growth-fruit",
            test=aims.gain(17),
            solution="cultivate; place leaf 1,3; place fruit -3,5; place fruit -1,5",
        ),
    ),
    "helpers": (
        step(
            _WITH_CARDS,
            market="master-wood-wood master-any master-leaf-fruit growth-wood",
            test=aims.hold("wood leaf flower fruit"),
            solution="meditate 3",
        ),
        step(
            tree=trees.SAPLING,
            hand="leaf flower",
            market="helper-leaf tool growth-wood growth-flower",
            show="market hand symbols cards score",
            test=aims.place(2),
            solution="meditate 1; place leaf -1,4; place flower -2,5",
            point=True,
        ),
        step(
            tree=trees.FORKED,
            market="helper-wood master-leaf-fruit helper-flower helper-fruit",
            show="market hand symbols cards score",
            test=aims.gain(10),
            solution="meditate 4; place leaf -1,4; place fruit -3,5",
        ),
    ),
    "goals": (
        step(
            tree=trees.CROWNED,
            hand="leaf",
            goals="green-small",
            test=aims.claim("green-small"),
            solution="cultivate; place leaf 0,2; done; claim green-small",
            point=True,
        ),
        step(
            tree=f"{trees.FORKED}; wood -1,4",
            hand="wood",
            goals="brown-small brown-large",
            test=aims.renounce("brown-small"),
            solution="cultivate; place wood -2,5; done; renounce brown-small",
            point=True,
        ),
        step(
            tree=trees.TWIN_CROWNS,
            hand="leaf",
            goals="green-small green-large",
            test=aims.claim("green-large"),
            solution="cultivate; place leaf -1,4; done; claim green-large",
        ),
    ),
    "protruding": (
        step(
            tree=trees.LEANING,
            hand="wood leaf",
            goals="blue-small",
            test=aims.meet("blue-small"),
            solution="cultivate; place wood 1,2; place leaf 2,2",
            point=True,
        ),
        step(
            tree=trees.WINDSWEPT,
            hand="flower",
            goals="pink-small",
            test=aims.meet("pink-small"),
            solution="cultivate; place flower -5,4",
        ),
        step(
            tree=trees.CASCADE,
            hand="wood leaf",
            goals="blue-large",
            test=aims.meet("blue-large"),
            solution="cultivate; place wood 4,-1; place leaf 5,-2",
        ),
    ),
    "end": (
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
    "pruning": (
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
    "solo": (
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
}
