"""Train the computer players' network by self-play. Run it again to resume."""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

from .training.run import ROUND, Run
from .training.selfplay import MODES, Outcome

_MIX = "solo=3,autumn=1.5,winter=2.5,spring=2,summer=2,players2=0.12,players3=0.04,players4=0.06"
_SAVE_EVERY = 25 * ROUND


def _mix(text: str) -> dict[str, float]:
    shares = {}
    for part in text.split(","):
        mode, _, share = part.strip().partition("=")
        if mode not in MODES or not share.replace(".", "", 1).isdecimal() or not float(share):
            modes = ", ".join(MODES)
            raise argparse.ArgumentTypeError(f"{part!r} is not MODE=SHARE, with a mode of {modes}")
        shares[mode] = float(share)
    return shares


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m bonsai_widget.bots.train",
        description=__doc__,
        formatter_class=argparse.ArgumentDefaultsHelpFormatter,
    )
    add = parser.add_argument
    add("--folder", type=Path, default="training", help="for checkpoint.npz and weights.npz")
    add("--seed", type=int, default=0, help="the same seed trains the same network")
    add("--games", type=int, default=32_000, help="stop once this many are played in all")
    add("--mix", type=_mix, default=_MIX, help="each mode's share of the games")
    add("--rate", type=float, default=0.0007, help="the learning rate")
    add("--noise", type=float, default=0.7, help="how far play strays from the best, in points")
    add("--memory", type=int, default=16_000, help="how many of the latest games to learn from")
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    parser = _parser()
    options = parser.parse_args(arguments)
    if not 0 <= options.seed < 2**63:
        parser.error("--seed must be from 0 to 2**63 - 1")
    checkpoint = options.folder / "checkpoint.npz"
    run = Run.load(checkpoint) if checkpoint.exists() else Run(options.seed)
    if run.seed != options.seed:
        parser.error(f"{checkpoint} was begun with --seed {run.seed}")
    options.folder.mkdir(parents=True, exist_ok=True)
    recent: dict[str, list[Outcome]] = defaultdict(list)
    while run.games < options.games:
        for mode, outcome in run.round(options.mix, options.rate, options.noise, options.memory):
            recent[mode].append(outcome)
        if run.games % _SAVE_EVERY == 0 or run.games >= options.games:
            run.save(checkpoint)
            run.learner.average.save(options.folder / "weights.npz")
            means = [_summary(mode, recent.pop(mode)) for mode in MODES if mode in recent]
            print(f"{run.games} games:", ", ".join(means), flush=True)


def _summary(mode: str, outcomes: list[Outcome]) -> str:
    score, won = fmean(o.score for o in outcomes), fmean(o.won for o in outcomes)
    return f"{mode} {score:.0f} ({won:.0%} won)"


if __name__ == "__main__":
    main()
