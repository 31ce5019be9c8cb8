"""A second engine, slow and plain, to hold the real one against. It shares no code with it.

A tree is a dict from cell to kind. A turn reads from top to bottom, and yields where the player
must decide: out go the legal moves, and in comes the one that was played.
"""

from collections import Counter
from dataclasses import dataclass, field

KINDS = ("wood", "leaf", "flower", "fruit")
SIZES = ("small", "medium", "large")
POT = {(q, 0) for q in (-2, -1, 1, 2, 3)}
POT |= {(q, -1) for q in (-1, 0, 1, 2, 3)} | {(q, -2) for q in (0, 1, 2, 3)}
NEEDS = {"brown": (8, 10, 12), "green": (5, 7, 9), "orange": (3, 4, 5), "pink": (3, 4, 5)}
POINTS = {
    "brown": (5, 10, 15),
    "green": (6, 9, 12),
    "orange": (9, 11, 13),
    "pink": (8, 12, 16),
    "blue": (7, 10, 14),
}
GOALS = [f"{colour}-{size}" for colour in POINTS for size in SIZES]
LEVELS = {"seito": 60, "gakusei": 80, "senmon": 100, "sensei": 120, "yusha": 140}
SCENARIO_GOALS = {
    "autumn": [f"{c}-{s}" for c in ("brown", "pink", "orange") for s in ("small", "large")],
    "winter": ["brown-large", "green-large", "blue-large"],
    "spring": ["blue-large", "green-large", "pink-large"],
    "summer": ["pink-large", "orange-large", "blue-medium"],
    "emperor": [f"{colour}-medium" for colour in POINTS],
}


def near(cell):
    q, r = cell
    return [(q + 1, r), (q, r + 1), (q - 1, r + 1), (q - 1, r), (q, r - 1), (q + 1, r - 1)]


def touching(tree, cell, kind):
    return [other for other in near(cell) if tree.get(other) == kind]


def supported(tree, cell, kind):
    if kind in ("wood", "leaf"):
        return bool(touching(tree, cell, "wood"))
    leaves = touching(tree, cell, "leaf")
    if kind == "flower":
        return bool(leaves)
    return any(one in near(other) for one in leaves for other in leaves)


def cells_for(tree, kind):
    empty = {cell for tile in tree for cell in near(tile)} - set(tree) - POT
    return {
        cell
        for cell in empty
        if supported(tree, cell, kind) and not (kind == "fruit" and touching(tree, cell, "fruit"))
    }


def of_kind(tree, kind):
    return {cell for cell in tree if tree[cell] == kind}


def largest_group(cells):
    sizes, cells = [0], set(cells)
    while cells:
        group = [cells.pop()]
        for cell in group:
            joined = cells.intersection(near(cell))
            cells -= joined
            group.extend(joined)
        sizes.append(len(group))
    return max(sizes)


def meets(tree, goal):
    colour, size = goal.split("-")
    left = {(q, r) for q, r in tree if 2 * q + r <= -4}
    right = {(q, r) for q, r in tree if 2 * q + r >= 6}
    if colour == "blue":
        hanging = any((a[1] <= -2) != (b[1] <= -2) for a in left for b in right)
        return bool({"small": right, "medium": left and right, "large": hanging}[size])
    flowers = of_kind(tree, "flower")
    have = {
        "brown": len(of_kind(tree, "wood")),
        "green": largest_group(of_kind(tree, "leaf")),
        "orange": len(of_kind(tree, "fruit")),
        "pink": max(len(flowers & left), len(flowers & right)),
    }
    return have[colour] >= NEEDS[colour][SIZES.index(size)]


def prunings(tree):
    """The tree that each legal pruning leaves, by its move."""
    left = {}
    for cell in tree:
        if tree[cell] != "wood" and touching(tree, cell, "wood"):
            rest = {other: kind for other, kind in tree.items() if other != cell}
            left[f"prune {cell[0]},{cell[1]}"] = {
                other: kind
                for other, kind in rest.items()
                if kind in ("wood", "leaf") or supported(rest, other, kind)
            }
    most = max(map(len, left.values()))
    return {move: rest for move, rest in left.items() if len(rest) == most}


def placements(tree, hand, symbols):
    """Each placement, with the tree, hand and symbols after it."""
    for kind in KINDS:
        symbol = kind if symbols[kind] else "any"
        if hand[kind] and symbols[symbol]:
            rest = hand - Counter([kind]), symbols - Counter([symbol])
            for cell in cells_for(tree, kind):
                yield kind, cell, (tree | {cell: kind}, *rest)


def leads_to_flower(tree, hand, symbols):
    """Tries every run of placements."""
    if not (hand["flower"] and symbols["flower"] + symbols["any"]):
        return False
    return bool(cells_for(tree, "flower")) or any(
        leads_to_flower(*state) for _, _, state in placements(tree, hand, symbols)
    )


@dataclass
class Seat:
    hand: Counter
    trees: list
    pot: int = 0
    cards: list = field(default_factory=list)
    claimed: dict = field(default_factory=dict)
    renounced: set = field(default_factory=set)

    def holding(self, family):
        return [card for card in self.cards if card.startswith(family)]

    def score(self):
        tiles = Counter(kind for tree in self.trees for kind in tree.values())
        flowers = [(tree, cell) for tree in self.trees for cell in of_kind(tree, "flower")]
        parchment = 0
        for card in self.holding("parchment"):
            what = card.split("-")[1]
            count = tiles[what] if what in KINDS else len(self.holding(what))
            parchment += count if what in ("wood", "leaf") else 2 * count
        goals = [goal.split("-") for goal in self.claimed]
        parts = {
            "leaf": 3 * tiles["leaf"],
            "flower": sum(side not in tree for tree, cell in flowers for side in near(cell)),
            "fruit": 7 * tiles["fruit"],
            "parchment": parchment,
            "goal": sum(POINTS[colour][SIZES.index(size)] for colour, size in goals),
        }
        return parts | {"total": sum(parts.values())}


class Reference:
    def __init__(self, players, deck, colours, level=None, scenario=None):
        self.solo, self.level, self.scenario = players == 1, level, scenario
        sizes = SIZES if players > 2 else ("small", "large")
        self.goals = set(SCENARIO_GOALS.get(scenario, [f"{c}-{s}" for c in colours for s in sizes]))
        self.market, self.deck = list(deck[:4]), list(deck[4:])
        pots = 2 if scenario == "emperor" else 1
        self.seats = [
            Seat(Counter(KINDS[: n + 1 + self.solo]), [{(0, 0): "wood"} for _ in range(pots)])
            for n in range(players)
        ]
        self.to_move = 0
        self._script = self._game()
        self.legal = set(next(self._script))

    def play(self, move):
        self.legal = set(self._script.send(move))

    def _game(self):
        while self.deck:
            yield from self._turn(self.seats[self.to_move])
        for _ in self.seats:
            yield from self._turn(self.seats[self.to_move])
        if self.scenario == "summer":
            [tree], mate = self.seats[0].trees, {"flower": "fruit", "fruit": "flower"}
            for cell in [
                c for c, k in tree.items() if k in mate and not touching(tree, c, mate[k])
            ]:
                del tree[cell]
        yield []

    def _turn(self, me):
        symbols = Counter(["wood", "leaf", "any", *(card[7:] for card in me.holding("growth"))])
        cuts = {} if cells_for(me.trees[me.pot], "wood") else prunings(me.trees[me.pot])
        move = yield [*cuts, *self._actions(me, symbols)]
        if move in cuts:
            me.trees[me.pot] = cuts[move]
            move = yield self._actions(me, symbols)
        if move == "cultivate":
            yield from self._place(me, symbols, owed=self.scenario == "spring")
            self._refill(solo_slot=4)
        else:
            yield from self._meditate(me, int(move[-1]))
            self._refill(solo_slot=int(move[-1]) - 1)
        yield from self._goals(me)
        while me.hand.total() > 5 + 2 * len(me.holding("tool")):
            discard = yield [f"discard {kind}" for kind in KINDS if me.hand[kind]]
            me.hand[discard.split()[1]] -= 1
        if move == "cultivate" and self.scenario == "emperor":
            me.pot = 1 - me.pot
        self.to_move = (self.to_move + 1) % len(self.seats)

    def _actions(self, me, symbols):
        actions = [f"meditate {slot}" for slot in (1, 2, 3, 4) if self.market[slot - 1]]
        if self.scenario != "spring" or leads_to_flower(me.trees[me.pot], me.hand, symbols):
            actions.append("cultivate")
        return actions

    def _meditate(self, me, slot):
        card, self.market[slot - 1] = self.market[slot - 1], None
        me.cards.append(card)
        me.hand.update({3: ["wood", "flower"], 4: ["leaf", "fruit"]}.get(slot, []))
        if slot == 2:
            me.hand[(yield ["choose wood", "choose leaf"]).split()[1]] += 1
        family, *kinds = card.split("-")
        if card == "master-any":
            me.hand[(yield [f"choose {kind}" for kind in KINDS]).split()[1]] += 1
        elif family == "master":
            me.hand.update(kinds)
        elif family == "helper":
            yield from self._place(me, Counter([*kinds, "any"]), owed=False)

    def _place(self, me, symbols, owed):
        while True:
            options = {
                f"place {kind} {q},{r}": state
                for kind, (q, r), state in placements(me.trees[me.pot], me.hand, symbols)
                if not owed or kind == "flower" or leads_to_flower(*state)
            }
            move = yield [*options] if owed else [*options, "done"]
            if move == "done":
                return
            me.trees[me.pot], me.hand, symbols = options[move]
            owed = owed and "flower" not in move

    def _refill(self, solo_slot):
        if self.solo and solo_slot:
            self.market[solo_slot - 1] = None
        elif self.solo:
            del self.deck[:1]
        cards = [card for card in self.market if card]
        while len(cards) < 4:
            cards.insert(0, self.deck.pop(0) if self.deck else None)
        self.market = cards

    def _goals(self, me):
        while due := [
            goal
            for goal in self.goals - me.renounced
            if meets(me.trees[me.pot], goal)
            and not any(held.split("-")[0] == goal.split("-")[0] for held in me.claimed)
        ]:
            verb, goal = (yield [f"{v} {g}" for g in due for v in ("claim", "renounce")]).split()
            if verb == "claim":
                self.goals.remove(goal)
                me.claimed[goal] = me.pot
            else:
                me.renounced.add(goal)

    def winner(self):
        totals = [seat.score()["total"] for seat in self.seats]
        if not self.solo:
            return [seat for seat, total in enumerate(totals) if total == max(totals)][-1]
        [me], [total] = self.seats, totals
        goals, large = len(me.claimed), sum(goal.endswith("large") for goal in me.claimed)
        won = {
            None: goals == 3 and total >= LEVELS[self.level or "gakusei"],
            "autumn": total >= 130 and goals == 3 and large >= 2,
            "winter": total >= 120 and goals == 3 and len(me.holding("parchment")) >= 4,
            "spring": total >= 130 and goals == 3,
            "summer": total >= 130 and goals == 3,
            "emperor": total >= 140 and goals == 5 and sum(me.claimed.values()) in (2, 3),
        }
        return 0 if won[self.scenario] else None
