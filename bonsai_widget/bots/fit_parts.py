"""Fit the forecasts of the score's parts and of the goals. Run it again to resume."""

import argparse
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np

from ..engine.writing import replacing
from .analysis.outlook import FOLDER
from .processes import local_pool, usable_cores
from .training.part_fit import fit
from .training.part_games import BATCHES, GAMES_TO_A_BATCH, Turns, play_batch


def _played(network: str, folder: Path, number: int) -> Turns:
    path = folder / f"{network}-{number}.npz"
    if not path.exists():
        batch: dict[str, Any] = play_batch(network, str(number))._asdict()
        with replacing(path) as file:
            np.savez_compressed(file, **batch)
    with np.load(path, allow_pickle=False) as file:
        return Turns(*file.values())


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser("python -m bonsai_widget.bots.fit_parts", description=__doc__)
    add = parser.add_argument
    add("--folder", type=Path, default="training", help="where to write (default: training)")
    add("--batches", type=int, help=f"of {GAMES_TO_A_BATCH} games (default: as for those shipped)")
    add("--networks", nargs="+", choices=BATCHES, default=list(BATCHES), help="(default: all)")
    add("--workers", type=int, default=usable_cores(), help="(default: one to a core)")
    options = parser.parse_args(arguments)
    if options.workers < 1 or (options.batches is not None and options.batches < 1):
        parser.error("--batches and --workers must be above 0")
    games, fitted = options.folder / "part-games", options.folder / FOLDER.name
    for folder in (games, fitted):
        folder.mkdir(parents=True, exist_ok=True)
    with local_pool(options.workers) as pool:
        for network in options.networks:
            numbers = range(options.batches or BATCHES[network])
            batches = pool.map(partial(_played, network, games), numbers)
            turns = Turns(*map(np.concatenate, zip(*batches, strict=True)))
            fit(network, turns).save(fitted / f"{network}.npz")
            print(f"{network}: {len(turns.rows)} turns", flush=True)


if __name__ == "__main__":
    main()
