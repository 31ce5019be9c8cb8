"""Games as flat rows, for a data frame or a CSV file. Simulated and real games share this code.

A column keeps one type: a missing text is "", and never None, which polars may misread.
"""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import astuple
from typing import Any, NamedTuple, TypeAlias

from .moves import Move
from .parsing.values import read_choice
from .position import Position
from .readers import Readers
from .scoring import PARTS, score
from .tiles import KINDS, SYMBOLS

Row: TypeAlias = dict[str, Any]

#: What a row can stand for.
PER = ("game", "seat", "turn")
#: The columns that say how a seat's game ended.
COLUMNS = (*PARTS, "total", "won")
#: pandas and polars hold whole numbers in 64 bits, and a server's seeds are longer.
_LONG_SEED = 2**63


class Turn(NamedTuple):
    before: Position
    moves: Sequence[Move]
    after: Position


class Origin(NamedTuple):
    """Where a loaded game came from."""

    #: The game's name, as in `Games.names`.
    name: str = ""
    #: The game's file, or its row's or line's name, less the folders that all the games share.
    beside: str = ""


class RealGame(NamedTuple):
    """What the rows need of a game that is not part of a simulation."""

    name: str
    game: Readers
    turns: Iterable[Turn]


def seat_row(player: str, seat: int, ending: Sequence[int]) -> Row:
    """One player's game. `ending` has a number for each of the `COLUMNS`."""
    figures = dict(zip(COLUMNS, ending, strict=True))
    return {"player": player, "seat": seat} | figures | {"won": bool(figures["won"])}


def game_row(game: Readers, seats: Sequence[Row]) -> Row:
    """A whole game, with the columns of each seat's row numbered by the seat."""
    winner = next((seat["player"] for seat in seats if seat["won"]), "")
    row = {"winner": winner, "turns": game.position.turn, "goals": " ".join(game.setup.goals)}
    for n, seat in enumerate(seats):
        taken = {"cards": " ".join(game.cards(n)), "claimed": " ".join(game.claimed(n))}
        row |= {f"{key}_{n}": value for key, value in (seat | taken).items() if key != "seat"}
    return row


def turn_rows(turns: Iterable[Turn], seats: Sequence[Row]) -> Iterator[Row]:
    """What each turn offered, what the player did with it, and how their game ended."""
    for before, moves, after in turns:
        player, seat = before.player, seats[before.seat]
        slot = next((move.slot for move in moves if move.slot), 0)
        placed = [move.kind for move in moves if move.verb == "place"]
        points = score(after.players[before.seat]).total
        yield {
            "turn": before.turn + 1,
            "round": before.round,
            "seat": before.seat,
            "player": seat["player"],
            "cards_left": len(before.deck),
            **{f"offered_{n}": str(card or "") for n, card in enumerate(before.market, 1)},
            **{f"hand_{kind}": n for kind, n in zip(KINDS, player.hand, strict=True)},
            "hand_limit": player.limit,
            **{f"symbols_{kind}": n for kind, n in zip(SYMBOLS, player.symbols, strict=True)},
            "action": "meditate" if slot else "cultivate" if "cultivate" in moves else "",
            "slot": slot,
            "taken": str(before.market[slot - 1]) if slot else "",
            **{f"placed_{kind}": placed.count(kind) for kind in KINDS},
            "claimed": " ".join(str(move.goal) for move in moves if move.verb == "claim"),
            "renounced": " ".join(str(move.goal) for move in moves if move.verb == "renounce"),
            "gain": points - score(player).total,
            "score": points,
            "moves": "; ".join(moves),
            "total": seat["total"],
            "won": seat["won"],
        }


def real_rows(games: Sequence[RealGame], per: str, language: str = "en") -> list[Row]:
    """A simulation's columns, and those that tell real games apart: these can differ in any way."""
    read_choice(per, "per", PER)
    seeds = [game.seed for _, game, _ in games]
    are_numbers = all(seed is not None and abs(seed) < _LONG_SEED for seed in seeds)
    rows: list[Row] = []
    for number, ((name, game, turns), seed) in enumerate(zip(games, seeds, strict=True)):
        scenario, seats = game.setup.scenario, _real_seats(game, language)
        head = {
            "game": number,
            "seed": seed if are_numbers else "" if seed is None else str(seed),
            "name": name,
            "players": len(seats),
            "level": str(scenario.name if scenario else game.setup.level or ""),
            "finished": game.is_over,
        }
        if per == "turn":
            rows += (
                head | row | {"bot": seats[row["seat"]]["bot"]} for row in turn_rows(turns, seats)
            )
        else:
            rows += (head | row for row in (seats if per == "seat" else [game_row(game, seats)]))
    return _with_empty_seats(rows) if per == "game" else rows


def _real_seats(game: Readers, language: str) -> list[Row]:
    rows = []
    for n, seat in enumerate(game.seats):
        ending = (*astuple(game.score(n)), game.winner == n)
        row = seat_row(game.setup.label(n).say(language), n, ending)
        rows.append(row | {"bot": str(seat.bot or "")})
    return rows


def _with_empty_seats(rows: list[Row]) -> list[Row]:
    """Give each game's row the columns of the largest table. A 0 would count in a mean."""
    widest = max(rows, key=len, default={})
    empty = {key: "" if isinstance(value, str) else None for key, value in widest.items()}
    return [empty | row for row in rows]
