"""`gofish arena`."""

import json
import os
import sys
from collections.abc import Sequence

from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table
from rich.text import Text

from gofish.arena.match import Terms
from gofish.cli.tournament import Standings, pairings, tournament
from gofish.documents import Json, write_json
from gofish.errors import GoFishError, whole_number
from gofish.game import Game
from gofish.names import counted, listed


def run_arena(
    bots: list[str],
    deals: int,
    rules: str,
    players: int,
    house: dict[str, int | bool],
    seed: int,
    workers: int | None,
    time_limit: float,
    as_json: bool,
) -> None:
    if len(bots) < 2:
        raise GoFishError("an arena needs at least two bots")
    if not 0 < time_limit < 1e6:
        raise GoFishError("the time limit must be a number of seconds above 0")
    whole_number(deals, "deals", 1, 10**8)
    workers = whole_number(os.cpu_count() or 1 if workers is None else workers, "workers", 1, 1024)
    Game(rules, players, seed=seed, house=house)  # Refuses an impossible table here and now.
    terms, names = Terms(rules, players, seed, house), _told_apart(bots)
    pairs = pairings(names, players)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=deals * len(pairs))
        standings = tournament(
            pairs, terms, deals, workers, time_limit, lambda done: progress.advance(bar, done)
        )
    if as_json:
        print(json.dumps(_summary(names, terms, deals, standings), indent=2))
    else:
        _print(names, terms, deals, standings)
    if standings.faults:
        raise GoFishError(f"{listed(list(standings.faults))} could not finish")


def _told_apart(bots: Sequence[str]) -> list[str]:
    repeats = [bots[:place].count(name) for place, name in enumerate(bots)]
    return [f"{name} #{n + 1}" if n else name for name, n in zip(bots, repeats, strict=True)]


def _summary(names: list[str], terms: Terms, deals: int, standings: Standings) -> Json:
    results = [
        {"bot": bot, "against": rival, "score": score.percent, "margin": score.margin}
        for (bot, rival), score in standings.scores.items()
    ]
    faults = [vars(fault) for fault in standings.faults.values()]
    return {"bots": names, **vars(terms), "deals": deals, "results": results, "faults": faults}


def _print(names: list[str], terms: Terms, deals: int, standings: Standings) -> None:
    table = Table("", *(Column(Text(name)) for name in names))
    for bot in names:
        cells = [
            "" if bot == rival else str(standings.scores.get((bot, rival), "fault"))
            for rival in names
        ]
        table.add_row(Text(bot), *cells)
    # Wide enough that no figure is ever cut short, even in a narrow terminal.
    Console(width=sum(len(name) + 16 for name in names) * 2).print(table)
    against = "the column" if terms.players == 2 else f"{terms.players - 1} of the column"
    print(f"The row's wins, with ties shared, against {against}: percent and 95% interval.")
    print(f"{counted(deals, 'deal')} of {terms.rules}, seed {terms.seed}, from every seat.")
    for fault in standings.faults.values():
        print(f"\n{fault.bot} {fault.problem}", *filter(None, [fault.traceback.rstrip()]), sep="\n")
        if fault.record:
            print("This record ends where it failed; save it as a file for gofish replay:")
            print(write_json(fault.record))
    sys.stdout.flush()
