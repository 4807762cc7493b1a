"""What to ask for and why, from one seat's view. Its claims are worded in `gofish.text`."""

from gofish.coach.hint import Hint, hint
from gofish.coach.position import Position

__all__ = ["Hint", "Position", "hint"]
