"""What a seat can deduce from its view."""

from gofish.bots.knowledge.belief import Belief
from gofish.bots.knowledge.bounds import Bounds
from gofish.bots.knowledge.clues import ClueCache, Clues

__all__ = ["Belief", "Bounds", "ClueCache", "Clues"]
