"""The state of the page, as one value. A message makes another, and never changes this one."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from gofish.app.dealing.looks import Look
from gofish.app.dealing.origins import ORIGINS, Origin
from gofish.app.dealing.preferences import Preferences, Settings
from gofish.app.dealing.setup import Setup
from gofish.app.effects import Effect
from gofish.app.forms.handouts import Handout, HandoutName
from gofish.app.games.dealer import Dealer
from gofish.app.games.visit import Visit
from gofish.app.games.wording import game_name
from gofish.app.notices import Notice, notice_text
from gofish.app.questions import Question
from gofish.app.sheets import SheetName
from gofish.app.storage import keys
from gofish.app.storage.keys import Slot
from gofish.app.storage.profile import Profile
from gofish.app.storage.saved_game import SavedGame
from gofish.app.storage.statistics import Result
from gofish.app.storage.store import Damage, Store
from gofish.app.table.next_level import suggested_level
from gofish.app.table.pacing import Pace
from gofish.app.table.table import Table
from gofish.decks.built_in import DECKS
from gofish.decks.deck import Deck
from gofish.decks.word_deck import deck_of
from gofish.engine.cards import Rank
from gofish.engine.shuffle import Random
from gofish.text.languages import Languages

if TYPE_CHECKING:
    from gofish.app.features.daily.days import Day
    from gofish.app.features.decks.open_deck import OpenDeck
    from gofish.app.features.review.open_review import OpenReview
    from gofish.app.storage.backup import Backup


@dataclass(frozen=True)
class State:
    table: Table
    profile: Profile
    """Its copy of the game on the table is brought up to date as each message ends."""
    store: Store
    visit: Visit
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
    open_deck: "OpenDeck | None" = None
    lesson: int = 0
    attempt: Rank | None = None
    """The last answer given to that lesson."""
    handouts: Mapping[HandoutName, Handout] = field(default_factory=dict)
    gate_code: str = ""
    """The digits that open the grown-up's gate, new each time that it is shown."""
    bot_is_loaded: bool = False
    """The visitor has run the workshop's bot in this visit, so it may be sent views."""
    loaded_code: str | None = None
    """What the editor held then."""

    @property
    def saved(self) -> SavedGame:
        return self.table.saved

    @property
    def slot(self) -> Slot:
        return self.visit.slot(self.saved.origin)

    @property
    def is_away(self) -> bool:
        return self.saved.origin is not self.visit.home

    @property
    def whereabouts(self) -> str:
        return name_of(self.saved, self.visit)

    def game_of(self, origin: Origin) -> SavedGame | None:
        """On the table, or waiting."""
        if origin is self.saved.origin:
            return self.saved
        slot = self.visit.slot(origin)
        waiting = self.profile.games.get(slot)
        return waiting and self.store.with_its_clock(slot, waiting)

    @property
    def games_shown(self) -> list[SavedGame]:
        """Those that have been on this table, latest first."""
        slots = self.profile.last.slots(self.visit.place)
        return [game for slot in slots if (game := self.game_of(slot.origin))]

    @property
    def games(self) -> list[SavedGame]:
        """All of this place's, latest first."""
        origins = dict.fromkeys([*(each.origin for each in self.games_shown), *ORIGINS.values()])
        return [game for origin in origins if (game := self.game_of(origin))]

    @property
    def preferences(self) -> Preferences:
        return self.profile.preferences(self.saved.origin)

    @property
    def next_setup(self) -> Setup:
        """The one that a choice of table changes."""
        origin = self.saved.origin
        return (
            origin.fixed.over(self.preferences.setup) if origin.is_own_table else self.saved.setup
        )

    @property
    def look(self) -> Look:
        return look_for(self.saved, self.visit)

    @cached_property
    def settings(self) -> Settings:
        return settings_for(self.saved, self.profile, self.visit)

    @property
    def language(self) -> str:
        return self.languages.find([self.settings.lang]) or self.browser_language

    def in_its_language(self) -> AbstractContextManager[None]:
        return self.languages.speaking(self.language)

    def handout(self, name: HandoutName) -> Handout:
        """Someone who has picked a language most likely hands the game out in it."""
        chosen = self.handouts.get(name, Handout())
        return chosen._replace(look=chosen.look.filled_from(Look(lang=self.settings.lang)))

    @property
    def cards(self) -> str:
        """The table's built-in deck, which words take the place of."""
        return self.look.cards or self.saved.setup.cards

    @cached_property
    def deck(self) -> Deck:
        game = self.saved.game
        return deck_of(self.saved.setup.words, game.rules, game.seed, DECKS[self.cards])

    @property
    def pace(self) -> Pace:
        held = self.sheet is not None or self.question is not None
        return pace_of(self.saved, self.settings, held)

    @property
    def offers_guide(self) -> bool:
        """An embed has no room for it, and a child has the pointing finger."""
        return not (self.visit.embed or self.saved.origin.for_children)

    @property
    def guide_is_on(self) -> bool:
        wanted = self.settings.guide and not self.profile.seen.has_had_guide
        return wanted and self.offers_guide and not (self.saved.taken_over or self.saved.teaches)

    @property
    def report_text(self) -> str | None:
        return notice_text(self.report) if self.report else None

    @property
    def today(self) -> "Day":
        from gofish.app.features.daily.days import Day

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
    def dealer(self) -> Dealer:
        return Dealer(self.profile, self.visit, Random(self.entropy))

    @property
    def visible_review(self) -> "OpenReview | None":
        return self.review if self.sheet == "review" else None

    @property
    def due(self) -> float | None:
        """When the page should next send `timer`."""
        return self.visible_review.due if self.visible_review else self.table.due

    def backup(self) -> "Backup":
        from gofish.app.storage.backup import Backup

        copies = self.store.set_aside()
        names = {key.removeprefix(keys.ASIDE): text for key, text in copies.items()}
        games = {s: self.store.with_its_clock(s, saved) for s, saved in self.profile.games.items()}
        games[self.slot] = replace(self.saved, time=self.table.time)
        return Backup(self.profile._replace(games=games), names)

    def with_saved(self, saved: SavedGame) -> "State":
        """The game on the table has changed in something other than its play."""
        return replace(self, table=replace(self.table, saved=saved))

    def preferring(self, preferences: Preferences) -> "State":
        return replace(self, profile=self.profile.preferring(self.saved.origin, preferences))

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


class Transition(NamedTuple):
    """The next state, and what the page must do besides drawing it."""

    state: State
    effects: Sequence[Effect] = ()


def look_for(saved: SavedGame, visit: Visit) -> Look:
    return saved.look.filled_from(visit.look_for(saved.origin))


def settings_for(saved: SavedGame, profile: Profile, visit: Visit) -> Settings:
    """The preferences, but for what the game or the visit has a look of its own for."""
    return look_for(saved, visit).over(profile.preferences(saved.origin).settings)


def name_of(saved: SavedGame, visit: Visit) -> str:
    name = "usual" if saved.origin is visit.home else saved.origin.name
    return game_name(name, saved.setup.words)


def damage_notices(damage: Iterable[Damage]) -> list[Notice]:
    return [Notice("set_aside", tuple(each)) for each in damage]


def pace_of(saved: SavedGame, settings: Settings, held: bool = False) -> Pace:
    return Pace(settings.speed, settings.voice, settings.hands_on, held, saved.teaches)
