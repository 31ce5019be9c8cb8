"""The built-in lessons, in order. Their texts are in the catalogues, under `course.`."""

from . import endings, goals, tiles, turns

LESSONS = (*tiles.LESSONS, *turns.LESSONS, *goals.LESSONS, *endings.LESSONS)
