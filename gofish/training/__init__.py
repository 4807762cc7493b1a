"""Trains the networks in `gofish/bots/knowledge/weights`. It needs NumPy and Numba."""
