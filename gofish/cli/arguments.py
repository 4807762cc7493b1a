"""The command's arguments and their help."""

import argparse
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

from gofish.arena.guests import TIME_LIMIT
from gofish.bots import BOTS
from gofish.cli.arena import DEALS, DEALS_FOR_A_FOLDER, run_arena
from gofish.cli.play import play
from gofish.cli.replay import tell_record
from gofish.cli.server import DEFAULT_PORT
from gofish.cli.site import serve_site, write_site
from gofish.engine.rules import HOUSE_DEFAULTS, MAX_HAND, MIN_HAND, MIN_RANKS, PRESETS


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def parse(arguments: Sequence[str]) -> argparse.Namespace:
    """The options, with the function to call as `run`."""
    parser = _Parser(
        prog="gofish",
        description="Go Fish. With no command, it opens the game in your browser.",
        epilog="Each command has its own --help.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, run: Callable[..., None], text: str, example: str) -> _Parser:
        description = f"{text[0].upper()}{text[1:]}."
        added = commands.add_parser(
            name, help=text, description=description, epilog=f"Example: gofish {name} {example}"
        )
        added.set_defaults(run=run)
        return added

    serve = command("serve", serve_site, "open the game in your browser", "--no-browser")
    serve.add_argument(
        "--port", type=int, metavar="N", help=f"saves belong to a port (default {DEFAULT_PORT})"
    )
    serve.add_argument("--no-browser", action="store_true", help="only print the address")

    site = command("site", write_site, "write the site to a folder, for hosting", "public")
    site.add_argument("folder", type=Path, metavar="DIR", help="made if it does not exist")
    site.add_argument(
        "--url", metavar="ADDRESS", help="its public address, for search and previews"
    )

    game = command("play", play, "play in this terminal", "--opponent expert")
    _add_table(game)
    game.add_argument("--opponent", choices=BOTS, default="memory", help="default memory")
    game.add_argument("--first", type=int, default=0, metavar="SEAT", help="you are seat 0")
    game.add_argument("--seed", type=int, metavar="S", help="a deal number")

    text = "compare bots on duplicate deals, each played from every seat"
    _add_arena(command("arena", run_arena, text, "my_bot.py memory expert --deals 500"))

    replay = command("replay", tell_record, "check a game record and tell its story", "game.json")
    replay.add_argument("file", type=Path, metavar="FILE")
    coach = "add the coach's findings, luck and a fairness check"
    replay.add_argument("--review", action="store_true", dest="with_review", help=coach)
    replay.add_argument("--json", action="store_true", dest="as_json", help="print JSON")

    bare = not arguments or arguments[0].startswith(("--port", "--no-browser"))
    options = parser.parse_args(["serve", *arguments] if bare else arguments)
    if "rules" in options:
        given = {name: vars(options).pop(name) for name in HOUSE_DEFAULTS}
        options.house = {name: value for name, value in given.items() if value is not None}
    return options


def _add_table(parser: _Parser) -> None:
    add = parser.add_argument_group("the table").add_argument
    add("--rules", choices=PRESETS, default="classic", help="default classic")
    add("--players", type=int, default=2, metavar="N", help="2 to 6 (default 2)")
    add("--ranks", type=int, default=13, metavar="N", help=f"a smaller deck, from {MIN_RANKS}")
    add("--copies", type=int, metavar="N", help="cards of each rank: 4 (default), or 2 in pairs")
    hand = f"cards dealt to each seat, {MIN_HAND} to {MAX_HAND} (default 7, or 5 from four players)"
    add("--hand", type=int, metavar="N", help=hand)
    add("--no-lucky-draw", action="store_false", dest="lucky_draw", help="any draw ends the turn")
    add("--turn-to-asked", action="store_true", help="a turn passes to the seat that was asked")


def _add_arena(parser: _Parser) -> None:
    add = parser.add_argument
    kinds = f"{', '.join(BOTS)}, a file or a folder of them, module:Class, or an installed bot"
    add("bots", nargs="+", metavar="BOT", help=kinds)
    deals = f"for each pairing (default {DEALS}, or {DEALS_FOR_A_FOLDER} with a folder)"
    add("--deals", type=int, metavar="N", help=deals)
    add("--seed", type=int, default=0, metavar="S", help="chooses the deals (default 0)")
    add("--workers", type=int, metavar="N", help="games at once (default: one for each core)")
    add(
        "--time-limit",
        type=float,
        default=TIME_LIMIT,
        metavar="T",
        help=f"seconds a request (default {TIME_LIMIT})",
    )
    add("--memory-limit", type=int, default=1000, metavar="MB", help="for a bot (default 1000)")
    trust = "let a folder's bots use your files, start programs and use the network"
    add("--trust", action="store_true", help=trust)
    add("--json", action="store_true", dest="as_json", help="print JSON")
    add("--html", type=Path, metavar="FILE", help="also write a page for a projector")
    add("--csv", type=Path, metavar="FILE", help="also write the standings for a spreadsheet")
    _add_table(parser)
