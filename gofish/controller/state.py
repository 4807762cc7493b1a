"""The state of the page, as one value. A message makes another, and never changes this one."""

from collections.abc import Iterable, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING, NamedTuple

from gofish.cards import Rank
from gofish.controller.address import Address
from gofish.controller.deals import Dealer
from gofish.controller.effects import Effect
from gofish.controller.messages import SheetName
from gofish.controller.pacing import Pace
from gofish.controller.questions import Question
from gofish.controller.table import Table
from gofish.daily import Day
from gofish.dealing.levels import suggested_level
from gofish.dealing.options import Settings
from gofish.dealing.origins import Origin
from gofish.seats import GUEST
from gofish.shuffle import Random
from gofish.statistics import Result
from gofish.storage import keys
from gofish.storage.backup import Backup
from gofish.storage.bot_code import BotCode
from gofish.storage.profile import Profile
from gofish.storage.saved_game import SavedGame
from gofish.storage.store import Damage, Store
from gofish.word_list import deck_of
from gofish.words.decks import DECKS, Deck
from gofish.words.languages import Languages
from gofish.words.notices import Notice

if TYPE_CHECKING:
    from gofish.controller.open_review import OpenReview


@dataclass(frozen=True)
class State:
    table: Table
    profile: Profile
    store: Store
    address: Address
    entropy: int
    """Changes with each message. All that is left to chance comes from it."""
    date: int
    zone: int
    languages: Languages
    browser_language: str
    revision: int = 1
    """Rises whenever an answer to the last screen would no longer mean the same."""
    sheet: SheetName | None = None
    earlier_sheet: SheetName | None = None
    """The one that led to it."""
    question: Question | None = None
    notices: tuple[Notice, ...] = ()
    report: Notice | None = None
    """A notice inside the open sheet, about something asked for there."""
    review: "OpenReview | None" = None
    lesson: int = 0
    attempt: Rank | None = None
    """The last answer given to that lesson."""
    snippet_options: Settings = field(default_factory=dict)
    """Choices that shape only what a sheet hands out: a snippet, a link or printed cards."""
    gate_code: str = ""
    """The digits that open the grown-up's gate, new each time that it is shown."""
    bot_is_loaded: bool = False
    """The visitor has run the workshop's bot in this visit, so it may be sent views."""
    loaded_code: BotCode | None = None
    """What the editor held then."""

    @property
    def saved(self) -> SavedGame:
        return self.table.saved

    @property
    def settings(self) -> Settings:
        """The preferences in force. The game on the table has its own rules and seats."""
        return settings_for(self.saved.origin, self.profile, self.address)

    @property
    def language(self) -> str:
        return self.languages.find([self.settings["lang"]]) or self.browser_language

    def in_its_language(self) -> AbstractContextManager[None]:
        return self.languages.speaking(self.language)

    @property
    def handout_options(self) -> Settings:
        """Someone who has picked a language most likely hands the game out in it."""
        return {"lang": self.settings["lang"], **self.snippet_options}

    @property
    def chosen_deck(self) -> Deck:
        return DECKS[self.settings["cards"]]

    @property
    def deck(self) -> Deck:
        return deck_of(self.saved.words, self.chosen_deck)

    @property
    def pace(self) -> Pace:
        held = self.sheet is not None or self.question is not None
        return pace_of(self.settings, held)

    @property
    def guide_is_on(self) -> bool:
        finished = self.saved.origin.owner in self.profile.seen.guides
        return self.settings["guide"] == "on" and not finished

    @property
    def today(self) -> Day:
        return Day.at(self.date, self.zone)

    @property
    def new_result(self) -> Result | None:
        """The latest in the statistics, if the game on the table has just put it there."""
        saved, results = self.saved, self.profile.statistics.results
        if saved.game.over and not saved.counted_before and results and results[-1].id == saved.id:
            return results[-1]
        return None

    @property
    def suggested_level(self) -> str | None:
        return suggested_level(self.profile.statistics.results) if self.new_result else None

    @property
    def guest_is_playing(self) -> bool:
        return not self.saved.game.over and any(seat.bot == GUEST for seat in self.table.seats)

    @property
    def dealer(self) -> Dealer:
        return Dealer(self.profile, self.address, Random(self.entropy))

    @property
    def visible_review(self) -> "OpenReview | None":
        return self.review if self.sheet == "review" else None

    @property
    def due(self) -> float | None:
        """When the page should next send `timer`."""
        return self.visible_review.due if self.visible_review else self.table.due

    def backup(self) -> Backup:
        copies = self.store.set_aside()
        names = {key.removeprefix(keys.ASIDE): text for key, text in copies.items()}
        return Backup(self.profile, self.saved if self.saved.under_way else None, names)

    def showing(self, sheet: SheetName | None) -> "State":
        if sheet == self.sheet:
            return self
        return replace(self, sheet=sheet, earlier_sheet=self.sheet, report=None)

    def noting(self, *notices: Notice) -> "State":
        return replace(self, notices=tuple(dict.fromkeys([*self.notices, *notices])))

    def without_notices(self, *names: str) -> "State":
        return replace(self, notices=tuple(n for n in self.notices if n.name not in names))

    def reporting(self, notice: Notice) -> "State":
        """Tell the player how something they asked for went, where they are looking."""
        if self.sheet:
            return replace(self, report=notice)
        return self.without_notices(notice.name).noting(notice)


class Outcome(NamedTuple):
    state: State
    effects: Sequence[Effect] = ()


def settings_for(origin: Origin, profile: Profile, address: Address) -> Settings:
    return {**profile.preferences.of(origin.owner), **address.look_for(origin.owner)}


def damage_notices(damage: Iterable[Damage]) -> list[Notice]:
    return [Notice("set_aside", tuple(each)) for each in damage]


def pace_of(settings: Settings, held: bool = False) -> Pace:
    return Pace(settings["speed"], settings["voice"] == "on", settings["hands_on"] == "on", held)
