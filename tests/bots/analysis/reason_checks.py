"""Each reason is checked against the game itself, by playing the moves that it speaks of."""

import re
from collections import Counter
from itertools import product

from bonsai_widget import Card, Goal, Kind, Tree
from bonsai_widget.bots.reasons import Stake
from bonsai_widget.engine.grid import POT, neighbours
from bonsai_widget.engine.scoring import PARTS
from bonsai_widget.locales import LANGUAGES
from tests.engine.staging import play
from tests.random_games import playing

NAMED = {thing.label.say(): thing for thing in (*Kind, *Goal, *Card)}
SLOT_GIVES = {1: [[]], 2: [["wood"], ["leaf"]], 3: [["wood", "flower"]], 4: [["leaf", "fruit"]]}
PARCHMENT_PAYS = {"wood": 1, "leaf": 1}
COUNTS = {"brown": "wood", "green": "leaf", "orange": "fruit", "pink": "flower"}


def lasting(game, tiles):
    """The tiles that would be there for the final count."""
    needs = {"flower": "fruit", "fruit": "flower"} if game.setup.mode.withers else {}
    return {
        cell: kind
        for cell, kind in tiles.items()
        if kind not in needs or needs[kind] in map(tiles.get, neighbours(cell))
    }


def parchment_worth(game, card):
    """For the player to move, if the game ended now."""
    player, counts = game.position.player, card.removeprefix("parchment-")
    things = [kind for tree in player.trees for kind in lasting(game, tree.tiles()).values()]
    things += [held.split("-")[0] for held in player.cards]
    return PARCHMENT_PAYS.get(counts, 2) * things.count(counts)


def tile_points(tiles, cards):
    """What a tree's tiles score, with their parchments."""
    paid = sum(
        PARCHMENT_PAYS.get(kind, 2) * cards.count(f"parchment-{kind}") for kind in tiles.values()
    )
    return Tree.of(tiles).score().total + paid


class Facts:
    """A game now, after a move, and after the rest of the turn that its reason foresaw."""

    def __init__(self, game, moves):
        self.now, self.moves, self.move, self.seat = game, moves, moves[0], game.to_move
        self.next = play(game.copy(), self.move)
        self.end = play(game.copy(), ";".join(moves))
        self.pot = game.position.player.pot
        self.tree, self.next_tree = (g.tree(self.seat, self.pot) for g in (game, self.next))
        self.hand = game.hand(self.seat)
        self.card = self.move.slot and game.market[self.move.slot - 1]
        self.placed = Counter(move.kind for move in moves if move.verb == "place")
        self.player = self.end.position.players[self.seat]

    def card_gain(self):
        """What the parchments in hand pay for the card that was taken."""
        return 2 * self.now.position.player.cards.count(f"parchment-{self.card.family}")

    def counted(self, tree):
        """A tree's tiles, less any that the end of this turn takes away."""
        gone = self.withering(self.grown()) if self.end.is_over else ()
        return {cell: kind for cell, kind in tree.tiles().items() if cell not in gone}

    def gain(self):
        """What the first move's tile adds."""
        old, new = (self.counted(tree) for tree in (self.tree, self.next_tree))
        return tile_points(new, self.player.cards) - tile_points(old, self.player.cards)

    def covers_flower(self):
        return "flower" in map(self.counted(self.tree).get, neighbours(self.move.cell))

    def placing_gain(self):
        old, new = self.tree.tiles(), self.grown().tiles()
        if self.end.is_over:
            old, new = lasting(self.now, old), self.end.tree(self.seat, self.pot).tiles()
        return tile_points(new, self.player.cards) - tile_points(old, self.player.cards)

    def slot_tiles(self):
        """By the rules' table. Slot 2's question comes before a master's."""
        choices = SLOT_GIVES[self.move.slot]
        return choices[self.moves[1] == "choose leaf"] if choices[1:] else choices[0]

    def takes(self, slot, name):
        return self.move.slot == slot and self.card.startswith(name)

    def pays(self, slot, what, n):
        return self.takes(slot, f"parchment-{what}") and PARCHMENT_PAYS.get(what, 2) == n

    def places_by(self, source):
        by_helper = (
            source == f"The helper in slot {self.move.slot}" and self.card.family == "helper"
        )
        return by_helper or (source, self.move) == ("Cultivating", "cultivate")

    def added(self):
        """The tiles that the turn brings and doesn't discard."""
        return Counter(self.end.hand(self.seat)) + self.placed - Counter(self.hand)

    def gives(self, source, kind):
        by_slot = source == f"Slot {self.move.slot}" and kind in self.slot_tiles()
        by_master = source == f"The master in slot {self.move.slot}" and (
            self.card.family == "master" and (kind in self.card or f"choose {kind}" in self.moves)
        )
        return (by_slot or by_master) and self.added()[kind] and not self.last()

    def has_place(self, kind):
        return self.end.tree(self.seat, self.pot).cells_for(kind)

    def waits_for(self, goal, n):
        more = goal.points - self.move.goal.points
        return goal in self.larger() and self.stays_open(goal) and more == n

    def kept(self):
        hand = self.end.hand(self.seat)
        return {move.kind for move in self.now.legal_moves() if move.kind and hand[move.kind]}

    def stays_open(self, goal):
        return f"claim {goal}" in self.moves or (self.player.is_open(goal) and not self.last())

    def is_open(self, goal):
        return goal in self.now.goals and self.now.position.player.is_open(goal)

    def larger(self):
        goal = self.move.goal
        rivals = [g for g in Goal if g.colour == goal.colour and g.points > goal.points]
        return list(filter(self.is_open, rivals))

    def last(self):
        game = self.end.copy()
        return all(game.to_move != self.seat for _ in playing(game, 0))

    def short(self, goal, n):
        return self.is_open(goal) and goal.need - self.tree.progress(goal) == n > 0

    def grown(self):
        game = play(self.now.copy(), ";".join(self.moves[: self.moves.index("done")]))
        return game.tree(self.seat, self.pot)

    def withering(self, tree):
        return set(tree.tiles()) - set(lasting(self.now, tree.tiles()))

    def conditions(self):
        return [(condition.have, condition.need) for condition in self.next.conditions()]

    def new_cells(self, kind):
        return set(self.next_tree.cells_for(kind)) - set(self.tree.cells_for(kind))

    def saves(self):
        tiles, other = self.tree.tiles(), {"flower": "fruit", "fruit": "flower"}[self.move.kind]
        return any(
            tiles.get(cell) == other and self.move.kind not in map(tiles.get, neighbours(cell))
            for cell in neighbours(self.move.cell)
        )

    def grows_out(self):
        """Whether the tile protrudes, or brings room nearer a side, above or below the base."""
        q, r = self.move.cell
        if not -4 < 2 * q + r < 6 or any(
            not -4 < 2 * q + r < 6 for q, r in self.new_cells("flower")
        ):
            return True
        now, then = (steps_out(tree.cells_for("wood")) for tree in (self.tree, self.next_tree))
        return any(after < before for before, after in zip(now, then, strict=True))


def steps_out(cells):
    """The steps round the pot from these cells to each of the four places that protrude."""
    found, reached = {}, set(cells)
    for steps in range(12):
        for q, r in reached:
            if not -4 < 2 * q + r < 6:
                found.setdefault((2 * q + r > 0, r <= -2), steps)
        reached |= {cell for old in reached for cell in neighbours(old)} - POT
    return [found.get(place, 99) for place in product((False, True), repeat=2)]


TRUE_IF = {
    "places": lambda f, source, tiles: f.places_by(source) and f.placed == tiles,
    "places-for": lambda f, source, tiles, n: (
        f.places_by(source) and f.placed == tiles and f.placing_gain() == n
    ),
    "earns": lambda f, source, goal, n: (
        f.places_by(source) and f"claim {goal}" in f.moves and n == goal.points
    ),
    "advances": lambda f, source, goal, have, need: (
        f.places_by(source)
        and f.is_open(goal)
        and f.tree.progress(goal) < min(f.grown().progress(goal), goal.need) == have
        and need == goal.need
    ),
    "makes-places": lambda f, source, kind: (
        f.places_by(source) and len(f.grown().cells_for(kind)) > len(f.tree.cells_for(kind))
    ),
    "gives": lambda f, source, kind: f.gives(source, kind) and f.has_place(kind),
    "gives-for-later": lambda f, source, kind: f.gives(source, kind) and not f.has_place(kind),
    "gives-for-goal": lambda f, source, kind, goal, n: (
        f.gives(source, kind) and COUNTS[goal.colour] == kind and f.short(goal, n)
    ),
    "gives-paid": lambda f, source, kind: (
        f.gives(source, kind) and f"parchment-{kind}" in f.now.position.player.cards
    ),
    "gives-wood": lambda f, source: f.gives(source, "wood") and f.has_place("wood"),
    "gives-leaf": lambda f, source, kind: f.gives(source, "leaf") and kind in ("fruit", "flower"),
    "gives-needed-flower": lambda f, source: (
        f.gives(source, "flower") and "cultivate" not in f.now.legal_moves()
    ),
    "brings": lambda f, slot, tiles: f.move.slot == slot and f.added() == tiles,
    "brings-with-master": lambda f, slot, tiles: f.takes(slot, "master") and f.added() == tiles,
    "card-alone": lambda f, slot, card: (
        (f.move.slot, f.card) == (slot, card) and sum(f.player.hand) <= sum(f.hand.values())
    ),
    "spares-deck": lambda f: TRUE_IF["passes"](f) and f.end.cards_left == f.now.cards_left - 1 > 0,
    "switch-pot": lambda f: f.end.position.player.pot != f.pot,
    "passes": lambda f: f.move == "cultivate" and not f.placed,
    "too-late": lambda f, slot: (
        f.move.slot == slot and f.last() and not (f.card_gain() or f.placed or f.card.points)
    ),
    "costs": lambda f, kind, n: f.gain() == -n < 0 and f.covers_flower(),
    "withers-at-once": lambda f, kind: (
        f.end.is_over and f.move.kind == kind and f.move.cell in f.withering(f.grown())
    ),
    "larger-is-met": lambda f, goal, n: (
        goal in f.larger() and f.tree.meets(goal) and goal.points == n
    ),
    "gives-up": lambda f, goal, n: f.move == f"renounce {goal}" and goal.points == n,
    "parchment": lambda f, slot, n: (
        f.takes(slot, "parchment") and parchment_worth(f.now, f.card) == n
    ),
    "parchment-needed": lambda f, slot, n, need: (
        f.takes(slot, "parchment") and (n, need) in f.conditions()
    ),
    "parchment-for-tiles": lambda f, slot, n, what: f.pays(slot, what, n) and f.card.tiles,
    "parchment-for-cards": lambda f, slot, n, what: f.pays(slot, what, n) and not f.card.tiles,
    "counted": lambda f, family, slot, n: f.takes(slot, family) and f.card_gain() == n > 0,
    "tool": lambda f, slot, n: f.takes(slot, "tool") and f.player.limit == n and not f.last(),
    "growth": lambda f, slot, kind: f.takes(slot, f"growth-{kind}") and not f.last(),
    "choose-for-helper": lambda f, kind: f.move.kind == kind and kind in f.placed,
    "choose-for-goal": lambda f, kind, goal, n: f.move.kind == kind and f.short(goal, n),
    "choose-room": lambda f, kind: f.move.kind == kind and f.tree.cells_for(kind),
    "choose-leaf": lambda f, kind: f.move.kind == "leaf" and kind in ("fruit", "flower"),
    "choose-wood": lambda f: f.move.kind == "wood" and f.tree.cells_for("wood"),
    "choose-for-later": lambda f, kind: f.move.kind == kind and not f.tree.cells_for(kind),
    "hand-is-idle": lambda f: f.last(),
    "scores": lambda f, kind, n: f.move.kind == kind and f.gain() == n,
    "scores-more": lambda f, kind, n: f.gain() == n and f"parchment-{kind}" in f.player.cards,
    "scores-less": lambda f, kind, n: f.gain() == n and f.covers_flower(),
    "choose-full": lambda f, kind: f.move.kind == kind and f"discard {kind}" in f.moves,
    "meets": lambda f, goal: f.is_open(goal) and f.next_tree.meets(goal) > f.tree.meets(goal),
    "saves": lambda f: f.now.setup.mode.withers and f.saves(),
    "withers": lambda f, kind, other: (
        f.move.cell in f.withering(f.next_tree) and other != f.move.kind == kind
    ),
    "fruit-room": lambda f: f.new_cells("fruit"),
    "nearer": lambda f, goal, have, need: (
        f.is_open(goal)
        and f.tree.progress(goal) < min(f.next_tree.progress(goal), goal.need) == have
        and need == goal.need
    ),
    "reaches": lambda f, goal: f.is_open(goal) and goal.colour == "blue" and f.grows_out(),
    "makes-room": lambda f, kind: f.new_cells(kind) & {m.cell for m in f.moves if m.kind == kind},
    "opens": lambda f, n: len(f.new_cells("leaf")) == n,
    "uses": lambda f, kind: f.next.hand(f.seat)[kind] == f.hand[kind] - 1,
    "nothing-to-place": lambda f: f.now.legal_moves() == ["done"],
    "keep": lambda f, tiles: f.kept() == set(tiles) and not f.last(),
    "keep-none": lambda f, tiles: (
        {move.kind for move in f.now.legal_moves()} == {None, *tiles} and not f.kept()
    ),
    "claim": lambda f, goal, n: (
        f.move.goal == goal
        and n == goal.points
        and not any(f.tree.meets(one) or not f.last() for one in f.larger())
    ),
    "larger-is-far": lambda f, n, larger, have, need: (
        f.move.goal.points == n and larger in f.larger() and f.short(larger, need - have)
    ),
    "renounce": lambda f, goal, n, have, need: f.waits_for(goal, n) and f.short(goal, need - have),
    "renounce-for-met": lambda f, goal, n: f.waits_for(goal, n) and f.tree.meets(goal),
    "discard-no-room": lambda f, kind: not f.tree.cells_for(kind),
    "discard-spare": lambda f, kind, n: f.next.hand(f.seat)[kind] == n > 0,
    "discard-last": lambda f, kind, n: f.hand[kind] == 1 and f.player.limit == n,
    "prune": lambda f, n: len(f.tree.tiles()) - len(f.next_tree.tiles()) == n,
}


def any_stake(rng):
    """What is said must be true whatever the forecasts blame."""
    return Stake(rng.choice(PARTS), rng.choice(list(Goal)))


def plain(detail):
    if getattr(detail, "key", None) == "count.and":
        detail = [*detail.details["most"], detail.details["last"]]
    if isinstance(detail, list) and detail[0].key.startswith("count."):
        return Counter({NAMED[one.key.removeprefix("count.")]: one.details["n"] for one in detail})
    if isinstance(detail, list):
        return list(map(plain, detail))
    return detail if isinstance(detail, int) else NAMED.get(detail.say(), detail.say())


def sentences(text):
    """Each sentence's key, with its details as plain values."""
    if text.key == "hint.both":
        return [one for part in text.details.values() for one in sentences(part)]
    for language in LANGUAGES:
        assert not re.search("[{}]", text.say(language))
    return [(text.key, {name: plain(detail) for name, detail in text.details.items()})]


def check_reason(game, moves, said):
    """Check these `sentences` about the moves that finish a turn, and return their keys."""
    facts, keys = Facts(game, moves), set()
    for key, details in said:
        keys.add(key := key.removeprefix("hint."))
        assert TRUE_IF[key](facts, **details), f"{key} {details}\n{game.position_text()}\n{moves}"
    # No points are promised for a tile that would wither.
    if keys & {"scores", "scores-more", "scores-less"}:
        assert facts.move.cell not in facts.withering(facts.next_tree)
        assert not facts.end.is_over or facts.move.cell not in facts.withering(facts.grown())
    if "places-for" in keys:
        assert facts.withering(facts.grown()) <= set(facts.tree.tiles())
    return keys
