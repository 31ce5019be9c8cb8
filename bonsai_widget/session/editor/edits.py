"""The edits to a draft. Each gives a new draft, and keeps the rest of the table in step."""

import random
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import replace
from typing import Any, TypeVar

from ...engine.cards import Card
from ...engine.goals import Goal
from ...engine.modes import Level
from ...engine.position import Claim
from ...engine.positions.faults import LARGEST_HAND
from ...engine.scenarios import LARGEST_DECK, Scenario
from ...engine.seats import Seat
from ...engine.setup import shuffled_deck
from ...engine.tiles import Kind, added
from ...engine.tree import Tree
from .draft import Area, Draft

_T = TypeVar("_T")


def _put(items: tuple[_T, ...], place: int, item: _T) -> tuple[_T, ...]:
    return (*items[:place], item, *items[place + 1 :])


def _less_one(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    place = cards.index(card) if card in cards else len(cards)
    return cards[:place] + cards[place + 1 :]


def change_area(draft: Draft, seat: int, /, **changes: Any) -> Draft:
    return replace(draft, areas=_put(draft.areas, seat, replace(draft.areas[seat], **changes)))


def name_players(draft: Draft, names: Sequence[str]) -> Draft:
    for seat, name in enumerate(names[: len(draft.areas)]):
        draft = change_area(draft, seat, seat=Seat(name or None))
    return draft


def plant(draft: Draft, seat: int, pot: int, tree: Tree) -> Draft:
    return change_area(draft, seat, trees=_put(draft.areas[seat].trees, pot, tree))


def seat_players(draft: Draft, areas: tuple[Area, ...], mover: int) -> Draft:
    """The table with another number of players, and without any solo rules."""
    draft = replace(draft, areas=areas, mover=mover, turns_left=min(draft.turns_left, len(areas)))
    return set_rules(draft, None, None)


def set_rules(draft: Draft, level: Level | None, scenario: Scenario | None) -> Draft:
    """Change the rules. Goal colours stay, in the new rules' sizes, unless a scenario set them."""
    new = replace(draft, level=level, scenario=scenario, goals=None, mid_turn={})
    if draft.goals is not None and not (scenario or draft.scenario):
        colours = {goal.colour for goal in draft.goals}
        new = replace(new, goals=tuple(g for g in new.possible_goals if g.colour in colours))
    return new if new.mode.solo else replace(new, discards=())


def add_to_hand(draft: Draft, seat: int, kind: Kind, step: int) -> Draft:
    hand = added(draft.areas[seat].hand, kind.order, step)
    return change_area(draft, seat, hand=hand) if 0 <= hand[kind.order] <= LARGEST_HAND else draft


def hold_card(draft: Draft, seat: int, card: Card, step: int) -> Draft:
    """Give a player a card, or with a step below 0 take one away."""
    cards = draft.areas[seat].cards
    if step < 0:
        return change_area(draft, seat, cards=_less_one(cards, card))
    if len(cards) >= LARGEST_DECK:
        return draft
    # In mid-turn the last card is the one that has just been taken.
    place = -1 if draft.mid_turn.get("slot") and seat == draft.mover else len(cards)
    return _make_room(change_area(draft, seat, cards=(*cards[:place], card, *cards[place:])), card)


def set_slot(draft: Draft, index: int, card: Card | None) -> Draft:
    filled = replace(draft, market=_put(draft.market, index, card))
    if not card:
        return filled
    filled = _make_room(filled, card)
    if not draft.unnamed or draft.market[index]:
        return filled
    if len(filled.deck) == len(draft.deck) > 0:  # whichever card came up, the deck has one fewer
        gone = card if card in filled.deck else _shuffled(filled, filled.deck)[0]
        filled = leave_card(filled, gone, -1)
        if len(filled.discards) < len(draft.discards):  # so the guess at the discard was wrong
            filled = replace(filled, discards=(*filled.discards, gone), guessed_discard=gone)
    return replace(filled, unnamed=draft.unnamed - 1)


def take_back_new_cards(moved: Draft, count: int) -> Draft:
    """Empty the slots that a move has just filled, since only chance chose their cards."""
    new = [(index, card) for index, card in enumerate(moved.market) if card][:count]
    if moved.cards_left is not None:
        left = sorted([*moved.cards_left, *(card for _, card in new)])
        moved = replace(moved, cards_left=tuple(left))
    for index, _ in new:
        moved = set_slot(moved, index, None)
    return replace(moved, unnamed=len(new))


def _make_room(draft: Draft, card: Card) -> Draft:
    """Take a card that has been put somewhere out of the deck or the discards, if need be."""
    left = draft.cards_left or ()
    if draft.spare[card] >= left.count(card):
        return draft
    if card in left:
        return replace(draft, cards_left=_less_one(left, card))
    return replace(draft, discards=_less_one(draft.discards, card))


def leave_card(draft: Draft, card: Card, step: int) -> Draft:
    """Put a card in the deck, if a copy is to be had, or with a step below 0 take one out."""
    if step < 0:
        return replace(draft, cards_left=_less_one(draft.deck, card))
    more = tuple(sorted((*draft.deck, card)))
    if draft.spare[card] >= more.count(card):
        return replace(draft, cards_left=more)
    if card in draft.discards:
        return replace(draft, cards_left=more, discards=_less_one(draft.discards, card))
    return draft


def _out_of_the_game(draft: Draft) -> list[Card]:
    return sorted((draft.spare - Counter(draft.deck)).elements())


def _shuffled(draft: Draft, cards: Collection[Card]) -> tuple[Card, ...]:
    whole = draft.mode.cards(len(draft.areas))
    return shuffled_deck(
        sorted(cards), whole, "tokonoma" in draft.flags, random.SystemRandom().random
    )


def resize_deck(draft: Draft, size: int) -> Draft:
    """The draft with a deck of this size. Chance picks the cards that are taken or added."""
    pile = (*_shuffled(draft, _out_of_the_game(draft)), *_shuffled(draft, draft.deck))
    return replace(draft, cards_left=tuple(sorted(pile[max(len(pile) - size, 0) :])), unnamed=0)


def deal_market(draft: Draft) -> Draft:
    """Fill the empty slots by chance: with cards that are out of the game, then from the deck."""
    outside = [] if draft.unnamed else _out_of_the_game(draft)  # a move draws from the deck
    pile = (*_shuffled(draft, outside), *_shuffled(draft, draft.deck))
    open_slot = draft.arranged().opening().is_slot_open and draft.mid_turn["slot"]
    gaps = [at for at, card in enumerate(draft.market) if not card and at + 1 != open_slot]
    for index, card in zip(reversed(gaps), pile, strict=False):
        draft = set_slot(draft, index, card)
    return draft


def toggle_claim(draft: Draft, seat: int, pot: int, goal: Goal) -> Draft:
    """Drop a claim, or take a goal from any holder, in place of the player's own of its colour."""
    area, claim = draft.areas[seat], Claim(goal, pot)
    if claim in area.claims:
        return change_area(draft, seat, claims=tuple(one for one in area.claims if one != claim))
    for other, held in enumerate(draft.areas):
        draft = change_area(draft, other, claims=tuple(c for c in held.claims if c.goal != goal))
    kept = (one for one in area.claims if one.goal.colour is not goal.colour)
    renounced = tuple(one for one in area.renounced if one != goal)
    return change_area(draft, seat, claims=(*kept, claim), renounced=renounced)


def toggle_renounced(draft: Draft, seat: int, goal: Goal) -> Draft:
    area = draft.areas[seat]
    if goal in area.renounced:
        return change_area(draft, seat, renounced=tuple(g for g in area.renounced if g != goal))
    claims = tuple(claim for claim in area.claims if claim.goal != goal)
    return change_area(draft, seat, claims=claims, renounced=(*area.renounced, goal))


def lay_goals(draft: Draft, goals: Collection[Goal], laid: bool) -> Draft:
    """Put goal tiles on the table, or take them out of the game, also from their holders."""
    if laid:
        return replace(draft, goals=tuple(dict.fromkeys([*draft.goals_in_play, *goals])))
    areas = tuple(
        replace(
            area,
            claims=tuple(claim for claim in area.claims if claim.goal not in goals),
            renounced=tuple(goal for goal in area.renounced if goal not in goals),
        )
        for area in draft.areas
    )
    return replace(
        draft, areas=areas, goals=tuple(g for g in draft.goals_in_play if g not in goals)
    )
