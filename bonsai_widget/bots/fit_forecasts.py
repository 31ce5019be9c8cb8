"""Fit the analysis's forecasts to games of the shipped networks. Run it again to resume."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from ..engine.writing import replacing
from .analysis.heads import FILE
from .processes import local_pool, usable_cores
from .training.forecast_fit import fit
from .training.forecast_games import play_batch
from .training.selfplay import MODES


def _play_once(mode: str, number: int, folder: Path) -> Path:
    path = folder / f"{mode}-{number}.npz"
    if not path.exists():
        batch: dict[str, Any] = play_batch(mode, str(number))
        with replacing(path) as file:
            np.savez_compressed(file, **batch)
    return path


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        "python -m bonsai_widget.bots.fit_forecasts", description=__doc__
    )
    add = parser.add_argument
    add("--folder", type=Path, default="training", help="where to write (default: training)")
    add("--batches", type=int, default=10, help="of 12 to 150 games, for each mode (default: 10)")
    add("--modes", nargs="+", choices=MODES, default=list(MODES), help="fit only these again")
    add("--workers", type=int, default=usable_cores(), help="(default: one to a core)")
    options = parser.parse_args(arguments)
    if min(options.batches, options.workers) < 1:
        parser.error("--batches and --workers must be above 0")
    (games := options.folder / "forecast-games").mkdir(parents=True, exist_ok=True)
    with local_pool(options.workers) as pool:
        played = [
            {mode: pool.submit(_play_once, mode, number, games) for mode in options.modes}
            for number in range(options.batches)
        ]
        with np.load(FILE) as shipped:
            weights: dict[str, Any] = {
                name: one for name, one in shipped.items() if name.partition("-")[0] in MODES
            }
        for mode in options.modes:
            batches = [dict(np.load(batch[mode].result())) for batch in played]
            rows, notes = (
                np.concatenate([one[part] for one in batches]) for part in ("rows", "notes")
            )
            head = fit(mode, rows, notes.astype(float))
            weights |= {f"{mode}-{output}": one for output, one in head._asdict().items()}
            print(f"{mode}: {len(rows)} turns", flush=True)
    np.savez_compressed(options.folder / FILE.name, **weights)


if __name__ == "__main__":
    main()
