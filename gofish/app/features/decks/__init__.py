"""A teacher's own decks: the shelf, the editor, and any deck as cards to print."""
