"""Many games between computer players."""

from .run import SimulationError, simulate

__all__ = ["SimulationError", "simulate"]
