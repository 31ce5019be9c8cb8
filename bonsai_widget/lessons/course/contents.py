"""The order of the built-in lessons."""

IDS = (
    *("aim", "wood", "flowers", "fruit"),
    *("meditating", "tools", "cultivating", "helpers"),
    *("goals", "protruding"),
    *("end", "pruning", "solo"),
)
