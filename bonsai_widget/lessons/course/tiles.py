"""Lessons 1 to 4: the aim, and the four kinds of tile. Turns and symbols don't matter yet."""

from ...locales import Text
from .. import aims
from . import trees
from .builder import lesson, step

_PLACING = {"placing": True, "show": "hand score"}
_TOTAL_ONLY = _PLACING | {"hide": "breakdown"}

LESSONS = (
    lesson(
        "aim",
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
    lesson(
        "wood",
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
    lesson(
        "flowers",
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
    lesson(
        "fruit",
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
)
