"""How the network learns. Playing needs none of this."""
