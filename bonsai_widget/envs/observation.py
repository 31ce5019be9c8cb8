"""What one seat can see of a game, as an array of small counts.

The array starts with the table. A block for each tree follows: the seat's own first, with the
active pot before the other, and then the rivals' in turn order.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ..engine.cards import FACE_DOWN, SLOTS, Card
from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..engine.goals import GOALS, Goal
from ..engine.grid import Frame
from ..engine.parsing.values import read_index
from ..engine.position import Phase, Player, Position
from ..engine.seats import MOST_PLAYERS
from ..engine.tiles import KINDS, SYMBOLS, Counts
from ..engine.tree import Tree
from ..locales import Text
from .numbering import CELLS, COLUMNS, ROWS

Observation = NDArray[np.uint8]

_CARDS = {card: n for n, card in enumerate(Card)}
_GOALS = {goal: n for n, goal in enumerate(GOALS)}
_PHASES = [phase for phase in Phase if phase is not Phase.OVER]
# What each card adds to a row of counts. The row is one integer, with a byte for each count.
_SEEN_BY_RIVAL = {
    card: 256 ** (len(_CARDS) if card.family in FACE_DOWN else n) for card, n in _CARDS.items()
}
_SEEN_BY_OWNER = {card: 256**n | _SEEN_BY_RIVAL[card] for card, n in _CARDS.items()}
_UINT8 = np.dtype(np.uint8)
_MOST = 255

#: The shape of each part, in the array's order.
_TABLE = {
    "seat": (MOST_PLAYERS,),
    "phase": (len(_PHASES),),
    "slot": (SLOTS,),
    "taken": (len(_CARDS),),
    "symbols_left": (len(SYMBOLS),),
    "owes_flower": (),
    "cards_left": (),
    "turns_left": (),
    "goals": (len(GOALS),),
    "market": (SLOTS, len(_CARDS)),
    "discards": (len(_CARDS),),
}
_BLOCK = {
    "hand": (len(KINDS),),
    "hand_limit": (),
    "symbols": (len(SYMBOLS),),
    "cards": (len(_CARDS),),
    "face_down": (),
    "claimed": (len(GOALS),),
    "renounced": (len(GOALS),),
    "tiles": (len(KINDS),),
    "flower_points": (),
    "tree": (len(KINDS), len(ROWS), len(COLUMNS)),
}


def _starts(shapes: Mapping[str, tuple[int, ...]]) -> tuple[dict[str, int], int]:
    """Where each part starts, and the size of them all."""
    starts, size = {}, 0
    for name, shape in shapes.items():
        starts[name] = size
        size += prod(shape)
    return starts, size


_IN_TABLE, _TABLE_SIZE = _starts(_TABLE)
_IN_BLOCK, _BLOCK_SIZE = _starts(_BLOCK)


def _span(starts: dict[str, int], first: str, stop: str) -> slice:
    return slice(starts[first], starts[stop])


_DECISION = _span(_IN_TABLE, "phase", "cards_left")
_CARDS_LEFT, _TURNS_LEFT = _IN_TABLE["cards_left"], _IN_TABLE["turns_left"]
_GOAL_TILES = _span(_IN_TABLE, "goals", "market")
_MARKET = _span(_IN_TABLE, "market", "discards")
_DISCARDS = slice(_IN_TABLE["discards"], _TABLE_SIZE)
_NO_DECISION = bytes(_DECISION.stop - _DECISION.start)
_HAND = _span(_IN_BLOCK, "hand", "hand_limit")
_POWERS = _span(_IN_BLOCK, "hand_limit", "cards")
_HELD_CARDS = _span(_IN_BLOCK, "cards", "claimed")
_DECIDED_GOALS = _span(_IN_BLOCK, "claimed", "tiles")
_TILES, _FLOWER_POINTS, _PLANES = (_IN_BLOCK[name] for name in ("tiles", "flower_points", "tree"))


def observe(game: Game, seat: int | None = None) -> Observation:
    """What a seat sees, as the environments give it. By default the seat is the one to move."""
    seat = game.to_move if seat is None else read_index(seat, "seat", len(game.seats) - 1)
    return Observer(game, seat).observe(game.position)


def observation_parts(observation: Any) -> dict[str, NDArray[Any]]:
    """An observation's parts by name. Those of a tree and its owner have a row for each tree."""
    array = np.asarray(observation)
    trees, rest = divmod(array.size - _TABLE_SIZE, _BLOCK_SIZE)
    if array.ndim != 1 or rest or trees < 1:
        raise BadOption(Text("env.observation", got=quoted(observation)))
    blocks = array[_TABLE_SIZE:].reshape(trees, _BLOCK_SIZE)
    return {
        name: whole[..., starts[name] : starts[name] + prod(shape)].reshape(rows + shape)
        for whole, rows, starts, shapes in (
            (array, (), _IN_TABLE, _TABLE),
            (blocks, (trees,), _IN_BLOCK, _BLOCK),
        )
        for name, shape in shapes.items()
    }


def upper_bounds(game: Game) -> Observation:
    """The most that each number of an observation can be."""
    bounds = np.full_like(observe(game), _MOST)
    parts = observation_parts(bounds)
    flags = "seat phase slot taken owes_flower goals market claimed renounced tree"
    for name in flags.split():
        parts[name][...] = 1
    return bounds


class Observer:
    """One seat's observations of one game.

    A move changes little, and positions share all that it leaves alone. So the observer keeps its
    last array, and writes only the parts whose source is another object.
    """

    def __init__(self, game: Game, seat: int) -> None:
        players, pots = len(game.seats), game.position.mode.pots
        self._seat = seat
        self._table = bytearray(_TABLE_SIZE)
        self._table[seat] = 1
        self._blocks = [
            _Block((seat + n) % players, pot, is_own=not n)
            for n in range(players)
            for pot in range(pots)
        ]
        blocks = [block.data for block in self._blocks]
        #: The array's pieces, by the active pot. Only a solo game has a second pot.
        self._pieces = [self._table, *blocks], [self._table, *blocks[::-1]]
        self._market: object = None
        self._goals: object = None
        self._discards: object = None

    def observe(self, position: Position) -> Observation:
        data, players = self._table, position.players
        for block in self._blocks:
            if players[block.seat] is not block.player:
                block.write(players[block.seat])
        if position.seat == self._seat:
            slot = position.slot
            cards = players[self._seat].cards
            taken = cards[-1] if slot and cards else None
            data[_DECISION] = _decision(
                position.phase, slot, taken, position.symbols, position.owes_flower
            )
        else:  # a rival's phase and symbols would tell which card it has just turned down
            data[_DECISION] = _NO_DECISION
        data[_CARDS_LEFT] = len(position.deck)
        data[_TURNS_LEFT] = position.turns_left or 0
        if position.goals is not self._goals:
            self._goals = position.goals
            data[_GOAL_TILES] = _goal_flags(position.goals)
        if position.market is not self._market:
            self._market = position.market
            data[_MARKET] = b"".join(map(_card_flags, position.market))
        if position.discards is not self._discards:
            self._discards = position.discards
            data[_DISCARDS] = _card_counts(position.discards, _SEEN_BY_OWNER)[:-1]
        return np.frombuffer(bytearray().join(self._pieces[players[0].pot]), _UINT8)


class _Block:
    """The part of an observation that holds one tree and its owner."""

    def __init__(self, seat: int, pot: int, is_own: bool) -> None:
        self.seat = seat
        self.data = bytearray(_BLOCK_SIZE)
        #: The player as last written.
        self.player: Player | None = None
        self._pot = pot
        self._seen = _SEEN_BY_OWNER if is_own else _SEEN_BY_RIVAL
        self._tree: Tree | None = None

    def write(self, player: Player) -> None:
        data, old, self.player = self.data, self.player, player
        data[_HAND] = player.hand
        if player.trees[self._pot] is not self._tree:
            self._write_tree(player.trees[self._pot])
        if old is None or player.claims is not old.claims or player.renounced is not old.renounced:
            claimed = [claim.goal for claim in player.claims if claim.pot == self._pot]
            data[_DECIDED_GOALS] = _goal_flags(claimed) + _goal_flags(player.renounced)
        if old is None or player.cards is not old.cards:
            data[_HELD_CARDS] = _card_counts(player.cards, self._seen)
        if old is None or player.symbols is not old.symbols or player.limit != old.limit:
            data[_POWERS] = (player.limit, *player.symbols)

    def _write_tree(self, tree: Tree) -> None:
        data, old, self._tree = self.data, self._tree, tree
        if old is not None and old.frame is tree.frame:
            before = old.bits
        else:
            before = (0,) * len(KINDS)
            data[_TILES:] = bytes(_BLOCK_SIZE - _TILES)
        places = _places(tree.frame)
        for kind, bits in enumerate(tree.bits):
            if bits != before[kind]:
                data[_TILES + kind] = min(bits.bit_count(), _MOST)
                changed, plane = bits ^ before[kind], _PLANES + kind * len(CELLS)
                while length := changed.bit_length():
                    changed ^= 1 << (length - 1)
                    if length in places:
                        data[plane + places[length]] ^= 1
        data[_FLOWER_POINTS] = min(tree.flower_points(), _MOST)


@cache
def _places(frame: Frame) -> dict[int, int]:
    """Each numbered cell's place in a plane, by the length of its bit in a frame."""
    return {frame.bit(cell).bit_length(): place for place, cell in enumerate(CELLS)}


@lru_cache(maxsize=4096)
def _decision(phase: Phase, slot: int, taken: Card | None, left: Counts, owes: bool) -> bytes:
    flags = [*(phase is one for one in _PHASES), *(slot == n + 1 for n in range(SLOTS))]
    return bytes([*flags, *_card_flags(taken), *(left or (0,) * len(SYMBOLS)), owes])


@cache
def _card_flags(card: Card | None) -> bytes:
    return bytes(card is one for one in _CARDS)


def _card_counts(cards: Iterable[Card], seen: dict[Card, int]) -> bytes:
    """The copies of each card that can be seen, and then the number of face-down cards."""
    return sum(map(seen.__getitem__, cards)).to_bytes(len(_CARDS) + 1, "little")


def _goal_flags(goals: Iterable[Goal]) -> bytearray:
    flags = bytearray(len(_GOALS))
    for goal in goals:
        flags[_GOALS[goal]] = 1
    return flags
