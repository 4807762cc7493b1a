"""What has happened since the viewer's last request began, as far as it has been shown."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish.app.table.table import Table
from gofish.engine.cards import Card
from gofish.engine.events import Gave
from gofish.engine.story import Moment


class Recap(NamedTuple):
    requests: Sequence[Sequence[Moment]]
    """Oldest first, and without one that is still being made."""
    new: frozenset[Card]
    """The cards that have come to the viewer."""

    @classmethod
    def of(cls, table: Table) -> "Recap":
        seat = table.viewer
        requests = [*table.story.exchanges[1:-1], table.moments] if table.requests else []
        own = [step for step, moments in enumerate(requests) if moments[0].event.seat == seat]
        since = requests[own[-1] :] if own else requests
        new: set[Card] = set()
        for moment in [moment for moments in since for moment in moments]:
            new.update(moment.drawn)
            if isinstance(moment.event, Gave) and moment.event.to == seat:
                new.update(moment.event.cards)
        return cls(since[:-1] if table.is_talking else since, frozenset(new))

    def of_seat(self, seat: int) -> list[Sequence[Moment]]:
        return [each for each in self.requests if each[0].event.seat == seat]

    def of_others(self, seat: int) -> list[Sequence[Moment]]:
        return [each for each in self.requests if each[0].event.seat != seat]
