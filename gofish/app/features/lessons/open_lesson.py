"""A lesson on the screen: its position, and what it says of an answer."""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from gofish.app.dealing.lineup import Lineup
from gofish.app.dealing.setup import Setup
from gofish.coach import Position, hint
from gofish.coach import wording as coach
from gofish.coach.lessons import wording
from gofish.coach.lessons.positions import LESSONS
from gofish.coach.reasons import evidence
from gofish.decks.built_in import DECKS
from gofish.engine.cards import Rank
from gofish.engine.game import Game
from gofish.engine.seats import Seat
from gofish.engine.view import Request
from gofish.narration.names import Names
from gofish.text.phrases import paragraph


@lru_cache(maxsize=1)
def _played(number: int) -> tuple[Game, Position]:
    game = LESSONS[number].game()
    return game, Position(game.view(0))


class OpenLesson(NamedTuple):
    number: int
    game: Game
    position: Position
    seats: tuple[Seat, ...]
    names: Names

    @classmethod
    def of(cls, number: int, cards: str) -> "OpenLesson":
        lesson = LESSONS[number]
        learner, computer = Lineup.of(Setup(opponent=lesson.opponent)).seats
        # With the seed that it played with, a later check of fairness finds the same requests.
        seats = learner, replace(computer, seed=lesson.deal)
        names = Names.of([seat.name for seat in seats], 0, DECKS[cards])
        return cls(number, *_played(number), seats, names)

    @property
    def title(self) -> str:
        return wording.heading(self.number, LESSONS[self.number].idea)

    def is_answer(self, rank: Rank | None) -> bool:
        return rank is self.position.hinted.rank

    def feedback(self, rank: Rank) -> str:
        idea = LESSONS[self.number].idea
        if not self.is_answer(rank):
            request = Request(1, rank)
            chance = self.position.chances[request]
            why_not = None if chance else coach.tell([evidence(self.position, request)], self.names)
            odds = wording.wrong(self.names.deck.plural(rank), chance)
            return paragraph(odds, why_not, wording.nudge(idea))
        advice = hint(self.position)
        why = coach.tell([advice.reason], self.names)
        return paragraph(wording.right(advice.chance), why, wording.moral(idea))
