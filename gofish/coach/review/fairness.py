"""Proves that the computer played fair, by asking it again with nothing but its own view.

The bots round before they compare, so any difference is more than a rounding tie.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gofish.bots import BOTS, make_bot
from gofish.coach.review import wording
from gofish.engine.game import Game
from gofish.engine.record import retrace
from gofish.engine.seats import GUEST, Seat
from gofish.engine.view import Request
from gofish.narration.names import Names


class Check(NamedTuple):
    number: int
    seat: int
    played: Request
    again: Request


def check_requests(game: Game, seats: Sequence[Seat]) -> Iterator[Check | None]:
    """One answer for each request: None where the seat cannot be asked again."""
    bots = {
        number: make_bot(seat.bot, seat.seed)
        for number, seat in enumerate(seats)
        if seat.bot and _can_ask_again(seat)
    }
    for number, (position, played) in enumerate(retrace(game), 1):
        seat = position.turn
        if played and seat in bots:
            yield Check(number, seat, played, bots[seat].choose(position.view(seat)))
        elif played:
            yield None


def report(checks: Sequence[Check], seats: Sequence[Seat], names: Names) -> list[str]:
    computers = [number for number, seat in enumerate(seats) if seat.bot]
    if not computers:
        return [wording.nothing_to_check()]
    unchecked = [number for number in computers if not _can_ask_again(seats[number])]
    lines = []
    if different := [each for each in checks if each.again != each.played]:
        lines.append(wording.came_out_differently(len(different), len(checks)))
        for each in different:
            lines.append(wording.would_have_asked(each.number, each.seat, each.again, names))
    elif unchecked != computers:
        lines.append(wording.fair(len(checks)))
    if guests := [number for number in unchecked if seats[number].bot == GUEST]:
        lines.append(wording.no_code_to_check(guests, names))
    if older := [number for number in unchecked if seats[number].bot != GUEST]:
        lines.append(wording.another_version(older, names))
    return lines


def _can_ask_again(seat: Seat) -> bool:
    return seat.bot in BOTS and BOTS[seat.bot].edition == seat.edition
