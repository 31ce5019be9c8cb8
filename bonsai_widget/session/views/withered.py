"""What a hot summer took from a tree at the end."""

from ...engine.game import Game
from ...engine.position import Phase
from ...engine.scoring import score
from ...locales import Text
from ..protocol.texts import said
from ..protocol.views import Withered
from .log import tiles_in_words


def withered_view(game: Game, ply: int) -> Withered | None:
    """The tiles that withered, if the move before `ply` ended a game in which they do."""
    end = game.position_at(ply)
    if not (ply and end.phase is Phase.OVER and end.mode.withers):
        return None
    # The move that ends a turn changes no tree, but it may bring a card or a goal.
    unwithered = end.player.copy()
    unwithered.trees = game.position_at(ply - 1).player.trees
    lost = [
        {cell: kind for cell, kind in before.tiles().items() if cell not in after.tiles()}
        for before, after in zip(unwithered.trees, end.player.trees, strict=True)
    ]
    cells = [list(tiles) for tiles in lost]
    if not any(lost):
        return {"text": said(Text("withered.nothing")), "cells": cells}
    was, now = score(unwithered).total, score(end.player).total
    # A flower that goes can free a side of another, so the score may even rise.
    effect = "cost" if was > now else "gained" if now > was else "free"
    text = Text(
        f"withered.{effect}",
        tiles=tiles_in_words(kind for tiles in lost for kind in tiles.values()),
        n=abs(was - now),
        was=was,
        now=now,
    )
    return {"text": said(text), "cells": cells}
