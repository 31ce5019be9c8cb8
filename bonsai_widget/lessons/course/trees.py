"""The trees that the lessons start from."""

TRUNK = "wood 0,1; wood -1,2; wood -1,3"
SAPLING = f"{TRUNK}; leaf -2,3; leaf -2,4; leaf 0,3"
CROWNED = f"{SAPLING}; leaf -1,4"
#: A tree with only one empty cell beside its wood.
CRAMPED = "wood 0,1; leaf -1,1; leaf 1,1; leaf -1,2"
#: A row of four leaves, with three cells for fruit above it.
FLAT_TOP = (
    "wood 0,1; wood -1,2; wood -2,3; wood -1,3; wood 0,3; leaf -3,4; leaf -2,4; leaf -1,4; leaf 0,4"
)
FORKED = (
    "wood 0,1; wood -1,2; wood -2,3; wood 0,2; wood 0,3; "
    "leaf -3,3; leaf -3,4; leaf -2,4; leaf 0,4; leaf 1,3"
)
#: Two groups of four leaves, one cell apart.
TWIN_CROWNS = (
    "wood 0,1; wood -1,2; wood -1,3; wood -2,3; wood 0,3; wood -3,3; wood 1,3; "
    "leaf -4,3; leaf -4,4; leaf -3,4; leaf -2,4; leaf 0,4; leaf 1,4; leaf 2,3; leaf 2,2"
)
LEANING = "wood 0,1; wood 0,2; wood -1,3; leaf -2,3; leaf -2,4; leaf -1,4"
WINDSWEPT = (
    "wood 0,1; wood -1,2; wood -2,3; wood -3,3; wood -1,3; "
    "leaf -4,4; leaf -3,4; leaf -1,4; leaf 0,3; leaf -3,2; flower -5,5; flower -4,2"
)
CASCADE = (
    "wood 0,1; wood -1,2; wood -2,2; wood 0,2; wood 1,2; wood 2,1; wood 3,1; wood 4,0; "
    "leaf -3,2; leaf -3,3; leaf -2,3; leaf 0,3; leaf 1,3; leaf 3,2; flower -4,4"
)
IN_BLOOM = f"{FORKED}; flower -4,4; flower -3,5; flower 0,5; flower 2,3; fruit 1,4"
#: No cell beside its wood is empty.
CLOSED = "wood 0,1; wood -1,2; leaf -1,1; leaf 1,1; leaf 0,2; leaf -1,3; leaf -2,3; leaf -2,2"
#: A tree that meets the small green and orange goals, and is one wood short of the brown.
OLD = (
    "wood 0,1; wood -1,2; wood -1,3; wood -2,3; wood 0,3; wood -2,4; "
    "leaf -3,3; leaf -3,4; leaf -3,5; leaf -2,5; leaf -1,4; leaf 0,4; leaf 1,3; "
    "fruit -4,4; fruit -3,6; fruit 1,4; flower -1,5"
)
