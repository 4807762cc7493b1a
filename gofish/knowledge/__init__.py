"""What a seat can deduce from its view."""

from gofish.knowledge.belief import Belief
from gofish.knowledge.clues import Clues, Notebook

__all__ = ["Belief", "Clues", "Notebook"]
