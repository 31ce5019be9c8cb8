"""The levels of the computer players, as settings of one search."""

from typing import NamedTuple


class Settings(NamedTuple):
    #: What a future point counts beside one scored now. Low values play for quick points.
    discount: float = 1.0
    #: The most points of noise that are added to each action's value.
    action_noise: float = 0.0
    #: The points added for each tile in hand, useful or not.
    hand_bonus: float = 0.0
    #: The most points of noise that are added to the network's estimates.
    estimate_noise: float = 0.0
    #: The points added for cultivating, even with little to place.
    cultivate_bonus: float = 0.0
    #: How many trees the search keeps after each tile.
    width: int = 1
    #: About how many later turns are searched to settle a close decision.
    effort: int = 0
    effort_with_rivals: int = 0
    #: Whether it solves the ending, and plays the Emperor's challenge by the blueprints.
    specialised: bool = False


SETTINGS = {
    "easy": Settings(
        discount=0.005, action_noise=3.0, hand_bonus=0.6, estimate_noise=25.0, cultivate_bonus=4.0
    ),
    "normal": Settings(discount=0.27, action_noise=6.0, hand_bonus=0.9),
    "skilled": Settings(discount=0.5, action_noise=4.0, hand_bonus=0.6),
    "hard": Settings(width=5, effort=150, effort_with_rivals=60, specialised=True),
}
LEVELS = ("random", *SETTINGS)
