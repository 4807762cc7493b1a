"""Practice positions that each show one idea. `tools/lessons.py` finds them and checks them."""

from typing import NamedTuple

from gofish.coach.hindsight import Idea
from gofish.engine.game import Game
from gofish.engine.view import Request

RECENT = 6  # The requests that a lesson shows, and so may depend on.


class Lesson(NamedTuple):
    """Classic for two, with the learner in seat 0 and on turn. The hint gives the answer."""

    idea: Idea
    opponent: str
    deal: int
    """Also the opponent's seed."""
    first: int
    asked: str
    """The ranks asked for so far."""

    def game(self) -> Game:
        game = Game(first=self.first, seed=self.deal)
        for rank in self.asked.split():
            game.play(Request(1 - game.turn, rank))
        return game


LESSONS = (
    Lesson(
        "listen",
        opponent="memory",
        deal=41,
        first=1,
        asked="J 7 2 10 9 7 6 5 K 4 8 3 4 A 9 Q J 3 5 K 2 8 4 10 7 A 3 6 J 9 K Q 4 8 A 2 J 9 10"
        " K 7 2 9 K 3 Q 9 A 10 K Q 9 7 3",
    ),
    Lesson(
        "ask_again",
        opponent="memory",
        deal=29,
        first=1,
        asked="4 8 7 6 K 2 Q 5 J 9 A 4 K Q 8 10 5 7 J 9 K 6 10 2 3 J A 4 5 8 4 9 7 K 10 6 3 K 2"
        " 6 5 9 10 8 7 3 6 2 10 2",
    ),
    Lesson(
        "hold_most",
        opponent="memory",
        deal=823,
        first=1,
        asked="8 2 9 3 A 6 J 5 6 4 8 7 2 Q K 9 3 5 7 A J Q 6 4 K Q 8 6 5 2 9 7 3 K A Q 7 J 10 8"
        " 9 K 7 A J",
    ),
    Lesson(
        "count_pond",
        opponent="easy",
        deal=3873,
        first=1,
        asked="A 5 A 8 10 K A Q J Q 2 Q 5 Q 8 Q 10 Q J 2 Q 5 Q Q 8 Q A 10 J A 7 2 5 4 8 10 J 4"
        " 3 7 5 4 J 5 Q 4",
    ),
)


def lesson_on(idea: Idea | None) -> int | None:
    return next((number for number, each in enumerate(LESSONS) if each.idea == idea), None)
