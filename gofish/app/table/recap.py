"""What has happened since the viewer's last request began, as far as it has been shown."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish.app.table.table import Table
from gofish.engine.cards import Card
from gofish.engine.events import Gave
from gofish.engine.story import Moment


class Recap(NamedTuple):
    requests: Sequence[Sequence[Moment]]
    """Those of the other seats, oldest first."""
    new: frozenset[Card]
    """The cards that have come to the viewer, by their own request too."""
    taken: Sequence[Gave]
    """What the viewer has had to hand over."""

    @classmethod
    def of(cls, table: Table) -> "Recap":
        seat = table.view.seat
        requests = [*table.story.exchanges[1:-1], table.moments] if table.requests else []
        own = [step for step, moments in enumerate(requests) if moments[0].event.seat == seat]
        since = requests[own[-1] :] if own else requests
        new: set[Card] = set()
        taken = []
        for moment in [moment for moments in since for moment in moments]:
            new.update(moment.drawn)
            if isinstance(moment.event, Gave) and moment.event.to == seat:
                new.update(moment.event.cards)
            elif isinstance(moment.event, Gave) and moment.event.seat == seat:
                taken.append(moment.event)
        return cls(since[1:] if own else since, frozenset(new), taken)
