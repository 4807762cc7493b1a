"""Prints the figures that the docs quote."""

import argparse
import os
import platform

from tests.bench import engine, play, start

SECTIONS = {
    "start": start.report,
    "play": play.report,
    "engine": engine.report,
}


def main():
    parser = argparse.ArgumentParser(prog="build.py bench", description=__doc__)
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=", ".join(SECTIONS))
    chosen = parser.parse_args().sections or list(SECTIONS)
    if unknown := set(chosen) - set(SECTIONS):
        parser.error(f"unknown section {unknown.pop()}")
    print(f"{platform.platform()}, {os.cpu_count()} cores, Python {platform.python_version()}")
    for name in chosen:
        print(f"\n== {name}", flush=True)
        for figure, value in SECTIONS[name]():
            print(f"{figure:<62} {value}", flush=True)


if __name__ == "__main__":
    main()
