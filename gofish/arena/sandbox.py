"""The workshop's end of the arena. It runs beside a visitor's code, in a frame with no origin."""

import importlib
import io
import json
import re
from collections.abc import Callable
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from statistics import fmean
from typing import assert_never

from gofish.arena.entrants import (
    Entrant,
    LoadError,
    find_entrant,
    from_source,
    in_one_line,
    installed_bots,
    own_traceback,
)
from gofish.arena.match import Fault, Score, Terms, play_deal
from gofish.arena.orders import Answer, ChooseRequest, LostGame, Match, News, Order, Problem, Source
from gofish.arena.wheels import check_wheel
from gofish.arena.wire import read_view
from gofish.bots import Bot
from gofish.documents import Document, write_json
from gofish.errors import GoFishError, quoted
from gofish.view import Request

MAX_OUTPUT = 10_000  # Characters that one match, or one game at the table, may print.
FILE, NAME = "my_bot.py", "Your bot"


class _Output(io.TextIOBase):
    def __init__(self, post: Callable[[News], None]) -> None:
        self._post = post
        self.room = MAX_OUTPUT

    def write(self, text: str) -> int:
        if self.room > 0 and text:
            end = "\n[No more output is shown.]\n" if len(text) >= self.room else ""
            self._post({"printed": text[: self.room] + end})
            self.room -= len(text)
        return len(text)


class Sandbox:
    def __init__(self, post: Callable[[str], None]) -> None:
        self._post: Callable[[News], None] = lambda news: post(write_json(news))
        self._output = _Output(self._post)
        self._seated: dict[str, Bot] = {}
        """The bot at the table, under the name of its game."""

    def handle(self, text: str) -> str:
        order: Order = json.loads(text)
        plays_on = order["task"] == "choose" and order["game"] in self._seated
        if not plays_on:
            self._output.room = MAX_OUTPUT
        try:
            with redirect_stdout(self._output), redirect_stderr(self._output):
                return write_json(self._carry_out(order))
        except (Fault, GoFishError) as error:
            return write_json(Answer(problem=_problem(error)))

    def _carry_out(self, order: Order) -> Answer:
        match order["task"]:
            case "check":
                _load(order["bot"])
            case "match":
                self._play_match(order)
            case "choose":
                request = self._choose(order)
                return {"request": (request.target, request.rank)}
            case "inspect":
                check_wheel(Path(order["path"]))
            case "installed":
                importlib.invalidate_caches()
                return {"installed": installed_bots()}
            case _:
                assert_never(order["task"])
        return {}

    def _play_match(self, order: Match) -> None:
        entrant, terms = _load(order["bot"]), Terms(order["rules"], order["players"])

        def watch(_: str, record: Callable[[], Document]) -> None:
            self._post({"position": record()})

        for rival in map(find_entrant, order["rivals"]):
            shares = []
            for deal in range(order["deals"]):
                games = list(play_deal(entrant, rival, terms, deal, watch))
                shares.append(fmean([game.share for game in games]))
                lost = [
                    LostGame(deal=deal + 1, seat=game.seat, record=game.record)
                    for game in games
                    if not game.share
                ]
                score = str(Score.of(shares))
                self._post(
                    {
                        "played": {
                            "rival": rival.name,
                            "score": score,
                            "deals": deal + 1,
                            "lost": lost,
                        }
                    }
                )

    def _choose(self, order: ChooseRequest) -> Request:
        game, view = order["game"], read_view(order["view"])
        entrant = None if game in self._seated else _load(order["bot"])
        try:
            if entrant:
                self._seated = {game: entrant.make(0)}
            request = self._seated[game].choose(view)
        except (Exception, SystemExit) as error:
            traceback = own_traceback(error)
            problem = f"raised {in_one_line(error)}"
            if lines := re.findall(rf'"{FILE}", line ([0-9]+)', traceback):
                problem += f" at line {lines[-1]}"
            raise Fault(NAME, problem, None, traceback) from None
        if not isinstance(request, Request):
            raise Fault(NAME, f"returned {quoted(request)}, which is not a Request")
        return request


def _load(source: Source) -> Entrant:
    if source["installed"]:
        return find_entrant(source["installed"])
    return from_source(NAME, source["code"], FILE)


def _problem(error: Fault | GoFishError) -> Problem:
    if isinstance(error, Fault):
        text = f"{error.bot} {error.problem}"
        return {"text": text, "traceback": error.traceback, "record": error.record}
    return {
        "text": str(error),
        "traceback": error.traceback if isinstance(error, LoadError) else "",
    }
