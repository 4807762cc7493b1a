"""Prints the figures that the docs quote."""

import argparse
import os
import platform

from tools.bench import engine, limits, odds, person, play, replies, start, strength, waits

SECTIONS = {
    "start": start.report,
    "play": play.report,
    "replies": replies.report,
    "waits": waits.report,
    "engine": engine.report,
    "limits": limits.report,
    "odds": odds.report,
    "person": person.report,
    "strength": strength.report,
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument(
        "sections",
        nargs="*",
        metavar="SECTION",
        help=f"{', '.join(SECTIONS)}; with none named, all but the last two, which are slow",
    )
    chosen = parser.parse_args().sections or list(SECTIONS)[:-2]
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"unknown section {unknown.pop()}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in chosen:
        print(f"\n== {name}", flush=True)
        for figure, value in SECTIONS[name]():
            print(f"{figure:<62} {value}", flush=True)


if __name__ == "__main__":
    main()
