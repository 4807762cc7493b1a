"""A teacher's own words, and any deck as cards to print."""
