"""A game as flat rows, for a data frame or a CSV file.

A column keeps one type: a missing text is "", and never None, which polars may misread.
"""

import csv
import unicodedata
from collections.abc import Iterable, Iterator
from typing import Any, TextIO, TypeAlias

from ...engine.game import Game, turn_plies
from ...engine.scoring import score
from ...engine.tiles import KINDS

Row: TypeAlias = dict[str, Any]


def turn_rows(game: Game) -> Iterator[Row]:
    """What each turn offered, and what the player did with it."""
    for plies in turn_plies(game):
        moves = [game.move_at(ply) for ply in plies]
        before, after = game.position_at(plies.start), game.position_at(plies.stop)
        slot = next((move.slot for move in moves if move.slot), 0)
        placed = [move.kind for move in moves if move.verb == "place"]
        points = score(after.players[before.seat]).total
        yield {
            "turn": before.turn + 1,
            "round": before.round,
            "seat": before.seat,
            "player": game.seats[before.seat].name,
            "cards_left": len(before.deck),
            **{f"offered_{n}": str(card or "") for n, card in enumerate(before.market, 1)},
            "action": "meditate" if slot else "cultivate" if "cultivate" in moves else "",
            "slot": slot,
            "taken": str(before.market[slot - 1]) if slot else "",
            **{f"placed_{kind}": placed.count(kind) for kind in KINDS},
            "claimed": " ".join(str(move.goal) for move in moves if move.verb == "claim"),
            "renounced": " ".join(str(move.goal) for move in moves if move.verb == "renounce"),
            "gain": points - score(before.player).total,
            "score": points,
            "moves": "; ".join(moves),
        }


def write_csv(rows: Iterable[Row], file: TextIO) -> None:
    writer = csv.writer(file)
    for number, row in enumerate(rows):
        if not number:
            writer.writerow(row)
        writer.writerow(map(_cell, row.values()))


def _cell(value: object) -> object:
    """1 or 0 for a truth, and no text that a spreadsheet would run as a formula."""
    if not isinstance(value, str):
        return int(value) if isinstance(value, bool) else value
    first = unicodedata.normalize("NFKC", value).lstrip()[:1]
    return f"'{value}" if first in ("=", "+", "-", "@") else value
