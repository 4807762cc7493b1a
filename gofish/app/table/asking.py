"""From a person's taps to a request: their card, perhaps its other face, and perhaps a friend."""

from dataclasses import replace

from gofish.app.table.modes import Asking, Wish
from gofish.app.table.table import Table
from gofish.engine.cards import RANKS, Rank
from gofish.engine.shuffle import Random
from gofish.engine.view import Request

ON_OFFER = 3


def with_card(table: Table, mode: Asking, rank: Rank) -> Table:
    must_pick = table.pace.hands_on and rank in _two_faced(table)
    return _asked_if_ready(
        table.in_mode(replace(mode, not_held=None, wish=Wish(rank, not must_pick)))
    )


def with_pick(table: Table, mode: Asking, wish: Wish, rank: Rank) -> Table:
    if rank is wish.rank:
        return _asked_if_ready(table.in_mode(replace(mode, wish=wish._replace(is_matched=True))))
    return table.in_mode(replace(mode, wish=wish._replace(refused=(*wish.refused, rank))))


def with_friend(table: Table, seat: int) -> Table:
    return _asked_if_ready(table.aim(seat))


def on_offer(table: Table) -> list[Rank]:
    """The ranks to pick the needed face from. Those still in play are the likelier decoys."""
    wish, view = table.wish, table.view
    if wish is None or wish.is_matched:
        return []
    random = Random(table.saved.seats[view.seat].seed, len(view.events), wish.rank.order)
    made = {rank for books in view.books for rank in books}
    others = random.shuffled(each for each in _two_faced(table) if each is not wish.rank)
    decoys = sorted(others, key=made.__contains__)[: ON_OFFER - 1]
    return random.shuffled([wish.rank, *decoys])


def _two_faced(table: Table) -> list[Rank]:
    saved = table.saved
    rows = saved.setup.words.dealt(saved.game.seed).rows if saved.matches else ()
    return [rank for rank, row in zip(RANKS, rows, strict=False) if len(row) > 1]


def _asked_if_ready(table: Table) -> Table:
    wish, target = table.wish, table.target
    if wish and wish.is_matched and target is not None and not table.needs_a_friend:
        return table.play(Request(target, wish.rank))
    return table
