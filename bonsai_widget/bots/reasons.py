"""What a move does, in words. Each reason is a fact of the position, for a poor move too."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import reduce
from itertools import takewhile

from ..engine import scoring
from ..engine.cards import CHOICE_SLOT, GROWTH, HELPER, PARCHMENT, SLOT_TILES, TOOL, Card
from ..engine.goals import Colour, Goal
from ..engine.grid import Cell, neighbours
from ..engine.legal import larger_goals, legal_moves
from ..engine.moves import CLAIM, DISCARD, DONE, Verb
from ..engine.position import Player, Position
from ..engine.pruning import cut, withering
from ..engine.tiles import FLOWER, FRUIT, LEAF, WOOD, Kind, counted
from ..engine.tree import Tree
from ..engine.turn import after
from ..locales import Text
from .emperor.features import active_pot_goals, follows_blueprints
from .search.turn import Moves
from .value.features import hide_deck
from .value.objective import open_goals, tiles_short

_COUNTED = {Colour.BROWN: WOOD, Colour.GREEN: LEAF, Colour.ORANGE: FRUIT, Colour.PINK: FLOWER}


def reason(position: Position, moves: Moves, wins: bool = False) -> Text:
    """What the first of a turn's remaining moves does. Two sentences, and one more for a win."""
    sentences = list(dict.fromkeys(_REASONS[moves[0].verb](hide_deck(position), moves)))[:2]
    return joined(*sentences, *[Text("hint.wins")] * wins)


def joined(*sentences: Text) -> Text:
    return reduce(lambda first, second: Text("hint.both", first=first, second=second), sentences)


def unmet_goals(position: Position) -> list[Goal]:
    """The goals that the active pot is growing towards, the nearest first."""
    tree = position.player.tree
    goals = (
        active_pot_goals(position)
        if follows_blueprints(position)
        else open_goals(position, position.seat)[position.player.pot]
    )
    return sorted((g for g in goals if not tree.meets(g)), key=lambda g: tiles_short(tree, g))


def points_gained(before: Position, then: Position) -> int:
    """What placing tiles has added to the score. On a last turn, what withers doesn't count."""
    if before.is_last_turn:
        old, new = (scoring.final_score(one, before.seat) for one in (before, then))
    else:
        old, new = (scoring.score(one.player) for one in (before, then))
    return new.total - old.total


# Two trees are compared by their cells, since a tree that grows may move to another frame.
def new_cells(tree: Tree, grown: Tree, kind: Kind) -> set[Cell]:
    """The cells that take a kind in `grown`, and did not in `tree`."""
    return set(grown.cells_for(kind)) - set(tree.cells_for(kind))


def _withering_cells(position: Position) -> set[Cell]:
    tree = position.player.tree
    return set(tree.frame.cells(withering(tree))) if position.mode.withers else set()


def _without(player: Player, cells: set[Cell]) -> Player:
    trees = [*player.trees]
    trees[player.pot] = player.tree.without(
        player.tree.frame.mask(cells & set(player.tree.tiles()))
    )
    return replace(player, trees=tuple(trees))


def _placing(position: Position, moves: Moves) -> Iterator[Text]:
    """What the placements among these moves bring."""
    placed = [move for move in moves if move.kind and move.verb is Verb.PLACE]
    if not placed:
        return
    before = reduce(after, moves[: moves.index(placed[0])], position)
    then = reduce(after, placed, before)
    tiles = counted(move.kind for move in placed if move.kind)
    gain = points_gained(before, then)
    key = "hint.helper" if before.slot else "hint.cultivate"
    withers = _withering_cells(then) & {move.cell for move in placed}
    if withers and position.is_last_turn:
        yield from (Text(key, tiles=tiles), Text("hint.some-wither-at-once"))
        return
    yield Text(f"{key}-scores", tiles=tiles, n=gain) if gain > 0 else Text(key, tiles=tiles)
    if withers:
        yield Text("hint.some-wither")
    for goal in reversed(unmet_goals(position)):
        if then.player.tree.meets(goal):
            yield Text("hint.then-meets", goal=goal.label)


def _cultivate(position: Position, moves: Moves) -> Iterator[Text]:
    found = list(_placing(position, moves))
    yield from found or [Text("hint.passes")]
    if position.mode.pots > 1 and not position.is_last_turn:
        yield Text("hint.switch-pot")


def _meditate(position: Position, moves: Moves) -> Iterator[Text]:
    slot = moves[0].slot
    assert slot
    card = position.market[slot - 1]
    assert card
    placing = list(_placing(position, moves))
    yield from placing or [_card(position, card, moves)]
    if position.is_last_turn:
        return
    chosen = [move.kind for move in moves if move.kind and move.verb is Verb.CHOOSE]
    # Any other choice is a master's.
    tiles = chosen[:1] if slot == CHOICE_SLOT else SLOT_TILES[slot - 1]
    for kind in tiles:
        yield from _wanted(position, kind, "hint.brings-for-goal")
    if tiles:
        yield Text("hint.brings", tiles=counted(tiles))


def _card(position: Position, card: Card, moves: Moves) -> Text:
    player = reduce(after, moves, position).players[position.seat]
    if card.family is PARCHMENT:
        held = sum(other.family is PARCHMENT for other in player.cards)
        if held <= position.mode.parchments:
            return Text("hint.parchment-needed", n=held, need=position.mode.parchments)
        if points := scoring.final_parchment_points(position, card):
            return Text("hint.parchment", n=points)
    if points := sum(held.points for held in player.cards if held.counts is card.family):
        return Text("hint.counted", family=card.family.label, n=points)
    if position.is_last_turn and card.family not in (HELPER, PARCHMENT):
        return Text("hint.too-late")
    if card.family is TOOL:
        return Text("hint.tool", n=player.limit)
    if card.family is GROWTH:
        return Text("hint.growth", kind=card.tiles[0].label, n=sum(player.symbols))
    if card.family is HELPER:
        return Text("hint.idle-helper")
    return Text("hint.card", family=card.family.label, effect=card.effect)


def _wanted(position: Position, kind: Kind, key: str) -> Iterator[Text]:
    """The goals that need more of a kind than the hand holds."""
    player = position.player
    for goal in unmet_goals(position):
        short = goal.need - player.tree.progress(goal)
        if _COUNTED.get(goal.colour) is kind and short > player.hand[kind.order]:
            yield Text(key, kind=kind.label, goal=goal.label, n=short)


def _choose(position: Position, moves: Moves) -> Iterator[Text]:
    kind, player = moves[0].kind, position.player
    assert kind
    if any(move.verb is Verb.PLACE and move.kind is kind for move in moves):
        yield Text("hint.choose-for-helper", kind=kind.label)
    elif position.is_last_turn:
        yield Text("hint.hand-is-idle")
        return
    elif DISCARD[kind.order] in moves:
        yield Text("hint.choose-full", kind=kind.label)
        return
    yield from list(_wanted(position, kind, "hint.choose-for-goal"))[:1]
    held, room = player.hand[kind.order], len(player.tree.cells_for(kind))
    if room:
        yield Text("hint.choose-room", kind=kind.label, n=room, held=held)
    else:
        yield Text("hint.choose-for-later", kind=kind.label, held=held)


def _place(position: Position, moves: Moves) -> Iterator[Text]:
    kind, cell = moves[0].kind, moves[0].cell
    assert kind
    assert cell
    then = after(position, moves[0])
    tree, grown = position.player.tree, then.player.tree
    found, unmet = [], unmet_goals(position)
    meets = [Text("hint.meets", goal=goal.label) for goal in reversed(unmet) if grown.meets(goal)]
    end = reduce(after, takewhile(DONE.__ne__, moves), position)
    # A tile that withers when this turn ends scores nothing, and covers no flower's side.
    gone = _withering_cells(end) if position.is_last_turn else set()
    if cell in gone:
        yield Text("hint.withers-at-once", kind=kind.label)
        yield from meets
        return
    player, with_tile = (_without(one.player, gone) for one in (position, then))
    if (gain := scoring.score(with_tile).total - scoring.score(player).total) < 0:
        found.append(Text("hint.costs", kind=kind.label, n=-gain))
    elif gain:
        key = "hint.scores-more" if scoring.tile_bonus(player.cards, kind) else "hint.scores"
        if FLOWER in map(player.tree.tiles().get, neighbours(cell)):
            key = "hint.scores-less"
        found.append(Text(key, kind=kind.label, n=gain))
    if cell in _withering_cells(then):
        found.append(Text("hint.withers", other=(FLOWER if kind is FRUIT else FRUIT).label))
    found += meets
    if _withering_cells(position) - _withering_cells(then):
        found.append(Text("hint.saves"))
    if position.owes_flower and kind is FLOWER:
        found.append(Text("hint.spring"))
    if kind is LEAF and new_cells(tree, grown, FRUIT) and not position.is_last_turn:
        found.append(Text("hint.fruit-room"))
    found += [text for goal in unmet for text in _nearer(tree, grown, goal)][:1]
    for move in moves[1:]:
        if move.kind and move.cell in new_cells(tree, grown, move.kind):
            found.append(Text("hint.makes-room", kind=move.kind.label))
    if kind is WOOD and (opened := new_cells(tree, grown, WOOD)):
        found.append(Text("hint.opens", n=len(opened)))
    yield from found or [Text("hint.uses", kind=kind.label)]


def _nearer(tree: Tree, grown: Tree, goal: Goal) -> Iterator[Text]:
    if grown.progress(goal) > tree.progress(goal):
        have = min(grown.progress(goal), goal.need)
        yield Text("hint.nearer", goal=goal.label, have=have, need=goal.need)
    elif goal.colour is Colour.BLUE and tiles_short(grown, goal) < tiles_short(tree, goal):
        yield Text("hint.reaches", goal=goal.label)


def _done(position: Position, moves: Moves) -> Iterator[Text]:
    kinds = list(dict.fromkeys(move.kind for move in legal_moves(position) if move.kind))
    hand = reduce(after, moves, position).players[position.seat].hand
    if not kinds:
        yield Text("hint.nothing-to-place")
    elif position.is_last_turn:
        yield Text("hint.hand-is-idle")
    elif kept := [kind.label for kind in kinds if hand[kind.order]]:
        yield Text("hint.keep", tiles=kept)
    else:
        yield Text("hint.keep-none", tiles=[kind.label for kind in kinds])


def _claim(position: Position, moves: Moves) -> Iterator[Text]:
    goal = moves[0].goal
    assert goal
    yield Text("hint.claim", goal=goal.label, n=goal.points)
    if not (larger := larger_goals(position, goal)):
        yield Text("hint.no-larger", colour=goal.colour.label)
    elif met := [one for one in larger if position.player.tree.meets(one)]:
        yield Text("hint.larger-is-met", goal=met[-1].label, n=met[-1].points)
    elif position.is_last_turn:
        yield Text("hint.last-turn")
    else:
        have = position.player.tree.progress(larger[0])
        yield Text("hint.larger-is-far", goal=larger[0].label, have=have, need=larger[0].need)


def _renounce(position: Position, moves: Moves) -> Iterator[Text]:
    goal = moves[0].goal
    assert goal
    tree, player = position.player.tree, reduce(after, moves, position).players[position.seat]
    larger = [
        one
        for one in larger_goals(position, goal)
        if CLAIM[one] in moves or (player.is_open(one) and not position.is_last_turn)
    ]
    if not larger:
        yield Text("hint.gives-up", goal=goal.label, n=goal.points)
        return
    yield Text("hint.renounce", goal=larger[0].label, n=larger[0].points - goal.points)
    if not tree.meets(larger[0]):
        yield Text("hint.progress", have=tree.progress(larger[0]), need=larger[0].need)


def _discard(position: Position, moves: Moves) -> Iterator[Text]:
    kind, player = moves[0].kind, position.player
    assert kind
    held = player.hand[kind.order]
    if position.is_last_turn:
        yield Text("hint.hand-is-idle")
    elif not any(tree.room_for(kind) for tree in player.trees):
        yield Text("hint.discard-no-room", kind=kind.label)
    elif held > 1:
        yield Text("hint.discard-spare", kind=kind.label, n=held - 1)
    else:
        yield Text("hint.discard-last", kind=kind.label, n=player.limit)


def _prune(position: Position, moves: Moves) -> Iterator[Text]:
    assert moves[0].cell
    yield Text("hint.prune", n=cut(position.player.tree, moves[0].cell).bit_count())


_REASONS: dict[Verb, Callable[[Position, Moves], Iterator[Text]]] = {
    Verb.PRUNE: _prune,
    Verb.MEDITATE: _meditate,
    Verb.CULTIVATE: _cultivate,
    Verb.CHOOSE: _choose,
    Verb.PLACE: _place,
    Verb.DONE: _done,
    Verb.CLAIM: _claim,
    Verb.RENOUNCE: _renounce,
    Verb.DISCARD: _discard,
}
