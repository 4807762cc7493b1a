"""When the end screen suggests another level."""

from collections.abc import Sequence

from gofish.app.dealing.levels import LADDER, LEVELS
from gofish.app.storage.statistics import Result

RUN = 3  # So many wins or losses in a row suggest another level.


def suggested_level(results: Sequence[Result]) -> str | None:
    """The next level up or down, if the latest results are a run against one level."""
    run = results[-RUN:]
    levels = {level for result in run for level in result.opponents}
    outcomes = {result.outcome for result in run}
    if len(run) < RUN or len(levels) != 1 or outcomes not in ({"won"}, {"lost"}):
        return None
    (level,) = levels
    if level not in LADDER:
        return None
    ladder = LADDER if outcomes == {"won"} else LADDER[::-1]
    return next((each for each in ladder[ladder.index(level) + 1 :] if each in LEVELS), None)
