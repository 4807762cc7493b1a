"""Trains the networks in `gofish/knowledge/weights`. It needs NumPy and Numba."""
