"""Scores, the conditions of a solo win, and the winner."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from ..locales import Text
from .cards import PARCHMENT, Card
from .goals import Size
from .position import Phase, Player, Position
from .tiles import Kind
from .turn import withered

#: The parts that a score adds up from.
PARTS = ("leaf", "flower", "fruit", "parchment", "goal")


@dataclass(frozen=True, slots=True)
class Score:
    leaf: int
    flower: int
    fruit: int
    parchment: int
    goal: int
    total: int


@dataclass(frozen=True, slots=True)
class Condition:
    """One thing that a solo win takes."""

    text: Text
    have: int
    need: int

    @property
    def met(self) -> bool:
        return self.have >= self.need


def parchment_points(player: Player, card: Card) -> int:
    """What a card is worth to a player as things stand: nothing, unless it is a parchment."""
    if isinstance(card.counts, Kind):
        kind = card.counts.order
        return card.points * sum([tree.bits[kind].bit_count() for tree in player.trees])
    return card.points * sum([held.family is card.counts for held in player.cards])


def final_parchment_points(position: Position, card: Card) -> int:
    """What a card would score for the player to move if the game ended now, after any withering."""
    player = position.player
    return parchment_points(withered(player) if position.mode.withers else player, card)


def tile_bonus(cards: Iterable[Card], kind: Kind) -> int:
    """What the parchments among these cards pay for each tile of a kind."""
    return sum(card.points for card in cards if card.counts is kind)


def without_parchments(position: Position) -> Position:
    """The position as if the mover held no parchments, to give figures that reveal none."""
    player = position.player
    # A card that has just been taken is yet to act.
    held = len(player.cards) - (position.phase is Phase.SLOT_TILE)
    others = [card for card in player.cards[:held] if card.family is not PARCHMENT]
    players = [*position.players]
    players[position.seat] = replace(player, cards=(*others, *player.cards[held:]))
    return replace(position, players=tuple(players))


def score(player: Player) -> Score:
    parts = points_by_part(player)
    return Score(*parts, total=sum(parts))


def points_by_part(player: Player) -> tuple[int, int, int, int, int]:
    """A player's points in the order of `PARTS`. An environment counts them at most steps."""
    leaf = flower = fruit = parchment = goal = 0
    for tree in player.trees:
        leaves, flowers, fruits = tree.points()
        leaf, flower, fruit = leaf + leaves, flower + flowers, fruit + fruits
    for card in player.cards:
        if card.points:
            parchment += parchment_points(player, card)
    for claim in player.claims:
        goal += claim.goal.points
    return leaf, flower, fruit, parchment, goal


def final_score(position: Position, seat: int) -> Score:
    """The score if the game ended now. Only a hot summer makes it differ from `score`."""
    player = position.players[seat]
    return score(withered(player) if position.mode.withers else player)


def conditions(position: Position) -> list[Condition]:
    """What a solo win takes, as things stand. Empty for a game of several."""
    mode, player = position.mode, position.player
    if not mode.solo:
        return []
    held = [claim.goal for claim in player.claims]
    dealt = sorted([*position.goals, *held])
    found = [
        Condition(Text("win.points", n=mode.points), final_score(position, 0).total, mode.points)
    ]
    for colour in dict.fromkeys(goal.colour for goal in dealt):
        first, *others = (goal for goal in dealt if goal.colour is colour)
        text = (
            Text("win.colour", colour=colour.label)
            if others
            else Text("win.goal", goal=first.label)
        )
        found.append(Condition(text, sum(goal.colour is colour for goal in held), 1))
    if need := mode.large_goals:
        large = sum(goal.size is Size.LARGE for goal in held)
        found.append(Condition(Text("win.large", n=need), large, need))
    if need := mode.parchments:
        parchments = sum(card.family is PARCHMENT for card in player.cards)
        found.append(Condition(Text("win.parchments", n=need), parchments, need))
    if mode.split:
        by_pot = [sum(claim.pot == pot for claim in player.claims) for pot in range(mode.pots)]
        fitting = sum(map(min, sorted(by_pot), sorted(mode.split)))
        text = Text("win.split", n=max(mode.split), least=min(mode.split))
        found.append(Condition(text, fitting, sum(mode.split)))
    return found


def winner(position: Position) -> int | None:
    if position.phase is not Phase.OVER:
        return None
    if position.mode.solo:
        return 0 if all(condition.met for condition in conditions(position)) else None
    return ranking(position, range(len(position.players)))[0]


def ranking(position: Position, seats: Iterable[int]) -> list[int]:
    """The given seats, the best first. A tie goes to the later seat."""
    return sorted(seats, key=lambda seat: (score(position.players[seat]).total, seat))[::-1]
