"""`gofish arena`."""

import json
import os
import sys
from pathlib import Path

import psutil

from gofish.arena.arena_game import MatchTerms
from gofish.arena.entrants import Entrant
from gofish.arena.results import Results
from gofish.arena.results_page import results_page
from gofish.arena.spreadsheet import spreadsheet
from gofish.arena.tournament import Tournament, every_pairing
from gofish.cli.entrants import CLASS, find_entrants
from gofish.cli.guests import Limits
from gofish.cli.live import live_standings
from gofish.cli.standings import print_results, summary
from gofish.cli.workers import HOSTS, play_tournament
from gofish.engine.errors import GoFishError, whole_number
from gofish.engine.game import Game
from gofish.text.phrases import listed

DEALS, DEALS_FOR_A_FOLDER = 1000, 100


def run_arena(
    bots: list[str],
    deals: int | None,
    rules: str,
    players: int,
    house: dict[str, int | bool],
    seed: int,
    workers: int | None,
    time_limit: float,
    memory_limit: int,
    trust: bool,
    as_json: bool,
    html: Path | None,
    csv: Path | None,
) -> None:
    entrants = find_entrants(bots)
    if len(entrants) < 2:
        raise GoFishError("an arena needs at least two bots")
    if not 0 < time_limit < 1e6:
        raise GoFishError("the time limit must be a number of seconds above 0")
    limits = Limits(time_limit, whole_number(memory_limit, "the memory limit", 50, 10**7), trust)
    if deals is None:
        by_name = {each.name for each in entrants}
        has_folder = any(name not in by_name and Path(name).is_dir() for name in bots)
        deals = DEALS_FOR_A_FOLDER if has_folder else DEALS
    whole_number(deals, "deals", 1, 10**8)
    workers = whole_number(_cores() if workers is None else workers, "workers", 1, 1024)
    Game(rules, players, seed=seed, house=house)  # Refuses an impossible table here and now.
    _check_files([file for file in (html, csv) if file], entrants)

    pairs, terms = every_pairing(entrants, players), MatchTerms(rules, players, seed, house)
    echoes = sum(not each.is_built_in for each in entrants) < CLASS
    tournament = Tournament(pairs, terms, deals, HOSTS, workers)
    try:
        with live_standings(tournament) as show:
            results = play_tournament(tournament, workers, limits, echoes, show)
    except KeyboardInterrupt:
        if tournament.played:
            _report(Results.of(tournament), entrants, echoes, as_json, html, csv)
        raise
    faults = [each.conduct.faults[0] for each in results.standings if each.conduct.faults]
    if len(entrants) == 2 and not results.played and not (html or csv):
        raise GoFishError(str(faults[0]))
    _report(results, entrants, echoes, as_json, html, csv)
    if faults:
        raise GoFishError(f"{listed([fault.bot for fault in faults])} made errors")


def _report(
    results: Results,
    entrants: list[Entrant],
    echoes: bool,
    as_json: bool,
    html: Path | None,
    csv: Path | None,
) -> None:
    """The files come first, in case nobody is reading the output any more."""
    try:
        _write_files(results, html, csv)
    finally:
        for each in results.standings:
            if each.conduct.printed and not echoes:
                print(f"{each.name} printed:\n{each.conduct.printed.rstrip()}", file=sys.stderr)
        if as_json:
            print(json.dumps(summary([each.name for each in entrants], results), indent=2))
        else:
            print_results(results)
        sys.stdout.flush()


def _cores() -> int:
    process = psutil.Process()
    return len(process.cpu_affinity()) if hasattr(process, "cpu_affinity") else os.cpu_count() or 1


def _check_files(files: list[Path], entrants: list[Entrant]) -> None:
    """Before the games, which may take minutes."""
    taken = {Path(each.folder, each.place).resolve() for each in entrants}
    for file in files:
        if file.suffix.lower() == ".py" or (file.exists() and file.resolve() in taken):
            raise GoFishError(f"will not write the results over the code in {file}")
        if file.is_dir() or not os.access(file if file.exists() else file.parent, os.W_OK):
            raise GoFishError(
                f"cannot write {file}: name a file, in a folder that you can write to"
            )
    if len({file.resolve() for file in files}) < len(files):
        raise GoFishError("--html and --csv need a file each")


def _write_files(results: Results, html: Path | None, csv: Path | None) -> None:
    try:
        if html:
            html.write_text(results_page(results), encoding="utf-8")
        if csv:
            csv.write_bytes(spreadsheet(results))
    except OSError as error:
        raise GoFishError(f"cannot write {error.filename or 'a file'}: {error.strerror}") from None
