"""The game that a user's bot is shown, wherever it is asked for a move."""

import random
from collections import Counter
from dataclasses import replace
from zlib import crc32

from ..engine.cards import FACE_DOWN, Card
from ..engine.game import Game
from ..engine.position import Position
from ..engine.seats import Seat
from ..engine.setup import shuffled
from ..engine.tree import Tree


class ShownGame:
    """A game that depends only on what the player to move has been able to see.

    The deck is reshuffled, and there is no seed, no other bot and no undone move. A card that a
    rival took from the market stays, since everyone saw it there.
    """

    def __init__(self, real: Game) -> None:
        # A shuffle that came from the deal's seed would be a clue to that seed.
        seed = crc32(f"{real.ply} {real.position.market} {real.unseen_cards}".encode())
        sample = real.sample(seed)
        start, self._position = sample.setup.start, sample.position
        if start:
            guesses = _guessed_cards(start, self._position, sample.setup.cards, seed)
            start = _separate(_with_cards(start, guesses))
            self._position = _with_cards(self._position, guesses)
        seats = tuple(Seat(seat.name, seat.bot) for seat in sample.seats)
        self._given = _separate(self._position)
        setup = replace(sample.setup, seats=seats, start=start)
        self.game = Game.standing_in(setup, sample.moves, self._given)

    @property
    def is_altered(self) -> bool:
        """Whether the bot has changed the position other than by playing moves."""
        return self._given != self._position


def _guessed_cards(
    start: Position, now: Position, all_cards: tuple[Card, ...], seed: int
) -> list[list[Card]]:
    """Each player's first cards, with others for those that rivals held face down from the start.

    The others are drawn from the cards that are neither in sight nor in the deck.
    """
    held = [list(player.cards) for player in start.players]
    just_taken = (start.seat, len(start.player.cards) - 1) if start.slot else None
    hidden = [
        (seat, n)
        for seat, cards in enumerate(held)
        for n, card in enumerate(cards)
        if seat != now.seat and card.family in FACE_DOWN and (seat, n) != just_taken
    ]
    known = Counter(now.cards()) - Counter(held[seat][n] for seat, n in hidden)
    backs = [card for card in all_cards if card.family in FACE_DOWN]
    unknown = sorted((Counter(backs) - known).elements())
    # An exercise may hold more cards than its players' deck has.
    pool = shuffled(unknown, random.Random(seed).random) + backs * len(hidden)
    for (seat, n), card in zip(hidden, pool, strict=False):
        held[seat][n] = card
    return held


def _with_cards(position: Position, first_cards: list[list[Card]]) -> Position:
    players = (
        replace(player, cards=(*cards, *player.cards[len(cards) :]))
        for player, cards in zip(position.players, first_cards, strict=True)
    )
    return replace(position, players=tuple(players))


def _separate(position: Position) -> Position:
    """A copy with its own players and trees, which `Position.copy` would share."""
    position = position.copy()
    position.players = tuple([player.copy() for player in position.players])
    for player in position.players:
        player.trees = tuple([Tree.from_bits(tree.frame, tree.bits) for tree in player.trees])
    return position
