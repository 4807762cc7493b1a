"""Sums up a visit for the page after each message: the screen, and all it must carry out."""

from typing import NamedTuple

from gofish.arena.wire import write_view
from gofish.controller.beats import FLIGHT, PACES, Cues
from gofish.controller.screens import saved_screen, screen
from gofish.controller.screens.narration import call_to_act
from gofish.controller.table import Manner
from gofish.controller.visit import Visit
from gofish.documents import Json
from gofish.story import tell_result
from gofish.view import View


class Position(NamedTuple):
    table: int
    exchanges: int
    state: str
    waits_for: str | None


class Replies:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.revision = 0
        """Rises whenever an answer to the last screen would no longer mean the same."""
        self._position: Position | None = None
        self._waiting_for: object = None

    def next(self) -> Json:
        visit = self.visit
        table, settings = visit.table, visit.settings
        table.adopt(Manner.of(settings))
        table.hold(bool(visit.sheet or visit.question))
        cues, table.cues = table.cues, Cues()
        position = Position(visit.tables, len(table.log), table.state, table.waits_for)
        due = visit.open_review.due if visit.open_review else table.due
        waiting_for = (position, due, visit.question)
        for_host = self._for_host(position)
        if position != self._position:
            self._come_to_rest(position, cues)
        self.revision += waiting_for != self._waiting_for
        self._position, self._waiting_for = position, waiting_for
        if visit.saved_anew:
            visit.saved_anew = False
            visit.keeper.keep_screen(saved_screen(visit))
        turned, visit.sheet_turned = visit.sheet_turned, False
        download, visit.download = visit.download, None
        whole, visit.keeper.shelf.whole = visit.keeper.shelf.whole, None
        pace = PACES[settings["speed"]]
        return {
            "screen": screen(visit, self.revision),
            "flights": cues.flights if pace else [],
            "flightTime": round(FLIGHT * pace),
            "announcements": cues.announcements + visit.notices.take_unannounced(),
            "cheers": cues.cheers if pace else [],
            "sounds": cues.sounds if settings["sound"] == "on" else [],
            "speech": cues.speech if settings["voice"] == "on" else [],
            "sheet": visit.sheet if turned else None,
            "timer": None if due is None else max(0, due - visit.message.now),
            "store": visit.keeper.shelf.take_writes(),
            "storeWhole": whole,
            "download": download,
            "spentParameters": visit.link.take_spent(),
            "forHost": for_host,
            "forGuest": self._for_guest(cues.for_guest),
        }

    def _for_guest(self, view: View | None) -> Json | None:
        if view is None or not self.visit.table.consulting:
            return None
        return {"game": str(self.visit.tables), "view": write_view(view)}

    def _just_ended(self, position: Position) -> bool:
        last = self._position or position
        return position.table == last.table and position.state == "over" != last.state

    def _come_to_rest(self, position: Position, cues: Cues) -> None:
        table = self.visit.table
        calls = call_to_act(table)
        cues.announcements += calls
        if position.state == "over":
            calls = [tell_result(table.view, table.names)]
        cues.speech += ["Your turn."] if position.state == "ask" else calls
        winners = table.sitting.game.winners
        if self._just_ended(position) and len(winners) == 1 and winners[0] in table.sitting.people:
            cues.cheers.append("table")
            cues.sounds.append("win")

    def _for_host(self, position: Position) -> list[Json]:
        """What a page that frames this one is told. It is all public."""
        game = self.visit.table.sitting.game
        facts = {"source": "gofish", "rules": game.rules.name, "players": game.players}
        if self._position is None:
            return [{"type": "ready", **facts}]
        if self._just_ended(position):
            ending = {"scores": game.scores, "winners": game.winners}
            return [{"type": "finished", **facts, **ending, "requests": len(game.requests)}]
        return []
