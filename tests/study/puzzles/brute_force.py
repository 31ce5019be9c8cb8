"""Every way to play a turn, in every order, with none of the search's short cuts."""

from bonsai_widget.engine.legal import legal_moves
from bonsai_widget.engine.turn import after
from tests.engine.reference import Seat, touching


def ends(start):
    """Each position in which the turn can end."""
    seen, pending = {start}, [start]
    while pending:
        position = pending.pop()
        if position.turn != start.turn:
            yield position
            continue
        for move in legal_moves(position):
            if (then := after(position, move)) not in seen:
                seen.add(then)
                pending.append(then)


def points(position, seat):
    """As the second engine counts them, after a summer's withering."""
    player = position.players[seat]
    tree = {cell: str(kind) for cell, kind in player.tree.tiles().items()}
    if position.mode.withers:
        mate = {"flower": "fruit", "fruit": "flower"}
        tree = {c: k for c, k in tree.items() if k not in mate or touching(tree, c, mate[k])}
    claimed = {str(claim.goal): 0 for claim in player.claims}
    return Seat(None, [tree], cards=list(map(str, player.cards)), claimed=claimed).score()["total"]
