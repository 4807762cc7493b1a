"""`gofish arena`."""

import json
import os
import sys
from collections.abc import Sequence
from glob import glob
from statistics import fmean

from rich.console import Console
from rich.progress import Progress
from rich.table import Column, Table
from rich.text import Text

from gofish.arena.match import Score, Terms
from gofish.cli.tournament import Standings, pairings, tournament
from gofish.documents import Document, write_json
from gofish.errors import GoFishError, whole_number
from gofish.game import Game
from gofish.words.phrases import listed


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
    bots = _expand_patterns(bots)
    if len(bots) < 2:
        raise GoFishError("an arena needs at least two bots")
    if not 0 < time_limit < 1e6:
        raise GoFishError("the time limit must be a number of seconds above 0")
    whole_number(deals, "deals", 1, 10**8)
    if workers is None:
        workers = os.cpu_count() or 1
    whole_number(workers, "workers", 1, 1024)
    Game(rules, players, seed=seed, house=house)  # Refuses an impossible table here and now.
    terms, names = Terms(rules, players, seed, house), _numbered(bots)
    pairs = pairings(names, players)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing", total=deals * len(pairs))
        standings = tournament(
            pairs, terms, deals, workers, time_limit, lambda done: progress.advance(bar, done)
        )
    for fault in standings.faults.values():
        if fault.record is None and len(names) == 2:  # Nothing was played at all.
            raise GoFishError(f"{fault.bot} {fault.problem}")
    if as_json:
        print(json.dumps(_summary(names, terms, deals, standings), indent=2))
    else:
        _print(names, terms, deals, standings)
    if standings.faults:
        raise GoFishError(f"{listed(list(standings.faults))} could not finish")


def _expand_patterns(bots: Sequence[str]) -> list[str]:
    """Windows leaves `*.py` for the program to expand."""
    expanded = []
    for name in bots:
        is_pattern = "*" in name or "?" in name
        matches = sorted(glob(name)) if is_pattern else []  # noqa: PTH207 - it may be absolute
        expanded += matches or [name]
    return expanded


def _numbered(bots: Sequence[str]) -> list[str]:
    """A bot that is entered again gets a number."""
    names = []
    for place, name in enumerate(bots):
        earlier = bots[:place].count(name)
        names.append(f"{name} #{earlier + 1}" if earlier else name)
    return names


def _summary(names: list[str], terms: Terms, deals: int, standings: Standings) -> Document:
    results = [
        {"bot": bot, "against": rival, "score": score.percent, "margin": score.margin}
        for (bot, rival), score in standings.scores.items()
    ]
    faults = [vars(fault) for fault in standings.faults.values()]
    return {"bots": names, **vars(terms), "deals": deals, "results": results, "faults": faults}


def _cross_table(names: list[str], standings: Standings, brief: bool) -> Table:
    """A brief one numbers its columns and leaves out the intervals."""
    heads = [str(number) for number in range(1, len(names) + 1)] if brief else names
    table = Table("", *(Column(Text(head)) for head in heads), padding=(0, 0 if brief else 1))
    for number, bot in enumerate(names, 1):
        cells = [_cell(standings.scores.get((bot, rival)), brief) for rival in names]
        table.add_row(Text(f"{number} {bot}" if brief else bot), *cells)
    return table


def _cell(score: Score | None, brief: bool) -> str:
    if score is None:
        return "-"
    return f"{score.percent:.0f}" if brief else str(score)


def _overall(standings: Standings, bot: str) -> float | None:
    scores = [score.percent for (own, _), score in standings.scores.items() if own == bot]
    return fmean(scores) if scores and bot not in standings.faults else None


def _print(names: list[str], terms: Terms, deals: int, standings: Standings) -> None:
    overall = {bot: _overall(standings, bot) for bot in names}
    ranked = sorted(names, key=lambda bot: (overall[bot] is None, -(overall[bot] or 0)))
    roomy = Console(width=10_000)  # Rich would rather cut a figure short than overflow.
    full = _cross_table(ranked, standings, brief=False)
    brief = len(names) > 6 and roomy.measure(full).maximum > Console().width
    roomy.print(_cross_table(ranked, standings, brief))
    against = "the column" if terms.players == 2 else f"{terms.players - 1} of the column"
    print(f"The row's wins, with ties shared, against {against}, in percent.")
    print("--json adds the 95% intervals." if brief else "Each ± is a 95% interval.")
    played = "1 deal" if deals == 1 else f"{deals} deals"
    print(f"{played} of {terms.rules}, seed {terms.seed}, from every seat.")
    if len(names) > 2:
        print("\nRanked by mean score:")
        for place, bot in enumerate(ranked, 1):
            mean = overall[bot]
            print(f"{place}. {bot}", "did not finish" if mean is None else f"{mean:.1f}")
    for fault in standings.faults.values():
        print(f"\n{fault.bot} {fault.problem}")
        if fault.traceback:
            print(fault.traceback.rstrip())
        if fault.record:
            print("This record ends where it failed; save it as a file for gofish replay:")
            print(write_json(fault.record))
    sys.stdout.flush()
