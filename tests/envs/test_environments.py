import copy
import pickle
import subprocess
import sys
import warnings

import gymnasium
import numpy as np
import pettingzoo.test as zoo
import pytest
from gymnasium.utils.env_checker import check_env

import bonsai_widget as bonsai
from bonsai_widget.envs import MOVES, NUMBERS, as_bot, gym_env, observe, pettingzoo_env

SET_UPS = [
    {},
    {"level": "sensei", "reward": "win", "render_mode": "ansi"},
    {"scenario": "spring"},
    {"scenario": "summer"},
    {"scenario": "emperor"},
    {"opponents": ["easy"], "goals": []},
    {"opponents": ["random", bonsai.Bot("random", 1), "random"], "tokonoma": True},
]


def play_out(env, seed, choose=None):
    """Each step's result, to the end of a game."""
    env.action_space.seed(seed)
    steps = [(env.reset(seed=seed)[0], 0, False, False, {})]
    while not any(steps[-1][2:4]):
        steps.append(env.step(choose(env.game) if choose else env.action_space.sample()))
    return steps


def stall(game):
    return NUMBERS["cultivate" if "cultivate" in game.legal_moves() else "done"]


class Staller:
    def choose(self, game):
        assert game.seed is None
        return MOVES[stall(game)]


@pytest.mark.parametrize("options", SET_UPS, ids=str)
def test_gymnasiums_checker_finds_nothing(options):
    with warnings.catch_warnings(action="error"):
        check_env(gym_env(**options))


def test_the_checker_passes_wherever_its_random_step_leads():
    for seed in range(12):
        env = gym_env()
        env.action_space.seed(seed)
        check_env(env, skip_render_check=True, skip_close_check=True)


# Its own games are spared these two by name.
@pytest.mark.filterwarnings(
    "error",
    "ignore:Observation is not a NumPy array",
    "ignore:Observation space for each agent probably should be",
)
@pytest.mark.parametrize(("players", "reward"), [(2, "win"), (3, "points"), (4, "win")])
def test_pettingzoos_tests_pass(players, reward):
    def make(**options):
        return pettingzoo_env(players, reward=reward, **options)

    zoo.api_test(make())
    zoo.api_test(make(max_turns=5))
    zoo.seed_test(make)
    zoo.render_test(make)


@pytest.mark.parametrize("options", SET_UPS, ids=str)
def test_a_games_rewards_add_up_to_its_score(options):
    env = gym_env(**options | {"reward": "points"})
    for seed in range(3):
        steps = play_out(env, seed)
        observation, _, terminated, truncated, info = steps[-1]
        total = env.game.score(env.seat).total
        assert (terminated, truncated) == (True, False)
        assert sum(step[1] for step in steps) == info["score"] == total
        assert info["is_success"] == (env.game.winner == env.seat)
        assert not info["action_mask"].any()
        assert np.array_equal(observation, observe(env.game, env.seat))
        assert bonsai.Game.from_json(env.game.to_json()).moves == env.game.moves


def test_a_win_gives_1_and_a_loss_minus_1_at_the_end():
    bot = bonsai.Bot("normal", 1)
    cases = ("random", lambda game: NUMBERS[bot.choose(game)], 1), ("normal", None, -1)
    for opponent, choose, last in cases:
        env = gym_env(opponents=[opponent], reward="win")
        *rewards, end = [step[1] for step in play_out(env, 1, choose)]
        assert (set(rewards), end) == ({0}, last)


def test_a_functions_change_is_the_reward():
    env = gym_env(reward=lambda game, seat: game.tree(seat).count("wood"))
    assert sum(step[1] for step in play_out(env, 1)) == env.game.tree().count("wood") - 1 > 0


@pytest.mark.parametrize("reward", ["win", "points"])
def test_each_agent_collects_its_own_rewards(reward):
    env, collected = pettingzoo_env(3, reward=reward), [0, 0, 0]
    env.reset(seed=5)
    rng = np.random.default_rng(1)
    for agent in env.agent_iter():
        observation, gain, terminated, _, _ = env.last()
        collected[int(agent[-1])] += gain
        others = [env.observe(other)["action_mask"] for other in env.agents if other != agent]
        assert not np.any(others)
        env.step(None if terminated else rng.choice(np.flatnonzero(observation["action_mask"])))
    game = env.game
    wins = [1 if seat == game.winner else -1 for seat in range(3)]
    assert collected == (wins if reward == "win" else [game.score(n).total for n in range(3)])


def test_a_seed_deals_as_in_a_game_and_decides_the_later_deals_seats_and_bots():
    def run():
        env = gym_env(opponents="easy")
        env.reset(seed=7)
        assert env.game.setup.deck == bonsai.Game(seed=7).setup.deck
        return [(env.reset()[0].tobytes(), env.seat, env.game.to_move) for _ in range(8)]

    first = run()
    assert first == run()
    assert len(set(first)) == 8
    assert {start[1:] for start in first} == {(0, 0), (1, 1)}


@pytest.mark.parametrize("make", [gym_env, pettingzoo_env])
@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (5, '5 is "done", which is illegal now'),
        (np.int64(44), "place wood -15,-10"),
        *((bad, "from 0 to 3403") for bad in (-1, 3404, 1.0, True, None, "cultivate", [1])),
    ],
)
def test_an_illegal_action_is_named_and_changes_nothing(make, action, cause):
    env = make()
    env.reset(seed=1)
    with pytest.raises(bonsai.IllegalMove, match=cause):
        env.step(action)
    env.step(np.array(4))
    assert env.game.moves == ["cultivate"]


@pytest.mark.parametrize("make", [gym_env, pettingzoo_env])
def test_a_step_before_a_reset_is_refused(make):
    with pytest.raises(bonsai.IllegalMove, match="reset"):
        make().step(0)


@pytest.mark.parametrize("seat", [0, 1])
def test_a_game_that_nobody_ends_is_truncated(seat):
    env = gym_env(opponents=[Staller()], seat=seat, reward="win")
    _, reward, terminated, truncated, _ = play_out(env, 1, stall)[-1]
    assert (reward, terminated, truncated, env.game.position.turn) == (0, False, True, 300)
    with pytest.raises(bonsai.IllegalMove, match="reset"):
        env.step(0)


def test_agents_who_never_end_a_game_are_all_truncated():
    env, ends = pettingzoo_env(2), []
    env.reset(seed=1)
    for _ in env.agent_iter(10_000):
        _, reward, terminated, truncated, _ = env.last()
        ends += [(reward, terminated)] * truncated
        env.step(None if truncated else stall(env.game))
    assert (ends, env.agents) == ([(0, False)] * 2, [])


def test_after_an_opponents_fault_the_agent_cannot_move_for_it():
    faulty = type("Faulty", (), {"choose": lambda _, game: 1 / 0})()
    env = gym_env(opponents=[faulty], seat=0)
    with pytest.raises(ZeroDivisionError):
        play_out(env, 1, stall)
    with pytest.raises(bonsai.IllegalMove, match="reset"):
        env.step(0)


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_alone(clone):
    env = gym_env(opponents=["random"])
    env.reset(seed=1)
    env.step(4)
    twin, action = clone(env), np.flatnonzero(env.action_masks())[-1]
    np.testing.assert_equal(twin.step(action), env.step(action))
    assert twin.game is not env.game


def test_several_run_as_a_vector():
    envs = gymnasium.vector.SyncVectorEnv([gym_env] * 2)
    _, info = envs.reset(seed=1)
    ended = 0
    for _ in range(200):
        _, _, terminated, _, info = envs.step(envs.action_space.sample(tuple(info["action_mask"])))
        ended += terminated.sum()
    assert ended >= 2


def test_rendering(capsys):
    shown = {}
    for mode in ("ansi", "svg", "human"):
        env = gym_env(render_mode=mode)
        env.reset(seed=1)
        shown[mode] = env.render()
    assert shown == {"ansi": str(env.game), "svg": env.game._repr_svg_(), "human": None}
    assert capsys.readouterr().out.count(str(env.game)) == 2


@pytest.mark.parametrize(
    ("make", "options", "cause"),
    [
        (gym_env, {"level": "sensei", "opponents": ["easy"]}, "sensei"),
        (gym_env, {"opponents": ["easy"] * 4}, "at most 3"),
        (gym_env, {"opponents": ["expert"]}, "random, easy"),
        (gym_env, {"opponents": 2}, "choose"),
        (gym_env, {"seat": 1}, "seat must"),
        (gym_env, {"reward": "score"}, "points, win"),
        (gym_env, {"render_mode": "rgb_array"}, "ansi, human, svg"),
        (gym_env, {"seed": 1}, "Unknown option"),
        (gym_env, {"max_turns": 0}, "max_turns must"),
        (pettingzoo_env, {"players": 1}, "players must"),
        (as_bot, {"policy": "model.zip"}, "A policy is"),
    ],
)
def test_bad_options(make, options, cause):
    with pytest.raises(ValueError, match=cause):
        make(**options)


def test_without_the_extra_only_the_environments_are_missing_and_say_what_to_install():
    script = (
        "import sys; sys.modules['gymnasium'] = None; import bonsai_widget as bonsai;"
        "from bonsai_widget import envs;"
        "print(envs.as_bot(lambda _, mask: mask.argmax()).choose(bonsai.Game())); envs.gym_env()"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8")
    assert done.stdout == "meditate 1\n"
    assert 'pip install "bonsai-widget[rl]"' in done.stderr.splitlines()[-1]
