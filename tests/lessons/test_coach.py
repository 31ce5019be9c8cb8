from itertools import islice

import pytest

from bonsai_widget import Kind, analyse
from bonsai_widget.engine.scoring import parchment_points
from bonsai_widget.lessons import LESSONS, Attempt, coach, first_game
from bonsai_widget.lessons.coach import tips
from bonsai_widget.locales import LANGUAGES, catalogue
from bonsai_widget.session.views.moves import placement
from tests.bots.analysis.reason_checks import check_reason, sentences
from tests.random_games import decisions_in_every_mode, playing, random_game


class First:
    def choose(self, game):
        return game.legal_moves()[0]


def test_the_first_game_is_always_the_same_gentle_deal():
    game = first_game(First())
    assert game.setup.deck == first_game(First()).setup.deck
    assert [bool(seat.bot) for seat in game.seats] == [False, True]
    assert set(game.setup.goals) == {"brown", "green", "orange"}
    assert coach(game, 0).key == "coach.opening"
    assert coach(game, 1) is None


class Facts:
    """A decision, as the board shows it to the player who faces it."""

    def __init__(self, game):
        self.game, self.legal, self.player = game, game.legal_moves(), game.position.player
        self.hand, self.tree = game.hand(game.to_move), self.player.tree
        self.held = sum(self.hand.values())
        self.kinds = {move.kind for move in self.legal if move.cell}
        self.due = [move.goal for move in self.legal if move.verb == "claim"]

    @property
    def last(self):
        game = self.game.copy()
        turn = game.position.turn
        return all(
            game.to_move != self.game.to_move or game.position.turn == turn
            for _ in playing(game, 0)
        )

    def best(self, kind):
        gains = [
            placement(self.tree, self.player.cards, Kind(kind), cell)["gain"]
            for cell in self.tree.cells_for(kind)
        ]
        return max(gains)

    def meets(self, goal, *kinds):
        trial = self.game.copy()
        if "cultivate" in self.legal:
            trial.play("cultivate")
        places = [m for m in trial.legal_moves() if m.cell and m.kind in (kinds or Kind)]
        reached = any(self.tree.place(move.kind, move.cell).meets(goal) for move in places)
        return reached and not self.tree.meets(goal) and self.player.is_open(goal)

    def fits(self):
        return any(n and self.tree.cells_for(kind) for kind, n in self.hand.items())

    def card(self, slot):
        return self.game.market[slot - 1]

    def larger(self, goal):
        alike = [one for one in self.game.goals if one.colour == goal.colour]
        return [one for one in alike if one.points > goal.points and self.player.is_open(one)]

    def cramped(self):
        return len(self.tree.cells_for("wood")) <= 2


TRUE_IF = {
    "opening": lambda f: not f.player.cards and {"meditate 3", "meditate 4"} <= set(f.legal),
    "prune": lambda f: f.legal[0].verb == "prune",
    "last-turn": lambda f: f.last and f.held,
    "last-turn-empty": lambda f: f.last and not f.held,
    "goal-in-reach": lambda f, goal: f.meets(goal),
    "goal-tile": lambda f, goal, kind: f.meets(goal, kind),
    "hand-full": lambda f, n, limit: (n, limit) == (f.held, f.player.limit) and f.fits(),
    "parchment": lambda f, slot, n: n == parchment_points(f.player, f.card(slot)) > 0,
    "helper": lambda f, slot: f.card(slot).family == "helper" and f.fits(),
    "growth": lambda f, slot, kind: f.card(slot) == f"growth-{kind}",
    "tool": lambda f, slot: f.card(slot) == "tool",
    "ending": lambda f, n: n == f.game.cards_left and f.held,
    "nothing-fits": lambda f: f.held and not f.fits(),
    "hand-empty": lambda f: not f.held,
    "slot": lambda f, slot: f"meditate {slot}" in f.legal,
    "withers": lambda f: f.game.setup.mode.withers and f.kinds & {"fruit", "flower"},
    "gather": lambda f: 0 < f.held <= 2,
    "choose": lambda f: f.legal[0].verb == "choose",
    "choose-wood": lambda f: f.cramped() and not f.hand["wood"],
    "choose-fruit": lambda f, n: "choose fruit" in f.legal and n == f.best("fruit"),
    "choose-for-helper": lambda f: f.player.cards[-1].family == "helper",
    "choose-any": lambda f: f.last,
    "done": lambda f: f.legal == ["done"],
    "wood-first": lambda f: f.cramped() and "wood" in f.kinds,
    "keep-room": lambda f: f.cramped() and "leaf" in f.kinds,
    "fruit": lambda f, n: "fruit" in f.kinds and n == f.best("fruit"),
    "first-leaf": lambda f: "leaf" in f.kinds and not f.tree.count("leaf"),
    "leaves": lambda f: "leaf" in f.kinds,
    "flower": lambda f, n: "flower" in f.kinds and n == f.best("flower"),
    "flower-crowded": lambda f: "flower" in f.kinds and f.best("flower") <= 0,
    "wood": lambda f: "wood" in f.kinds,
    "wood-outwards": lambda f: (
        "wood" in f.kinds and any(g.colour in ("pink", "blue") for g in f.game.goals)
    ),
    "claim": lambda f, goal, n: goal in f.due and n == goal.points and not f.larger(goal),
    "claim-late": lambda f, goal, n: goal in f.due and n == goal.points,
    "claim-or-wait": lambda f, n, goal, more, demand: (
        any(one.points == n and goal in f.larger(one) for one in f.due)
        and (more, demand) == (goal.points, goal.demand.say())
    ),
    "discard": lambda f, kind, n, limit: (
        (n, limit) == (max(f.hand.values()), f.player.limit) and f.hand[kind] == n
    ),
    "discard-any": lambda f: f.last,
}


def check(tip, game):
    """Returns the keys of the coach's own sentences."""
    said = [(key.split(".")[1], one) for key, one in sentences(tip) if key.startswith("coach.")]
    for key, details in said:
        assert TRUE_IF[key](Facts(game), **details), f"{tip}\n{game.position_text()}"
    assert all(0 < len(tip.say(language)) < 240 for language in LANGUAGES)
    return {key for key, _ in said}


def test_each_tip_has_a_check():
    assert {key.split(".")[1] for key in catalogue("en") if key.startswith("coach.")} == set(
        TRUE_IF
    )


@pytest.mark.parametrize("games", [27, pytest.param(270, marks=pytest.mark.thorough)])
def test_every_tip_is_true(games):
    keys, positions = set(), 0
    for game, _ in decisions_in_every_mode(games):
        positions += 1
        for tip in tips(game.position):
            keys |= check(tip.text, game)
    assert positions > 2000
    assert len(keys) >= len(TRUE_IF) - 3, set(TRUE_IF) - keys


def test_the_coach_points_only_to_moves_that_the_analysis_likes():
    pointed = borrowed = 0
    for game, _ in islice(decisions_in_every_mode(9), 0, None, 7):
        said = coach(game, game.to_move)
        check(said, game)
        tip = next((one for one in tips(game.position) if one.text == said), None)
        if not tip:
            borrowed += 1
            reasons = [one for one in sentences(said) if one[0].startswith("hint.")]
            assert check_reason(game, analyse(game)[0].moves, reasons)
        elif tip.moves:
            pointed += 1
            options = analyse(game)
            chosen = next(one for one in options if one.moves[0] in tip.moves)
            assert (
                chosen.points > options[0].points - 2.6 or chosen.win_chance > options[0].win_chance
            )
    assert pointed > 5
    assert borrowed
    assert coach(random_game(), 0) is None


@pytest.mark.parametrize(
    ("lesson", "step", "moves", "key"),
    [
        ("pruning", 0, 0, "prune"),
        ("goals", 0, 0, "goal-in-reach"),
        ("goals", 0, 1, "goal-tile"),
        ("goals", 1, 3, "claim-or-wait"),
        ("goals", 2, 3, "claim"),
        ("tools", 0, 0, "hand-full"),
        ("wood", 2, 0, "wood-first"),
    ],
)
def test_the_tip_fits_the_moment(lesson, step, moves, key):
    step = next(one for one in LESSONS if one.id == lesson).steps[step]
    attempt = Attempt(step)
    for move in step.solution[:moves]:
        attempt.play(move)
    assert coach(attempt.game, 0).key == f"coach.{key}"
