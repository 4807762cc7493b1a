"""The catalogue, grammar and translations. It knows nothing of the game."""
