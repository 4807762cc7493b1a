"""The workshop's end of the arena. It runs beside a visitor's code, in a frame with no origin."""

import importlib
import io
import json
import zipfile
from collections.abc import Callable, Sequence
from contextlib import redirect_stderr, redirect_stdout
from email import message_from_bytes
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
            raise Fault(NAME, f"raised {complaint(error)}", None, own_traceback(error)) from None
        if not isinstance(request, Request):
            raise Fault(NAME, f"returned {quoted(request)}, which is not a Request")
        return {"target": request.target, "rank": request.rank}

    def inspect(self, path: str, others: list[str]) -> None:
        check_wheel(path, others)

    def installed(self) -> list[str]:
        importlib.invalidate_caches()
        return installed_bots()

    def _entrant(self, bot: Json) -> Entrant:
        return (
            find_entrant(bot["installed"])
            if "installed" in bot
            else from_source(NAME, bot["code"], FILE)
        )


def check_wheel(path: str, others: Sequence[str]) -> None:
    """Refuse what micropip could install only from an index, or not at all."""
    name = path.rpartition("/")[2]
    try:
        with zipfile.ZipFile(path) as wheel:
            files = wheel.namelist()
            about = wheel.read(next(f for f in files if f.endswith(".dist-info/METADATA")))
    except (zipfile.BadZipFile, StopIteration):
        raise GoFishError(f"{name} is not a wheel") from None
    if not name.endswith("-none-any.whl") or any(f.endswith((".so", ".pyd")) for f in files):
        raise GoFishError(
            f"{name} is not a pure-Python wheel. Native code cannot run here;"
            " the file's name must end in -none-any.whl"
        )
    parser = importlib.import_module("micropip._vendored.packaging.src.packaging.requirements")
    needs = map(parser.Requirement, message_from_bytes(about).get_all("Requires-Dist", []))
    present = {"gofish_game", "micropip", *(other.partition("-")[0].lower() for other in others)}
    if missing := [
        need.name
        for need in needs
        if need.name.lower().replace("-", "_").replace(".", "_") not in present
        and (not need.marker or need.marker.evaluate({"extra": ""}))
    ]:
        raise GoFishError(
            f"{name} needs {', '.join(missing)}, and nothing is fetched here."
            " If that comes as a pure-Python wheel, install it first"
        )
