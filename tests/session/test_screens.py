"""Computer players at the table, the replay, lessons and the review."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.locales import Text
from bonsai_widget.session.screens.replay import ReplayScreen
from bonsai_widget.session.screens.review import ReviewScreen
from tests.engine.staging import play, staged
from tests.positions import finished
from tests.random_games import playing, random_game
from tests.session.page import START, BoardPage, Page


def against(rival):
    page = Page(bonsai.Game(["Mei", rival], seed=1))
    page.play("cultivate", "done")
    return page


def test_the_set_up_screen_starts_the_game_that_was_asked_for():
    page = Page()
    seats = [{"name": " Mei ", "bot": ""}, {"name": "", "bot": "hard"}]
    options = {"seed": " ７ ", "goals": ["pink", "blue", "green"], "tokonoma": True}
    page.send("start", seats=seats, **START | options)
    game = page.game
    assert [(seat.name, seat.bot) for seat in game.seats] == [("Mei", None), (None, "hard")]
    assert game.setup.deck == bonsai.Game(2, seed=7, tokonoma=True).setup.deck
    assert game.setup.goals == ("pink", "blue", "green")


def test_a_seed_that_is_no_number_is_refused():
    page = Page()
    reply = page.send("start", seats=[{"name": "", "bot": ""}], **START | {"seed": "oak"})
    assert "whole number" in reply["refusal"]["en"]
    assert page.view["screen"] == "setup"


def test_two_views_that_ask_for_the_same_step_get_one_move():
    page = against(bonsai.Bot("easy", 1))
    revision = page.view["revision"]
    page.send("advance", revision=revision)
    page.send("advance", revision=revision)
    assert page.game.ply == 3


def test_nobody_moves_for_a_bot_by_a_click():
    page = against(bonsai.Bot("easy", 1))
    assert page.table["moves"] is None
    assert "refusal" in page.send("play", move="cultivate", stamp=page.view["stamp"])


def test_undo_and_redo_go_from_one_of_the_persons_decisions_to_the_next():
    page = against(bonsai.Bot("easy", 1))
    page.wait()
    ply = page.game.ply
    page.send("undo")
    assert page.game.moves == ["cultivate"]
    page.send("redo")
    assert page.game.ply == ply > 2


def test_a_saved_game_keeps_its_bot():
    page = Page()
    page.send("resume", record=against(bonsai.Bot("normal", 1)).view["record"], coached=False)
    page.wait()
    assert (page.game.to_move, page.game.position.turn) == (0, 2)


def test_the_replay_leaves_the_game_alone_and_playing_on_makes_another():
    game = finished()
    page, plies = Page(game), game.ply
    page.send("replay", to=10)
    assert (page.table["ply"], page.table["moves"], game.ply) == (10, None, plies)
    page.send("play-on")
    assert (game.ply, page.game.moves) == (plies, game.moves[:10])
    assert page.offered() == set(page.game.legal_moves())


def test_a_click_on_a_move_that_was_just_undone_shows_the_present():
    page = Page(bonsai.Game(seed=1))
    page.send("play", move="cultivate", stamp=page.view["stamp"])
    clicked = page.view["plies"]
    page.send("undo")
    page.send("replay", to=clicked)
    assert (page.table["ply"], page.view["replaying"]) == (0, False)


def test_a_replay_shows_each_note_after_its_turn():
    page = BoardPage(
        bonsai.replay(finished("autumn"), {2: {"en": "Here.", "zh": "这里。"}, 3: "There."})
    )
    assert (page.table["ply"], page.view["advice"]) == (0, None)
    page.send("replay", to=page.view["noted"][0])
    assert page.table["round"] == 3
    assert page.view["advice"] == {"en": "Here.", "zh": "这里。"}


@pytest.mark.parametrize("mode", ["emperor", "no-goals", "yusha"])
def test_playing_again_keeps_the_options_and_deals_the_same_or_anew(mode):
    game = finished(mode)
    page = Page(game)
    page.send("again", same=True)
    assert (page.game.setup, page.game.ply) == (game.setup, 0)
    page.send("again", same=False)
    setup = page.game.setup
    assert setup.deck != game.setup.deck
    assert (setup.mode, len(setup.goals)) == (game.setup.mode, len(game.setup.goals))


def test_a_whole_game_against_a_bot_is_played_from_the_set_up_screen():
    page = Page()
    page.send("start", seats=[{"name": "", "bot": bot} for bot in ("", "easy")], **START)
    while not page.table["over"]:
        page.play(max(page.offered()))
        page.wait()
    assert bonsai.Game.from_json(page.view["record"]).winner == page.table["winner"]


def test_the_review_hides_the_better_turn_until_asked_and_spares_the_game():
    game = finished("gakusei")
    page, moves = Page(game), game.moves
    page.send("review", seat=0)
    page.wait()
    assert (page.view["chosen"], page.table["over"]) == (None, True)
    turns = page.view["turns"]
    worst = turns.index(max(turns, key=lambda turn: turn["cost"]))
    page.send("choose-turn", number=worst)
    review = page.view
    assert len(turns) == game.position.turn
    assert (review["chosen"]["best"], review["chosen"]["comparison"]) == (None, None)

    assert page.game is game

    page.send("reveal", turn="best")
    best = []
    while move := page.view["chosen"]["pointer"]:
        best.append(move)
        page.advance()
    page.send("choose-turn", number=worst)
    page.play(*best)
    page.wait()
    assert page.view["chosen"]["retried"]["good"]

    page.send("go", to="game")
    assert page.game is game
    assert game.moves == moves
    page.send("review", seat=0)
    assert page.view["turns"] == turns  # with no wait


def test_only_a_better_turn_is_praised_however_little_the_played_one_lost():
    start = staged(
        "wood 0,1; leaf 0,2; leaf -1,2", "flower", level="seito", deck="", market="- - - tool"
    )
    by_gain = {}
    for cell in start.tree().cells_for("flower"):
        moves = ("cultivate", "place flower {},{}".format(*cell), "done")
        by_gain.setdefault(start.tree().place("flower", cell).score().flower, []).append(moves)
    (played, as_poor, *_), (best, *_) = by_gain[4], by_gain[5]
    page = Page(screen=ReviewScreen(play(start, ";".join(played)), 0))
    page.wait()
    verdicts = []
    for moves in (played, as_poor, best):
        page.send("choose-turn", number=0)
        page.play(*moves)
        page.wait()
        verdicts.append([page.view["chosen"]["retried"][key] for key in ("loss", "same", "good")])
    assert verdicts == [[1, True, False], [1, False, False], [0, False, True]]


def test_a_turn_can_be_tried_while_later_ones_are_judged():
    game = random_game("2-players", 1, moves=20)
    page = Page(screen=ReviewScreen(game, 0))
    page.advance()
    assert "error" in page.attempt("choose-turn", number=1)
    page.send("choose-turn", number=0)
    page.play("meditate 1")
    while page.offered():
        page.play(min(page.offered()))
    page.advance()
    assert (bool(page.view["chosen"]["retried"]), len(page.view["turns"])) == (True, 1)
    page.wait()
    assert len(page.view["turns"]) == page.view["count"] > 1
    page.send("choose-turn", number=None)
    assert (page.table["ply"], page.offered()) == (game.ply, set())


def test_a_game_with_no_finished_turn_has_nothing_to_review():
    assert "no finished turn" in repr(bonsai.review(bonsai.Game(seed=1), progress=False))


def test_the_review_draws_each_turn_beside_the_better_turn():
    game = random_game("2-players", 1, moves=40)
    review = bonsai.review(game, progress=False)
    page, cards = Page(screen=ReviewScreen(game, 0, review)), []
    for number, turn in enumerate(review.turns):
        page.send("choose-turn", number=number)
        page.send("reveal", turn="both")
        chosen, listed = page.view["chosen"], page.view["turns"][number]
        assert (listed["cost"], listed["size"]) == (pytest.approx(turn.cost), turn.size)
        if turn.size:
            assert listed["kind"]["zh"] == Text(f"mistake.{turn.kind}").say("zh")
            assert chosen["comparison"]["reason"]["en"] == turn.reason.say("en")
        for side in ("played", "best"):
            drawn, trial = chosen["comparison"][side], game.copy(turn.ply)
            for move in getattr(turn, side):
                trial.play(move)
            tiles = {tuple(part["cell"]) for part in drawn["tree"]["parts"] if part["cell"]}
            assert (tiles, drawn["hand"]) == (set(trial.tree(0).tiles()), trial.hand(0))
            new = tiles - set(game.copy(turn.ply).tree(0).tiles())
            assert set(map(tuple, drawn["placed"])) == new
            if drawn["card"]:
                cards.append(trial.position.players[0].cards[-1])
                assert drawn["card"] == cards[-1]
                assert cards[-1].label.say("en") in drawn["words"]["en"]
    assert cards


def test_cancel_takes_back_only_an_empty_cultivate():
    page = against(bonsai.Bot("easy", 1))
    page.wait()
    ply, stamp = page.game.ply, page.view["stamp"]
    page.play("cultivate")
    for _ in range(3):
        page.send("cancel", stamp=stamp)
    assert page.game.ply == ply


def test_undo_does_nothing_during_a_replay():
    page = Page(screen=ReplayScreen(finished()))
    page.send("undo")
    assert page.game.is_over
    assert not page.view["canUndo"]


def test_a_game_with_no_moves_can_be_replayed():
    assert not Page(screen=ReplayScreen(bonsai.Game(seed=1))).view["replaying"]


def test_a_replay_is_kept_once_it_is_played_on_and_its_notes_stay_with_their_moves(tmp_path):
    game = bonsai.Game(seed=1)
    for move in ("cultivate", "done") * 2:
        game.play(move)
    notes = {turn: {"en": f"Turn {turn}", "zh": ""} for turn in (1, 2)}
    page = Page(screen=ReplayScreen(game, notes), folder=tmp_path)
    page.send("replay", to=4)
    assert (page.view["advice"], page.view["noted"]) == (notes[2], [2, 4])
    page.send("undo")
    assert page.view["kept"] is None
    assert not bonsai.load_games(tmp_path)
    page.play("place leaf 0,1", "done")
    assert (page.view["advice"], page.view["noted"]) == (None, [2])
    assert page.view["kept"]
    assert [kept.moves for kept in bonsai.load_games(tmp_path)] == [game.moves]


def test_a_new_deal_keeps_goals_that_were_chosen():
    page = Page(bonsai.Game(seed=1, goals=["pink", "blue", "green"]))
    page.send("again", same=False)
    assert page.game.setup.goals == ("pink", "blue", "green")


def test_a_subclass_of_the_bot_is_not_saved_as_the_bot_itself():
    class Timid(bonsai.Bot):
        def choose(self, game):
            return game.legal_moves()[-1]

    seat = bonsai.Game.from_json(against(Timid()).view["record"]).seats[1]
    assert (seat.name, seat.bot) == ("Timid", "custom")


def test_a_lone_computer_player_has_no_number():
    easy = bonsai.Bot("easy", 1)
    tables = [Page(bonsai.Game([None, *bots])).table for bots in ([easy], [easy, easy])]
    assert [[player["name"]["en"] for player in table["players"]] for table in tables] == [
        ["Player 1", "Computer"],
        ["Player 1", "Computer 2", "Computer 3"],
    ]


def test_the_end_shows_the_best_placed_person_and_keeps_the_last_rounds_number():
    games = []
    for seed in range(12):
        game = bonsai.Game(["A", bonsai.Bot("easy", 1), "B"], seed)
        for _ in playing(game, seed):
            pass
        table = Page(game).table
        assert table["seat"] == max((2, 0), key=lambda seat: game.score(seat).total)
        assert table["round"] == Page(game.copy(game.ply - 1)).table["round"]
        games.append(game)
    assert any(game.winner == 1 for game in games)
    assert any(game.position.turn % 3 for game in games)
