"""The game's end of the bot workshop, which is a page of its own."""
