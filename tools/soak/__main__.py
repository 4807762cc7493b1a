"""The long checks, which are too slow for every test run."""

import argparse
from importlib import import_module


def main():
    parser = argparse.ArgumentParser(prog="build.py soak", description=__doc__)
    checks = parser.add_subparsers(dest="check", required=True)
    fuzz = checks.add_parser("fuzz", help="fuzz a parser with Atheris")
    fuzz.add_argument("parser", choices=("record", "backup", "address"))
    fuzz.add_argument("--seconds", type=int, default=600)
    games = checks.add_parser("games", help="play all rules, sizes and bots under the invariants")
    games.add_argument("--count", type=int, default=200_000)
    monkey = checks.add_parser("monkey", help="click and type at random on the real page")
    monkey.add_argument("--count", type=int, default=5000)
    monkey.add_argument("--seed", type=int, default=1)
    options = vars(parser.parse_args())
    import_module(f"tools.soak.{options.pop('check')}").run(**options)


if __name__ == "__main__":
    main()
