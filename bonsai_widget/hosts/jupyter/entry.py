"""The functions that put a board in a notebook."""

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING

from ...bots.winnable import check_scenario, winnable_seed, winning_game
from ...engine.aids import Aids, switched_off
from ...engine.errors import BadOption
from ...engine.game import Game
from ...engine.options import Options, given
from ...engine.scenarios import Scenario
from ...engine.seats import Players
from ...engine.tree import Tree
from ...files.any_game import AnyGame, Bytes, form_of, read_game
from ...locales import Text
from ...session.links.opening import screen_for
from ...session.links.reading import read_link
from ...session.screens.replay import Notes, ReplayScreen, read_notes
from ...session.walkthroughs import goal_notes, recorded, turning_points
from .board import Board

if TYPE_CHECKING:
    from ...lessons import Lesson
    from ...study.review import Review


def play(
    game: "AnyGame | Review | Players | None" = None,
    *,
    players: Players | None = None,
    seed: int | None = None,
    goals: Iterable[str] | None = None,
    tokonoma: bool | None = None,
    level: str | None = None,
    scenario: Scenario | str | None = None,
    deck: Iterable[str] | None = None,
    winnable: bool = False,
    hints: bool = True,
    undo: bool = True,
    language: str | None = None,
    folder: str | os.PathLike[str] | None = None,
    site: str | None = None,
) -> Board:
    """A board to play on. With no game and no option of `Game`, it opens on the set-up screen.

    Args:
        game: A `Game`, or a saved game's path or text, to carry on with or look through; a
            position's text; any link; a review, to try its costliest turns again; or the players.
        winnable: With the scenario "emperor": deal one of the `winnable_deals`, at random.
        hints: False for a game with no hints.
        undo: False for a game with no undo.
        folder: Also keeps each game there as a saved game, and lists those that it holds.
        language: "en" or "zh". Left out, it follows the browser.
        site: The address that the board's links lead to, as for `link`.
    """
    from ...study.review import Review

    options = given(
        seed=seed, goals=goals, tokonoma=tokonoma, level=level, scenario=scenario, deck=deck
    )
    if winnable:
        options["seed"] = winnable_seed(Options(**options))
    off = switched_off(hints=bool(hints), undo=bool(undo))
    has_options = bool(options) or players is not None
    if isinstance(game, Game | str | Bytes | os.PathLike | Review):
        if has_options:
            raise BadOption(Text("error.game-and-options"))
        if isinstance(game, Review):
            return _review(game, language, folder, site)
        if form_of(game) == "link":
            return _open_link(game, off, language, folder, site)
        table = read_game(game)
    elif game is None and not has_options and not off:
        return Board(None, language, folder=folder, site=site)
    elif game is None or players is None:
        table = Game(players if game is None else game, **options)
    else:
        raise BadOption(Text("error.game-and-options"))
    _switch_off(table, off)
    return Board(table, language, folder=folder, site=site)


def _switch_off(game: Game, off: Aids) -> None:
    """Switch aids off, but leave on record those that have been used."""
    game.aids = {**game.aids, **{aid: off[aid] for aid in off if game.aids.get(aid) != "used"}}


def _open_link(
    text: object,
    off: Aids,
    language: str | None,
    folder: str | os.PathLike[str] | None,
    site: str | None,
) -> Board:
    link = read_link(text)
    screen = screen_for(link)
    _switch_off(screen.game, off)
    return Board(None, language or link.language, folder=folder, site=site, _screen=screen)


def replay(
    game: AnyGame,
    notes: Notes | None = None,
    *,
    language: str | None = None,
    site: str | None = None,
) -> Board:
    """A board that steps through a game from its start. It works on a copy of the game.

    Args:
        game: A `Game`, or a saved game's path, text or link.
        notes: What to say after some turns, by turn number from 1, counting every player's turns.
            A note is a text, or a text for each language.
    """
    table = read_game(game).copy()
    return Board(None, language, site=site, _screen=ReplayScreen(table, read_notes(notes, table)))


def walkthrough(scenario: str, *, seed: int | None = None, language: str | None = None) -> Board:
    """A board that steps through a won game of a scenario. Its `.game` is the finished game.

    Args:
        scenario: "autumn", "winter", "spring", "summer" or "emperor".
        seed: For "emperor", one of the `winnable_deals`: the game that wins that deal.
        language: "en" or "zh". Left out, it follows the browser.
    """
    if seed is not None:
        check_scenario(scenario)
        game = winning_game(seed)
        return Board(None, language, _screen=ReplayScreen(game, goal_notes(game)))
    return replay(recorded(scenario), turning_points(scenario), language=language)


def learn(
    lesson: "Lesson | Iterable[Lesson | str | int] | str | int | os.PathLike[str] | None" = None,
    *,
    language: str | None = None,
    folder: str | os.PathLike[str] | None = None,
    site: str | None = None,
) -> Board:
    """The lessons. They open where the learner left off in this browser.

    Args:
        lesson: A lesson to open, by its number from 1, its id or its title, or a list of them;
            your own `Lesson`, or a list of them; or a link to lessons, or their file's path.
        folder: Also keeps the learner's progress and games there.
    """
    from ...lessons.files import is_saved, load_lessons
    from ...lessons.lookup import read_course
    from ...session.screens.lessons import LessonScreen

    try:
        course = read_course(lesson)
    except BadOption:
        if form_of(lesson) == "link":
            return _open_link(lesson, {}, language, folder, site)
        if not is_saved(lesson):
            raise
        course = load_lessons(lesson), None
    return Board(None, language, folder=folder, site=site, _screen=LessonScreen(*course))


def puzzles(
    theme: str | None = None,
    grade: int | None = None,
    *,
    language: str | None = None,
    folder: str | os.PathLike[str] | None = None,
) -> Board:
    """The puzzles: one turn each, with a best result to find. They open on one not yet solved.

    Args:
        theme: Keep to "fruit", "flowers", "leaves", "goals", "helper", "cards", "pruning",
            "spring", "summer" or "win".
        grade: Begin with grade 1, 2 or 3, the hardest.
        folder: Also keeps the player's progress and games there.
    """
    from ...session.screens.puzzles import PuzzleScreen

    return Board(None, language, folder=folder, _screen=PuzzleScreen(theme, grade))


def sandbox(
    tree: Tree | AnyGame | None = None, *, language: str | None = None, site: str | None = None
) -> Board:
    """The table editor. `.game` is the table as it stands, and `.game.tree()` its first tree.

    Args:
        tree: What to start from: a `Tree` or its text, a position's text, or a `Game`, its file's
            path, its text or its link. A game is not changed. Left out, one empty pot.
        language: "en" or "zh". Left out, it follows the browser.
    """
    from ...session.editor.opening import open_any
    from ...session.screens.editor import EditorScreen

    return Board(None, language, site=site, _screen=EditorScreen(open_any(tree)))


def _review(
    review: "Review", language: str | None, folder: str | os.PathLike[str] | None, site: str | None
) -> Board:
    from ...session.screens.review import ReviewScreen

    screen = ReviewScreen(review.game, review.seat, review)
    return Board(review.game, language, folder=folder, site=site, _screen=screen)
