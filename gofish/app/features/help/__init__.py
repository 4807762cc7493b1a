"""How to play, in its dialog and under the board."""
