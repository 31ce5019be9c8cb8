"""Pure functions that make the parts of a view."""
