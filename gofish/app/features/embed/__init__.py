"""The game on another site: the code to paste there, and what its host is told."""
