"""The position that a session has on show, as the board's public traits tell of it."""

from typing import cast

from ...session.protocol.views import Table
from ...session.screens.game import GameScreen
from ...session.session import Session


def shown_table(session: Session, quickly: bool = False) -> Table | None:
    """The view's table, if it has one. With `quickly`, a game's whole view isn't made for it."""
    if quickly and isinstance(session.screen, GameScreen):
        return session.screen.shown_table()
    return cast(Table | None, session.view().get("table"))


def shown_scores(session: Session, table: Table | None) -> list[int]:
    """The totals that are drawn. A lesson may ask for a score that it doesn't draw."""
    drawn = None if isinstance(session.screen, GameScreen) else session.view().get("show")
    if not table or (isinstance(drawn, list) and "score" not in drawn):
        return []
    totals = [player["score"]["total"] or 0 for player in table["players"]]
    is_alone = isinstance(drawn, list) and "rivals" not in drawn
    return [totals[table["seat"]]] if is_alone else totals


def plies_to_show(session: Session) -> range:
    """The plies that can be shown. Only a game can be stepped through."""
    if isinstance(session.screen, GameScreen):
        return range(session.screen.viewpoint.game.ply + 1)
    table = shown_table(session)
    ply = table["ply"] if table else 0
    return range(ply, ply + 1)


def show_ply(session: Session, ply: int) -> bool:
    """Do as the board's own slider does. Gives whether another position was on show."""
    screen = session.screen
    if not isinstance(screen, GameScreen):
        return False
    if ply == screen.viewpoint.shown_ply(screen.viewpoint.game):
        return False
    action = {"do": "replay", "to": ply}
    session.receive({"id": "", "language": session.language, "action": action})
    return True
