"""What a game is dealt from: the options, the set-up that they describe, and its origin."""
