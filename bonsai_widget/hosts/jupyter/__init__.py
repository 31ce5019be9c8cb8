"""The board as a Jupyter widget."""
