"""The built-in lessons, played out in every way that a learner could."""

import re
from functools import cache

import pytest

from bonsai_widget.engine.cards import PARCHMENT
from bonsai_widget.engine.grid import neighbours
from bonsai_widget.lessons import LESSONS, Attempt
from bonsai_widget.lessons.lookup import find_lesson
from bonsai_widget.lessons.search import losing_move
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
PLAYED = [name for name, step in STEPS.items() if step.aim]
every_step = pytest.mark.parametrize("name", STEPS)
every_played_step = pytest.mark.parametrize("name", PLAYED)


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

    if question := STEPS[name].question:
        for number in range(len(question.choices)):
            attempt = Attempt(STEPS[name])
            attempt.answer(number)
            found.append((attempt.verdict(), attempt.game))
    else:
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


@every_played_step
def test_the_solution_passes_at_its_last_move(name):
    attempt = Attempt(STEPS[name])
    for move in STEPS[name].solution:
        assert attempt.verdict() is None
        assert move in attempt.allowed()
        attempt.play(move)
    assert attempt.verdict().passed
    assert attempt.game.to_move == 0


@every_played_step
def test_a_wrong_answer_does_not_pass(name):
    misses = [verdict for verdict, _ in endings(name) if not verdict.passed]
    assert bool(misses) == (name not in NO_WRONG_ANSWER)
    assert all(verdict.hint and verdict.reason.key != "verdict.missed" for verdict in misses)


@every_played_step
def test_the_points_asked_for_are_the_most(name):
    start = Attempt(STEPS[name]).game.score().total
    best = max(game.score().total for _, game in endings(name)) - start
    for verdict, game in endings(name):
        if not verdict.passed and verdict.reason.key == "verdict.points":
            assert verdict.reason.details == {"n": game.score().total - start, "need": best}


@pytest.mark.parametrize("name", ["flowers.3", "fruit.3", "cultivating.3", "helpers.3"])
def test_a_step_that_asks_for_a_score_gives_the_totals_that_the_board_shows(name):
    start = Attempt(STEPS[name]).game.score().total
    (end,) = {game.score().total for verdict, game in endings(name) if verdict.passed}
    assert f"from {start} to {end}" in STEPS[name].say("en")
    assert f"从 {start} 分提高到 {end} 分" in STEPS[name].say("zh")


def _count(game, kind):
    return game.tree().count(kind)


def _free_sides(start, end):
    """Of the one flower that was placed."""
    tiles = end.tree().tiles()
    (cell,) = (c for c in tiles if tiles[c] == "flower" and c not in start.tree().tiles())
    return sum(one not in tiles for one in neighbours(cell))


def _gain(start, end, part="total"):
    return getattr(end.score(0), part) - getattr(start.score(0), part)


# By text: words of it, and what they claim of the start `s` and of each end `e` that passes.
CLAIMS = [
    ("aim.1.yes", "worth 3 points", lambda s, e: _gain(s, e) == 3),
    (
        "aim.2",
        "has 15, and you have 12",
        lambda s, e: (s.score(1).total, s.score(0).total) == (15, 12),
    ),
    ("aim.2.yes", "18 to 15", lambda s, e: (e.score(0).total, e.score(1).total) == (18, 15)),
    ("wood.1.yes", "Wood scores nothing", lambda s, e: _gain(s, e) == 0),
    ("wood.2.yes", "make 6 points", lambda s, e: _gain(s, e) == 6),
    ("wood.3", "Only one empty cell", lambda s, e: len(s.tree().cells_for("wood")) == 1),
    (
        "flowers.1.yes",
        "one point for each free side",
        lambda s, e: _gain(s, e) == _free_sides(s, e),
    ),
    ("flowers.2.yes", "five free sides", lambda s, e: _free_sides(s, e) == 5),
    (
        "flowers.3.yes",
        "5 for each flower",
        lambda s, e: (e.score().leaf, e.score().flower) == (3, 10),
    ),
    ("fruit.2.yes", "14 points", lambda s, e: _gain(s, e) == 14),
    (
        "fruit.3.yes",
        "3 for the leaf and 7",
        lambda s, e: (_gain(s, e, "leaf"), _gain(s, e)) == (3, 10),
    ),
    ("tools.1", "5 / 5", lambda s, e: sum(s.hand(0).values()) == s.position.player.limit == 5),
    ("tools.1.yes", "two tiles went", lambda s, e: sum(m.verb == "discard" for m in e.moves) == 2),
    ("cultivating.2.yes", "four symbols", lambda s, e: sum(e.position.player.symbols) == 4),
    ("cultivating.3", "only four symbols", lambda s, e: sum(s.position.player.symbols) == 4),
    ("cultivating.3.yes", "and the other the any-kind", lambda s, e: _count(e, "fruit") == 2),
    ("helpers.3.yes", "The leaf and the fruit", lambda s, e: not any(e.hand(0).values())),
    ("goals.1.yes", "Its 6 points", lambda s, e: e.score().goal == 6),
    ("goals.2", "eighth wood", lambda s, e: _count(e, "wood") == 8),
    (
        "goals.3.yes",
        "12 points besides its own 3",
        lambda s, e: (e.score().goal, _gain(s, e)) == (12, 15),
    ),
    ("protruding.2", "Two of yours do", lambda s, e: s.tree().progress("pink-small") == 2),
    (
        "end.1.yes",
        "Four flowers at 2",
        lambda s, e: (_count(e, "flower"), e.score().parchment) == (4, 8),
    ),
    ("end.2", "one card left", lambda s, e: (s.cards_left, e.cards_left) == (1, 0)),
    ("end.3.yes", "25 to 24", lambda s, e: (e.score(0).total, e.score(1).total) == (25, 24)),
    ("end.3.hint.place-flower", "five free sides", lambda s, e: _free_sides(s, e) == 5),
    ("end.3.hint.place-leaf", "just one leaf", lambda s, e: _gain(s, e, "leaf") == 3),
    ("pruning.1.yes", "its 3 points are gone", lambda s, e: _gain(s, e) == -3),
    ("solo.1.yes", "The master went", lambda s, e: e.position.discards[-1].family == "master"),
    ("solo.2", "one wood short", lambda s, e: (_count(s, "wood"), _count(e, "wood")) == (7, 8)),
    ("solo.2.hint.place", "all three tiles", lambda s, e: not any(e.hand(0).values())),
]


@pytest.mark.parametrize(("key", "words", "holds"), CLAIMS, ids=[claim[0] for claim in CLAIMS])
def test_what_a_step_says_holds_however_it_is_passed(key, words, holds):
    name = ".".join(key.split(".")[:2])
    assert words in catalogue("en")[f"course.{key}"]
    assert {
        holds(Attempt(STEPS[name]).game, end) for verdict, end in endings(name) if verdict.passed
    } == {True}


def test_the_last_steps_hint_asks_for_just_what_wins():
    start = Attempt(STEPS["solo.2"]).game
    assert "at least 4 points" in catalogue("en")["course.solo.2.hint.place"]
    for verdict, end in endings("solo.2"):
        follows = not any(end.hand(0).values()) and _gain(start, end, "flower") >= 4
        assert verdict.passed == (follows and "claim brown-small" in end.moves)


@every_step
def test_no_step_asks_for_points_that_could_be_a_gain_or_a_total(name):
    assert not re.search(r"[Mm]ake \d+ points", STEPS[name].say("en"))
    assert not re.search(r"得到 \d+ 分", STEPS[name].say("zh"))


@every_played_step
def test_every_hint_is_given_after_some_miss(name):
    step = STEPS[name]
    written = {hint for start, hint in step.hints.items() if start != "done"} | {step.failure}
    assert written - {None} <= {verdict.hint for verdict, _ in endings(name)}


@every_played_step
def test_the_general_hint_answers_one_kind_of_mistake(name):
    step = STEPS[name]
    mistakes = [
        losing_move(step, game)
        for verdict, game in endings(name)
        if step.failure and verdict.hint is step.failure
    ]
    assert len({(move.verb, move.cell and move.kind) for move in mistakes}) <= 1


@pytest.mark.parametrize(
    ("name", "moves", "hint"),
    [
        ("helpers.3", "meditate 3; done", "You need a helper"),
        ("helpers.3", "meditate 4; place leaf -1,1; done", "Done ends your turn"),
        ("helpers.3", "meditate 4; place fruit -3,5; done", "Done ends your turn"),
        ("flowers.3", "place leaf -1,4; place flower -2,5; place flower -1,5", "well placed"),
        ("flowers.3", "place leaf -1,1; place flower -2,1; place flower -2,2", "That leaf"),
        ("meditating.2", "meditate 2; choose wood", "the right card"),
        ("tools.1", "meditate 4; discard fruit; discard wood", "You had the fruit"),
        ("cultivating.3", "cultivate; place flower 0,5; done", "The flower took"),
        ("goals.1", "cultivate; place leaf 0,2; done; renounce green-small", "choose Claim"),
        ("goals.3", "cultivate; place leaf 1,2; done; claim green-small", "both groups"),
        ("goals.3", "cultivate; place leaf -1,4; done; claim green-small", "leaf was right"),
        ("pruning.2", "cultivate", "Prune first"),
        ("pruning.2", "prune -1,1; cultivate; done", "on the right"),
    ],
)
def test_the_hint_blames_the_move_that_lost_the_step(name, moves, hint):
    assert hint in missed(name, moves).hint.say()


@every_played_step
def test_a_face_down_parchment_that_the_step_turns_on_is_named_and_drawn(name):
    step = STEPS[name]
    if name not in NO_WRONG_ANSWER:
        held = [card for card in step.position.players[0].cards if card.family is PARCHMENT]
        assert set(held) <= set(step.enlarge)
        assert not held or ("parchment" in step.say("en") and "羊皮纸" in step.say("zh"))


@pytest.mark.parametrize(
    ("detail", "first"),
    [
        ("breakdown", "aim.3"),
        ("wood", "wood.1"),
        ("flower", "flowers.1"),
        ("fruit", "fruit.1"),
        ("limit", "tools.1"),
        ("seishi", "cultivating.1"),
        ("parchment", "end.1"),
    ],
)
def test_a_detail_of_the_table_is_hidden_until_the_step_that_teaches_it(detail, first):
    names = list(STEPS)
    assert [name for name in names if detail in STEPS[name].hide] == names[: names.index(first)]


def test_the_steps_of_the_first_release_keep_their_numbers():
    """Learners' places are kept by number."""
    counts = (2, 3, 3, 3, 3, 2, 3, 3, 3, 3, 3, 2, 2)
    for lesson, count in zip(LESSONS, counts, strict=True):
        assert [bool(step.aim) for step in lesson.steps[:count]] == [True] * count


@pytest.mark.parametrize(
    "name",
    [
        4,
        "4",
        " ４ ",
        "04",
        "4.",
        "fruit",
        "Fruit",
        "FRUIT\u3000",
        "水果",
        "4. Fruit",
        "Lesson 4",
        "lesson 4: fruit",
        "第4课",
        "第 ４ 课",
        "第四课",
        "第四课：水果",
    ],
)
def test_a_lesson_is_found_as_people_write_it(name):
    assert LESSONS[find_lesson(name)].id == "fruit"


def test_every_lesson_is_found_by_its_number_id_and_titles():
    for place, lesson in enumerate(LESSONS):
        names = [place + 1, str(place + 1), lesson.id, *map(lesson.say, LANGUAGES)]
        assert {find_lesson(name) for name in names} == {place}
    found = [
        LESSONS[find_lesson(name)].id for name in ("Parchments", "flower", "第十课", "第十三课")
    ]
    assert found == ["end", "flowers", "protruding", "solo"]


@pytest.mark.parametrize("name", [0, 14, -4, "-4", "1.3", "", " ", "and", "moss", "5. Fruit", None])
def test_a_name_that_fits_no_one_lesson_is_refused(name):
    with pytest.raises(ValueError, match="There is no lesson"):
        find_lesson(name)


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
    assert verdict.say().startswith("That adds 4 points to your score, and the aim is to add 5.")
    assert set(verdict.cells) == {(-3, 3), (-3, 4)}


def test_a_goal_that_is_missed_marks_what_counts():
    assert set(missed("protruding.2", "cultivate; place flower 1,3").cells) == {(-5, 5), (-4, 2)}
    assert (
        len(missed("goals.3", "cultivate; place leaf 1,2; done; renounce green-small").cells) == 5
    )


@pytest.mark.parametrize(
    ("name", "moves", "why"),
    [
        ("wood.3", "place leaf 0,2", "adds 3 points"),
        ("fruit.2", "place fruit -2,5", "adds 7 points"),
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
