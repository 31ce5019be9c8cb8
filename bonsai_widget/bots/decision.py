"""Choosing a search, and turning its estimates into a decision by a level's settings."""

from zlib import crc32

from ..engine.modes import Mode
from ..engine.moves import CULTIVATE
from ..engine.position import Phase, Position
from .emperor.features import follows_blueprints
from .emperor.search import BlueprintSearch
from .levels import Settings
from .search.batching import Evaluator, run
from .search.ending import best_ending, solved_moves
from .search.last_turn import best_last_turn
from .search.rollouts import roll_out
from .search.seeding import Rand
from .search.turn import BeamSearch, Line, Moves, TurnSearch, best_by_first_move
from .value.features import Features
from .value.objective import is_scenario

# Only the few lines that come within this many points of the best are rolled out.
_CLOSE, _CLOSE_IN_SCENARIO, _CLOSE_WITH_RIVALS = 4.0, 9.0, 7.0
_SHORTLIST, _SHORTLIST_WITH_RIVALS = 3, 4


def choose_search(position: Position, width: int, specialised: bool) -> TurnSearch:
    if specialised and not position.is_last_turn and follows_blueprints(position):
        return BlueprintSearch(position)
    return BeamSearch(position, width)


def decide(position: Position, settings: Settings, rand: Rand) -> Moves:
    """How a level would finish the turn."""
    if not settings.specialised:
        return _estimated(position, settings, rand)
    if ending := best_ending(position):
        return ending.moves
    if solved := best_last_turn(position):
        return solved[0]
    moves = _estimated(position, settings, rand)
    # Cultivating may leave too long a game to solve, where taking any card does not.
    if moves[0].slot:
        endings = solved_moves(position)
        if any(one.moves[0] == moves[0] for one in endings):
            return endings[0].moves
    return moves


def _estimated(position: Position, settings: Settings, rand: Rand) -> Moves:
    # The last turn's points can be counted, so even a beginner takes care over it.
    width = settings.width * (3 if position.is_last_turn else 1)
    search = choose_search(position, width, settings.specialised)
    evaluate = _weakened(search.evaluator(), settings)
    if position.is_last_turn:
        return _last_turn(search, evaluate, settings.specialised).moves
    lines = best_by_first_move(run(search.lines(), evaluate))
    if position.phase is Phase.PLACE:
        return lines[0].moves
    effort = settings.effort * search.speed if position.mode.solo else settings.effort_with_rivals
    if effort:
        lines = _shortlist(lines, position.mode)
        if position.phase not in (Phase.ACTION, Phase.GOALS):
            effort //= 5
        lines = roll_out(position, lines, evaluate, effort, rand, type(search))
    return max(lines, key=lambda line: _biased_value(line, position.seat, settings, rand)).moves


def _shortlist(lines: list[Line], mode: Mode) -> list[Line]:
    most, close = _SHORTLIST, _CLOSE_IN_SCENARIO if is_scenario(mode) else _CLOSE
    if not mode.solo:
        most, close = _SHORTLIST_WITH_RIVALS, _CLOSE_WITH_RIVALS
    return [line for line in lines[:most] if line.value > lines[0].value - close]


def _weakened(evaluate: Evaluator, settings: Settings) -> Evaluator:
    def weakened(batch: list[Features]) -> list[float]:
        # Noise comes from a hash of the features, so the bot doesn't change its mind within a turn.
        return [
            settings.discount * (more + settings.estimate_noise * crc32(features.row) / 2**32)
            for features, more in zip(batch, evaluate(batch), strict=True)
        ]

    return weakened if settings.discount < 1 else evaluate


def _biased_value(line: Line, seat: int, settings: Settings, rand: Rand) -> float:
    value = line.value + settings.action_noise * rand()
    value += settings.hand_bonus * sum(line.position.players[seat].hand)
    return value + settings.cultivate_bonus * (CULTIVATE in line.moves)


def _last_turn(search: TurnSearch, evaluate: Evaluator, specialised: bool) -> Line:
    """The better last turn of two searches: a tile off the blueprints may gain or lose."""
    lines = run(search.lines(), evaluate)[:1]
    if specialised and follows_blueprints(search.start):
        moves = run(BlueprintSearch(search.start).lines(), evaluate)[0].moves
        lines.append(run(search.line(moves), evaluate))
    return max(lines, key=lambda line: line.value)
