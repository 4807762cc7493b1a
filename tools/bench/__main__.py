"""Prints the figures that the docs quote."""

import argparse
import os
import platform

from tools.bench import (
    arena,
    decks,
    engine,
    exploiter,
    lessons,
    limits,
    odds,
    patches,
    person,
    play,
    replies,
    start,
    strength,
    verdicts,
    waits,
)

QUICK = {
    "start": start.report,
    "play": play.report,
    "replies": replies.report,
    "waits": waits.report,
    "engine": engine.report,
    "arena": arena.report_cost,
    "limits": limits.report,
}
SLOW = {
    "decks": decks.report,
    "patches": patches.report,
    "hint": verdicts.report_hint,
    "costs": verdicts.report_costs,
    "coach": odds.report,
    "lessons": lessons.report,
    "person": person.report,
    "strength": strength.report,
    "exploiter": exploiter.report,
    "class": arena.report_terminal,
    "class-page": arena.report_page,
    "level": arena.report_fairness,
}
SECTIONS = QUICK | SLOW


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument(
        "sections",
        nargs="*",
        metavar="SECTION",
        help=f"{', '.join(QUICK)}, which are the default, or the slow {', '.join(SLOW)}",
    )
    chosen = parser.parse_args().sections or list(QUICK)
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"unknown section {unknown.pop()}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in chosen:
        print(f"\n== {name}", flush=True)
        for figure, value in SECTIONS[name]():
            print(f"{figure:<62} {value}", flush=True)


if __name__ == "__main__":
    main()
