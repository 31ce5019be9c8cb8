"""Feed a parser mangled and monstrous input. Anything but its own error ends the run.

python -m tests.engine.fuzz {move,tree,record,position,keywords,scenario} COUNT

It is a program of its own because the caps on memory and time hold for a whole process.
"""

import json
import random
import sys
import time
from contextlib import suppress
from itertools import chain, islice

from bonsai_widget import BadRecord, Game, IllegalMove, Tree
from bonsai_widget.engine.errors import BadOption
from bonsai_widget.engine.positions.keywords import keywords
from bonsai_widget.engine.positions.text import LONGEST
from bonsai_widget.engine.record import LARGEST
from tests.engine.staging import pole
from tests.random_games import line_up, playing, random_game, random_scenario

CAP_MB = 400
#: Of processor time, for the whole run. It only ends a parser that hangs.
CAP_SECONDS = 300
SCRAPS = [
    *" ,;-+()[]{}\"'\\:.09\0\n\t%",
    *"\u2212\u3000\uff0c\ufeff\ud800\u0663\u00b2\u0130\ufdfa\u202e\U0001f338",
    *("wood", "fruit", "place", "claim", "null", "NaN", "1e999", "9" * 12, "9" * 5000, "{got}"),
]
VALUES = [
    None,
    True,
    0,
    -1,
    2,
    1.5,
    10**200,
    float("nan"),
    "",
    "\ud800",
    "tool",
    [],
    [[]],
    {},
    [{}],
]
GAMES = [random_game(*way, moves=60) for way in line_up(32)]
GAMES += [Game(scenario=random_scenario(seed), seed=seed) for seed in range(4)]
GAMES += [Game.from_position(game.copy(20).position_text(), 1) for game in GAMES[:32:6]]
for started in GAMES[32:]:
    list(islice(playing(started, 1), 9))


def mangled(text, rng):
    for _ in range(rng.randint(1, 3)):
        start = rng.randint(0, len(text))
        end = start + rng.choice([0, 0, 1, 5])
        text = (
            text[:start]
            + rng.choice(["", " ", text[start:end] * 2, *rng.sample(SCRAPS, 3)])
            + text[end:]
        )
    return text


def with_odd_value(value, rng):
    """JSON data with one part, at any depth, dropped or replaced."""
    if not value or not isinstance(value, dict | list) or rng.random() < 0.15:
        return rng.choice(VALUES)
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    value[key] = with_odd_value(value[key], rng)
    if rng.random() < 0.1:
        del value[key]
    return value


def odd_move(rng):
    return mangled(str(rng.choice(rng.choice(GAMES).moves)), rng)


def odd_tree(rng):
    return mangled(str(rng.choice(GAMES).tree(0)), rng)


def odd_record(rng):
    text = rng.choice(GAMES).to_json()
    if (luck := rng.random()) < 0.5:
        return json.dumps(with_odd_value(json.loads(text), rng))
    if luck < 0.8:
        return mangled(text, rng)
    data = bytearray(text.encode(rng.choice(["utf-8", "utf-16", "utf-32"])))
    data[rng.randrange(rng.choice([4, len(data)]))] = rng.randrange(256)
    return bytes(data[: rng.choice([None, rng.randrange(len(data))])])


def odd_position(rng):
    """A text that is mangled, or has fields dropped, swapped or taken from another position."""
    game, other = (one.copy(rng.randint(0, one.ply)) for one in rng.sample(GAMES, 2))
    if rng.random() < 0.4:
        return mangled(game.position_text(), rng)
    fields, others = game.position_text().split("|"), other.position_text().split("|")
    for _ in range(rng.randint(1, 2)):
        at = rng.randrange(1, len(fields))
        fields[at : at + rng.randint(0, 1)] = rng.sample(others, rng.randint(0, 1))
    return "|".join(fields)


def odd_keywords(rng):
    game = rng.choice(GAMES)
    given = keywords(game.setup, game.position_at(rng.randint(0, game.ply)))
    key = rng.choice(list(given))
    return given | {key: with_odd_value(given[key], rng)}


def odd_scenario(rng):
    return with_odd_value(random_scenario(rng.randrange(99)).to_dict(), rng)


def monstrous_positions():
    yield from monstrous_texts()
    start = "bonsai-position 1 | player 1 | "
    for unit in ("|", "-", "- ", "\n>", "\ufdfa", "bonsai-position ", "tool ", "wood 120,120;"):
        for field in ("", "tree ", "cards ", "scenario ", "rule cards "):
            yield f"{start}{field}{unit * ((LONGEST - 100) // len(unit))} | end"
    yield f"{start}tree wood 999999999,999999999 | end"
    adrift = "; ".join(f"wood {q},{r}" for q in range(101, 121) for r in range(111, 121))
    yield (
        "bonsai-position 1 |" + "".join(f"player {n}|tree {adrift[:-15]}|" for n in "1234") + "end"
    )


def play_on(game):
    """Whatever position is accepted can be played to its end, saved and opened."""
    for _ in playing(game, 1):
        assert game.ply < 5000
    try:
        assert Game.from_json(game.to_json()).position == game.position
        Game.from_position(game.position_text())
    except ValueError as error:
        raise AssertionError(game.copy(0).position_text()) from error


def monstrous_texts():
    for unit in ("a ", ";", "a;", " ", "(", "9", "\ufdfa", "wood 0,1;"):
        yield unit * 10**7
    yield "place wood " + "- " * 990
    yield pole(501)


def monstrous_records():
    record = json.loads(Game(seed=1).to_json())
    for unit in ("[", '{"a":', "[],", "9", '"', "\\"):
        yield "[" + unit * (LARGEST // len(unit) - 1)
    for field in record:
        for value in ([[]] * 10**6, "x " * 10**6, dict.fromkeys(map(str, range(10**5)))):
            yield json.dumps(record | {field: value})
    # The most moves that fit in a file.
    passes = ["cultivate", "done"] * (LARGEST // 19 - 100)
    yield json.dumps(record | {"moves": passes}, separators=(",", ":"))


def read_move(text):
    for game in GAMES[::8]:
        with suppress(IllegalMove):
            return game.copy().play(text)
    return Game(seed=1).play(text)


PARSERS = {
    "move": (read_move, IllegalMove, odd_move, monstrous_texts),
    "tree": (Tree.parse, IllegalMove, odd_tree, monstrous_texts),
    "record": (Game.from_json, BadRecord, odd_record, monstrous_records),
    "position": (
        lambda text: play_on(Game.from_position(text, 1)),
        BadOption,
        odd_position,
        monstrous_positions,
    ),
    "keywords": (lambda given: play_on(Game.from_position(**given)), BadOption, odd_keywords, list),
    "scenario": (lambda given: play_on(Game(scenario=given)), BadOption, odd_scenario, list),
}


def check_message(error):
    """However odd the input, the message is short and can be sent to a page."""
    for language in ("en", "zh"):
        assert len(error.reason.say(language).encode()) < 2000, error


def main(parser, count):
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (CAP_MB * 2**20,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (CAP_SECONDS,) * 2)
    read, own_error, odd, monsters = PARSERS[parser]
    rng, tally, slowest = random.Random(1), [0, 0], 0.0
    for data in chain((odd(rng) for _ in range(count)), monsters()):
        start = time.process_time()
        try:
            read(data)
            tally[0] += 1
        except own_error as error:
            tally[1] += 1
            check_message(error)
        slowest = max(slowest, time.process_time() - start)
    print(*tally, f"(read, refused); the slowest took {slowest:.2f} s")


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]))
