"""Computer players at the table, the replay, lessons, the review and the sandbox."""

import pytest

import bonsai_widget as bonsai
from bonsai_widget.lessons import LESSONS, aims
from tests.positions import finished
from tests.random_games import playing
from tests.ui.page import Page


def against(rival):
    page = Page(bonsai.play(players=["Mei", rival], seed=1))
    page.play("cultivate", "done")
    return page


def test_the_set_up_screen_starts_the_game_that_was_asked_for():
    page = Page(bonsai.play())
    seats = [{"name": " Mei ", "bot": ""}, {"name": "", "bot": "hard"}]
    page.send("start", seats=seats, seed=" ７ ", goals=["pink", "blue", "green"], tokonoma=True)
    game = page.board.game
    assert [(seat.name, seat.bot) for seat in game.seats] == [("Mei", None), (None, "hard")]
    assert game.setup.deck == bonsai.Game(2, seed=7, tokonoma=True).setup.deck
    assert game.setup.goals == ("pink", "blue", "green")


def test_a_seed_that_is_no_number_is_refused():
    page = Page(bonsai.play())
    assert "whole number" in page.send("start", seats=[{}], seed="oak")["refusal"]["en"]
    assert page.view["screen"] == "setup"


def test_two_views_that_ask_for_the_same_step_get_one_move():
    page = against(bonsai.Bot("easy", 1))
    tick = page.view["tick"]
    page.send("step", tick=tick)
    page.send("step", tick=tick)
    assert page.board.ply == 3


def test_nobody_moves_for_a_bot_by_a_click():
    page = against(bonsai.Bot("easy", 1))
    assert page.table["offer"] is None
    assert "refusal" in page.send("play", move="cultivate", stamp=page.view["stamp"])


def test_undo_and_redo_go_from_one_of_the_persons_decisions_to_the_next():
    page = against(bonsai.Bot("easy", 1))
    page.run_steps()
    ply = page.board.ply
    page.send("undo")
    assert page.board.game.moves == ["cultivate"]
    page.send("redo")
    assert page.board.ply == ply > 2


def test_a_saved_game_keeps_its_bot():
    page = Page(bonsai.play())
    page.send("load", text=against(bonsai.Bot("normal", 1)).record)
    page.run_steps()
    assert (page.board.game.to_move, page.board.game.position.turn) == (0, 2)


class Raises:
    def choose(self, game):
        game.play("meditate 4")
        raise RuntimeError("no idea")


class Cheats:
    def choose(self, game):
        return "place fruit 9,9"


@pytest.mark.parametrize(("bot", "cause"), [(Raises(), "no idea"), (Cheats(), "place fruit 9,9")])
def test_a_faulty_bot_is_named_and_a_person_can_take_its_seat(bot, cause):
    page = against(bot)
    page.run_steps()
    assert cause in page.view["bots"]["fault"]["en"]
    assert page.board.game.moves == ["cultivate", "done"]
    page.send("take-over")
    page.play("cultivate")


def test_the_replay_leaves_the_game_alone_until_play_goes_on():
    game = finished()
    page, plies = Page(bonsai.play(game)), game.ply
    page.send("replay", to=10)
    assert (page.table["ply"], page.table["offer"], game.ply) == (10, None, plies)
    page.send("play-on")
    assert game.ply == 10
    assert page.offered() == set(game.legal_moves())


def test_a_replay_shows_each_note_after_its_turn():
    page = Page(
        bonsai.replay(finished("autumn"), {2: {"en": "Here.", "zh": "这里。"}, 3: "There."})
    )
    assert (page.table["ply"], page.view["advice"]) == (0, None)
    page.send("replay", to=page.view["noted"][0])
    assert page.table["round"] == 3
    assert page.view["advice"] == {"en": "Here.", "zh": "这里。"}


@pytest.mark.parametrize("mode", ["emperor", "no-goals", "yusha"])
def test_playing_again_keeps_the_options_and_deals_the_same_or_anew(mode):
    game = finished(mode)
    page = Page(bonsai.play(game))
    page.send("again", same=True)
    assert (page.board.game.setup, page.board.ply) == (game.setup, 0)
    page.send("again", same=False)
    setup = page.board.game.setup
    assert setup.deck != game.setup.deck
    assert (setup.mode, len(setup.goals)) == (game.setup.mode, len(game.setup.goals))


def test_show_me_passes_every_step_of_every_lesson():
    page = Page(bonsai.learn())
    for number, lesson in enumerate(LESSONS):
        for step in range(len(lesson.steps)):
            page.send("open-step", lesson=number, step=step)
            assert page.view["lesson"]["verdict"] is None
            page.send("show-me")
            page.run_steps()
            assert page.view["lesson"]["verdict"]["passed"], (lesson.id, step)
    page.send("first-game")
    assert page.view["advice"]
    assert page.board.game.seats[1].bot == "easy"


def test_a_lesson_names_the_seats_as_its_texts_do():
    page = Page(bonsai.learn())
    page.send("open-step", lesson=0, step=1)
    assert [player["name"]["zh"] for player in page.table["players"]] == ["你", "对手"]


def test_the_review_hides_the_better_turn_until_asked_and_spares_the_game():
    game = finished("gakusei")
    page, moves = Page(bonsai.play(game)), game.moves
    page.send("review", seat=0)
    page.run_steps()
    review = page.view["review"]
    assert len(review["costliest"]) == 3
    assert review["chosen"]["best"] is None

    assert page.board.game is game

    page.send("reveal")
    best = []
    while move := page.view["review"]["chosen"]["pointer"]:
        best.append(move)
        page.step()
    page.send("choose", number=0)
    page.play(*best)
    page.run_steps()
    assert page.view["review"]["chosen"]["retried"]["good"]

    page.send("go", to="table")
    assert page.board.game is game
    assert game.moves == moves
    page.send("review", seat=0)
    assert page.view["review"]["costliest"] == review["costliest"]  # with no wait


def test_cancel_takes_back_only_an_empty_cultivate():
    page = against(bonsai.Bot("easy", 1))
    page.run_steps()
    ply, stamp = page.board.ply, page.view["stamp"]
    page.play("cultivate")
    for _ in range(3):
        page.send("cancel", stamp=stamp)
    assert page.board.ply == ply


def test_undo_does_nothing_during_a_replay():
    page = Page(bonsai.replay(finished()))
    page.send("undo")
    assert page.board.is_over
    assert not page.view["canUndo"]


def test_a_new_deal_keeps_goals_that_were_chosen():
    page = Page(bonsai.play(seed=1, goals=["pink", "blue", "green"]))
    page.send("again", same=False)
    assert page.board.game.setup.goals == ("pink", "blue", "green")


def test_the_sandbox_puts_removes_and_undoes():
    page = Page(bonsai.sandbox("wood 0,1"))
    page.send("put", kind="fruit", q=0, r=2)
    assert page.table["players"][0]["score"]["total"] == 7
    assert [fault["cell"] for fault in page.view["sandbox"]["faults"]] == [[0, 2]]
    page.send("clear")
    page.send("undo")
    page.send("remove", q=0, r=1)
    assert str(page.board.game.tree()) == "fruit 0,2"


def test_a_subclass_of_the_bot_is_not_saved_as_the_bot_itself():
    class Timid(bonsai.Bot):
        def choose(self, game):
            return game.legal_moves()[-1]

    seat = bonsai.Game.from_json(against(Timid()).record).seats[1]
    assert (seat.name, seat.bot) == ("Timid", "custom")


def test_a_lone_computer_player_has_no_number():
    easy = bonsai.Bot("easy", 1)
    tables = [Page(bonsai.play([None, *bots])).table for bots in ([easy], [easy, easy])]
    assert [[player["name"]["en"] for player in table["players"]] for table in tables] == [
        ["Player 1", "Computer"],
        ["Player 1", "Computer 2", "Computer 3"],
    ]


def test_undo_in_a_lesson_goes_back_past_the_rivals_pass():
    step = bonsai.Step(
        "Place it.", hand="wood", rival="", test=aims.place(1), solution="cultivate; place wood 0,1"
    )
    page = Page(bonsai.learn(bonsai.Lesson("Mine", [step])))
    page.play("cultivate", "done")
    assert page.board.game.position.turn == 2
    page.send("undo")
    assert "place wood 0,1" in page.offered()


def test_the_end_shows_the_best_placed_person_and_keeps_the_last_rounds_number():
    games = []
    for seed in range(12):
        game = bonsai.Game(["A", bonsai.Bot("easy", 1), "B"], seed)
        for _ in playing(game, seed):
            pass
        table = Page(bonsai.play(game)).table
        assert table["seat"] == max((2, 0), key=lambda seat: game.score(seat).total)
        assert table["round"] == Page(bonsai.play(game.copy(game.ply - 1))).table["round"]
        games.append(game)
    assert any(game.winner == 1 for game in games)
    assert any(game.position.turn % 3 for game in games)


def test_the_sandbox_opens_its_own_text_however_faulty():
    page = Page(bonsai.sandbox("fruit 0,1; wood 5,5"))
    assert len(page.view["sandbox"]["faults"]) == 2
    assert bonsai.sandbox(page.view["sandbox"]["text"]).game.tree() == page.board.game.tree()
    with pytest.raises(bonsai.IllegalMove, match="pot"):
        bonsai.sandbox("wood 1,0")


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bonsai.Bot().choose(bonsai.play()), "board.game"),
        (lambda: bonsai.Board("saved.json"), "Give a Game"),
        (lambda: bonsai.replay(bonsai.Game(), [1]), "dict"),
        (lambda: bonsai.replay(bonsai.Game(), 3), "dict"),
        (lambda: aims.both(aims.gain(1), 3), "test"),
    ],
)
def test_a_thing_of_the_wrong_kind_is_refused_in_words(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
