"""What to ask for and why, from one seat's view. It makes claims, and `wording` tells them."""

from gofish.coach.hint import Hint, hint
from gofish.coach.position import Position

__all__ = ["Hint", "Position", "hint"]
