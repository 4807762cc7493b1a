"""The standings in the terminal, while a tournament is being played."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.live import Live
from rich.progress_bar import ProgressBar
from rich.table import Column, Table
from rich.text import Text

from gofish.arena import wording
from gofish.arena.results import Results
from gofish.arena.tournament import Tournament

BAR, LONGEST_NAME = 10, 16  # Characters. Two columns then fit in 80.
MOST_IN_ONE_COLUMN = 15


@contextmanager
def live_standings(tournament: Tournament) -> Iterator[Callable[[], None]]:
    """Gives the function that brings them up to date. A pipe or a file is shown nothing."""
    console = Console(stderr=True, highlight=False)
    if not console.is_terminal:
        yield lambda: None
        return
    results = Results.of(tournament)
    standings: RenderableType = ""

    def screen() -> RenderableType:
        bar = ProgressBar(total=1, completed=tournament.progress, width=40)
        return Group(standings, wording.playing(tournament), bar)

    def update() -> None:
        nonlocal results, standings
        if results.deals != tournament.played:
            before, results = results, Results.of(tournament)
            standings = _standings(results, before)
        live.update(screen())

    with Live(screen(), console=console, transient=True) as live:
        yield update


def _standings(results: Results, before: Results) -> RenderableType:
    ranks = {each.name: each.rank for each in before.played}
    rows = []
    for each in results.played:
        assert each.score
        assert each.rank
        rise = (ranks.get(each.name) or each.rank) - each.rank
        row = Table.grid(
            Column(width=2, justify="right"),
            Column(width=1),
            Column(width=LONGEST_NAME, no_wrap=True),
            Column(width=BAR),
            Column(width=5, justify="right"),
            padding=(0, 1, 0, 0),
        )
        move = "[green]↑" if rise > 0 else "[red]↓" if rise else ""
        bar = ProgressBar(total=100, completed=each.score.percent, complete_style="cyan")
        row.add_row(str(each.rank), move, Text(each.title), bar, f"{each.score.percent:.1f}")
        rows.append(row)
    return Columns(rows, column_first=True) if len(rows) > MOST_IN_ONE_COLUMN else Group(*rows)
