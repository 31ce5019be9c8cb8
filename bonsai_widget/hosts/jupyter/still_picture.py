"""The picture that stands for a board where no widget can be drawn."""

from ... import art
from ...session.screens.game import GameScreen
from ...session.session import Session
from ...session.views.assets import cover_tree


def still_picture(session: Session, language: str) -> str:
    screen = session.screen
    game = screen.game
    if isinstance(screen, GameScreen):
        # A replay opens on empty pots, which tell less of the game than its end does.
        return art.game_svg(screen.viewpoint.game.copy(screen.viewpoint.cursor or None), language)
    if screen.name in ("review", "editor"):
        return art.game_svg(game, language)
    if screen.yields_to_game:  # it has no table of its own
        return art.tree_svg(cover_tree(), language=language)
    # The whole table could give away the answer of a lesson or a puzzle.
    return art.trees_svg(game.position.player.trees, language)
