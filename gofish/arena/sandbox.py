"""The workshop's end of the arena. It runs beside a visitor's code, in a frame with no origin."""

import importlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from statistics import fmean
from typing import assert_never

from gofish.arena.entrants import Entrant, installed_bots
from gofish.arena.guests import Call, Fault, carry_out
from gofish.arena.host import Heard, Host
from gofish.arena.match import MatchTerms, Outcome, guests_of, play_game
from gofish.arena.orders import (
    Answer,
    ChooseRequest,
    LostGame,
    Match,
    MatchSoFar,
    News,
    Order,
    Problem,
    Source,
)
from gofish.arena.scores import Score
from gofish.arena.wheels import checked_wheel, project_of
from gofish.arena.wire import read_view
from gofish.engine.documents import write_json
from gofish.engine.errors import GoFishError
from gofish.engine.view import Request, why_illegal

MAX_OUTPUT = 10_000  # Characters that are shown of one match, or of one game at the table.
FILE, NAME = "my_bot.py", "Your bot"


class Sandbox:
    def __init__(self, post: Callable[[str], None]) -> None:
        self._post: Callable[[News], None] = lambda news: post(write_json(news))
        self._room = MAX_OUTPUT
        self._table = Host(self._show_output)
        self._game = ""
        """The name of the game at that table."""
        self._events_told = 0

    def handle(self, text: str) -> str:
        order: Order = json.loads(text)
        if order["task"] != "choose" or order["game"] != self._game:
            self._room = MAX_OUTPUT
        try:
            return write_json(self._carry_out(order))
        except Fault as fault:
            text, record = f"{fault.bot} {fault.problem}", fault.record
            problem = Problem(text=text, traceback=fault.traceback, record=record)
        except GoFishError as error:
            problem = Problem(text=str(error))
        return write_json(Answer(problem=problem))

    def _carry_out(self, order: Order) -> Answer:
        match order["task"]:
            case "check":
                _checked(Host(self._show_output).load(_entrant(order["bot"])))
            case "match":
                host = Host(self._show_output)
                for rival in order["rivals"]:
                    self._play_match(order, rival, host)
            case "choose":
                return {"request": self._choose(order)}
            case "project":
                return {"project": project_of(order["file"])}
            case "inspect":
                return {"wheel": str(checked_wheel(Path(order["path"])))}
            case "installed":
                importlib.invalidate_caches()
                return {"installed": installed_bots()}
            case _:
                assert_never(order["task"])
        return {}

    def _show_output(self, text: str) -> None:
        if self._room > 0 and text:
            end = "\n[No more output is shown.]\n" if len(text) >= self._room else ""
            self._post({"printed": text[: self._room] + end})
            self._room -= len(text)

    def _play_match(self, order: Match, rival: str, host: Host) -> None:
        """It ends at the bot's first error, which is what its author needs to see."""
        pair, terms = (
            (_entrant(order["bot"]), Entrant.named(rival)),
            MatchTerms(order["rules"], order["players"]),
        )
        guests, shares = guests_of(pair), []

        def carry(call: Call) -> str:
            self._post({"position": call.position()})
            return host.answer(call.message) if call.message else ""

        def play(deal: int, seat: int) -> Outcome:
            outcome = carry_out(play_game(pair, guests, terms, deal, seat), carry)
            if outcome.fault:
                raise outcome.fault
            return outcome

        for deal in range(order["deals"]):
            games = [play(deal, seat) for seat in range(terms.players)]
            shares.append(fmean([game.share for game in games]))
            lost = [
                LostGame(deal=deal + 1, seat=seat, record=game.record())
                for seat, game in enumerate(games)
                if not game.share
            ]
            played = MatchSoFar(rival=rival, score=str(Score.of(shares)), deals=deal + 1, lost=lost)
            self._post({"played": played})

    def _choose(self, order: ChooseRequest) -> tuple[int, str]:
        view, seed = read_view(order["view"]), None
        if order["game"] != self._game:
            self._table, self._events_told, seed = Host(self._show_output), 0, 0
            _checked(self._table.load(_entrant(order["bot"])))
        heard = self._table.choose(seed, view._replace(events=view.events[self._events_told :]))
        # After an error it starts afresh.
        self._game, self._events_told = (
            order["game"] if "request" in heard else "",
            len(view.events),
        )
        request = Request(*_checked(heard)["request"])
        if request not in view.legal:
            raise Fault(NAME, f"made an illegal request: {why_illegal(view, request)}")
        return request.target, request.rank


def _entrant(source: Source) -> Entrant:
    if source["installed"]:
        return Entrant.named(source["installed"])
    return Entrant.of_file(NAME, source["code"].encode(errors="replace"), FILE)


def _checked(heard: Heard) -> Heard:
    if "problem" in heard:
        problem, traceback = heard["problem"], heard.get("traceback", "")
        if lines := re.findall(rf'"{FILE}", line ([0-9]+), in ', traceback):
            problem += f" (line {lines[-1]})"
        raise Fault(NAME, problem, None, traceback)
    return heard
