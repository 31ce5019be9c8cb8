"""The notebooks' sources, and the builder that makes the notebooks from them."""
