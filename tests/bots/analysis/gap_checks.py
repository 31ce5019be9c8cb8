"""Each sentence on where the points go is checked against the figures that a user is shown."""

from bonsai_widget import Goal
from tests.bots.analysis.mistake_checks import check_contrast
from tests.bots.analysis.reason_checks import NAMED, sentences
from tests.engine.staging import play

WORDS = {
    "leaves": "leaf",
    "flowers": "flower",
    "fruit": "fruit",
    "parchments": "parchment",
    "goals": "goal",
}
# Two figures are each rounded to a tenth.
_ROUNDING = 0.21


def blamed(where):
    """The part that these words blame, and the goal that they name."""
    first, _, goal = str(where).partition("the ")
    return WORDS.get(first.split(" ")[0], "goal"), NAMED.get(goal)


def _is_largest(where, gains):
    return gains[blamed(where)[0]] >= max(gains.values()) - 2 * _ROUNDING


def _gains(better, worse, n, where):
    gains = {part: points - worse.parts[part] for part, points in better.parts.items()}
    goal = blamed(where)[1]
    return (
        abs(better.points - worse.points - n) <= 0.5 + _ROUNDING
        and _is_largest(where, gains)
        and (not goal or better.goals[goal] >= worse.goals[goal])
    )


def _is_later(game, better, worse, where):
    """When the two turns end, the better has no more points yet in the part that is blamed."""
    scores = (play(game.copy(), ";".join(moves)).score(game.to_move) for moves in (better, worse))
    own, other = (getattr(score, blamed(where)[0]) for score in scores)
    return own <= other and not game.position.is_last_turn


def _is_likelier(better, worse, goal=None):
    return better.win_chance > worse.win_chance and (
        not goal or better.goals[goal] > worse.goals[goal]
    )


def _denies(game, better, worse, what, rival):
    """Only the worse turn leaves the thing on the table, for a rival who still has a turn."""
    took, left = (play(game.copy(), ";".join(moves)) for moves in (better, worse))
    seat = [game.setup.label(one).say() for one in range(len(game.seats))].index(rival)
    if left.is_over or seat == game.to_move:
        return False
    if isinstance(what, Goal):
        is_open = left.position.players[seat].is_open(what)
        return is_open and what in left.goals and what not in took.goals
    card = NAMED[what.removesuffix(" card")]
    return took.position.players[game.to_move].cards[-1] == card and card in left.market


def _helps(game, rival):
    """The rival has a turn to come, in which to gain."""
    seats = [game.setup.label(one).say() for one in range(len(game.seats))]
    steps, left = (seats.index(rival) - game.to_move) % len(seats), game.position.turns_left
    return steps and (left is None or steps < left)


def _is_called(option, name):
    """Only actions and choices are called by their first move."""
    move = option.moves[0]
    if move.verb in ("meditate", "cultivate", "choose"):
        return name in (
            f"slot {move.slot}",
            f"choosing the {move.kind}",
            move == "cultivate" and "cultivating",
        )
    return True


# `b` is the better option, and `w` the worse.
OF_OPTIONS = {
    "ahead": lambda g, b, w, n, other, where: _is_called(w, other) and _gains(b, w, n, where),
    "later": lambda g, b, w, n, other, where: (
        OF_OPTIONS["ahead"](g, b, w, n, other, where) and _is_later(g, b.moves, w.moves, where)
    ),
    "for-goal": lambda g, b, w, n, other, goal: (
        _is_called(w, other) and _gains(b, w, n, f"the {goal.label}")
    ),
    "behind": lambda g, b, w, n, other, where: (
        _gains(b, w, n, where) and ("later" not in where or _is_later(g, b.moves, w.moves, where))
    ),
    "edge": lambda g, b, w, other: _is_called(w, other) and OF_OPTIONS["near"](g, b, w, other),
    "near": lambda g, b, w, other: abs(b.points - w.points - 1.5) <= 0.5 + _ROUNDING,
    "equal": lambda g, b, w, other: (
        b.points - w.points < 1 + _ROUNDING and (b.win_chance or 0) - (w.win_chance or 0) < 0.032
    ),
    "wins": lambda g, b, w: b.win_chance == 1,
    "wins-by": lambda g, b, w, goal: b.win_chance == 1 and _is_likelier(b, w, goal),
    "likelier": lambda g, b, w, other: _is_called(w, other) and _is_likelier(b, w),
    "hinders": lambda g, b, w, rival, other: (
        OF_OPTIONS["likelier"](g, b, w, other) and _helps(g, rival)
    ),
    "likelier-by": lambda g, b, w, goal: g.setup.mode.solo and _is_likelier(b, w, goal),
    "less-likely": lambda g, b, w, other: _is_likelier(b, w),
    "risks": lambda g, b, w, other, goal: g.setup.mode.solo and _is_likelier(b, w, goal),
    "denies": lambda g, b, w, what, rival: _denies(g, b.moves, w.moves, what, rival),
    "leaves": lambda g, b, w, what, rival: _denies(g, b.moves, w.moves, what, rival),
}

OF_REVIEWS = {
    "cost": lambda g, turn, n, where: (
        abs(turn.loss - n) <= 0.5 + _ROUNDING
        and _is_largest(where, turn.parts)
        and ("later" not in where or _is_later(g, turn.best, turn.played, where))
    ),
    "cost-close": lambda g, turn, n, where: (
        turn.win_chance_lost >= 0.199 and OF_REVIEWS["cost"](g, turn, n, where)
    ),
    "cost-both": lambda g, turn, n, where: (
        turn.win_chance_lost > 0 and OF_REVIEWS["cost"](g, turn, n, where)
    ),
    "cost-little": lambda g, turn: turn.loss <= 1 and turn.win_chance_lost < 0.032,
    "cost-chance": lambda g, turn: turn.win_chance_lost > 0,
    "cost-rival": lambda g, turn, rival: turn.win_chance_lost > 0 and _helps(g, rival),
    "cost-chance-by": lambda g, turn, goal: turn.win_chance_lost > 0 and goal in g.goals,
    "cost-win": lambda g, turn: (turn.win_chance, turn.win_chance_lost) == (0, 1),
    "cost-win-by": lambda g, turn, goal: turn.win_chance_lost == 1 and goal in g.goals,
    "left": lambda g, turn, what, rival: _denies(g, turn.best, turn.played, what, rival),
}


def check_options(game, options):
    """Check each option's reason, and return the keys of the sentences on the points."""
    keys, (best, *others) = set(), options
    for option in options:
        fact, *rest = sentences(option.reason)
        assert len(rest) <= 1
        pairs = (
            [(best, other) for other in others or [best]] if option is best else [(best, option)]
        )
        for key, details in rest:
            keys.add(key := key.removeprefix("gap."))
            pairs = [pair for pair in pairs if OF_OPTIONS[key](game, *pair, **details)]
            assert pairs, f"{key} {details}\n{game.position_text()}\n{option.moves}"
        failures = []
        for other in [worse if option is best else best for _, worse in pairs]:
            try:
                check_contrast(game, other.moves, option.moves, [fact])
                break
            except AssertionError as failure:
                failures.append(failure)
        else:
            raise failures[0]
    return keys


def check_cost(game, turn, key, details):
    key, details = key.removeprefix("gap."), {k: v for k, v in details.items() if k != "this"}
    assert OF_REVIEWS[key](game, turn, **details), f"{key} {details}\n{game.position_text()}"
    return key
