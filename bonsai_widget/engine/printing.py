"""A game in plain text, for a terminal."""

from ..locales import Text
from .grid import POT
from .position import Phase, Position
from .scoring import score, winner
from .setup import Setup
from .tiles import KINDS
from .tree import Tree

_SHORT_NAME = 40
_LETTERS = dict(zip(KINDS, "WL*O", strict=True))


def title(setup: Setup) -> Text:
    """What kind of game this is."""
    if setup.scenario:
        return setup.scenario.label
    if setup.level:
        return Text("game.solo", level=setup.level.label)
    return Text("game.rivals", n=len(setup.seats)) if len(setup.seats) > 1 else Text("game.alone")


def standing(setup: Setup, position: Position) -> Text:
    """Whose turn it is, or how the game ended. A page can't clip a name in it, so that is cut."""
    if position.phase is not Phase.OVER:
        name = setup.label(position.seat, _SHORT_NAME)
        return Text("game.to-move", n=position.turn + 1, name=name)
    seat = winner(position)
    if seat is None:
        return Text("game.lost", n=score(position.player).total)
    name = setup.label(seat, _SHORT_NAME)
    return Text("game.won", name=name, n=score(position.players[seat]).total)


def summarise(setup: Setup, position: Position) -> str:
    return f"{title(setup)}. {standing(setup, position)}"


def sketch(tree: Tree) -> list[str]:
    """The tree and its pot in letters, each row half a cell off the last."""
    marks = dict.fromkeys(POT, "#") | {cell: _LETTERS[kind] for cell, kind in tree.tiles().items()}
    left = min(2 * q + r for q, r in marks)
    rows: dict[int, str] = {}
    for (q, r), mark in sorted(marks.items()):
        rows[r] = rows.get(r, "").ljust(2 * q + r - left) + mark
    return [rows[r] for r in sorted(rows, reverse=True)]


def describe(setup: Setup, position: Position) -> str:
    market = [f"{slot} {card or '-'}" for slot, card in enumerate(position.market, 1)]
    lines = [
        summarise(setup, position),
        Text("print.market", cards=market, n=len(position.deck)).say(),
        Text("print.goals", goals=position.goals or "-").say(),
    ]
    for seat, player in enumerate(position.players):
        about = Text(
            "print.player",
            name=setup.label(seat),
            n=score(player).total,
            hand=[f"{held} {kind}" for kind, held in zip(KINDS, player.hand, strict=True)],
            cards=player.cards or "-",
            goals=[claim.goal for claim in player.claims] or "-",
        )
        lines += ["", about.say()]
        lines += [f"    {row}" for tree in player.trees for row in sketch(tree)]
    key = [f"{letter} {kind}" for kind, letter in _LETTERS.items()]
    return "\n".join([*lines, "", Text("print.key", key=key).say()])
