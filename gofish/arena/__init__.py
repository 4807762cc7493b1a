"""Compares bots on duplicate deals. It is plain code, so that a browser can run it too."""
