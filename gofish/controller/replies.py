"""Sums up a visit for the page after each message: the screen, and all it must carry out."""

from gofish.controller.beats import FLIGHT, PACES
from gofish.controller.screens import saved_screen, screen
from gofish.controller.screens.board import call_to_act
from gofish.controller.table import Cues
from gofish.controller.visit import Visit
from gofish.documents import Json


class Replies:
    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.revision = 0
        """Rises whenever an answer to the last screen would no longer mean the same."""
        self._position: tuple[int, int, str] | None = None
        self._waiting_for: object = None

    def next(self) -> Json:
        visit = self.visit
        table, settings = visit.table, visit.settings
        table.set_speed(settings["speed"])
        table.hold(bool(visit.sheet or visit.question))
        cues, table.cues = table.cues, Cues()
        position = (visit.tables, len(table.log), table.state)
        waiting_for = (position, table.due, visit.question)
        for_host = self._for_host(position)
        if position != self._position:
            cues.announcements += call_to_act(table)
        self.revision += waiting_for != self._waiting_for
        self._position, self._waiting_for = position, waiting_for
        if visit.saved_anew:
            visit.saved_anew = False
            visit.keeper.keep_screen(saved_screen(visit))
        pace = PACES[settings["speed"]]
        return {
            "screen": screen(visit, self.revision),
            "flights": cues.flights if pace else [],
            "flightTime": round(FLIGHT * pace),
            "announcements": cues.announcements + visit.notices.take_unannounced(),
            "timer": None if table.due is None else max(0, table.due - visit.message.now),
            "store": visit.keeper.shelf.take_writes(),
            "spentParameters": visit.link.take_spent(),
            "forHost": for_host,
        }

    def _for_host(self, position: tuple[int, int, str]) -> list[Json]:
        """What a page that frames this one is told. It is all public."""
        game = self.visit.table.sitting.game
        facts = {"source": "gofish", "rules": game.rules.name, "players": game.players}
        if self._position is None:
            return [{"type": "ready", **facts}]
        same_table = position[0] == self._position[0]
        if same_table and position != self._position and self.visit.table.state == "over":
            ending = {"scores": game.scores, "winners": game.winners}
            return [{"type": "finished", **facts, **ending, "requests": len(game.requests)}]
        return []
