"""How much work a turn's search is, so that it can be cut down for a huge tree or hand."""

from ...engine.position import Position

#: The workload above which searches narrow and have no roll-outs. Dealt games stay well below it.
USUAL = 500
#: The workload above which a search tries only some of the cells for each tile.
MOST = 3000
# The helpers in the market may place about this many tiles, beside those of a Cultivate.
_BY_HELPERS = 4


def workload(position: Position, seat: int) -> float:
    """About how many placements the narrowest search tries. Those in a large frame count more."""
    player = position.players[seat]
    tree, symbols = player.tree, max(sum(player.symbols), sum(position.symbols))
    cells = (tree.frame.around(tree.filled) & tree.empty).bit_count()
    tiles = min(sum(player.hand), symbols) + _BY_HELPERS
    return tiles * cells * (0.85 + tree.frame.side**2 / 7000)
