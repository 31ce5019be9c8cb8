"""A step of a lesson: a position, a text and a test of success."""

from collections.abc import Callable, Iterable

from ..engine.errors import BadOption, IllegalMove, quoted
from ..engine.game import Game
from ..engine.lists import Names, Tiles, read_list
from ..engine.moves import Move, Verb
from ..engine.tree import Tree
from ..engine.values import read_count
from ..locales import Text
from .aims import Aim, read_test
from .arguments import read_moves
from .attempt import Attempt
from .staging import stage
from .task import Task
from .translations import Translations, Words

#: The parts of the table that a step can show, besides the learner's tree.
PARTS = ("market", "hand", "symbols", "cards", "goals", "score", "conditions", "rivals", "lines")
ACTIONS = (Verb.MEDITATE, Verb.CULTIVATE)
MOST_TURNS = 30

_PART_NEEDED = {
    Verb.MEDITATE: "market",
    Verb.CULTIVATE: "hand",
    Verb.PLACE: "hand",
    Verb.DISCARD: "hand",
    Verb.CLAIM: "goals",
    Verb.RENOUNCE: "goals",
}


class Step(Task):
    """One thing for a learner to do. It is checked as it is made: the solution must pass.

    Args:
        text: What to do: a string, or one for each language, as in {"en": ..., "zh": ...}.
        test: A function of the `Game` that is true once the learner has succeeded, or one of
            `bonsai_widget.lessons.aims`. The learner is seat 0.
        solution: Moves that pass, as a list or as one text with semicolons between them.
        tree: The learner's tree, or its text.
        hand: The tiles in hand, as in "leaf leaf fruit" or {"leaf": 2, "fruit": 1}.
        cards: The cards that the learner holds.
        claimed: The goals that the learner holds.
        market: The four cards in slots 1 to 4.
        goals: The goal tiles on the table, as in "green-small green-large".
        cards_left: The size of the deck. With 0, this is the last turn of the game.
        level: A solo level, for solo rules.
        rival: The tree of a rival, who passes every turn.
        placing: Start with the whole hand free to be placed, whatever the symbols.
        turns: How many turns the learner has.
        actions: Which of "meditate" and "cultivate" are offered. Left out: the solution's.
        show: The parts of the table to draw. Left out: those that the step uses.
        point: Whether the board points at the next move.
        success: What to say after a pass.
        failure: A hint to give after a miss.
    """

    def __init__(
        self,
        text: Words,
        *,
        test: Aim | Callable[[Game], object],
        solution: str | Iterable[str],
        tree: Tree | str = "",
        hand: Tiles = (),
        cards: Names = (),
        claimed: Names = (),
        market: Names | None = None,
        goals: Names = (),
        cards_left: int = 20,
        level: str | None = None,
        rival: Tree | str | None = None,
        placing: bool = False,
        turns: int = 1,
        actions: Names | None = None,
        show: Names | None = None,
        point: bool = False,
        success: Words | None = None,
        failure: Words | None = None,
    ) -> None:
        self.text = Translations(text, "text")
        self.success = None if success is None else Translations(success, "success")
        self.failure = None if failure is None else Translations(failure, "failure")
        self.aim = read_test(test)
        self.point = bool(point)
        self.turns = read_count(turns, "turns", 1, MOST_TURNS)
        self.setup, self.position = stage(
            tree=tree,
            hand=hand,
            cards=cards,
            claimed=claimed,
            market=market,
            goals=goals,
            cards_left=cards_left,
            level=level,
            rival=rival,
            placing=placing,
        )
        self.solution = tuple(read_moves(solution, "solution"))
        used = {move.verb for move in self.solution}
        offered = used if actions is None else _some_of(ACTIONS, actions, "actions")
        self.withheld = frozenset(verb for verb in ACTIONS if verb not in offered)
        if placing and Verb.DONE not in used:
            self.withheld |= {Verb.DONE}
        self.show = self._parts_used() if show is None else _some_of(PARTS, show, "show")
        self._withhold_hidden_moves()
        self.solution = self._checked_solution()

    def say(self, language: str = "en") -> str:
        return self.text.say(language)

    def _parts_used(self) -> frozenset[str]:
        position, learner = self.position, self.position.players[0]
        goals = [*position.goals, *(claim.goal for claim in learner.claims)]
        meditates = Verb.MEDITATE not in self.withheld
        used = {
            "hand": True,
            "score": True,
            "market": meditates,
            "symbols": Verb.CULTIVATE not in self.withheld,
            "cards": meditates or learner.cards,
            "goals": goals,
            "conditions": position.mode.solo,
            "rivals": len(position.players) > 1,
            "lines": any(goal.colour in ("pink", "blue") for goal in goals),
        }
        return frozenset(part for part, needed in used.items() if needed)

    def _checked_solution(self) -> tuple[Move, ...]:
        """The solution, up to the move that passes."""
        attempt = Attempt(self)
        if self.aim.shortfall(attempt.game) is None:
            raise BadOption(Text("teacher.passed-already"))
        for number, move in enumerate(self.solution, 1):
            if attempt.verdict():
                break
            try:
                attempt.play(move)
            except IllegalMove as error:
                reason = Text("teacher.move", n=number, got=quoted(str(move)), why=error.reason)
                raise BadOption(reason) from None
            if self.aim.shortfall(attempt.game) is None:
                return self.solution[:number]
        why = self.aim.shortfall(attempt.game)
        assert why
        if any(move.verb in ACTIONS for move in self.solution[len(attempt.played()) :]):
            why = Text("teacher.more-turns", n=self.turns)
        raise BadOption(Text("teacher.unsolved", why=why))

    def _withhold_hidden_moves(self) -> None:
        """Offer no move on a hidden part of the table, since it could not be clicked."""
        hidden = {verb: part for verb, part in _PART_NEEDED.items() if part not in self.show}
        for move in self.solution:
            if part := hidden.get(move.verb):
                raise BadOption(Text("teacher.hidden", got=quoted(str(move)), part=part))
        self.withheld = self.withheld.union(hidden)

    def __repr__(self) -> str:
        return f"<Step {quoted(self.say())}>"


def _some_of(allowed: tuple[str, ...], names: Names, name: str) -> frozenset[str]:
    found = read_list(names, name)
    for one in found:
        if not isinstance(one, str) or one not in allowed:
            choices = list(map(str, allowed))
            raise BadOption(Text("teacher.choice", name=name, got=quoted(one), allowed=choices))
    return frozenset(found)
