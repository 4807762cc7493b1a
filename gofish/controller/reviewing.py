"""A review on the screen: the step on show, playing by itself, and the analysis still to do."""

from collections.abc import Iterator, Mapping
from itertools import chain, islice

from gofish.record import read_record, replay
from gofish.review import Review
from gofish.seats import seats_of

STEPS_AT_ONCE = 8  # Few enough that the page's other messages are not kept waiting.
PLAYING_PACE = 1800  # Milliseconds a step.


class Reviewing:
    def __init__(self, source: object, animals: bool) -> None:
        self.record: Mapping[str, object] = read_record(source)
        game = replay(self.record)
        self.review = Review(game, seats_of(self.record, game.players), animals)
        self.step = 0
        self.next_step_at: float | None = None
        """Set while it plays by itself."""
        self.checking = False
        self._work: Iterator[None] | None = self.review.analyse()

    @property
    def working(self) -> bool:
        return self._work is not None

    @property
    def due(self) -> float | None:
        return 0 if self.working else self.next_step_at

    def seek(self, step: int) -> None:
        self.step, self.next_step_at = min(step, self.review.last_step), None

    def play_or_stop(self, now: float) -> None:
        if self.next_step_at is not None:
            self.next_step_at = None
        elif self.review.last_step:
            self.step %= self.review.last_step
            self.next_step_at = now + PLAYING_PACE

    def check_fairness(self) -> None:
        if not self.checking:
            self.checking = True
            self._work = chain(self._work or (), self.review.fairness.check(self.review.game))

    def timer_fired(self, now: float) -> None:
        if self._work:
            if len(list(islice(self._work, STEPS_AT_ONCE))) < STEPS_AT_ONCE:
                self._work = None
        elif self.next_step_at is not None:
            self.step += 1
            self.next_step_at = now + PLAYING_PACE if self.step < self.review.last_step else None
