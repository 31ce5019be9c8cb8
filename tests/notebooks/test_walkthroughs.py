"""Each scenario's record is a win, and each turning point is true of it."""

import re

import pytest

import bonsai_widget as bonsai
from bonsai_widget.engine.pruning import withering
from bonsai_widget.engine.scenarios import SCENARIOS
from bonsai_widget.session.views.log import turn_start
from bonsai_widget.session.walkthroughs import recorded, turning_points

each_scenario = pytest.mark.parametrize("scenario", SCENARIOS)


class Turn:
    """What happened in a turn of a record, and how things stood after it."""

    def __init__(self, scenario, number):
        whole = recorded(scenario)
        before, game = (whole.copy(turn_start(whole, n)) for n in (number - 1, number))
        self.moves, self.later = game.moves[before.ply :], whole.moves[game.ply :]
        self.game, self.pot = game, before.position.player.pot
        self.tree = game.tree(pot=self.pot)
        self.took = " ".join(game.cards()[len(before.cards()) :])
        self.points, self.gain = game.score().total, game.score().total - before.score().total
        self.deck, self.last = game.cards_left, game.is_over
        self.goals = "; ".join(move for move in self.moves if move.goal)
        self.placed = " ".join(move.kind for move in self.moves if move.verb == "place")
        self.discarded = " ".join(move.kind for move in self.moves if move.verb == "discard")
        self.wood_in_hand = game.hand()["wood"]
        self.brown, self.green, self.orange, self.pink, self.blue = (
            self.tree.progress(f"{colour}-medium")
            for colour in ("brown", "green", "orange", "pink", "blue")
        )
        self.withering = sorted(self.tree.frame.cells(withering(self.tree)))
        self.cultivates = game.moves.count("cultivate")
        self.helpers = sum(card.family == "helper" for card in game.cards())
        #: Held, discarded, and still in the deck.
        self.parchments = tuple(
            sum(card.family == "parchment" for card in cards)
            for cards in (game.cards(), game.position.discards, game.position.deck)
        )
        #: The kinds that are placed only to the left of the bud from here on.
        self.only_left = {"wood", "leaf", "flower", "fruit"} - {
            move.kind for move in self.later if move.cell and 2 * move.cell[0] + move.cell[1] >= 0
        }


# What each note says, as attributes of its Turn.
FACTS = {
    "autumn": {
        2: {"moves": ["cultivate", "place wood -1,1", "place leaf 0,1", "place leaf -1,2", "done"]},
        5: {"took": "growth-flower"},
        8: {"pink": 2, "placed": "wood leaf flower flower"},
        11: {"goals": "renounce orange-small; renounce pink-small", "deck": 10},
        16: {"took": "helper-leaf", "brown": 8, "goals": "claim brown-small", "deck": 2},
        17: {"placed": "leaf fruit", "orange": 5, "goals": "claim orange-large", "points": 131},
        18: {"pink": 5, "goals": "claim pink-large", "points": 154, "last": True},
    },
    "winter": {
        3: {"took": "master-wood-wood", "wood_in_hand": 3, "discarded": "fruit"},
        4: {"pink": 1, "blue": 1, "only_left": {"wood", "flower"}},
        9: {"took": "parchment-master", "gain": 6, "parchments": (1, 1, 4)},
        13: {"discarded": "flower flower", "parchments": (3, 2, 2)},
        15: {"took": "master-leaf-leaf", "green": 7, "parchments": (3, 3, 1), "deck": 3},
        17: {"green": 9, "goals": "claim green-large"},
        18: {"placed": "wood", "goals": "claim blue-large; claim brown-large", "points": 124},
        19: {"took": "parchment-leaf", "parchments": (4, 3, 0), "points": 133, "last": True},
    },
    "spring": {
        1: {"moves": ["meditate 3", "place wood 0,1", "done"]},
        2: {"placed": "wood leaf flower", "pink": 1, "blue": 1},
        9: {"placed": "wood wood leaf flower", "blue": 2, "only_left": {"wood", "leaf", "flower"}},
        10: {"took": "helper-flower", "placed": "leaf", "green": 6},
        16: {"green": 9, "pink": 4, "goals": "claim green-large"},
        17: {"took": "helper-wood", "placed": "leaf", "goals": "claim blue-large"},
        18: {"goals": "claim pink-large", "points": 134, "cultivates": 5, "helpers": 7},
    },
    "summer": {
        6: {"took": "helper-wood", "blue": 1, "orange": 1, "withering": [(-1, 3)]},
        10: {"orange": 2, "pink": 2, "withering": [(-1, 3), (3, 3)]},
        15: {"orange": 4, "pink": 4, "withering": [(-1, 3)]},
        17: {
            "goals": "claim blue-medium; claim pink-large",
            "gain": 37,
            "withering": [(-1, 3), (4, -2)],
        },
        19: {"placed": "leaf fruit flower", "goals": "claim orange-large", "points": 145},
    },
    "emperor": {
        3: {"pot": 0, "placed": "wood wood leaf flower", "blue": 1},
        5: {"pot": 1, "placed": "wood leaf leaf", "green": 2},
        10: {"pot": 1, "placed": "wood wood leaf fruit fruit"},
        12: {"pot": 0, "took": "helper-wood", "goals": "claim blue-medium", "brown": 7},
        16: {"took": "parchment-wood", "gain": 12},
        17: {"pot": 0, "goals": "claim pink-medium; claim brown-medium", "green": 1, "pink": 4},
        19: {"goals": "claim orange-medium; claim green-medium", "points": 141, "last": True},
    },
}


@each_scenario
def test_the_record_replays_as_a_win(scenario):
    game = bonsai.Game(scenario=scenario, seed=recorded(scenario).seed)
    for move in recorded(scenario).moves:
        game.play(move)
    assert game.winner == 0
    assert game.position == recorded(scenario).position


@each_scenario
def test_each_turning_point_is_true(scenario):
    assert list(turning_points(scenario)) == list(FACTS[scenario])
    for number, facts in FACTS[scenario].items():
        turn = Turn(scenario, number)
        assert {name: getattr(turn, name) for name in facts} == facts, number


@each_scenario
def test_the_figures_in_a_note_are_among_its_facts_in_both_languages(scenario):
    for number, note in turning_points(scenario).items():
        english, chinese, facts = (
            set(re.findall(r"\d+", str(text)))
            for text in (note["en"], note["zh"], FACTS[scenario][number])
        )
        assert english == chinese <= facts, number


@each_scenario
def test_every_decision_on_a_goal_is_explained(scenario):
    game = recorded(scenario)
    turns = {game.position_at(ply).turn + 1 for ply, move in enumerate(game.moves) if move.goal}
    assert turns <= set(turning_points(scenario))


def test_nothing_withers_in_the_summer_record():
    game = recorded("summer")
    assert game.tree() == game.position_at(game.ply - 1).player.tree


def test_a_walkthrough_is_a_board_with_a_game_of_its_own():
    board = bonsai.walkthrough(" Autumn ", language="zh")
    assert (board.language, board.game.winner) == ("zh", 0)
    board.game.undo()
    assert bonsai.walkthrough("autumn").game.is_over


def test_an_unknown_scenario_is_refused_with_the_known_ones():
    with pytest.raises(ValueError, match="autumn, winter, spring, summer, emperor"):
        bonsai.walkthrough("../static/board")
