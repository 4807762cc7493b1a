"""One visit to the page: takes each message, and answers with a screen and what to store."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from gofish.chance import Chance
from gofish.controller.address import read_link
from gofish.controller.beats import FLIGHT, PACES
from gofish.controller.keeper import ASIDE, GAME, Keeper
from gofish.controller.messages import ANSWERS, Message
from gofish.controller.notices import Notices
from gofish.controller.screens import look, saved_screen
from gofish.controller.screens.board import board, call_to_act, hint_text
from gofish.controller.screens.help import help_page
from gofish.controller.screens.menu import menu
from gofish.controller.screens.statistics import statistics
from gofish.controller.settings import DEFAULTS, Settings, check_choice
from gofish.controller.setup import Setup
from gofish.controller.sitting import Sitting
from gofish.controller.table import Cues, Table
from gofish.documents import Json
from gofish.errors import IllegalRequest


@dataclass(frozen=True)
class Question:
    title: str
    text: str
    yes: str
    no: str
    on_yes: Callable[[], None]
    on_no: Callable[[], None] = lambda: None

    def wording(self) -> Json:
        return {"title": self.title, "text": self.text, "yes": self.yes, "no": self.no}


class Visit:
    """Built from the `start` message. `on_<type>` handles each later one."""

    def __init__(self, start: Message) -> None:
        self.notices = Notices()
        self.keeper = Keeper(self.notices.add)
        self.keeper.absorb(start.stored)
        self.link = read_link(start.details["parameters"], {**DEFAULTS, **self.keeper.chosen})
        self.release: str = start.details["release"]
        self.question: Question | None = None
        self.revision = 0
        self._message = start
        self._chance = Chance(*start.details["entropy"])
        self._dialog_open = False
        self._spent_parameters: list[str] = []
        self._tables = 0
        self._position: object = None
        self._waiting_for: tuple[float | None, Question | None] = (None, None)
        self._saved_anew = False
        if self.link.problems:
            problems = "; ".join(self.link.problems)
            self.notices.add("link", f"Part of this link was ignored: {problems}.")
        self._open_first_table()

    @property
    def settings(self) -> Settings:
        return {**DEFAULTS, **self.keeper.chosen, **self.link.settings}

    def handle(self, message: Message) -> Json:
        if message.type == "choose":
            check_choice(**message.details)
        self._message = message
        self.table.tick(message.now)
        table, foreign = self.table, self.keeper.absorb(message.stored)
        if GAME in foreign:
            self._follow_storage()
        stale = message.revision != self.revision or self.table is not table
        if not (stale and message.type in ANSWERS):
            requests = len(self.table.sitting.game.requests)
            getattr(self, f"on_{message.type}")(**message.details)
            if len(self.table.sitting.game.requests) > requests:
                self._save()
        return self.reply()

    def reply(self) -> Json:
        table, settings = self.table, self.settings
        table.set_speed(settings["speed"])
        table.hold(self._dialog_open or self.question is not None)
        cues, table.cues = table.cues, Cues()
        position = (self._tables, len(table.log), table.state)
        if position != self._position:
            cues.announcements += call_to_act(table)
        if (position, table.due, self.question) != (self._position, *self._waiting_for):
            self.revision += 1
        self._position, self._waiting_for = position, (table.due, self.question)
        if self._saved_anew:
            self._saved_anew = False
            self.keeper.keep_screen(saved_screen(table, settings, self.release))
        spent, self._spent_parameters = self._spent_parameters, []
        pace = PACES[settings["speed"]]
        return {
            "screen": self._screen(),
            "flights": cues.flights if pace else [],
            "flightTime": round(FLIGHT * pace),
            "announcements": cues.announcements + self.notices.take_unannounced(),
            "timer": None if table.due is None else max(0, table.due - self._message.now),
            "store": self.keeper.shelf.take_writes(),
            "spentParameters": spent,
        }

    def on_sync(self) -> None:
        """Storage changed. Every message carries the changes, so this one adds nothing."""

    def on_refused(self, key: str) -> None:
        self.keeper.refused(key)

    def on_timer(self) -> None:
        self.table.timer_fired()

    def on_ask(self, rank: str) -> None:
        if not self.question:
            with suppress(IllegalRequest):
                self.table.ask(rank)

    def on_aim(self, target: int) -> None:
        self.table.aim(target)

    def on_step(self) -> None:
        self.table.step()

    def on_hint(self) -> None:
        self.table.give_hint()
        if self.table.hint:
            self.table.cues.announcements.append(hint_text(self.table))

    def on_pause(self) -> None:
        # An idle tab has nothing new to say, and must not write over a busy one.
        if self.table.clock_runs:
            self._save()
        self.table.pause()

    on_hidden = on_pause

    def on_resume(self) -> None:
        if not self.question:
            self.table.resume()

    def on_dialog(self, open: bool) -> None:
        self._dialog_open = open

    def on_new(self) -> None:
        self._unless_kept("Start a new deal?", "New deal", self._deal_afresh)

    def on_restart(self) -> None:
        self._unless_kept("Restart this deal?", "Restart", self._restart)

    def on_reset(self) -> None:
        self.question = Question(
            "Reset your statistics?",
            "Your results, streaks and best time will be erased from this browser.",
            "Reset",
            "Keep them",
            lambda: self.keeper.reset_statistics(self.table.sitting),
        )

    def on_confirm(self) -> None:
        question, self.question = self.question, None
        if question:
            question.on_yes()

    def on_cancel(self) -> None:
        question, self.question = self.question, None
        if question:
            question.on_no()

    def on_choose(self, key: str, value: str) -> None:
        self.keeper.choose({key: value})
        self._spend(key)
        sitting = self.table.sitting
        if not sitting.started and Setup.of(self.settings) != sitting.setup:
            self._restart()

    def on_dismiss(self, notice: str) -> None:
        self.notices.dismiss(notice)

    def _screen(self) -> Json:
        table, settings, question = self.table, self.settings, self.question
        notices = self.notices.showing.items()
        return {
            "state": table.state,
            "revision": self.revision,
            "look": look(settings),
            "board": board(table, self._tables),
            "help": help_page(table.view.rules, table.view.players, table.names),
            "menu": menu(settings, table.sitting),
            "statistics": statistics(self.keeper),
            "question": question and question.wording(),
            "notices": [
                {"name": name, "text": text, "download": name.startswith(ASIDE)}
                for name, text in notices
            ],
        }

    def _open_first_table(self) -> None:
        saved = self.keeper.saved_sitting()
        if saved and saved.under_way:
            self._seat(saved, paused=True)
            if not self.link.describes(saved):
                self.question = Question(
                    "Open the deal in this link?",
                    "You have another game under way, and it will be discarded.",
                    "Open this deal",
                    "Keep my game",
                    lambda: self._deal_link(saved),
                    lambda: self._spend("seed", "rules", "players", "opponent", "first"),
                )
            return
        if saved:
            self.keeper.count(saved, self._message.date)
        if saved and not saved.started and self.link.seed in (None, saved.game.seed):
            self._begin(saved.again(Setup.of(self.settings), self._chance))
        else:
            self._deal_link(saved)

    def _deal_link(self, last: Sitting | None) -> None:
        sitting = Sitting.deal(Setup.of(self.settings), self._chance, self.link.seed)
        sitting.seen_before = bool(last and last.started and last.game.seed == sitting.game.seed)
        self._begin(sitting)

    def _deal_afresh(self) -> None:
        self._spend("seed")
        self._deal_link(None)

    def _restart(self) -> None:
        self._begin(self.table.sitting.again(Setup.of(self.settings), self._chance))

    def _unless_kept(self, title: str, yes: str, action: Callable[[], None]) -> None:
        if self.table.sitting.under_way:
            text = "The game under way will be discarded. It will not count in your statistics."
            self.question = Question(title, text, yes, "Keep playing", action)
        else:
            action()

    def _spend(self, *parameters: str) -> None:
        """The player has moved on from these address parameters, so a reload must too."""
        self._spent_parameters += parameters
        for key in parameters:
            self.link.settings.pop(key, None)
        if "seed" in parameters:
            self.link.seed = None

    def _follow_storage(self) -> None:
        """Someone else changed the save. The stored game is the newer, so take it up."""
        saved, mine = self.keeper.saved_sitting(), self.table.sitting
        if saved is None:
            self._save()
        elif saved.started or mine.under_way:
            self.question = None
            self._seat(saved, paused=True)
            self.keeper.count(saved, self._message.date)

    def _begin(self, sitting: Sitting) -> None:
        self._seat(sitting)
        self._save()

    def _seat(self, sitting: Sitting, paused: bool = False) -> None:
        self._tables += 1
        self.table = Table(sitting, self.settings["speed"], self._message.now, paused)

    def _save(self) -> None:
        self.keeper.save(self.table.sitting, self._message.date)
        self._saved_anew = True
