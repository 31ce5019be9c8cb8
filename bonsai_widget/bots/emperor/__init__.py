"""The Emperor's challenge, played by copying two fixed trees."""
