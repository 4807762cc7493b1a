"""How replay grows with a record's length, and how quickly oversized input is refused."""

import timeit
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from gofish import Game, GoFishError, replay
from gofish.app.storage.backup import Backup
from gofish.engine.game import Record
from tools.bench import Figures


def dragged_out(length: int) -> Record:
    """A legal record of any length: with no pond, four seats can miss for ever."""
    game = Game("full", 4, seed=1)
    for _ in range(length):
        legal = game.view(game.turn).legal
        game.play(min(legal, key=lambda each: game.view(each.target).copies(each.rank)))
    return game.record()


def seconds(work: Callable[[], object]) -> float:
    def attempt() -> None:
        with suppress(GoFishError):
            work()

    return min(timeit.repeat(attempt, number=1, repeat=9))


def report() -> Figures:
    usual = 90
    records = [dragged_out(length) for length in (usual, 10 * usual, 100 * usual)]
    one, ten, hundred = (seconds(partial(replay, each)) for each in records)
    growth = f"{ten / one:.1f} and {hundred / one:.0f} times its {one * 1e3:.2f} ms"
    yield f"replay at 10 and 100 times a game of {usual} requests", growth
    long = {**records[0], "requests": [[1, "A"]] * 10_001}
    deep = b"[" + b"[],[[]]," * 1_200_000 + b"[" * 30
    slowest = max(
        seconds(lambda: replay(long)),
        seconds(lambda: replay(b" " * 1_000_001)),
        seconds(lambda: Backup.read(b" " * 10_000_001)),
        seconds(lambda: Backup.read(deep)),
    )
    yield "slowest refusal of too long, too large and too deep", f"{slowest * 1e3:.0f} ms"
