"""The one analysis behind hints, the coach and the review."""
