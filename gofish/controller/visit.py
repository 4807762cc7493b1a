"""One visit to the page: the table, the settings and the storage that its messages act on."""

from collections.abc import Callable
from dataclasses import dataclass

from gofish.bots import make_bot
from gofish.controller.address import DEAL_PARAMETERS, read_link
from gofish.controller.keeper import Keeper
from gofish.controller.messages import Message
from gofish.controller.notices import Notices
from gofish.controller.reviewing import Reviewing
from gofish.controller.settings import Settings
from gofish.controller.setup import Setup
from gofish.controller.sitting import Sitting
from gofish.controller.table import Manner, Table
from gofish.documents import Json, write_json
from gofish.shuffle import Random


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
    table: Table

    def __init__(self, start: Message) -> None:
        self.message = start
        """The message being answered, for its time."""
        self.release: str = start.details["release"]
        self.address: str = start.details["address"]
        self.chance = Random(*start.details["entropy"])
        self.notices = Notices()
        self.keeper = Keeper(start.stored, self.notices)
        self.link = read_link(start.details["parameters"], self.keeper.choices.settings)
        self.question: Question | None = None
        self.sheet = ""
        """The name of the dialog that is open, if any."""
        self.sheet_turned = False
        self.sheet_report: str | None = None
        self.download: Json | None = None
        self.reviewing: Reviewing | None = None
        self.before_import: Sitting | None = None
        self.guest_runs = False
        """The visitor has sent the workshop's bot to the table, and has not yet chosen another."""
        self.embed_choices: dict[str, str] = {}
        self.tables = 0
        """How many have been laid, so that the page can tell one deal from the next."""
        self.saved_anew = False

    @property
    def settings(self) -> Settings:
        return {**self.keeper.choices.settings, **self.link.settings}

    @property
    def setup(self) -> Setup:
        return Setup.against_guest(self.settings) if self.guest_runs else Setup.of(self.settings)

    def turn_to(self, sheet: str) -> None:
        """Have the page open this sheet, or with "" go back to the table."""
        self.show_sheet(sheet)
        self.sheet_turned = True

    def show_sheet(self, sheet: str) -> None:
        if sheet != self.sheet:
            self.sheet, self.sheet_report = sheet, None

    @property
    def open_review(self) -> Reviewing | None:
        return self.reviewing if self.sheet == "review" else None

    def report(self, text: str) -> None:
        """Tell the player how something they asked for went, where they are looking."""
        if self.sheet:
            self.sheet_report = text
        else:
            self.notices.add("report", text, again=True)

    def hand_over(self, name: str, document: Json) -> None:
        self.download = {"name": name, "text": write_json(document)}

    def leave_link(self) -> None:
        """The table no longer shows what the address asked for."""
        self.link.spend(*DEAL_PARAMETERS)

    def lose_guest(self, why: str) -> None:
        table = self.table

        def stand_in() -> None:
            table.bots[table.view.turn] = make_bot("memory")
            table.resume()

        table.pause()
        text = f"{why} The workshop, in the menu, can show more and run it again."
        self.question = Question(
            "Your bot cannot play", text, "Let Memory finish", "Not now", stand_in
        )

    def seat(self, sitting: Sitting, paused: bool = False) -> None:
        self.tables += 1
        self.notices.dismiss("deal")
        self.table = Table(sitting, Manner.of(self.settings), self.message.now, paused)

    def begin(self, sitting: Sitting) -> None:
        self.seat(sitting)
        self.save()

    def save(self) -> None:
        self.keeper.save(self.table.sitting, self.message.date)
        self.saved_anew = True

    def unless_kept(self, title: str, yes: str, action: Callable[[], None]) -> None:
        """Do something that replaces the game, asking first if it is under way."""

        def go() -> None:
            action()
            self.turn_to("")

        if self.table.sitting.under_way:
            text = "The game under way will be discarded. It will not count in your statistics."
            self.question = Question(title, text, yes, "Keep playing", go)
        else:
            go()

    def follow_storage(self) -> None:
        """Someone else changed the save. The stored game is the newer, so take it up."""
        saved, mine = self.keeper.saved_sitting(), self.table.sitting
        if saved is None:
            self.save()
        elif saved.started or mine.under_way:
            self.question = None
            self.seat(saved, paused=True)
            self.keeper.count(saved, self.message.date)
