"""The built-in lessons, played out in every way that a learner could."""

import re
from functools import cache

import pytest

from bonsai_widget.lessons import LESSONS, Attempt
from bonsai_widget.locales import LANGUAGES, catalogue

STEPS = {f"{lesson.id}.{n}": step for lesson in LESSONS for n, step in enumerate(lesson.steps, 1)}
# First tries at something new, where every move on offer is right.
NO_WRONG_ANSWER = {
    "aim.1",
    "aim.2",
    "wood.1",
    "wood.2",
    "flowers.1",
    "fruit.1",
    "end.2",
    "pruning.1",
}
every_step = pytest.mark.parametrize("name", STEPS)


def sentences(text):
    return len(re.findall(r"[.!?](?:\s|$)|[。！？]", text))


@cache
def endings(name):
    """Each distinct way in which a step can end, as its verdict and its game."""
    attempt, seen, found = Attempt(STEPS[name]), set(), []

    def walk():
        position, ply = attempt.game.position, attempt.game.ply
        key = repr((position.players, position.phase, position.symbols, position.turn))
        if key in seen:
            return
        seen.add(key)
        verdict, allowed = attempt.verdict(), attempt.allowed()
        assert bool(verdict) != bool(allowed), f"stuck after {attempt.played()}"
        if verdict:
            found.append((verdict, attempt.game.copy()))
        for move in allowed:
            attempt.play(move)
            walk()
            attempt.game.seek(ply)

    walk()
    return found


def missed(name, moves):
    attempt = Attempt(STEPS[name])
    for move in moves.split("; "):
        attempt.play(move)
    assert not attempt.verdict().passed
    return attempt.verdict()


def test_the_topics_come_in_order():
    assert " ".join(lesson.id for lesson in LESSONS) == (
        "aim wood flowers fruit meditating tools cultivating helpers goals protruding end "
        "pruning solo"
    )
    assert all(2 <= len(lesson.steps) <= 4 for lesson in LESSONS)


@every_step
def test_the_solution_passes_at_its_last_move(name):
    attempt = Attempt(STEPS[name])
    for move in STEPS[name].solution:
        assert attempt.verdict() is None
        assert move in attempt.allowed()
        attempt.play(move)
    assert attempt.verdict().passed
    assert attempt.game.to_move == 0


@every_step
def test_a_wrong_answer_does_not_pass(name):
    misses = [verdict for verdict, _ in endings(name) if not verdict.passed]
    assert bool(misses) == (name not in NO_WRONG_ANSWER)
    assert all(verdict.hint and verdict.reason.key != "verdict.missed" for verdict in misses)


@every_step
def test_the_points_called_possible_are_the_most(name):
    start = Attempt(STEPS[name]).game.score().total
    best = max(game.score().total for _, game in endings(name)) - start
    for verdict, game in endings(name):
        if not verdict.passed and verdict.reason.key == "verdict.points":
            assert verdict.reason.details == {"n": game.score().total - start, "need": best}


@every_step
@pytest.mark.parametrize("language", LANGUAGES)
def test_texts_are_short_and_free_of_notation(name, language):
    texts = {STEPS[name].say(language), *(verdict.say(language) for verdict, _ in endings(name))}
    for text in texts:
        assert 1 <= sentences(text) <= 3, text
        assert not re.search(r"\d,-?\d|[{}]|meditate \d", text), text
        if language == "zh":
            assert not re.search("[a-z]", text.replace("seishi", "")), text


@pytest.mark.parametrize(
    ("term", "first"),
    [
        ("wood|木头", "wood"),
        ("flower|花朵", "flowers"),
        ("fruit|水果", "fruit"),
        ("meditat|market|slot|冥想|市场|号位", "meditating"),
        ("tool|hand limit|工具|上限", "tools"),
        ("cultivat|symbol|growth|Done|种植|符号|生长卡", "cultivating"),
        ("master|helper|大师|助手", "helpers"),
        ("goal|claim|renounc|目标|放弃", "goals"),
        ("protrud|伸出", "protruding"),
        ("parchment|羊皮纸", "end"),
        ("prun|修剪", "pruning"),
    ],
)
def test_no_term_comes_before_its_lesson(term, first):
    using = {
        key.split(".")[1]
        for language in LANGUAGES
        for key, text in catalogue(language, "lessons").items()
        if key.startswith("course.") and re.search(term, text)
    }
    assert next(lesson.id for lesson in LESSONS if lesson.id in using) == first


@pytest.mark.parametrize(
    ("part", "first"),
    [
        ("market", "meditating"),
        ("cards", "tools"),
        ("symbols", "cultivating"),
        ("goals", "goals"),
        ("lines", "protruding"),
        ("conditions", "solo"),
    ],
)
def test_no_part_of_the_table_comes_before_its_lesson(part, first):
    assert next(name for name, step in STEPS.items() if part in step.show).startswith(first)


@pytest.mark.parametrize("name", [name for name, step in STEPS.items() if step.point])
def test_the_pointer_leads_on_from_any_first_move_that_can_pass(name):
    can_pass = {game.moves[0] for verdict, game in endings(name) if verdict.passed}
    for first in can_pass:
        attempt = Attempt(STEPS[name])
        attempt.play(first)
        while not attempt.verdict():
            attempt.play(attempt.pointer())
        assert attempt.verdict().passed


def test_a_crowded_flower_marks_the_tiles_that_cover_it():
    verdict = missed("flowers.2", "place flower -4,4")
    assert verdict.say().startswith("That makes 4 points; 5 are possible.")
    assert set(verdict.cells) == {(-3, 3), (-3, 4)}


def test_a_goal_that_is_missed_marks_what_counts():
    assert set(missed("protruding.2", "cultivate; place flower 1,3").cells) == {(-5, 5), (-4, 2)}
    assert (
        len(missed("goals.3", "cultivate; place leaf 1,2; done; renounce green-small").cells) == 5
    )


@pytest.mark.parametrize(
    ("name", "moves", "why"),
    [
        ("wood.3", "place leaf 0,2", "That makes 3 points; 6 are possible."),
        ("fruit.2", "place fruit -2,5", "That makes 7 points; 14 are possible."),
        ("meditating.3", "meditate 4", "no flower in your hand"),
        ("tools.2", "meditate 1", "5 tiles, not 7"),
        ("cultivating.2", "meditate 3", "slot 3"),
        ("goals.1", "cultivate; place leaf 0,2; done; renounce green-small", "did not claim"),
        ("goals.3", "cultivate; place leaf -1,4; done; claim green-small", "closes that colour"),
        ("end.3", "cultivate; place leaf -1,4; place flower -4,4", "a tie goes to the later"),
        ("end.3", "cultivate; place leaf -1,4; place leaf 1,2", "your rival has 24"),
        ("solo.2", "cultivate; done", "One brown goal"),
        ("solo.2", "cultivate; place wood 1,2; done; claim brown-small", "a win needs 80"),
    ],
)
def test_a_miss_says_why(name, moves, why):
    assert why in missed(name, moves).say()
