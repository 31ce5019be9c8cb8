"""The colours that the art shares with the page and the charts."""

PAPER = "#f6f1e4"
CARD_PAPER = "#fffaf0"
INK = "#3b342e"
FAINT_INK = "#6f6455"

#: The pot's colour for each seat: indigo, celadon, oxblood and plum.
GLAZES = ("#4d6f8f", "#5f8c7e", "#a15a49", "#796489")

#: Tile kinds, the other parts of a score, and the goals' colours.
COLOURS = {
    "wood": "#8a6242",
    "leaf": "#5c9150",
    "flower": "#e489a4",
    "fruit": "#ec8a2d",
    "parchment": "#c9a94f",
    "goal": "#5b84ad",
    "brown": "#855c3c",
    "green": "#4b8247",
    "orange": "#d9731f",
    "pink": "#cf6688",
    "blue": "#437aa8",
}

FAMILY_COLOURS = {
    "tool": "#5d6f7b",
    "growth": "#55863f",
    "master": "#a8453a",
    "helper": "#5b5796",
    "parchment": "#b08628",
}
