"""Practice positions that each show one idea. `tools/lessons.py` finds them and checks them."""

from typing import NamedTuple

from gofish.game import Game
from gofish.hindsight import Idea
from gofish.view import Request

OPPONENT = "memory"
RECENT = 6  # The requests that a lesson shows, and so may depend on.


class Lesson(NamedTuple):
    """Classic for two, with the learner in seat 0 and on turn. The hint gives the answer."""

    idea: Idea
    deal: int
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
        deal=53,
        first=1,
        asked="7 Q K 4 5 8 2 A Q 10 6 3 9 A K Q 7 9 5 4 7 10 J 8 6 2 J 3 5 Q 4 A 2 K 9 5 7 A 4 10 2"
        " 6 J A 3 J 4 A K 10 2 J 6 10 4",
    ),
    Lesson(
        "ask_again",
        deal=29,
        first=1,
        asked="4 8 7 6 K 2 Q 5 J 9 A 4 K Q 8 10 5 7 J 9 K 6 10 2 3 J A 4 5 8 4 9 7 K 10 6 3 K 2 6 5"
        " 9 10 8 7 3 6 2 10 2",
    ),
)


def lesson_on(idea: Idea | None) -> int | None:
    return next((number for number, each in enumerate(LESSONS) if each.idea == idea), None)
