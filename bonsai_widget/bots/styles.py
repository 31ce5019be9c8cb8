"""How each level turns the search's estimates into a decision."""

from typing import NamedTuple

from ..engine.modes import Mode
from ..engine.position import Position, Step
from .aims import is_scenario
from .chance import Draw
from .features import Sight
from .lookahead import look_ahead
from .search import Line, Search
from .thinking import Judge, think

# Only the few lines that come this close to the best are worth a second look.
_CLOSE, _CLOSE_IN_SCENARIO = 4.0, 9.0
_SHORTLIST = 3


class Style(NamedTuple):
    #: How much points still to come count beside points in hand. A beginner grabs what is near.
    foresight: float = 1.0
    #: By how many points at most it may misjudge an action.
    whim: float = 0.0
    width: int = 1
    #: About how many later turns it searches to settle a close decision.
    effort: int = 0


STYLES = {
    "easy": Style(foresight=0.05, whim=4.0),
    "normal": Style(foresight=0.33, whim=5.0),
    "hard": Style(width=5, effort=150),
}
HINT = Style(width=4, effort=30)


def trained_judge(mode: Mode, foresight: float = 1.0) -> Judge:
    from .network import trained  # numpy loads only once a bot has to think

    judge = trained("emperor" if mode.split else "general").judge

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
    judge = trained_judge(position.mode, style.foresight)
    # Even a beginner takes care over the last turn.
    width = style.width if position.turns_left is None else max(style.width, 3)
    search = Search(position, width)
    lines = best_by_first_move(think(search.lines(), judge))
    if position.step is Step.PLACE or all(search.is_last(line.position) for line in lines):
        return lines[0]
    if style.effort:
        close = _CLOSE_IN_SCENARIO if is_scenario(position.mode) else _CLOSE
        lines = [line for line in lines[:_SHORTLIST] if line.worth > lines[0].worth - close]
        effort = style.effort if position.step in (Step.ACTION, Step.GOALS) else style.effort // 5
        lines = look_ahead(position, lines, judge, effort, draw)
    return max(lines, key=lambda line: line.worth + style.whim * draw())
