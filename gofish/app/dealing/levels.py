"""The computer's levels: which are offered, and the usual one."""

# Weakest first. Only a link can choose `random`, which is a baseline.
LADDER = ("easy", "random", "casual", "friendly", "memory", "sharp", "expert")
LEVELS = tuple(level for level in LADDER if level != "random")


def usual_level(players: int) -> str:
    """Several perfect memories at one table leave a person almost no chance."""
    return "memory" if players == 2 else "friendly"
