"""What slots, cards and renouncing are worth, from many of `hard`'s turns."""

from .advice import rules_of_thumb
from .fitting import worth
from .rows import recorded_rows

__all__ = ["recorded_rows", "rules_of_thumb", "worth"]
