"""A review: what each of a player's turns lost against the analysis's best, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import TYPE_CHECKING

from ..bots.analysis.reliability import is_fitted, stated_chance
from ..bots.analysis.rounding import tenths
from ..bots.reasons import with_names
from ..engine.errors import BadOption, quoted
from ..engine.game import Game, finished_turns
from ..engine.moves import Move
from ..engine.position import Position
from ..engine.scoring import PARTS
from ..files.any_game import AnyGame, read_game
from ..locales import Text, read_language
from .output.figures import chance
from .output.progress import progress_bar
from .output.table import TextTable
from .thumb.takeaway import Habit, costliest_habit
from .turn_review import TurnReview

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

_COLUMNS = ("turn", "cost", "loss", "chance-lost", "played", "best", "reason")


class Review:
    """One player's turns, each with an estimate of what it lost."""

    def __init__(
        self, game: Game, seat: int, turns: Iterable[TurnReview], language: str = "en"
    ) -> None:
        self.game = game
        self.seat = seat
        self.turns = list(turns)
        self.language = read_language(language)

    def costliest(self, n: int = 3) -> list[TurnReview]:
        """The `n` turns with the greatest `cost`, the worst first."""
        return sorted(self.turns, key=lambda turn: -turn.cost)[: max(n, 0)]

    @cached_property
    def habit(self) -> Habit | None:
        """The habit that cost most, with the turns that showed it."""
        return costliest_habit(self.game, [one for one in self.turns if one.size and one.kind])

    @property
    def takeaway(self) -> Text | None:
        """The one thing to do differently. None for a game with no habit to mend."""
        habit = self.habit
        return habit and Text("thumb.takeaway", habit=habit.told, rule=habit.mend)

    def chart(self, language: str | None = None) -> "Figure":
        from . import charts  # plotly is slow to load

        return charts.losses(self, language=language or self.language)

    def _table(self) -> TextTable:
        language = self.language
        note = "estimates" if is_fitted(self.game.position_at(0)) else "rough"
        rows = [
            [
                str(turn.turn),
                f"{turn.cost:.1f}",
                f"{turn.loss:.1f}",
                "" if turn.win_chance is None else chance(turn.win_chance_lost),
                "; ".join(turn.played),
                "; ".join(turn.best) if turn.is_mistake else "",
                turn.reason.say(language) if turn.reason else "",
            ]
            for turn in self.turns
        ]
        notes = filter(None, (self.takeaway, Text(f"review.{note if rows else 'empty'}")))
        return TextTable(
            Text("review.title", name=self.game.setup.label(self.seat)).say(language),
            [Text(f"review.{column}").say(language) for column in _COLUMNS],
            rows,
            "\n".join(text.say(language) for text in notes),
            words=3,
            bold=[self.turns.index(turn) for turn in self.costliest() if turn.is_mistake],
        )

    def __repr__(self) -> str:
        return repr(self._table())

    def _repr_html_(self) -> str:
        return self._table()._repr_html_()


def turn_starts(game: Game, seat: int) -> list[int]:
    """The ply at which each of a seat's finished turns began."""
    game.hand(seat)  # refuses a seat that the game lacks
    return [plies.start for plies in finished_turns(game, seat)]


def judge_turn(game: Game, ply: int) -> TurnReview:
    """Judge the finished turn that began at a ply, without knowing the deck's order."""
    game = game.copy()
    turns = finished_turns(game, game.position_at(ply).seat) if ply in range(game.ply) else []
    for plies in turns:
        if plies.start == ply:
            turn = judge_moves(game.position_at(ply), game.moves[ply : plies.stop], ply)
            return replace(turn, reason=turn.reason and with_names(turn.reason, game.setup))
    raise BadOption(Text("review.unfinished", n=quoted(ply)))


def judge_moves(start: Position, moves: Sequence[Move], ply: int = 0) -> TurnReview:
    """Judge the moves that finish a position's turn."""
    from ..bots.analysis.verdict import verdict  # it loads numpy

    played, best, mistake = verdict(start, tuple(moves))
    own, most = (stated_chance(start, one.win_chance) for one in (played, best))
    loss = round(max(best.points - played.points, 0.0), 1)
    chance_lost = 0.0 if own is None or most is None else round(max(most - own, 0.0), 3)
    # A turn is no mistake if only a guessed chance speaks against it.
    if not loss and not chance_lost:
        best, mistake = played, None
    lost = dict.fromkeys(PARTS, 0.0)
    if loss:
        lost = {part: best.outlook.parts[part] - played.outlook.parts[part] for part in PARTS}
    kind, reason = mistake or (None, None)
    return TurnReview(
        start.round,
        ply,
        played.moves,
        best.moves,
        loss=loss,
        missed_win=kind == "missed-win",
        win_chance_lost=chance_lost,
        kind=kind,
        reason=reason,
        points=round(played.points, 1),
        win_chance=own,
        parts=tenths(lost, loss),
    )


def review(game: AnyGame, seat: int = 0, language: str = "en", progress: bool = True) -> Review:
    """Estimate the points and the win chance that each of a player's finished turns lost.

    Args:
        game: A game, finished or not, or its file's path, or its JSON. The review keeps a copy.
        seat: The player, from 0.
        language: "en" or "zh", for the table and the chart.
        progress: Whether to show a progress bar.
    """
    game = read_game(game).copy()
    starts = turn_starts(game, seat)
    turns = []
    with progress_bar(len(starts), Text("review.working").say(language), progress) as advance:
        for ply in starts:
            turns.append(judge_turn(game, ply))
            advance(1)
    return Review(game, seat, turns, language)
