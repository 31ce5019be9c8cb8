"""Bonsai, the board game, for Jupyter. Start with `play()` or `learn()`."""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from .engine.cards import Card
from .engine.display import Pictured as _Pictured
from .engine.errors import BadRecord, IllegalMove
from .engine.game import Game
from .engine.goals import Goal
from .engine.moves import Move
from .engine.scenarios import Scenario
from .engine.scoring import Score
from .engine.tiles import Kind
from .engine.tree import Tree

if TYPE_CHECKING:
    from .bots import Bot
    from .bots.winnable import winnable_deals
    from .hosts.jupyter.board import Board
    from .hosts.jupyter.entry import learn, play, puzzles, replay, sandbox, walkthrough
    from .lessons import Lesson, Step
    from .session.links.making import link
    from .session.standalone.page import standalone
    from .study import charts
    from .study.analysis import analyse, analyze
    from .study.loading import load_games
    from .study.review import review
    from .study.simulation.run import SimulationError
    from .study.simulation.simulate import simulate
    from .study.simulation.tournament import tournament

__all__ = [
    "BadRecord",
    "Board",
    "Bot",
    "Card",
    "Game",
    "Goal",
    "IllegalMove",
    "Kind",
    "Lesson",
    "Move",
    "Scenario",
    "Score",
    "SimulationError",
    "Step",
    "Tree",
    "analyse",
    "analyze",
    "charts",
    "learn",
    "link",
    "load_games",
    "play",
    "puzzles",
    "replay",
    "review",
    "sandbox",
    "simulate",
    "standalone",
    "tournament",
    "walkthrough",
    "winnable_deals",
]

# These load on first use, so that the engine alone needs no widget, numpy or plotly.
_LAZY: dict[str, str] = {
    "Board": ".hosts.jupyter.board",
    "Bot": ".bots",
    "Lesson": ".lessons",
    "SimulationError": ".study.simulation.run",
    "Step": ".lessons",
    "analyse": ".study.analysis",
    "analyze": ".study.analysis",
    "charts": ".study.charts",
    "learn": ".hosts.jupyter.entry",
    "link": ".session.links.making",
    "load_games": ".study.loading",
    "play": ".hosts.jupyter.entry",
    "puzzles": ".hosts.jupyter.entry",
    "replay": ".hosts.jupyter.entry",
    "review": ".study.review",
    "sandbox": ".hosts.jupyter.entry",
    "simulate": ".study.simulation.simulate",
    "standalone": ".session.standalone.page",
    "tournament": ".study.simulation.tournament",
    "walkthrough": ".hosts.jupyter.entry",
    "winnable_deals": ".bots.winnable",
}

if not TYPE_CHECKING:  # or a type checker would accept any name

    def __getattr__(name: str) -> object:
        if name not in _LAZY:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        module = _import_module(_LAZY[name], __name__)
        return getattr(module, name, module)


def __dir__() -> list[str]:
    return __all__


def _paint(thing: Game | Tree, language: str) -> str:
    from .art.game_picture import game_svg
    from .art.pictures import tree_svg

    return game_svg(thing, language) if isinstance(thing, Game) else tree_svg(thing, language)


_Pictured.painter = _paint
