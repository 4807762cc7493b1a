"""What a seat can deduce from its view."""

from gofish.knowledge.belief import Belief
from gofish.knowledge.bounds import Bounds
from gofish.knowledge.clues import ClueCache, Clues

__all__ = ["Belief", "Bounds", "ClueCache", "Clues"]
