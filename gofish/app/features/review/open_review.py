"""A review on the screen: the step on show, playing by itself, and how far the work has got."""

from typing import NamedTuple

from gofish.coach.review import Review
from gofish.decks.built_in import DECKS
from gofish.engine.documents import Unchecked

STEPS_AT_ONCE = 8  # Few enough that the page's other messages are not kept waiting.
PLAYING_PACE = 1800  # Milliseconds a step.


class OpenReview(NamedTuple):
    record: Unchecked
    review: Review
    cards: str
    step: int
    from_history: bool
    next_step_at: float | None = None
    """Set while it plays by itself."""
    analysed: int = 0
    """How many steps have their findings on show."""
    checked: int | None = None
    """The same for the fairness check, once it has been asked for."""

    @classmethod
    def of(cls, record: Unchecked, cards: str, from_history: bool = False) -> "OpenReview":
        review = Review.of(record, DECKS[cards])
        return cls(record, review, cards, review.scripted, from_history)

    @property
    def analysing(self) -> bool:
        return self.analysed <= self.review.last_step

    @property
    def checking(self) -> bool:
        return self.checked is not None and self.checked < self.review.last_step

    @property
    def due(self) -> float | None:
        return 0 if self.analysing or self.checking else self.next_step_at

    def seek(self, step: int) -> "OpenReview":
        return self._replace(step=max(0, min(step, self.review.last_step)), next_step_at=None)

    def play_or_stop(self, now: float) -> "OpenReview":
        if self.next_step_at is not None or self.review.scripted == self.review.last_step:
            return self._replace(next_step_at=None)
        step = self.review.scripted if self.step == self.review.last_step else self.step
        return self._replace(step=step, next_step_at=now + PLAYING_PACE)

    def check_fairness(self) -> "OpenReview":
        return self._replace(checked=self.checked or 0)

    def timer_fired(self, now: float) -> "OpenReview":
        if self.analysing:
            return self._replace(analysed=self.analysed + STEPS_AT_ONCE)
        if self.checking:
            return self._replace(checked=(self.checked or 0) + STEPS_AT_ONCE)
        if self.next_step_at is None:
            return self
        step = self.step + 1
        next_step_at = now + PLAYING_PACE if step < self.review.last_step else None
        return self._replace(step=step, next_step_at=next_step_at)
