"""The game's art, as SVG: drawn once, for the live page and for still pictures."""
