"""Record what each option was worth in bots' solo games. Run it again to resume."""

import argparse
import io
import json
from collections.abc import Sequence
from pathlib import Path

from ...bots import Bot
from ...bots.analysis.options import options
from ...engine.cards import SLOTS
from ...engine.game import Game
from ...engine.rows import Row
from ...engine.writing import write_file
from ..output.csv_file import write_csv
from .play_outs import tried_goals, tried_turns
from .rows import FOLDER, file_for

# A weaker player meets more small goals at a bad time, as a learner does.
_PLAYERS = ("hard", "normal")


def rows_of(player: str, seed: int, checkpoints: Path) -> dict[str, list[Row]]:
    """One game's rows by "turn" and by "goal". Forecasts change, so no checkpoint has them."""
    path = checkpoints / f"{player}-{seed}.json"
    if not path.exists():
        game = _played(player, seed)
        turns = tried_turns(game) if player == "hard" else []
        write_file(
            path, json.dumps({"game": game.to_json(), "turn": turns, "goal": tried_goals(game)})
        )
    kept = json.loads(path.read_bytes())
    game = Game.from_json(kept["game"])
    return {
        "turn": [row | _forecasts(game, row["ply"]) for row in kept["turn"]],
        "goal": [{"player": player} | row for row in kept["goal"]],
    }


def _played(player: str, seed: int) -> Game:
    game, bot = Game(1, seed, level="yusha"), Bot(player, seed)
    while not game.is_over:
        game.play(bot.choose(game))
    return game


def _forecasts(game: Game, ply: int) -> Row:
    points: dict[str, float] = {one.moves[0]: one.points for one in options(game.position_at(ply))}
    slots = {f"points_{n}": points[f"meditate {n}"] for n in range(1, SLOTS + 1)}
    return slots | {"points_cultivate": points["cultivate"]}


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m bonsai_widget.study.worth.record", None, __doc__)
    add = parser.add_argument
    add("--games", type=int, default=120, help="how many for each player (default: %(default)s)")
    add("--folder", type=Path, default=FOLDER, help="for the rows (default: the package's)")
    add(
        "--checkpoints",
        type=Path,
        default=Path(".cache/worth"),
        help="for the games played so far; empty it when a bot changes (default: %(default)s)",
    )
    given = parser.parse_args(arguments)
    if given.games < 1:
        parser.error("--games must be at least 1")
    for folder in (given.folder, given.checkpoints):
        folder.mkdir(parents=True, exist_ok=True)
    games = []
    for seed in range(1, given.games + 1):
        games += [rows_of(player, seed, given.checkpoints) for player in _PLAYERS]
        print(f"\r{seed} of {given.games} games", end="", flush=True)
    print()
    for per in ("turn", "goal"):
        write_csv((row for game in games for row in game[per]), text := io.StringIO(newline=None))
        write_file(file_for(per, given.folder), text.getvalue())


if __name__ == "__main__":
    main()
