"""A review: the points that each of a player's turns lost against the best that the bot finds."""

from collections.abc import Iterable
from dataclasses import dataclass
from html import escape
from typing import TYPE_CHECKING

from ..bots.decision import choose_search
from ..bots.emperor.features import follows_blueprints
from ..bots.search.batching import run
from ..bots.search.last_turn import best_last_turn, outcome
from ..bots.search.rollouts import roll_out
from ..bots.search.seeding import seeded_rand
from ..bots.search.turn import best_by_first_move
from ..engine.any_game import AnyGame, read_game
from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..engine.moves import Move
from ..locales import Text, read_language
from .output.progress import progress_bar

if TYPE_CHECKING:
    from plotly.graph_objects import Figure

# A player can work out a last turn exactly, so it gets a wider search.
_WIDTH, _LAST_WIDTH = 3, 16
_RIVAL_LINES = 2
_EFFORT = 70
_COLUMNS = ("turn", "loss", "played", "best")


@dataclass(frozen=True, slots=True)
class TurnReview:
    #: The round, from 1: in a dealt game, the player's own turn number.
    turn: int
    #: How many moves of the game came before this turn.
    ply: int
    played: tuple[Move, ...]
    #: The best turn found. It is `played` if nothing was lost.
    best: tuple[Move, ...]
    #: In points. It is an estimate, except for the turn that ends the game.
    loss: float
    #: Whether the turn ended the game with a loss, where `best` wins it.
    missed_win: bool = False

    @property
    def is_mistake(self) -> bool:
        return self.missed_win or self.loss > 0


class Review:
    """One player's turns, each with an estimate of the points that it lost."""

    def __init__(
        self, game: Game, seat: int, turns: Iterable[TurnReview], language: str = "en"
    ) -> None:
        self.game = game
        self.seat = seat
        self.turns = list(turns)
        self.language = read_language(language)

    def costliest(self, n: int = 3) -> list[TurnReview]:
        """The `n` turns that lost the most, the worst first. A missed win is the worst of all."""
        return sorted(self.turns, key=lambda turn: (not turn.missed_win, -turn.loss))[: max(n, 0)]

    def chart(self, language: str | None = None) -> "Figure":
        from . import charts  # plotly is slow to load

        return charts.losses(self, language=language or self.language)

    def _table(self) -> tuple[str, list[list[str]], str]:
        """The title, the rows from the heading down, and the note."""
        title = Text("review.title", name=self.game.setup.label(self.seat))
        rows = [[Text(f"review.{column}").say(self.language) for column in _COLUMNS]]
        for turn in self.turns:
            best = "; ".join(turn.best) if turn.is_mistake else ""
            if turn.missed_win:
                best = Text("review.missed-win", moves=best).say(self.language)
            rows.append([str(turn.turn), f"{turn.loss:.1f}", "; ".join(turn.played), best])
        note = Text("review.estimates")
        if self.game.setup.mode.solo:
            note = Text("review.solo", note=note)
        return title.say(self.language), rows, note.say(self.language)

    def __repr__(self) -> str:
        title, (heading, *rows), note = self._table()
        lines = [title, "  ".join(heading[:3])]
        for turn, loss, played, best in rows:
            lines.append(f"{turn:>5}  {loss:>11}  {played}")
            if best:
                lines.append(f"{'':20}{heading[3]}: {best}")
        return "\n".join([*lines, note])

    def _repr_html_(self) -> str:
        title, (heading, *rows), note = self._table()
        worst = {str(turn.turn) for turn in self.costliest() if turn.is_mistake}
        body = [
            _row(row, "td", "font-weight:bold" if row[0] in worst else "font-weight:normal")
            for row in rows
        ]
        return (
            f'<div class="tex2jax_ignore mathjax_ignore"><table><caption>{escape(title)}</caption>'
            f"<thead>{_row(heading, 'th', 'font-weight:bold')}</thead>"
            f"<tbody>{''.join(body)}</tbody></table><p>{escape(note)}</p></div>"
        )


def _row(cells: list[str], tag: str, style: str) -> str:
    aligned = zip(cells, ("right", "right", "left", "left"), strict=True)
    inner = "".join(f'<{tag} style="text-align:{side}">{escape(c)}</{tag}>' for c, side in aligned)
    return f'<tr style="{style}">{inner}</tr>'


def _turns(game: Game, seat: int) -> dict[int, int]:
    """The plies at which each of a seat's finished turns began and ended."""
    found, start = {}, 0
    for ply in range(1, game.ply + 1):
        if game.position_at(ply).turn != game.position_at(start).turn:
            if game.position_at(start).seat == seat:
                found[start] = ply
            start = ply
    return found


def turn_starts(game: Game, seat: int) -> list[int]:
    """The ply at which each of a seat's finished turns began."""
    game.hand(seat)  # refuses a seat that the game lacks
    return list(_turns(game, seat))


def judge_turn(game: Game, ply: int) -> TurnReview:
    """Judge the finished turn that began at a ply, without knowing the deck's order."""
    game = game.copy()
    turns = _turns(game, game.position_at(ply).seat) if ply in range(game.ply) else {}
    if ply not in turns:
        raise BadOption(Text("review.unfinished", n=quoted(ply)))
    position, played = game.position_at(ply), tuple(game.moves[ply : turns[ply]])
    number = position.round
    if position.turns_left == 1 and (solved := best_last_turn(position)):
        moves, most = solved
        got = outcome(game.position_at(turns[ply]), position.seat)
        loss, better = float(max(most.points - got.points, 0)), moves if most > got else played
        return TurnReview(number, ply, played, better, loss, most.won and not got.won)
    width = _WIDTH if position.turns_left is None else _LAST_WIDTH
    # A turn that keeps to the Emperor's blueprints is judged as the hints would.
    search = choose_search(position, width, follows_blueprints(game.position_at(turns[ply])))
    evaluate = search.evaluator()
    own = run(search.line(played), evaluate)
    others = best_by_first_move(run(search.lines(), evaluate))[:_RIVAL_LINES]
    lines = [own, *(line for line in others if line.position != own.position)]
    lines = roll_out(position, lines, evaluate, _EFFORT, seeded_rand(position, 0), type(search))
    best = max(lines, key=lambda line: line.value)
    loss = round(float(best.value - lines[0].value), 1)
    return TurnReview(number, ply, played, best.moves if loss else played, loss)


def review(game: AnyGame, seat: int = 0, language: str = "en", progress: bool = True) -> Review:
    """Estimate the points that each of a player's finished turns lost.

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
