"""New matches that come from an old one, which stays as it is."""

from dataclasses import replace

from ..bots.winnable import any_winnable_deal, is_winnable
from ..engine.aids import switched_off
from ..engine.errors import Refused
from ..engine.game import Game
from ..engine.options import Options
from ..engine.setup import set_up
from ..files.links.daily import day_of
from ..locales import Text
from .keeping.identity import Label
from .keeping.line import with_undone_moves
from .match import Match


def played_on(match: Match, ply: int) -> Match:
    """A match that goes on from another point of the game, which counts as using undo."""
    game = with_undone_moves(_uncovered(match), ply).copy()
    game.aids = {**game.aids, "undo": "used"}
    return Match(game, label=Label(foreign=match.line.label.foreign))


def rematch(match: Match, same_deal: bool, seed: int | None = None) -> Match:
    game = _uncovered(match).copy(0)
    if not same_deal:
        game = _dealt_anew(game, seed)
    if same_deal or not day_of(match.game):
        game.aids = switched_off(hints=match.allows("hints"), undo=match.allows("undo"))
    return Match(game, coached=match.coached)


def _uncovered(match: Match) -> Game:
    if match.withholds:  # a copy of one's own would show the deck
        raise Refused(Text("error.withheld"))
    return match.game


def _dealt_anew(game: Game, seed: int | None) -> Game:
    """A new deal with the same options. Drawn goals are drawn again, and chosen ones stay."""
    setup = game.setup
    if setup.start:
        return game.sample(seed)
    if is_winnable(game):
        seed = any_winnable_deal(setup.seed)
    options = replace(Options(**setup.to_dict()), seed=seed, deck=None)
    if set_up(setup.seats, replace(options, seed=setup.seed or 0, goals=None)).goals == setup.goals:
        options = replace(options, goals=None)
    return Game.from_setup(set_up(setup.seats, options))
