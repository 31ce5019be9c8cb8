"""The computer players, and the hints that they give."""

from .bot import Bot
from .hints import Hint, hint
from .levels import LEVELS

__all__ = ["LEVELS", "Bot", "Hint", "hint"]
