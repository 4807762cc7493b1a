"""The built-in opponents. Each is given a `View` and nothing else."""

from gofish.bots.base import Bot, BuiltInBot
from gofish.bots.expert import ExpertBot
from gofish.bots.forgetful import EasyBot, FriendlyBot
from gofish.bots.scripted import CasualBot, MemoryBot, RandomBot, SharpBot
from gofish.engine.errors import GoFishError, quoted

__all__ = ["BOTS", "Bot", "make_bot"]

BOTS: dict[str, type[BuiltInBot]] = {
    "random": RandomBot,
    "easy": EasyBot,
    "casual": CasualBot,
    "friendly": FriendlyBot,
    "memory": MemoryBot,
    "sharp": SharpBot,
    "expert": ExpertBot,
}


def make_bot(name: str, seed: int = 0) -> Bot:
    """A built-in bot. The same name, seed and view always give the same request."""
    if not isinstance(name, str) or name not in BOTS:
        raise GoFishError(f"unknown bot {quoted(name)}; choose from {', '.join(BOTS)}")
    if not isinstance(seed, int):
        raise GoFishError(f"a bot's seed must be a whole number, not {quoted(seed)}")
    return BOTS[name](seed)
