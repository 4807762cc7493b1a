"""One true fact about how a seat came to its score, taken from the public events."""

from collections.abc import Sequence
from itertools import groupby

from gofish.app.table.ending_wording import Highlight
from gofish.engine.events import Booked, Gave, Showed
from gofish.engine.story import Moment, Story

# The least that is worth a mention.
BOOKS_BEHIND, BOOKS_IN_A_TURN, LUCKY_DRAWS = 2, 3, 3


def highlight(story: Story, seat: int) -> Highlight:
    """The most telling fact about a seat that has the top score."""
    moments = [moment for exchange in story.exchanges for moment in exchange]
    books = [moment for moment in moments if isinstance(moment.event, Booked)]
    leads = [_lead(moment, seat) for moment in books]
    if leads[-2:] == [0, 1]:
        return Highlight("last_book", seat)
    if (behind := -min(leads, default=0)) >= BOOKS_BEHIND:
        return Highlight("comeback", seat, behind)

    turns = groupby(story.exchanges[1:], lambda exchange: exchange[0].event.seat)
    own_turns = [list(requests) for asker, requests in turns if asker == seat]
    most = max((_count(turn, Booked, seat) for turn in own_turns), default=0)
    if most >= BOOKS_IN_A_TURN:
        return Highlight("one_turn", seat, most)
    requests = [request for turn in own_turns for request in turn]
    if (lucky := _count(requests, Showed, seat)) >= LUCKY_DRAWS:
        return Highlight("lucky", seat, lucky)
    if hits := sum(isinstance(request[1].event, Gave) for request in requests):
        return Highlight("hits", seat, hits, len(requests))
    return Highlight("length", seat, len(story.exchanges) - 1)


def _lead(moment: Moment, seat: int) -> int:
    scores = [len(books) for books in moment.after.books]
    return scores.pop(seat) - max(scores)


def _count(requests: Sequence[Sequence[Moment]], kind: type, seat: int) -> int:
    events = [moment.event for request in requests for moment in request]
    return sum(event.seat == seat and isinstance(event, kind) for event in events)
