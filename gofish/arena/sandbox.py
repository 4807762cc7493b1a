"""The workshop's end of the arena. It runs beside a visitor's code, in a frame with no origin."""

import importlib
import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import assert_never

from gofish.arena.entrants import Entrant, installed_bots
from gofish.arena.faults import Fault
from gofish.arena.host import Heard, Host
from gofish.arena.lesson.climb import climb
from gofish.arena.orders import Answer, ChooseRequest, News, Order, Problem, Source
from gofish.arena.wheels import checked_wheel, project_of
from gofish.arena.wire import read_view
from gofish.engine.documents import write_json
from gofish.engine.errors import GoFishError
from gofish.engine.view import Request, why_illegal
from gofish.text.catalogue import ENGLISH, _
from gofish.text.languages import Languages

MAX_OUTPUT = 10_000  # Characters that are shown of one match, or of one game at the table.


class Sandbox:
    def __init__(self, post: Callable[[str], None], translations: str | None = None) -> None:
        self._post: Callable[[News], None] = lambda news: post(write_json(news))
        self._languages = Languages(translations)
        self._room = MAX_OUTPUT
        self._table = Host(self._show_output)
        self._game = ""
        """The name of the game at that table."""

    def handle(self, text: str, language: str = ENGLISH) -> str:
        order: Order = json.loads(text)
        if order["task"] != "choose" or order["game"] != self._game:
            self._room = MAX_OUTPUT
        with self._languages.speaking(language):
            try:
                return write_json(self._carry_out(order))
            except Fault as fault:
                problem = Problem(text=_told(fault), traceback=fault.traceback, record=fault.record)
            except GoFishError as error:
                problem = Problem(text=str(error))
        return write_json(Answer(problem=problem))

    def _carry_out(self, order: Order) -> Answer:
        match order["task"]:
            case "check":
                entrant = _entrant(order["bot"])
                _checked(Host(self._show_output).load(entrant), entrant)
            case "match":
                climb(order, _entrant(order["bot"]), Host(self._show_output), self._post)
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
            note = _("No more output is shown.")
            end = f"\n[{note}]\n" if len(text) >= self._room else ""
            self._post({"printed": text[: self._room] + end})
            self._room -= len(text)

    def _choose(self, order: ChooseRequest) -> tuple[int, str]:
        view, entrant, seed = read_view(order["view"]), _entrant(order["bot"]), None
        if order["game"] != self._game:
            self._table, seed = Host(self._show_output), 0
            _checked(self._table.load(entrant), entrant)
        self._game = ""  # After an error it starts afresh.
        (answer,) = _checked(self._table.choose([(0, seed, view)]), entrant)["requests"]
        self._game = order["game"]
        target, rank = answer.split()
        if (request := Request(int(target), rank)) not in view.legal:
            raise Fault(entrant.name, "illegal", why_illegal(view, request))
        return request.target, request.rank


def _entrant(source: Source) -> Entrant:
    if source["installed"]:
        return Entrant.named(source["installed"])
    return Entrant.of_file(source["name"], source["code"].encode(errors="replace"), source["file"])


def _checked(heard: Heard, entrant: Entrant) -> Heard:
    if "trouble" in heard:
        raise Fault(entrant.name, **heard["trouble"])
    return heard


def _told(fault: Fault) -> str:
    """With the last line of the visitor's own that was run."""
    if lines := re.findall(r'File "[^"/]*", line ([0-9]+), in ', fault.traceback):
        return _("{problem} (line {line})").format(problem=str(fault), line=lines[-1])
    return str(fault)
