"""Each sentence about a mistake is checked by playing both turns, from where they part."""

from collections import Counter
from statistics import fmean

from bonsai_widget.bots.analysis.decisions import first_difference
from bonsai_widget.engine.grid import neighbours
from tests.bots.analysis.reason_checks import Facts, check_reason, sentences, steps_out


class Turn(Facts):
    def kinds(self, verb):
        return Counter(move.kind for move in self.moves if move.verb == verb)

    def claims(self, goal):
        return f"claim {goal}" in self.moves

    def progress(self, goal):
        return min(self.grown().progress(goal), goal.need)

    def cells(self, kind):
        return {move.cell for move in self.moves if move.cell and move.kind == kind}

    def left_to_wither(self):
        trees = [*self.now.position.player.trees]
        trees[self.pot] = self.grown()
        return sum(len(self.withering(tree)) for tree in trees)

    def cut(self):
        return len(self.tree.tiles()) - len(self.next_tree.tiles())


def _sideways(turn, other, kind):
    """How far from the pot's middle the cells lie that only `turn` uses. The left is below 0."""
    return fmean(2 * q + r - 1 for q, r in turn.cells(kind) - other.cells(kind))


def _height(turn, other, kind):
    return fmean(r for _, r in turn.cells(kind) - other.cells(kind))


def _reaches_further(p, b, goal):
    """By the steps from some cell for wood, or for a leaf's flower, to past the pot's edge."""

    def steps(tree):
        tiles = tree.tiles()
        beside = {cell for old in tiles for cell in neighbours(old)} - set(tiles)
        kinds = ("wood", "flower", "fruit")
        found = [steps_out(cells) for cells in (tiles, beside, *map(tree.cells_for, kinds))]
        return [one for some in found for one in some]

    nearer = any(x < y for x, y in zip(steps(b.grown()), steps(p.grown()), strict=True))
    return p.is_open(goal) and goal.colour in ("blue", "pink") and nearer


# `p` is the played turn, and `b` the better one.
TRUE_IF = {
    "goal-missed": lambda p, b, goal, n: b.claims(goal) > p.claims(goal) and n == goal.points,
    "spares-discard": lambda p, b, this, n, limit: (
        this == (f"slot {b.move.slot}" if b.card else "cultivating")
        and (n, limit) == (sum(p.hand.values()), p.now.position.player.limit)
        and p.kinds("discard").total() > b.kinds("discard").total() == 0
    ),
    "saves-parchment": lambda p, b, source, slot: (
        source == (f"Slot {b.move.slot}" if b.card else "Cultivating")
        and (card := p.now.market[slot - 1]).family == "parchment"
        and card in p.end.position.discards
        and card in b.end.market
        and not b.last()
    ),
    "gathers": lambda p, b, slot, n: (
        (p.move, p.placed.total(), b.move.slot) == ("cultivate", n, slot) and b.added()
    ),
    "flower-sides": lambda p, b, n, own: (
        b.grown().score().flower == n > own == p.grown().score().flower
    ),
    "discard": lambda p, b, tiles, own: (
        tiles != own and p.kinds("discard") + tiles == b.kinds("discard") + own
    ),
    "not-pruned": lambda p, b: (
        b.move.verb == "prune" != p.move.verb and not p.tree.cells_for("leaf")
    ),
    "other-cut": lambda p, b: b.move.verb == p.move.verb == "prune" and b.move != p.move,
    "pruned": lambda p, b, n: p.cut() == n > 0 and b.move.verb != "prune",
    "claimed": lambda p, b, own, goal, have, need: (
        p.claims(own) > b.claims(own)
        and goal.colour == own.colour
        and b.stays_open(goal)
        and goal.points > own.points
        and p.short(goal, need - have)
    ),
    "claimed-lesser": lambda p, b, own, goal: (
        p.claims(own) and b.claims(goal) and goal.points > own.points
    ),
    "not-to-claim": lambda p, b, own: p.claims(own) > b.claims(own),
    "renounced": lambda p, b, own, goal, have, need: (
        b.claims(own) and f"renounce {own}" in p.moves and p.short(goal, need - have)
    ),
    "gave-up": lambda p, b, goal, n: (
        f"renounce {goal}" in p.moves
        and n == goal.points
        and not any(
            p.claims(one) or (p.player.is_open(one) and not p.last())
            for one in p.now.goals
            if one.colour == goal.colour and one.points > n
        )
    ),
    "shut-in": lambda p, b: b.grown().cells_for("wood") and not p.grown().cells_for("wood"),
    "withering": lambda p, b, n, least: p.left_to_wither() == n > least == b.left_to_wither(),
    "points": lambda p, b, n, own: b.placing_gain() == n > own == p.placing_gain(),
    "nearer": lambda p, b, goal, have, need, own: (
        p.is_open(goal) and goal.need == need >= b.progress(goal) == have > own == p.progress(goal)
    ),
    "reach": _reaches_further,
    "room": lambda p, b, kind, n, own: (
        len(b.grown().cells_for(kind)) == n > own == len(p.grown().cells_for(kind))
    ),
    "more-tiles": lambda p, b, tiles: p.placed + tiles == b.placed,
    "fewer-tiles": lambda p, b, own: b.placed + own == p.placed,
    "other-tiles": lambda p, b, tiles, own: p.placed + tiles == b.placed + own,
    "outwards": lambda p, b, kind: abs(_sideways(b, p, kind)) > abs(_sideways(p, b, kind)),
    "inwards": lambda p, b, kind: abs(_sideways(b, p, kind)) < abs(_sideways(p, b, kind)),
    "higher": lambda p, b, kind: _height(b, p, kind) > _height(p, b, kind),
    "lower": lambda p, b, kind: _height(b, p, kind) < _height(p, b, kind),
    "across": lambda p, b, kind: _sideways(b, p, kind) * _sideways(p, b, kind) < 0,
    "elsewhere": lambda p, b, kind: p.cells(kind) != b.cells(kind),
}


def check_mistake(game, played, better, text):
    """Check a text about the first difference of two ways to finish a turn. Returns its keys."""
    own, other = first_difference(game.position, played, better)
    return check_decisions(game, played, own, other, text)


def check_decisions(game, played, own, other, text):
    """`own` is one of the decisions of `played`, which finishes the game's turn."""
    game = game.copy()
    for move in played[: -len(own.onwards)]:
        game.play(move)
    return check_contrast(game, own.onwards, other.onwards, sentences(text))


def check_contrast(game, played, better, said):
    """Check the `sentences` on two ways to finish a turn, and return their keys."""
    whys = [(key.removeprefix("why."), details) for key, details in said if key.startswith("why.")]
    for key, details in whys:
        where = f"{game.position_text()}\n{played}\n{better}"
        both = Turn(game, played), Turn(game, better)
        assert TRUE_IF[key](*both, **details), f"{key} {details}\n{where}"
    check_reason(game, better, [one for one in said if one[0].startswith("hint.")])
    return {key for key, _ in whys}
