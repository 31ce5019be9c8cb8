"""Lessons 9 and 10: the goal tiles."""

from .. import aims
from . import trees
from .builder import lesson, step

LESSONS = (
    lesson(
        "goals",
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
    lesson(
        "protruding",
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
)
