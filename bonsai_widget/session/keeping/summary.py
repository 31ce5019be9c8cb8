"""How a kept game is listed."""

from ...engine.game import Game
from ...engine.printing import standing, title
from ...files.links.daily import day_of
from ...locales import Text
from ..protocol.texts import said
from ..protocol.views import GameSummary, KeptGame
from .identity import Label


def summary(game: Game) -> GameSummary:
    setup, day = game.setup, day_of(game)
    return {
        "title": said(Text("daily.kind") if day else title(setup)),
        "day": day,
        "names": [said(setup.label(seat)) for seat in range(len(setup.seats))],
        "round": game.position.round,
        "result": said(standing(setup, game.position)) if game.is_over else None,
        "coached": game.aids.get("coach") == "used",
    }


def kept_game(game: Game, label: Label) -> KeptGame:
    return {**summary(game), "id": label.id, "foreign": label.foreign, "origin": label.origin}
