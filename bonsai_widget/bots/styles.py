"""How each level turns the search's estimates into a decision."""

from typing import NamedTuple
from zlib import crc32

from ..engine.moves import CULTIVATE
from ..engine.position import Phase, Position
from .aims import is_scenario, is_tight
from .chance import Draw
from .features import Sight
from .ledger import is_on_plan
from .lookahead import look_ahead
from .planner import Planner
from .search import Line, Search, TurnSearch
from .thinking import Judge, think

# Only the few lines that come this close to the best are worth a second look.
_CLOSE, _CLOSE_IN_SCENARIO = 4.0, 9.0
_SHORTLIST = 3
# About how many turns by the blueprints can be searched in the time of one other.
_PLANS_TO_A_TURN = 5


class Style(NamedTuple):
    #: How much points still to come count beside points in hand. A beginner grabs what is near.
    foresight: float = 1.0
    #: By how many points at most it may misjudge an action.
    whim: float = 0.0
    #: What it thinks any tile in hand is worth, useful or not.
    greed: float = 0.0
    #: By how many points at most it may misjudge what is to come, such as a tree's shape.
    blur: float = 0.0
    #: How keen it is to cultivate, even with little to place.
    haste: float = 0.0
    width: int = 1
    #: About how many later turns it searches to settle a close decision.
    effort: int = 0
    #: Whether it knows the blueprints for the Emperor's challenge.
    plans: bool = False


STYLES = {
    "easy": Style(foresight=0.005, whim=3.0, greed=0.6, blur=25.0, haste=4.0),
    "normal": Style(foresight=0.27, whim=6.0, greed=0.9),
    "hard": Style(width=5, effort=150, plans=True),
}
HINT = Style(width=4, effort=30, plans=True)


def _judge(name: str) -> Judge:
    from .network import trained  # numpy loads only once a bot has to think

    return trained(name).judge


def _dimmed(judge: Judge, style: Style) -> Judge:
    def dim(sights: list[Sight]) -> list[float]:
        # A checksum errs alike whenever it meets the same sight, so a plan holds through a turn.
        return [
            style.foresight * (more + style.blur * crc32(sight.row) / 2**32)
            for sight, more in zip(sights, judge(sights), strict=True)
        ]

    return dim if style.foresight < 1 else judge


def best_by_first_move(lines: list[Line]) -> list[Line]:
    """Of lines that come best first, the best that starts with each move."""
    firsts: dict[str, Line] = {}
    for line in lines:
        firsts.setdefault(line.moves[0], line)
    return list(firsts.values())


def _liking(line: Line, seat: int, style: Style, draw: Draw) -> float:
    held = sum(line.position.players[seat].hand)
    cultivates = CULTIVATE in line.moves
    return line.worth + style.whim * draw() + style.greed * held + style.haste * cultivates


def searcher(position: Position, width: int, plans: bool) -> tuple[TurnSearch, Judge]:
    """The search for a turn, with its network. With `plans`, by the blueprints if they serve."""
    if plans and not position.is_last_turn and is_on_plan(position):
        return Planner(position), _judge("blueprints")
    mode = position.mode
    name = "emperor" if mode.split else "seasons" if is_tight(mode) else "general"
    return Search(position, width), _judge(name)


def decide(position: Position, style: Style, draw: Draw) -> Line:
    """The way in which a style would finish the turn."""
    # The last turn's points can be counted, so even a beginner takes care over it.
    width = style.width * (3 if position.is_last_turn else 1)
    search, judge = searcher(position, width, style.plans)
    judge = _dimmed(judge, style)
    if position.is_last_turn:
        return _last_turn(search, judge, style.plans)
    effort = style.effort * (_PLANS_TO_A_TURN if isinstance(search, Planner) else 1)
    lines = best_by_first_move(think(search.lines(), judge))
    if position.phase is Phase.PLACE:
        return lines[0]
    if effort:
        close = _CLOSE_IN_SCENARIO if is_scenario(position.mode) else _CLOSE
        lines = [line for line in lines[:_SHORTLIST] if line.worth > lines[0].worth - close]
        if position.phase not in (Phase.ACTION, Phase.GOALS):
            effort //= 5
        lines = look_ahead(position, lines, judge, effort, draw, type(search))
    return max(lines, key=lambda line: _liking(line, position.seat, style, draw))


def _last_turn(search: TurnSearch, judge: Judge, plans: bool) -> Line:
    """A tile off the blueprints may score more, but the wider search can miss their finish."""
    lines = think(search.lines(), judge)[:1]
    if plans and is_on_plan(search.start):
        planned = think(Planner(search.start).lines(), judge)[0]
        lines.append(think(search.line(planned.moves), judge))
    return max(lines, key=lambda line: line.worth)
