"""How good a position is: the objective, and the network that estimates it."""
