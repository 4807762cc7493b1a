"""Extracts the messages with Babel, and keeps, checks and packs their translations."""
