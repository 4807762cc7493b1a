"""What the ranks look like and are called: the built-in decks, and a teacher's own words."""
