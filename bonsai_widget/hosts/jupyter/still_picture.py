"""The picture that stands for a board where no widget can be drawn."""

from ...art.game_picture import game_svg
from ...art.pictures import tree_svg, trees_svg
from ...session.screens.game import GameScreen
from ...session.session import Session
from ...session.views.assets import cover_tree


def still_picture(session: Session, language: str) -> str:
    screen = session.screen
    game = screen.game
    if isinstance(screen, GameScreen):
        # A replay opens on empty pots, which tell less of the game than its end does.
        return game_svg(screen.viewpoint.game.copy(screen.viewpoint.cursor or None), language)
    if screen.name in ("review", "editor"):
        return game_svg(game, language)
    if screen.yields_to_game:  # it has no table of its own
        return tree_svg(cover_tree(), language=language)
    # The whole table could give away the answer of a lesson or a puzzle.
    return trees_svg(game.position.player.trees, language)
