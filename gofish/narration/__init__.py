"""Tells of a game in sentences, the same on the page, in the terminal and in a review."""
