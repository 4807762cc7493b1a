"""What a game is dealt from: a set-up, the preferences or a link, and its origin."""
