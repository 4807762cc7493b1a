"""A view as an observation, and an action as a request. Seats count round from the viewer's."""

from numbers import Integral
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gofish.bots.knowledge import ClueCache
from gofish.engine.cards import COPIES, DECK, RANKS
from gofish.engine.errors import IllegalRequest, quoted
from gofish.engine.view import Request, View

Observation = dict[str, NDArray[Any]]
PLANES = 4  # Rows of thirteen for each seat.
FADING = 4  # After so many further requests, one counts half as recent.


def observation_size(players: int) -> int:
    return len(RANKS) * (2 + PLANES * players) + 3 * players + 1


def action_count(players: int) -> int:
    return len(RANKS) * (players - 1)


def observe(view: View, cache: ClueCache | None = None) -> Observation:
    """A cache that is kept for a seat spares reading the same events again."""
    clues = (cache or ClueCache()).clues(view)
    seats = [(view.seat + steps) % view.players for steps in range(view.players)]
    held = [0] * len(RANKS)
    for card in view.hand:
        held[card.rank.order] += 1
    # Copies that the deck lacks count as booked, so a number means the same under any rules.
    out_of_play = [booked + COPIES - view.rules.copies for booked in clues.booked]
    numbers = [copies / COPIES for copies in (*held, *out_of_play)]
    for hand in (clues.hands[seat] for seat in seats):
        numbers += [copies / COPIES for copies in hand.proven]
        numbers += [min(copies, COPIES) / COPIES for copies in hand.possible]
        numbers += [min(asks, COPIES) / COPIES for asks in hand.habits.asks]
        ages = [clues.requests - then if then else None for then in hand.habits.asked_at]
        numbers += [0 if age is None else FADING / (FADING + age) for age in ages]
    numbers += [view.hand_sizes[seat] / len(DECK) for seat in seats]
    numbers += [len(view.books[seat]) / view.rules.total_books for seat in seats]
    numbers += [seat == view.turn for seat in seats]
    numbers.append(view.pond_size / len(DECK))

    mask = np.zeros(action_count(view.players), np.int8)
    for request in view.legal:
        mask[to_action(view, request)] = 1
    return {"observation": np.array(numbers, np.float32), "action_mask": mask}


def to_action(view: View, request: Request) -> int:
    seats_between = (request.target - view.seat - 1) % view.players
    return len(RANKS) * seats_between + request.rank.order


def to_request(view: View, action: object) -> Request:
    number = action.item() if isinstance(action, np.ndarray) and action.size == 1 else action
    count = action_count(view.players)
    if not isinstance(number, Integral) or not 0 <= int(number) < count:
        raise IllegalRequest(f"an action is a number from 0 to {count - 1}, not {quoted(action)}")
    seats_between, rank = divmod(int(number), len(RANKS))
    return Request((view.seat + 1 + seats_between) % view.players, RANKS[rank])
