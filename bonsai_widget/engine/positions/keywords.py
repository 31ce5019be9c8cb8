"""A position as keywords: plain data that a person can write, and an editor can change.

`arrange` refuses only what it can't read. Whether a game could stand so is for `faults`.
"""

import random
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from ...locales import Text
from ..cards import CHOICE_SLOT, SLOTS, Card
from ..errors import BadOption, IllegalMove, quoted
from ..goals import Goal
from ..grid import BUD, POT, Cell
from ..options import FLAGS, Options
from ..parsing.lists import Names, read_list, read_tiles
from ..parsing.spelling import read_name, tidy
from ..parsing.values import read_count, read_flag
from ..position import Claim, Phase, Player, Position
from ..scenarios import Scenario
from ..seats import MOST_PLAYERS, Players, read_seats
from ..setup import Setup, fresh_seed, read_mode, read_seed, shuffled_deck
from ..tiles import ANY, SYMBOLS, Counts, Kind, added, listed
from ..tree import Tree
from ..turn import action_symbols, lay_out, withered

#: What one player has, by the keys of `AREA_KEYWORDS`.
Area: TypeAlias = Mapping[str, Any]
AREA_KEYWORDS = (
    *("tree", "hand", "cards", "claimed", "renounced"),
    *("second_tree", "second_goals", "second_active"),
)

#: How far from the bud a tile may lie. The memory for a tree grows with the square of this.
REACH = 120
MOST_ROUNDS = 1_000_000
EMPTY_SLOT = "empty"


def arrange(
    *,
    seed: int | None = None,
    players: Players | None = None,
    level: str | None = None,
    scenario: Scenario | str | None = None,
    practice: bool = False,
    areas: Iterable[Area] | None = None,
    rival: Area | Tree | str | None = None,
    goals: Names | None = None,
    market: Iterable[str | None] | None = None,
    cards_left: int | Names | None = None,
    deck: Names | None = None,
    discards: Names = (),
    round: int = 1,
    to_move: int = 0,
    turns_left: int | None = None,
    phase: str = Phase.ACTION,
    slot: int | None = None,
    symbols: Names | None = None,
    owes_flower: bool | None = None,
    placing: bool = False,
    **others: Any,
) -> Setup:
    """The set-up of a game that starts as docs/positions.md describes. Raises `BadOption`."""
    for key in others:  # a misspelt keyword gets the whole list, not only a player's
        read_name(key, [*AREA_KEYWORDS, *FLAGS, *(arrange.__kwdefaults__ or ())], "keyword")
    options = Options.among(others | {"level": level, "scenario": scenario})
    first_area = {key: value for key, value in others.items() if key not in FLAGS}
    seats = None if players is None else read_seats(players)
    if areas is None:
        areas = [first_area, *([] if rival is None else [rival])]  # type: ignore[list-item]
        areas += [{}] * (len(seats or ()) - len(areas))
    elif first_area or rival is not None:
        raise BadOption(Text("position.areas-and", got=quoted(next(iter(first_area), "rival"))))
    given = read_list(areas, "areas")
    count = read_count(len(given), "len(areas)", 1, MOST_PLAYERS)
    if seats and len(seats) != count:
        raise BadOption(Text("position.players", n=count, got=len(seats)))
    if seed is not None or deck is None:
        seed = fresh_seed() if seed is None else read_seed(seed)
    known_level, known_scenario = read_mode(options, count)
    setup = Setup(
        seats=seats or read_seats(count),
        seed=seed,
        goals=(),
        level=known_level,
        scenario=known_scenario,
        deck=(),
        **options.flags(),
        exercise=read_flag(placing, "placing") | read_flag(practice, "practice"),
    )

    start = Position(setup.mode, (), (), (), (), discards=read_cards(discards, "discards"))
    start.phase = Phase.PLACE if placing else Phase.read(phase)
    start.seat = read_count(to_move, "to_move", 0, count - 1)
    start.turn = (read_count(round, "round", 1, MOST_ROUNDS) - 1) * count + start.seat
    start.slot = CHOICE_SLOT if start.phase is Phase.SLOT_TILE else 0
    if slot is not None:
        start.slot = read_count(slot, "slot", 0, SLOTS)
    start.players = tuple(_read_player(area, seat, start) for seat, area in enumerate(given))
    _set_symbols(start, symbols, owes_flower, placing)
    _deal(setup, start, market, cards_left, deck)
    if turns_left is not None:
        start.turns_left = read_count(turns_left, "turns_left", 0, count + 1)
    elif not start.deck:
        start.turns_left = 0 if start.phase is Phase.OVER else 1
    if start.phase is Phase.OVER:
        start.turn += 1
        if start.mode.withers:
            start.players = tuple(map(withered, start.players))

    claimed = [claim.goal for player in start.players for claim in player.claims]
    in_play = start.mode.goals if goals is None else read_goals(goals, "goals")
    start.goals = tuple(goal for goal in dict.fromkeys(in_play) if goal not in claimed)
    colours = dict.fromkeys(goal.colour for goal in (*start.mode.goals, *start.goals, *claimed))
    return replace(setup, goals=tuple(colours)).starting_at(start)


def keywords(setup: Setup, position: Position) -> dict[str, Any]:
    """What `arrange` takes to make this position, as data that JSON can hold.

    It says which cards are left, and never their order.
    """
    scenario, placing = setup.scenario, position.phase is Phase.PLACE
    symbols = [name for name, n in zip(SYMBOLS, position.symbols, strict=False) for _ in range(n)]
    return {
        "level": setup.level and str(setup.level),
        "scenario": scenario and (scenario.name if scenario.is_built_in else scenario.changes()),
        **setup.flags(),
        "practice": setup.exercise,
        "round": position.round,
        "to_move": position.seat,
        "turns_left": position.turns_left,
        "phase": str(position.phase),
        "slot": position.slot,
        "symbols": _texts(symbols) if placing else None,
        "owes_flower": position.owes_flower,
        "market": [str(card or EMPTY_SLOT) for card in position.market],
        "goals": _texts(position.goals),
        "areas": [_area(player) for player in position.players],
        "cards_left": _texts(sorted(position.deck)),
        "discards": _texts(position.discards),
    }


def _texts(names: Iterable[str]) -> list[str]:
    return list(map(str, names))


def _area(player: Player) -> dict[str, Any]:
    area = {
        "tree": str(player.trees[0]),
        "hand": _texts(listed(player.hand)),
        "cards": _texts(player.cards),
        "claimed": _texts(claim.goal for claim in player.claims),
        "renounced": _texts(player.renounced),
    }
    if len(player.trees) == 1:
        return area
    return area | {
        "second_tree": str(player.trees[1]),
        "second_goals": _texts(claim.goal for claim in player.claims if claim.pot),
        "second_active": bool(player.pot),
    }


def read_cards(names: object, name: str) -> tuple[Card, ...]:
    return tuple(map(Card.read, read_list(names, name)))


def read_goals(names: object, name: str) -> tuple[Goal, ...]:
    return tuple(map(Goal.read, read_list(names, name)))


def _read_player(given: object, seat: int, position: Position) -> Player:
    named: Area = given if isinstance(given, Mapping) else {"tree": given}
    area = {read_name(key, AREA_KEYWORDS, "keyword"): value for key, value in named.items()}
    pots = position.mode.pots
    if pots == 1 and any(value for key, value in area.items() if key.startswith("second")):
        raise BadOption(Text("position.one-pot"))
    second = read_goals(area.get("second_goals", ()), "second_goals")
    claimed = read_goals(area.get("claimed", ()), "claimed")
    claimed += tuple(goal for goal in second if goal not in claimed)
    player = Player(
        tuple(read_tree(area.get(key, "")) for key in ("tree", "second_tree")[:pots]),
        read_tiles(area.get("hand", ()), "hand"),
        int(read_flag(area.get("second_active", False), "second_active")),
        read_cards(area.get("cards", ()), "cards"),
        claims=tuple(Claim(goal, int(goal in second)) for goal in claimed),
        renounced=tuple(dict.fromkeys(read_goals(area.get("renounced", ()), "renounced"))),
    )
    # The card from slot 2 acts only once that slot's tile is chosen.
    waiting = seat == position.seat and position.phase is Phase.SLOT_TILE
    for card in player.cards[:-1] if waiting else player.cards:
        lay_out(player, card)
    return player


def read_tree(tree: Tree | str) -> Tree:
    """A tree whose tiles come in any order, whether or not the rules would allow them."""
    try:
        return tree if isinstance(tree, Tree) else Tree._read(tree, _put)
    except IllegalMove as error:
        raise BadOption(error.reason) from None


def _put(tree: Tree, kind: Kind, cell: Cell) -> Tree:
    if cell == BUD and kind is Kind.WOOD:
        return tree
    if max(map(abs, cell)) > REACH:
        raise IllegalMove(Text("position.out-of-reach", n=REACH))
    if cell in POT or tree.frame.bit(cell) & tree.filled:
        raise IllegalMove(Text("refusal.pot" if cell in POT else "refusal.occupied"))
    return tree.grown(kind, cell)


def _set_symbols(position: Position, symbols: object, owes_flower: object, placing: bool) -> None:
    no_symbols: Counts = (0,) * len(SYMBOLS)
    if symbols is not None:
        names = [read_name(name, SYMBOLS, "symbol") for name in read_list(symbols, "symbols")]
        if names or position.phase is Phase.PLACE:
            position.symbols = tuple(map(names.count, SYMBOLS))
    elif placing:
        position.symbols = added(no_symbols, ANY, sum(position.player.hand))
    elif position.phase is Phase.PLACE:
        position.symbols = action_symbols(position) or no_symbols
        position.owes_flower = position.mode.must_flower and not position.slot
    if owes_flower is not None:
        position.owes_flower = read_flag(owes_flower, "owes_flower")


def _read_market(market: object) -> tuple[Card | None, ...]:
    names = read_list(market, "market")
    if len(names) != SLOTS:
        raise BadOption(Text("position.market", n=len(names)))
    return tuple(None if _is_empty_slot(name) else Card.read(name) for name in names)


def _is_empty_slot(name: object) -> bool:
    return name is None or (isinstance(name, str) and tidy(name) in (EMPTY_SLOT, "-"))


def _deal(setup: Setup, position: Position, market: object, left: object, deck: object) -> None:
    """Set the market and the deck. What isn't given comes from the cards that lie nowhere else."""
    rand = random.Random(setup.seed).random
    over, all_cards = position.phase is Phase.OVER, setup.cards
    slots = (None,) * SLOTS if market is None else _read_market(market)
    named = read_cards(left, "cards_left") if isinstance(left, Iterable) else None
    if deck is not None:
        position.deck = read_cards(deck, "deck")
        if named is not None and sorted(named) != sorted(position.deck):
            raise BadOption(Text("position.deck-differs"))
    elif named is not None:
        position.deck = shuffled_deck(sorted(named), all_cards, setup.tokonoma, rand)
    position.market = slots

    unused = sorted((Counter(all_cards) - Counter(position.cards())).elements())
    pile = list(shuffled_deck(unused, all_cards, setup.tokonoma, rand))
    to_fill = [] if market is not None or over else list(range(SLOTS))
    if to_fill and position.is_slot_open:
        to_fill.remove(position.slot - 1)
    if deck is None and named is None:
        most = max(len(pile) - len(to_fill), 0)
        size = (0 if over else most) if left is None else read_count(left, "cards_left", 0, most)
        # Cards leave a deck from its top, so those that are left are the pile's last.
        position.deck, pile = tuple(pile[len(pile) - size :]), pile[: len(pile) - size]
    dealt = dict(zip(reversed(to_fill), reversed(pile), strict=False))
    position.market = tuple(dealt.get(index, card) for index, card in enumerate(slots))
