"""How a kept game is listed and named."""

import re
import sys
from datetime import datetime

from ...engine.game import Game
from ...engine.printing import title
from ..protocol.texts import said
from ..protocol.views import GameSummary
from ..views.table import standing_text

_LONGEST_NAME = 16


def summary(game: Game) -> GameSummary:
    setup = game.setup
    return {
        "title": said(title(setup)),
        "names": [said(setup.label(seat)) for seat in range(len(setup.seats))],
        "round": game.position.round,
        "result": standing_text(setup, game.position) if game.is_over else None,
        "coached": game.aids.get("coach") == "used",
    }


def file_stem(game: Game, time: datetime) -> str:
    """Such as "bonsai-Mei-2026-05-01-1930". Every system allows it, whatever the names."""
    names = " ".join((seat.name or "")[:_LONGEST_NAME] for seat in game.seats if not seat.bot)
    encoding = sys.getfilesystemencoding()
    words = re.findall(r"[^\W_]+", names.encode(encoding, "ignore").decode(encoding))
    return "-".join(["bonsai", *words, f"{time:%Y-%m-%d-%H%M}"])
