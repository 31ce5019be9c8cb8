"""A position as the network sees it: the counts of `layout.ROW`, from what the player knows."""

from collections.abc import Iterable
from functools import lru_cache
from operator import mul
from typing import NamedTuple, cast

from ...engine import scoring
from ...engine.cards import GROWTH, HELPER, MASTER, PARCHMENT, TOOL, Card
from ...engine.goals import GOALS, Colour, Goal
from ...engine.position import Phase, Player, Position
from ...engine.tiles import KINDS, WOOD, Counts, Kind
from ...engine.tree import Tree
from .layout import CARD, GROWTHS, PARCHMENTS, ROW, TRAINED_SCENARIOS
from .objective import open_goals, played_as, tiles_short
from .tree_features import NO_TREE, TreeFeatures, tree_features

#: Stands for each card of the deck while a bot thinks, so that it can't learn their order.
UNSEEN = cast(Card, "unseen")

_NO_CARD = bytes(len(CARD))
#: How much of a row comes before the hand. Placing tiles changes none of it.
PREFIX_SIZE = list(ROW).index("wood held")

_POINTS_OFFSET = 10
_BYTES = [bytes([number]) for number in range(256)]


class Features(NamedTuple):
    """A row, and the points that the player already has. The network adds those to come."""

    row: bytes
    points: int


def hide_deck(position: Position) -> Position:
    """The position with its deck face down."""
    position = position.copy()
    position.deck = (UNSEEN,) * len(position.deck)
    return position


def count_deck(deck: tuple[Card, ...]) -> bytes:
    """Which cards are left. Anyone who has watched the market knows this much."""
    tools, masters, helpers = map([card.family for card in deck].count, (TOOL, MASTER, HELPER))
    return bytes([tools, *map(deck.count, GROWTHS), masters, helpers, *map(deck.count, PARCHMENTS)])


@lru_cache(maxsize=4096)
def _card(card: Card, points: int) -> bytes:
    family = card.family
    return bytes(
        [
            family is TOOL,
            *[family is GROWTH and kind in card.tiles for kind in KINDS],
            family is MASTER and not card.tiles,
            *[card.tiles.count(kind) if family is MASTER else 0 for kind in KINDS],
            family is HELPER,
            family is HELPER and WOOD in card.tiles,
            family is PARCHMENT,
            family is PARCHMENT and bool(card.tiles),
            min(points, 255),
        ]
    )


@lru_cache(maxsize=1024)
def face_down_features(cards: tuple[Card, ...]) -> tuple[bytes, int, Counts]:
    """The face-down cards' counts, their points for cards, and their points for each tile."""
    families = [card.family for card in cards]
    held = [card for card in cards if card.points]
    counts = [*map(families.count, (MASTER, HELPER, PARCHMENT)), *map(held.count, PARCHMENTS)]
    owner = Player((), (), cards=cards)
    points = sum(scoring.parchment_points(owner, card) for card in held)
    per_tile = tuple(scoring.tile_bonus(held, kind) for kind in KINDS)
    return bytes(counts), points, per_tile


@lru_cache(maxsize=8192)
def _hand(hand: Counts, symbols: Counts, limit: int) -> bytes:
    held = sum(hand)
    placeable = min(sum(map(min, hand, symbols)) + symbols[-1], held)
    counts = (*hand, held, placeable, max(limit - held, 0), max(held - limit, 0))
    return bytes(min(count, 255) for count in counts)


@lru_cache(maxsize=1024)
def _goals(pots: tuple[tuple[Goal, ...], ...]) -> bytes:
    return bytes([any(goal in goals for goals in pots) for goal in GOALS])


@lru_cache(maxsize=256)
def _threats(rivals: tuple[tuple[Tree, tuple[Goal, ...]], ...]) -> bytes:
    """A number for each colour, which grows as a rival nears its largest open goal."""
    threats = dict.fromkeys(Colour, 0)
    for tree, goals in rivals:
        for colour, goal in {goal.colour: goal for goal in goals}.items():
            threats[colour] = max(threats[colour], 12 - tiles_short(tree, goal))
    return bytes(threats.values())


class FeatureExtractor:
    """The features of the positions that one turn can lead to, for the player whose turn it is."""

    def __init__(self, start: Position) -> None:
        mode, count = start.mode, len(start.players)
        self.seat, self.turn, self.withers = start.seat, start.turn, mode.withers
        self._mode = bytes(
            [*[name == played_as(mode) for name in TRAINED_SCENARIOS], mode.solo]
            + [count == players for players in (2, 3, 4)]
        )
        self._deck = count_deck(start.deck)
        others = [seat for seat in range(count) if seat != start.seat]
        rivals = tuple((start.players[s].tree, open_goals(start, s)[0]) for s in others)
        self._threats = _threats(rivals)

    def _prefix(self, position: Position) -> bytes:
        """The part of a row that comes before the hand. The turn's action must be over."""
        player, mode = position.players[self.seat], position.mode
        cards = len(position.deck)
        pot = player.pot
        if position.phase is Phase.GOALS and not position.slot:
            pot = (pot + 1) % mode.pots
        pace = -(-2 * cards // max(len(position.players), 2))
        # With rivals, the market will have changed by the player's next turn.
        market = [
            _card(card, scoring.parchment_points(player, card) if card.points else 0)
            if mode.solo and card and card is not UNSEEN
            else _NO_CARD
            for card in position.market[1:]
        ]
        small = sum(c.goal.size != "large" for c in player.claims) if mode.large_goals else 0
        return b"".join(
            [
                self._mode,
                bytes((pace, cards, pot)),
                self._deck,
                *market,
                _goals(open_goals(position, self.seat)),
                self._threats,
                bytes((small, player.limit, *player.symbols[:4])),
                face_down_features(player.cards)[0],
            ]
        )

    def _parts(self, position: Position) -> tuple[list[TreeFeatures], int]:
        """Each tree's features, and the points of cards and goals."""
        player = position.players[self.seat]
        _, points, per_tile = face_down_features(player.cards)
        per_tree = []
        for tree, goals in zip(player.trees, open_goals(position, self.seat), strict=True):
            per_tree.append(found := tree_features(tree, goals, self.withers))
            points += sum(map(mul, per_tile, found.counts))
        for claim in player.claims:
            points += claim.goal.points
        return per_tree, points

    def features(self, position: Position) -> Features:
        player = position.players[self.seat]
        per_tree, points = self._parts(position)
        points += sum([found.points for found in per_tree])
        row = [
            self._prefix(position),
            _hand(player.hand, player.symbols, player.limit),
            per_tree[0].counts,
            per_tree[1].counts if len(per_tree) > 1 else NO_TREE,
            _points(points),
        ]
        return Features(b"".join(row), points)

    def features_after(
        self, position: Position, prefix: bytes, kind: Kind, grown: Iterable[TreeFeatures]
    ) -> list[Features]:
        """The features after placing one tile in several ways, without playing each of them."""
        player = position.player
        per_tree, points = self._parts(position)
        points += face_down_features(player.cards)[2][kind.order]
        hand = list(player.hand)
        hand[kind.order] -= 1
        head = prefix + _hand(tuple(hand), player.symbols, player.limit)
        tail = NO_TREE
        if len(per_tree) > 1:
            other = per_tree[1 - player.pot]
            points += other.points
            head, tail = (head + other.counts, b"") if player.pot else (head, other.counts)
        return [
            Features(head + counts + tail + _points(points + more), points + more)
            for counts, more in grown
        ]


def _points(points: int) -> bytes:
    points += _POINTS_OFFSET
    return _BYTES[0 if points < 0 else 255 if points > 255 else points]
