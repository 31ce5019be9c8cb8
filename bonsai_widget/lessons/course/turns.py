"""Lessons 5 to 8: the two actions of a turn, and the cards that help them."""

from .. import aims
from . import trees
from .builder import lesson, step

# These cards picture no tile, so none can be mistaken for the tiles that a slot gives.
_PLAIN_MARKET = "tool parchment-helper tool tool"
_MARKET_AND_HAND = {"tree": trees.SAPLING, "show": "market hand"}
_WITH_CARDS = _MARKET_AND_HAND | {"show": "market hand cards"}

LESSONS = (
    lesson(
        "meditating",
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
    lesson(
        "tools",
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
    lesson(
        "cultivating",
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
    lesson(
        "helpers",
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
)
