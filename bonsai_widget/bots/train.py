"""Train the computer players' networks by self-play. Run it again to resume."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import nullcontext
from math import inf
from pathlib import Path
from statistics import fmean
from time import monotonic

from .emperor.search import BLUEPRINTS
from .processes import local_pool, usable_cores
from .training.recipes import SHIPPED, Recipe
from .training.run import Run
from .training.selfplay import MODES, Outcome

_SECONDS_TO_A_SAVE = 120


def _mix(text: str) -> dict[str, float]:
    shares = {}
    for part in text.split(","):
        mode, _, share = part.strip().partition("=")
        if mode not in MODES or not share.replace(".", "", 1).isdecimal() or not float(share):
            modes = ", ".join(MODES)
            raise argparse.ArgumentTypeError(f"{part!r} is not MODE=SHARE, with a mode of {modes}")
        shares[mode] = float(share)
    return shares


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m bonsai_widget.bots.train", description=__doc__)
    add = parser.add_argument
    add("--shipped", action="store_true", help="train each network of the package by its recipe")
    add("--folder", type=Path, default="training", help="where to write (default: training)")
    add("--seed", type=int, default=0, help="the same seed trains the same network (default: 0)")
    add("--games", type=int, help="stop once this many are played in all")
    add("--minutes", type=float, default=inf, help="stop each network after this long")
    add("--workers", type=_positive, help="how many processes play (default: one to a core)")
    add("--mix", type=_mix, help="each mode's share of the games, such as solo=3,winter=1")
    add("--rate", type=float, help="the learning rate")
    add("--half-life", type=_positive, help="after how many games the rate has halved")
    add("--noise", type=float, help="how far play strays from the best, in points")
    add("--memory", type=_positive, help="learn from at most this many of the latest games")
    add("--replays", type=_positive, help="how often to learn from each game")
    add("--round", type=_positive, help="how many games to play before each phase of learning")
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if not 0 <= options.seed < 2**63:
        parser.error("--seed must be from 0 to 2**63 - 1")
    if options.mix and options.shipped:
        parser.error("with --shipped, each network has its own --mix")
    if options.mix and BLUEPRINTS in options.mix and len(options.mix) > 1:
        parser.error(f"{BLUEPRINTS} has a network of its own, and can't be mixed with other modes")
    given = {name: getattr(options, name) for name in Recipe._fields}
    given = {name: value for name, value in given.items() if value is not None}
    recipes = {
        (f"{name}.checkpoint.npz", f"weights/{name}.npz"): recipe
        for name, recipe in SHIPPED.items()
    }
    if not options.shipped:
        recipes = {("checkpoint.npz", "weights.npz"): SHIPPED["general"]}
    for names, usual in recipes.items():
        recipe = usual._replace(**given)
        layout = recipe.layout
        checkpoint, weights = (options.folder / name for name in names)
        run = Run.load(checkpoint, layout) if checkpoint.exists() else Run(options.seed, layout)
        if run is None:
            parser.error(f"{checkpoint} is of an older release, or can't learn this --mix")
        if run.seed != options.seed:
            parser.error(f"{checkpoint} was begun with --seed {run.seed}")
        workers = options.workers or usable_cores()
        with local_pool(workers) if workers > 1 else nullcontext() as pool:
            _train(run, recipe, checkpoint, weights, pool, monotonic() + 60 * options.minutes)


def _train(
    run: Run, recipe: Recipe, checkpoint: Path, weights: Path, pool: Executor | None, until: float
) -> None:
    weights.parent.mkdir(parents=True, exist_ok=True)
    recent: dict[str, list[Outcome]] = defaultdict(list)
    is_done, saved = run.games >= recipe.games, monotonic()
    while not is_done:
        for mode, outcome in run.round(recipe, pool):
            recent[mode].append(outcome)
        is_done = run.games >= recipe.games or monotonic() >= until
        if is_done or monotonic() - saved >= _SECONDS_TO_A_SAVE:
            run.learner.average.value_only().save(weights)
            run.save(checkpoint)
            saved = monotonic()
            means = [_summary(mode, recent.pop(mode)) for mode in MODES if mode in recent]
            print(f"{run.games} games:", ", ".join(means), flush=True)


def _summary(mode: str, outcomes: list[Outcome]) -> str:
    score, won = fmean(o.score for o in outcomes), fmean(o.won for o in outcomes)
    return f"{mode} {score:.0f} ({won:.0%} won)"


if __name__ == "__main__":
    main()
