"""How each level turns the search's estimates into a decision."""

from typing import NamedTuple

from ..engine.position import Position, Step
from .chance import Draw
from .features import Sight
from .lookahead import Effort, look_ahead
from .search import Line, Search
from .thinking import Judge, think

# Only the few lines that come this close to the best are worth a second look.
_CLOSE = 4.0
_SHORTLIST = 3


class Style(NamedTuple):
    #: How much points still to come count beside points in hand. A beginner grabs what is near.
    foresight: float = 1.0
    #: By how many points at most it may misjudge an action.
    whim: float = 0.0
    width: int = 1
    effort: Effort | None = None


STYLES = {
    "easy": Style(foresight=0.2, whim=4.0),
    "normal": Style(foresight=0.6, whim=4.0),
    "hard": Style(width=3, effort=Effort(40)),
}
HINT = Style(width=3)


def trained_judge(foresight: float = 1.0) -> Judge:
    from .network import trained  # numpy loads only once a bot has to think

    judge = trained().judge

    def short_sighted(sights: list[Sight]) -> list[float]:
        return [foresight * more for more in judge(sights)]

    return judge if foresight == 1 else short_sighted


def best_by_first_move(lines: list[Line]) -> list[Line]:
    """Of lines that come best first, the best that starts with each move."""
    firsts: dict[str, Line] = {}
    for line in lines:
        firsts.setdefault(line.moves[0], line)
    return list(firsts.values())


def decide(position: Position, style: Style, draw: Draw) -> Line:
    """The way in which a style would finish the turn."""
    judge = trained_judge(style.foresight)
    search = Search(position, style.width)
    lines = best_by_first_move(think(search.lines(), judge))
    if position.step is not Step.ACTION or search.is_last(lines[0].position):
        return lines[0]
    if style.effort:
        lines = [line for line in lines[:_SHORTLIST] if line.worth > lines[0].worth - _CLOSE]
        if len(lines) > 1:
            lines = look_ahead(position, lines, judge, style.effort, draw)
    return max(lines, key=lambda line: line.worth + style.whim * draw())
