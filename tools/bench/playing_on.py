"""The measure of a request: how often its seat wins when the game is played on from it."""

from collections.abc import Sequence
from math import sqrt
from statistics import fmean, stdev

from gofish import Bot, Game, Request, View
from gofish.bots.knowledge import ClueCache
from gofish.coach import Position


class HintFollower:
    def __init__(self) -> None:
        self._clue_cache = ClueCache()

    def choose(self, view: View) -> Request:
        return Position(view, self._clue_cache.clues(view)).hinted


def share_of_win(game: Game, players: Sequence[Bot], seat: int) -> float:
    """Plays the game to its end."""
    while not game.over:
        game.play(players[game.turn].choose(game.view(game.turn)))
    return (seat in game.winners) / len(game.winners)


def play_on(game: Game, request: Request, rivals: Sequence[Bot]) -> float:
    """The seat on turn makes this request and then follows the hints. `game` stays as it is."""
    players = [*rivals]
    players[game.turn] = HintFollower()
    return share_of_win(game.after(request), players, game.turn)


def in_points(samples: Sequence[float]) -> tuple[float, float]:
    """The mean, and half the width of its 95% interval."""
    return 100 * fmean(samples), 196 * stdev(samples) / sqrt(len(samples))
