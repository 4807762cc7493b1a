"""Deals each kind of game. None of this touches the table."""

from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from gofish.app.dealing.levels import usual_level
from gofish.app.dealing.lineup import Lineup
from gofish.app.dealing.links import Link
from gofish.app.dealing.looks import Look
from gofish.app.dealing.origins import DAILY, PRACTICE, Origin
from gofish.app.dealing.setup import Identity, Setup
from gofish.app.games.visit import Visit
from gofish.app.storage.profile import Profile
from gofish.app.storage.saved_game import SavedGame, new_id
from gofish.bots import BOTS
from gofish.decks.word_deck import WordDeck
from gofish.decks.words import NO_WORDS
from gofish.engine.record import cut_short
from gofish.engine.seats import GUEST
from gofish.engine.shuffle import Random

if TYPE_CHECKING:
    from gofish.app.features.daily.days import Day
    from gofish.coach.review import Review


class Dealer(NamedTuple):
    profile: Profile
    visit: Visit
    random: Random

    def deal(self, origin: Origin, seed: int | None = None) -> SavedGame:
        """From the preferences."""
        setup = origin.fixed.over(origin.table(self.profile.preferences(origin)))
        code = self.profile.code
        if code and code.name and GUEST in setup.bots:
            seat = setup.bots.index(GUEST)
            setup = setup.naming(seat, setup.identities[seat]._replace(name=code.name))
        return self._deal(origin, setup, seed)

    def linked(self, origin: Origin, link: Link, look: Look, seed: int | None = None) -> SavedGame:
        setup = link.over(self.profile.preferences(origin).setup, origin.defaults)
        saved = self._deal(origin, setup, seed if link.seed is None else link.seed)
        return replace(saved, link=link.without(), look=look)

    def home(self, seed: int | None = None) -> SavedGame:
        visit, origin = self.visit, self.visit.home
        if origin.linked:
            return self.linked(origin, visit.hosts_link, visit.look_for(origin), seed)
        return self.deal(origin, seed)

    def daily(self, day: "Day") -> SavedGame:
        """The same cards and rules for everyone whose calendar shows this day."""
        saved = replace(self.deal(DAILY, day.deal_number), day=day.name, zone=day.zone)
        return replace(saved, counted_before=self.profile.has_counted(saved))

    def next_deal(self, current: SavedGame) -> SavedGame:
        is_afresh = current.origin.new_deal == "afresh"
        return self.deal(current.origin) if is_afresh else self._shuffled(current)

    def restarted(self, current: SavedGame) -> SavedGame:
        again = current.restarted(self._player(current.origin), self.random)
        again = replace(again, counted_before=self.profile.has_counted(again))
        return _relinked(again, current, current.link.seed)

    def reseated(self, current: SavedGame) -> SavedGame:
        """An untouched game at the table that its set-up now describes.

        The hand on show may have been looked at. If its cards could now be someone else's, the
        deck is shuffled again, unless one player has asked for that deal by its number,
        or a child and a grown-up will play it with open hands.
        """
        again = self.restarted(current)
        same_hands = (again.people, again.game.players) == (current.people, current.game.players)
        by_number = current.link.seed is not None and len(again.people) == 1
        keeps_cards = same_hands or by_number or current.origin.for_children
        return again if keeps_cards else self._shuffled(current)

    def practice(self, review: "Review", step: int, cards: str, left: SavedGame) -> SavedGame:
        """A reviewed game at one of its steps. The player takes the seat that was judged."""
        game = cut_short(review.game, step)
        seats = list(review.seats)
        if not seats[0].name:
            seats = list(Lineup.of(Setup(players=game.players)).seats)
        for number, seat in enumerate(seats):
            if number == review.seat:
                seats[number] = replace(seat, bot=None)
            elif seat.bot and seat.bot not in BOTS:
                level = usual_level(game.players)
                seats[number] = replace(seat, bot=level, edition=BOTS[level].edition)
        setup = Lineup(game.rules, tuple(seats), game.first).as_setup()
        deck = review.names.deck
        setup = replace(
            setup, cards=cards, words=deck.words if isinstance(deck, WordDeck) else NO_WORDS
        )
        return SavedGame(
            game,
            tuple(seats),
            new_id(self.random),
            PRACTICE,
            setup.naming(review.seat, Identity()),
            look=left.look.of_the_page if left.origin.for_children else left.look.without("cards"),
            came_from=left.came_from if left.origin.is_practice else left.origin,
            seen_before=True,
            taken_over=step,
            scripted=min(review.scripted, step),
        )

    def _player(self, origin: Origin) -> Identity:
        return self.profile.preferences(origin).player

    def _deal(self, origin: Origin, setup: Setup, seed: int | None = None) -> SavedGame:
        saved = SavedGame.deal(origin, setup, self._player(origin), self.random, seed)
        return replace(saved, seen_before=self.profile.has_seen(saved.game.seed))

    def _shuffled(self, current: SavedGame) -> SavedGame:
        dealt = self._deal(current.origin, current.setup)
        return _relinked(replace(dealt, link=current.link, look=current.look), current, None)


def _relinked(saved: SavedGame, earlier: SavedGame, seed: int | None) -> SavedGame:
    """A link stays as it was typed for as long as it gives the game."""
    link = saved.link
    is_unchanged = saved.id == earlier.id or saved.lineup == earlier.lineup
    if not saved.origin.linked or (link.seed == seed and is_unchanged):
        return saved
    link = Link.to(saved.lineup, saved.setup, saved.people[0], seed)
    return replace(saved, link=link.without(*saved.origin.fixed.options))
