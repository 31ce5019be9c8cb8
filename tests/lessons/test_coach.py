import random
from itertools import islice

import pytest

from bonsai_widget import Kind, analyse
from bonsai_widget.lessons import LESSONS, Attempt, coach, first_game
from bonsai_widget.lessons.coach import tip_for, tips
from bonsai_widget.locales import LANGUAGES, catalogue
from tests.bots.analysis.reason_checks import check_reason, parchment_worth, sentences, tile_points
from tests.engine.staging import WALLED, play, staged
from tests.poor_players import poor_decisions
from tests.random_games import decisions_in_every_mode, playing, random_game, rest_of_turn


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
        tiles, cards = self.tree.tiles(), self.player.cards
        grown = [tiles | {cell: Kind(kind)} for cell in self.tree.cells_for(kind)]
        return max(tile_points(one, cards) for one in grown) - tile_points(tiles, cards)

    def opens(self):
        """Whether wood on some cell would open another."""
        cells = set(self.tree.cells_for("wood"))
        return any(set(self.tree.place("wood", cell).cells_for("wood")) - cells for cell in cells)

    def can_place(self, *moves):
        """The kinds that can be placed after these moves, within this turn."""
        trial = play(self.game.copy(), ";".join(moves))
        return {move.kind for move in trial.legal_moves() if move.verb == "place"}

    def helper_places(self, slot):
        return self.can_place(f"meditate {slot}", *["choose wood"] * (slot == 2))

    def choice_is_placed(self):
        return [move.kind in self.can_place(move) for move in self.legal]

    def wastes_nothing(self):
        trial = play(self.game.copy(), "cultivate")
        return all(move.verb != "discard" for move in rest_of_turn(trial, random.Random(0)))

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
    "opening": lambda f: (
        f.game.position.round == 1 and {"meditate 3", "meditate 4"} <= set(f.legal)
    ),
    "prune": lambda f: f.legal[0].verb == "prune",
    "last-turn": lambda f: f.last and f.held,
    "last-turn-empty": lambda f: f.last and not f.held,
    "goal-in-reach": lambda f, goal: f.meets(goal),
    "goal-tile": lambda f, goal, kind: f.meets(goal, kind),
    "hand-full": lambda f, n, limit: (
        (n, limit) == (f.held, f.player.limit) and f.can_place("cultivate") and f.wastes_nothing()
    ),
    "parchment": lambda f, slot, n: n == parchment_worth(f.game, f.card(slot)) > 0,
    "helper": lambda f, slot: f.card(slot).family == "helper" and f.helper_places(slot),
    "growth": lambda f, slot, kind: f.card(slot) == f"growth-{kind}",
    "tool": lambda f, slot: f.card(slot) == "tool",
    "ending": lambda f, n: n == f.game.cards_left and f.held,
    "nothing-fits": lambda f: f.held and not f.fits() and f.tree.cells_for("wood"),
    "hand-empty": lambda f: not f.held,
    "withers": lambda f: f.game.setup.mode.withers and f.kinds & {"fruit", "flower"},
    "gather": lambda f: 0 < f.held <= 2,
    "choose": lambda f: f.legal[0].verb == "choose" and f.tree.cells_for("wood") and not f.last,
    "choose-kind": lambda f, kind: f"choose {kind}" in f.legal,
    "choose-shut-in": lambda f: not f.tree.cells_for("leaf") and not f.last,
    "choose-wood": lambda f: f.cramped() and not f.hand["wood"] and f.opens(),
    "choose-fruit": lambda f, n: "choose fruit" in f.legal and n == f.best("fruit"),
    "choose-for-helper": lambda f: all(f.choice_is_placed()) and f.opens() and f.best("leaf") > 0,
    "choose-any": lambda f: f.last and not any(f.choice_is_placed()),
    "done": lambda f: f.legal == ["done"],
    "wood-first": lambda f: f.cramped() and "wood" in f.kinds and f.opens(),
    "keep-room": lambda f: f.cramped() and "leaf" in f.kinds,
    "fruit": lambda f, n: "fruit" in f.kinds and n == f.best("fruit"),
    "first-leaf": lambda f: "leaf" in f.kinds and not f.tree.count("leaf"),
    "leaves": lambda f: "leaf" in f.kinds,
    "flower": lambda f, n: "flower" in f.kinds and n == f.best("flower"),
    "flower-crowded": lambda f: "flower" in f.kinds and f.best("flower") <= 0 and "done" in f.legal,
    "flower-owed": lambda f: f.best("flower") <= 0 and "done" not in f.legal,
    "wood": lambda f: "wood" in f.kinds and f.opens(),
    "wood-opens-none": lambda f: "wood" in f.kinds and not f.opens(),
    "wood-outwards": lambda f: (
        "wood" in f.kinds
        and any(
            g.colour in ("pink", "blue") and f.player.is_open(g) and not f.tree.meets(g)
            for g in f.game.goals
        )
    ),
    "claim": lambda f, goal, n: goal in f.due and n == goal.points and not f.larger(goal),
    "claim-late": lambda f, goal, n: goal in f.due and n == goal.points,
    "claim-or-wait": lambda f, n, goal, more, demand: (
        any(one.points == n and goal in f.larger(one) for one in f.due)
        and (more, demand) == (goal.points, goal.demand.say())
    ),
    "discard": lambda f, kind, limit: f"discard {kind}" in f.legal and limit == f.player.limit,
    "discard-spare": lambda f, n: n == f.hand[f.advised] > 1,
    "discard-any": lambda f: f.last,
}


def check(tip, game):
    """Returns the keys of the coach's own sentences."""
    said = [(key.split(".")[1], one) for key, one in sentences(tip) if key.startswith("coach.")]
    facts = Facts(game)
    facts.advised = dict(said).get("discard", {}).get("kind")
    for key, details in said:
        assert TRUE_IF[key](facts, **details), f"{tip}\n{game.position_text()}"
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
    assert len(keys) >= len(TRUE_IF) - 7, set(TRUE_IF) - keys


@pytest.mark.parametrize("games", [15, pytest.param(210, marks=pytest.mark.thorough)])
def test_every_tip_to_a_poor_player_is_true(games):
    rng, keys = random.Random(1), set()
    for game in poor_decisions(games):
        for tip in tips(game.position):
            keys |= check(tip.text, game)
        if game.position.phase != "place":
            turn = rest_of_turn(game, rng)
            said = tip_for(game.position, turn)
            keys |= check(said, game)
            check_reason(game, turn, [one for one in sentences(said) if one[0].startswith("hint.")])
    assert {"choose-shut-in", "choose-kind", "discard", "discard-spare"} <= keys


@pytest.mark.parametrize("card", ["helper-wood", "tool"])
def test_with_the_wood_shut_in_the_coach_says_that_neither_tile_fits(card):
    game = play(staged(WALLED, market=f"tool {card} tool tool"), "meditate 2")
    assert coach(game, 0).key == "coach.choose-shut-in"


def test_a_discard_tip_names_the_tile_that_the_analysis_would_discard():
    discards = (game for game in poor_decisions(9) if game.position.phase == "discard")
    told = 0
    for game in islice(discards, 0, None, 8):
        if not game.position.is_last_turn:
            told += 1
            assert f"Discard a {analyse(game)[0].moves[0].kind}." in coach(game, game.to_move).say()
    assert told > 5


def test_the_coach_points_only_to_moves_that_the_analysis_likes():
    pointed = borrowed = 0
    for game, _ in islice(decisions_in_every_mode(9), 0, None, 7):
        said = coach(game, game.to_move)
        check(said, game)
        tip = next((one for one in tips(game.position) if one.text == said), None)
        if not tip:
            borrowed += 1
            reasons = [one for one in sentences(said) if one[0].startswith("hint.")]
            check_reason(game, analyse(game)[0].moves, reasons)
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
