"""Laying out a made-up position for the real engine to play on."""

import random
from collections import Counter
from collections.abc import Iterable

from ..engine.cards import Card, full_deck
from ..engine.errors import BadOption
from ..engine.goals import Goal
from ..engine.modes import Level
from ..engine.position import Claim, Phase, Player, Position
from ..engine.seats import MOST_PLAYERS, Seat
from ..engine.setup import COLOURS_DRAWN, Setup, shuffled
from ..engine.tiles import ANY, added
from ..engine.tree import Tree
from ..engine.turn import lay_out
from ..engine.values import read_count
from ..locales import Text
from .arguments import Names, Tiles, read_list, read_tiles, read_tree

SLOTS = 4
MOST_CARDS_LEFT = len(full_deck(2)) - SLOTS


def stage(
    *,
    tree: Tree | str,
    hand: Tiles,
    cards: Names,
    claimed: Names,
    market: Names | None,
    goals: Names,
    cards_left: int,
    level: str | None,
    rival: Tree | str | None,
    placing: bool,
) -> tuple[Setup, Position]:
    """The table for `Step`'s keywords. With no rival and no level, the learner sits alone."""
    if level is not None and rival is not None:
        raise BadOption(Text("teacher.solo-rival"))
    learner = _player(read_tree(tree), hand, _cards(cards, "cards"), _goals(claimed, "claimed"))
    players = (learner,) if rival is None else (learner, _player(read_tree(rival), (), (), ()))

    held = [claim.goal for claim in learner.claims]
    on_table = tuple(goal for goal in _goals(goals, "goals") if goal not in held)
    colours = tuple(dict.fromkeys(goal.colour for goal in (*on_table, *held)))
    if level is not None and len(colours) != COLOURS_DRAWN:
        raise BadOption(Text("option.solo-goals"))

    slots = () if market is None else _cards(market, "market")
    if market is not None and len(slots) != SLOTS:
        raise BadOption(Text("teacher.market", n=len(slots)))
    pile = (*slots, *_other_cards([*learner.cards, *slots]))
    left = read_count(cards_left, "cards_left", 0, MOST_CARDS_LEFT)
    pile = pile[: SLOTS + left]

    rank = None if level is None else Level.read(level)
    setup = Setup((Seat(),) * len(players), None, colours, False, rank, None, pile)
    position = Position(setup.mode, players, pile[SLOTS:], pile[:SLOTS], on_table)
    if not left:
        position.turns_left = 1
    if placing:
        position.phase = Phase.PLACE
        position.symbols = added((0,) * len(learner.symbols), ANY, sum(learner.hand))
    return setup, position


def _cards(names: Names, name: str) -> tuple[Card, ...]:
    return tuple(map(Card.read, read_list(names, name)))


def _goals(names: Names, name: str) -> tuple[Goal, ...]:
    return tuple(dict.fromkeys(map(Goal.read, read_list(names, name))))


def _player(tree: Tree, hand: Tiles, cards: tuple[Card, ...], held: Iterable[Goal]) -> Player:
    player = Player((tree,), read_tiles(hand, "hand"), cards=cards)
    for card in cards:
        lay_out(player, card)
    for goal in held:
        if not player.is_open(goal):
            raise BadOption(Text("teacher.colour-twice", colour=goal.colour.label))
        player.claims += (Claim(goal, 0),)
    return player


def _other_cards(seen: list[Card]) -> list[Card]:
    """The unseen cards, always in the same order, then spares so that no deck runs short."""
    unseen = list((Counter(full_deck(2)) - Counter(seen)).elements())
    return [*shuffled(unseen, random.Random(0).random), *full_deck(MOST_PLAYERS)]
