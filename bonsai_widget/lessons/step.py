"""A step of a lesson: a text, a position, and what the learner must do."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from ..engine.cards import Card
from ..engine.errors import BadOption, quoted
from ..engine.game import Game
from ..engine.moves import Verb
from ..engine.parsing.lists import LONGEST_LIST, Names, Tiles, read_list
from ..engine.parsing.spelling import read_name, tidy
from ..engine.parsing.values import read_count
from ..engine.position import Phase
from ..engine.positions.keywords import keywords, read_tree
from ..engine.tree import Tree
from ..files.links.setups import check_trees
from ..locales import Text
from .aims import Aim, read_call, read_test
from .solution import ACTIONS, checked_solution, read_move_start, read_moves
from .staging import stage
from .task import Choice, Question, Task
from .translations import Translations, Words

#: The parts of the table that a step can show, besides the learner's tree.
PARTS = ("market", "hand", "symbols", "cards", "goals", "score", "conditions", "rivals", "lines")
#: What can be left out of those parts until it is taught.
DETAILS = ("breakdown", "limit", "seishi", "wood", "leaf", "flower", "fruit", "parchment")
HIGHLIGHTS = ("market", "hand", "symbols", "cards", "goals", "score")
SEISHI = "seishi"
MOST_ENLARGED = 3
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

    A step with `test` and `solution` is played. One with `choices` and `answer` asks a question.
    One with neither is only read.

    Args:
        text: What to do: a string, or one for each language, as in {"en": ..., "zh": ...}.
        test: A function of the `Game` that is true once the learner has succeeded, or one of
            `bonsai_widget.lessons.aims`. The learner is seat 0.
        solution: Moves that pass, as a list or as one text with semicolons between them.
        choices: Two to six answers to pick from: texts or numbers.
        answer: The right choice, written as in `choices`.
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
        hide: Details of those parts to leave out, as in "limit parchment".
        highlight: The parts to outline, as in "score".
        enlarge: Up to three cards to draw large, with what they do. "seishi" is the Seishi tile.
        point: Whether the board points at the next move.
        success: What to say after a pass.
        failure: A hint to give after a miss.
        hints: Hints for particular mistakes, in place of `failure`. A key is a wrong choice, or
            the first words of the move that lost the step, as in "meditate" or "place leaf".
    """

    def __init__(
        self,
        text: Words,
        *,
        test: Aim | Callable[[Game], object] | None = None,
        solution: str | Iterable[str] | None = None,
        choices: str | Iterable[Choice] | None = None,
        answer: Choice | None = None,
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
        hide: Names = (),
        highlight: Names = (),
        enlarge: Names = (),
        point: bool = False,
        success: Words | None = None,
        failure: Words | None = None,
        hints: Mapping[str, Words] | Mapping[int, Words] | None = None,
    ) -> None:
        self.text = Translations(text, "text")
        self.success = None if success is None else Translations(success, "success")
        self.failure = None if failure is None else Translations(failure, "failure")
        self.aim = None if test is None else read_test(test)
        self.question = None if choices is None else Question(choices, answer)
        if (test is None) != (solution is None):
            raise BadOption(Text("teacher.test-and-solution"))
        if (self.aim and self.question) or (choices is None and answer is not None):
            raise BadOption(Text("teacher.question"))
        self.hints = self._read_hints({} if hints is None else hints)
        self.point = bool(point)
        self.turns = read_count(turns, "turns", 1, MOST_TURNS)
        self.setup, self.position = stage(
            tree=tree,
            hand=hand,
            cards=cards,
            claimed=claimed,
            market=market,
            goals=[*read_list(goals, "goals"), *(self.aim.decides if self.aim else ())],
            cards_left=cards_left,
            level=level,
            rival=rival,
            placing=placing,
        )
        self.solution = () if solution is None else tuple(read_moves(solution, "solution"))
        used = {move.verb for move in self.solution}
        offered = used if actions is None else _some_of(ACTIONS, actions, "actions")
        self.withheld = frozenset(verb for verb in ACTIONS if verb not in offered)
        if placing and Verb.DONE not in used:
            self.withheld |= {Verb.DONE}
        if self.aim is None:
            self.withheld = frozenset(Verb)

        #: The goals to draw, though they may not be on the table to be claimed.
        self.goals = self.aim.goals if self.aim else ()
        self.highlight = _some_of(HIGHLIGHTS, highlight, "highlight")
        self.hide = _some_of(DETAILS, hide, "hide")
        self.enlarge = _read_enlarged(enlarge)
        self.show = self.highlight | (
            self._parts_used(market is not None) if show is None else _some_of(PARTS, show, "show")
        )
        self._withhold_hidden_moves()
        #: The arguments that `to_dict` can't work out from the finished step.
        self._given = {
            "solution": "; ".join(self.solution) or None,
            "actions": None if actions is None else sorted(map(str, offered)),
            "show": None if show is None else sorted(self.show),
        }
        self._has_market = market is not None
        if self.aim:
            self.solution = checked_solution(self, self.aim)

    def say(self, language: str = "en") -> str:
        return self.text.say(language)

    def to_dict(self) -> dict[str, Any]:
        """The step's arguments that are not at their defaults, as data that JSON can hold.

        Raises `BadOption` if its test is a Python function.
        """
        if self.aim and not self.aim.call:
            raise BadOption(Text("lessons.python-test"))
        table, question = keywords(self.setup, self.position), self.question
        learner, *rivals = table["areas"]
        choices = question.choices if question else ()
        arguments = {
            "text": self.text.to_data(),
            **{key: learner[key] for key in ("tree", "hand", "cards", "claimed") if learner[key]},
            "market": table["market"] if self._has_market else None,
            "goals": table["goals"] or None,
            "cards_left": len(self.position.deck),
            "level": table["level"],
            "rival": rivals[0]["tree"] if rivals else None,
            "placing": self.position.phase is Phase.PLACE,
            "turns": self.turns,
            "test": self.aim and self.aim.call,
            **self._given,
            "choices": [choice.to_data() for choice in choices] or None,
            "answer": choices[question.answer].say() if question else None,
            "hide": sorted(self.hide) or None,
            "highlight": sorted(self.highlight) or None,
            "enlarge": list(map(str, self.enlarge)) or None,
            "point": self.point,
            "success": self.success and self.success.to_data(),
            "failure": self.failure and self.failure.to_data(),
            "hints": {
                choices[key].say() if isinstance(key, int) else str(key): hint.to_data()
                for key, hint in self.hints.items()
            }
            or None,
        }
        return {
            key: value
            for key, value in arguments.items()
            if value is not None and value != _DEFAULTS.get(key)
        }

    @classmethod
    def from_dict(cls, data: Mapping[str, Any]) -> "Step":
        """The step in what `to_dict` gives. Raises `Refused`."""
        given = {read_name(key, ("text", *_DEFAULTS), "keyword"): data[key] for key in data}
        if "test" in given:
            given["test"] = read_call(given["test"])
        for key in ("tree", "rival"):
            if key in given:
                given[key] = read_tree(given[key])
                check_trees([given[key]])
        return cls(given.pop("text", ""), **given)

    def _read_hints(self, hints: object) -> dict[str | int, Translations]:
        if not isinstance(hints, Mapping) or len(hints) > LONGEST_LIST:
            raise BadOption(Text("teacher.hints", got=quoted(hints), n=LONGEST_LIST))
        return {
            self.question.find(key, "hints")
            if self.question
            else read_move_start(key): Translations(words, "hints")
            for key, words in hints.items()
        }

    def _parts_used(self, has_market: bool) -> frozenset[str]:
        position, learner = self.position, self.position.players[0]
        goals = [*position.goals, *self.goals, *(claim.goal for claim in learner.claims)]
        meditates = Verb.MEDITATE not in self.withheld
        used = {
            "hand": self.aim or any(learner.hand),
            "score": True,
            "market": meditates or (has_market and not self.aim),
            "symbols": Verb.CULTIVATE not in self.withheld,
            "cards": meditates or learner.cards,
            "goals": goals,
            "conditions": position.mode.solo,
            "rivals": len(position.players) > 1,
            "lines": any(goal.colour in ("pink", "blue") for goal in goals),
        }
        return frozenset(part for part, needed in used.items() if needed)

    def _withhold_hidden_moves(self) -> None:
        """Offer no move on a hidden part of the table, since it could not be clicked."""
        hidden = {verb: part for verb, part in _PART_NEEDED.items() if part not in self.show}
        for move in self.solution:
            if part := hidden.get(move.verb):
                raise BadOption(Text("teacher.hidden", got=quoted(str(move)), part=part))
        self.withheld = self.withheld.union(hidden)

    def __repr__(self) -> str:
        return f"<Step {quoted(self.say())}>"


_DEFAULTS = Step.__init__.__kwdefaults__ or {}


def _some_of(allowed: tuple[str, ...], names: Names, name: str) -> frozenset[str]:
    found = read_list(names, name)
    for one in found:
        if not isinstance(one, str) or one not in allowed:
            raise BadOption(Text("teacher.choice", name=name, got=quoted(one), allowed=allowed))
    return frozenset(found)


def _read_enlarged(names: Names) -> tuple[Card | str, ...]:
    found = read_list(names, "enlarge")
    if len(found) > MOST_ENLARGED:
        raise BadOption(Text("option.list", name="enlarge", got=quoted(names), n=MOST_ENLARGED))
    return tuple(SEISHI if tidy(str(name)) == SEISHI else Card.read(name) for name in found)
