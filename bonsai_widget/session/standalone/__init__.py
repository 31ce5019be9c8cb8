"""A replay as one HTML file, which needs no Python, server or network."""
