"""A player's several games: the address that names one, dealing it, and going between them."""
