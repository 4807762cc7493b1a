"""The workshop's end of the arena. It runs beside a visitor's code, in a frame with no origin."""

import importlib
import io
import json
import re
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from statistics import fmean

from gofish.arena.entrants import (
    Entrant,
    LoadError,
    complaint,
    find_entrant,
    from_source,
    installed_bots,
    own_traceback,
)
from gofish.arena.match import Fault, Score, Terms, play_deal
from gofish.arena.wheels import check_wheel
from gofish.arena.wire import read_view
from gofish.bots import Bot
from gofish.documents import Json, write_json
from gofish.errors import GoFishError, quoted
from gofish.view import Request

MAX_OUTPUT = 10_000  # Characters that one match, or one game at the table, may print.
FILE, NAME = "my_bot.py", "Your bot"

Post = Callable[[Json], None]


class _Printer(io.TextIOBase):
    def __init__(self, post: Post) -> None:
        self._post, self._room = post, MAX_OUTPUT

    def write(self, text: str) -> int:
        if self._room > 0 and text:
            end = "\n[No more output is shown.]\n" if len(text) >= self._room else ""
            self._post({"printed": text[: self._room] + end})
            self._room -= len(text)
        return len(text)


class Sandbox:
    """`post` is told of progress, and of each position just before the visitor's code runs."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post: Post = lambda news: post(write_json(news))
        self._printer = _Printer(self._post)
        self._seated: tuple[object, Bot] | None = None

    def handle(self, text: str) -> str:
        order = json.loads(text)
        task = order.pop("task")
        if task != "choose":
            self._printer = _Printer(self._post)
        try:
            with redirect_stdout(self._printer), redirect_stderr(self._printer):
                return write_json({"done": getattr(self, task)(**order)})
        except Fault as fault:
            return write_json({"fault": vars(fault) | {"problem": f"{fault.bot} {fault.problem}"}})
        except GoFishError as error:
            traceback = error.traceback if isinstance(error, LoadError) else ""
            return write_json({"fault": {"problem": str(error), "traceback": traceback}})

    def check(self, bot: Json) -> str:
        return self._entrant(bot).name

    def match(self, bot: Json, rivals: list[str], rules: str, players: int, deals: int) -> None:
        entrant, terms = self._entrant(bot), Terms(rules, players)

        def watch(_: str, record: Callable[[], Json]) -> None:
            self._post({"position": record()})

        for rival in map(find_entrant, rivals):
            shares = []
            for deal in range(deals):
                games = list(play_deal(entrant, rival, terms, deal, watch))
                shares.append(fmean([game.share for game in games]))
                lost = [
                    {"label": f"Deal {deal + 1}, seat {game.seat}", "record": game.record}
                    for game in games
                    if not game.share
                ]
                score = {"rival": rival.name, "score": str(Score.of(shares)), "deals": deal + 1}
                self._post({"played": score | {"lost": lost}})

    def choose(self, bot: Json, game: object, view: Json) -> Json:
        """One request at the table. The same bot plays on for as long as `game` stays the same."""
        seen = read_view(view)
        entrant = None if self._seated and self._seated[0] == game else self._entrant(bot)
        try:
            if entrant:
                self._seated, self._printer = (game, entrant.make(0)), _Printer(self._post)
            assert self._seated
            request = self._seated[1].choose(seen)
        except (Exception, SystemExit) as error:
            traceback = own_traceback(error)
            lines = re.findall(rf'"{FILE}", (line [0-9]+)', traceback)
            problem = " at ".join([f"raised {complaint(error)}", *lines[-1:]])
            raise Fault(NAME, problem, None, traceback) from None
        if not isinstance(request, Request):
            raise Fault(NAME, f"returned {quoted(request)}, which is not a Request")
        return {"target": request.target, "rank": request.rank}

    def inspect(self, path: str) -> None:
        check_wheel(Path(path))

    def installed(self) -> list[str]:
        importlib.invalidate_caches()
        return installed_bots()

    def _entrant(self, bot: Json) -> Entrant:
        return (
            find_entrant(bot["installed"])
            if "installed" in bot
            else from_source(NAME, bot["code"], FILE)
        )
