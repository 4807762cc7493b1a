"""Deals each kind of game. None of this touches the table."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from gofish.bots import BOTS
from gofish.controller.address import Address, table_parameters
from gofish.daily import Day
from gofish.dealing.levels import usual_level
from gofish.dealing.options import DEFAULTS, HOUSE_KEYS, Settings
from gofish.dealing.origins import CHILDREN, DAILY, LINK, ORIGINS, PRACTICE, USUAL, Origin
from gofish.dealing.setup import Setup
from gofish.record import cut_short
from gofish.shuffle import Random
from gofish.storage.preferences import CHILDRENS_DEFAULTS
from gofish.storage.profile import Profile
from gofish.storage.saved_game import SavedGame, new_id

if TYPE_CHECKING:
    from gofish.review import Review


class Dealer(NamedTuple):
    profile: Profile
    address: Address
    random: Random

    @property
    def home(self) -> Origin:
        """The page's usual game, which in an embed is the table that its host chose."""
        return LINK if self.address.embed and self.address.deal else USUAL

    def deal(self, origin: Origin, seed: int | None = None) -> SavedGame:
        return self._deal(origin, self._settings(origin), seed)

    def linked(self) -> SavedGame:
        return replace(self.deal(LINK, self.address.seed), link=self.address.deal)

    def from_link(self, deal: Settings) -> SavedGame:
        """As if these were the parameters of the page's address."""
        return self._replace(address=self.address._replace(deal=deal)).linked()

    def for_children(self, link: Settings) -> SavedGame:
        seed = int(link["seed"]) if "seed" in link else None
        return replace(self._deal(CHILDREN, self._childrens_settings(link), seed), link=link)

    def daily(self, day: Day) -> SavedGame:
        """The same cards and rules for everyone whose calendar shows this day."""
        saved = replace(self.deal(DAILY, day.deal_number), day=day.name, zone=day.zone)
        # Opening it again is a Restart by another way, so it keeps the identity that has counted.
        for result in self.profile.statistics.results:
            if (result.day, result.opponents) == (day.name, saved.opponents):
                return replace(saved, id=result.id, counted_before=True)
        return saved

    def next_table(self, current: SavedGame) -> tuple[Origin, Settings]:
        """What New deal would deal from, before its origin fixes anything."""
        origin = ORIGINS[current.origin.new_deal]
        if origin is CHILDREN:
            return origin, self._childrens_settings(without(current.link, "seed"))
        if origin is LINK and self.address.deal:
            return origin, current.settings
        if origin in (USUAL, LINK):  # A link's table is left behind along with its address.
            origin = self.home
        return origin, self._settings(origin)

    def next_deal(self, current: SavedGame) -> SavedGame:
        if current.origin is CHILDREN:
            return self.for_children(without(current.link, "seed"))
        return self._deal(*self.next_table(current))

    def afresh(self, current: SavedGame) -> SavedGame:
        """In place of an untouched game, when the preferences have all been replaced."""
        if current.day:
            return self.daily(Day(current.day, current.zone))
        if current.origin is LINK:
            return self.linked() if self.address.deal else current
        return self.deal(current.origin) if current.origin.takes_choices else current

    def restarted(self, current: SavedGame) -> SavedGame:
        again = current.restarted(self.random)
        again = replace(again, counted_before=self.profile.statistics.has_counted(again.id))
        if current.origin is not LINK or again.setup == current.setup:
            return again
        seed = {"seed": current.link["seed"]} if "seed" in current.link else {}
        return replace(again, link=seed | table_parameters(again))

    def reseated(self, current: SavedGame) -> SavedGame:
        """An untouched game at the table that its settings now describe.

        The hand on show may have been looked at. If its cards could now be someone else's, the
        deck is shuffled again, unless one player has asked for that deal by its number,
        or a child and a grown-up will play it with open hands.
        """
        again = self.restarted(current)
        same_hands = (again.people, again.game.players) == (current.people, current.game.players)
        by_number = "seed" in current.link and len(again.people) == 1
        if same_hands or by_number or current.origin is CHILDREN:
            return again
        return self._deal(current.origin, current.settings)

    def practice(self, review: "Review", step: int) -> SavedGame:
        """A reviewed game at one of its steps. The player takes the seat that was judged."""
        game = cut_short(review.game, step)
        seats = list(review.seats)
        if not seats[0].name:
            settings = {**DEFAULTS, "players": str(game.players)}
            seats = list(Setup.of(settings).seats)
        for number, seat in enumerate(seats):
            if number == review.seat:
                seats[number] = replace(seat, bot=None)
            elif seat.bot and seat.bot not in BOTS:
                level = usual_level(game.players)
                seats[number] = replace(seat, bot=level, edition=BOTS[level].edition)
        setup = Setup(game.rules, tuple(seats), game.first, review.names.deck.words)
        identity = new_id(self.random)
        saved = SavedGame(game, setup.seats, identity, PRACTICE, setup.settings(), seen_before=True)
        return replace(saved, scripted=min(review.scripted, step))

    def _settings(self, origin: Origin) -> Settings:
        preferences = self.profile.preferences.of(origin.owner)
        return self.address.table(preferences)[0] if origin is LINK else preferences

    def _childrens_settings(self, link: Settings) -> Settings:
        implied = {key: CHILDRENS_DEFAULTS[key] for key in HOUSE_KEYS if "seed" in link}
        return {**self.profile.preferences.of("children"), **implied, **without(link, "seed")}

    def _deal(self, origin: Origin, settings: Settings, seed: int | None = None) -> SavedGame:
        saved = SavedGame.deal(origin, settings, self.random, seed)
        link = table_parameters(saved) if origin is LINK else {}
        return replace(saved, link=link, seen_before=self.profile.has_seen(saved.game.seed))


def without(link: Settings, key: str) -> Settings:
    return {each: value for each, value in link.items() if each != key}
