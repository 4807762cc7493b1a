"""The computer's levels: which are offered, the usual one, and when to suggest another."""

from collections.abc import Sequence

from gofish.app.storage.statistics import Result

# Weakest first. Only a link can choose `random`, which is a baseline.
_LADDER = ("easy", "random", "casual", "friendly", "memory", "sharp", "expert")
LEVELS = tuple(level for level in _LADDER if level != "random")
RUN = 3  # So many wins or losses in a row suggest another level.


def usual_level(players: int) -> str:
    """Several perfect memories at one table leave a person almost no chance."""
    return "memory" if players == 2 else "friendly"


def suggested_level(results: Sequence[Result]) -> str | None:
    """The next level up or down, if the latest results are a run against one level."""
    run = results[-RUN:]
    levels = {level for result in run for level in result.opponents}
    outcomes = {result.outcome for result in run}
    if len(run) < RUN or len(levels) != 1 or outcomes not in ({"won"}, {"lost"}):
        return None
    (level,) = levels
    if level not in _LADDER:
        return None
    ladder = _LADDER if outcomes == {"won"} else _LADDER[::-1]
    return next((each for each in ladder[ladder.index(level) + 1 :] if each in LEVELS), None)
