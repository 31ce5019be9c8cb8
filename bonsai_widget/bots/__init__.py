"""The computer players, and the hints that they give."""

from .bot import LEVELS, Bot
from .hints import Hint, hint

__all__ = ["LEVELS", "Bot", "Hint", "hint"]
