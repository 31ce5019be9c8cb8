"""A position as its mover knows it, who hasn't kept track of the rivals' parchments."""

from collections.abc import Iterable
from dataclasses import replace

from ...engine.cards import PARCHMENT, Card
from ...engine.position import Position


def _parchments(cards: Iterable[Card]) -> list[Card]:
    return [card for card in cards if card.family is PARCHMENT]


def _unseen(position: Position) -> list[list[Card]]:
    """The deck's parchments, and then each rival's."""
    rivals = (one.cards for seat, one in enumerate(position.players) if seat != position.seat)
    return [_parchments(cards) for cards in (position.deck, *rivals)]


def needs_a_guess(position: Position) -> bool:
    """Whether the unseen parchments lie in several places, so that nobody can tell them apart."""
    return sum(map(bool, _unseen(position))) > 1


def guessed(position: Position) -> Position:
    """The position with its unseen parchments dealt anew, regardless of where they are."""
    pool = sorted((card for place in _unseen(position) for card in place), key=str)

    def dealt(cards: Iterable[Card]) -> tuple[Card, ...]:
        return tuple(pool.pop() if card.family is PARCHMENT else card for card in cards)

    players = tuple(
        player if seat == position.seat else replace(player, cards=dealt(player.cards))
        for seat, player in enumerate(position.players)
    )
    return replace(position, players=players, deck=dealt(position.deck))
