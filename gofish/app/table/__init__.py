"""The game on the table: its modes and pace, its messages, and all that it shows and says."""
