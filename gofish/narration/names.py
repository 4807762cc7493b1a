"""What the seats, the rule sets and the computer's levels are called."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from gofish.decks.built_in import CLASSIC
from gofish.decks.deck import Deck
from gofish.engine.cards import RANKS
from gofish.engine.seats import CHARACTERS, Seat, with_stand_in
from gofish.engine.view import Request
from gofish.text.catalogue import N_, _
from gofish.text.phrases import listed

# A record needs a name for every seat. These stand in for one, and are translated when shown.
YOU, YOUR_BOT = N_("You"), N_("Your bot")
AVATAR_NAMES = {
    "frog": N_("Frog"),
    "robot": N_("Robot"),
    "fox": N_("Fox"),
    "owl": N_("Owl"),
    "panda": N_("Panda"),
    "rabbit": N_("Rabbit"),
    "cat": N_("Cat"),
    "lion": N_("Lion"),
    "unicorn": N_("Unicorn"),
    "monkey": N_("Monkey"),
    # Translators: this and the next five are proper names, each of one level's character.
    "hamster": N_("Pip"),
    "koala": N_("Koko"),
    "bear": N_("Bruno"),
    "elephant": N_("Tembo"),
    "raccoon": N_("Mika"),
    "tiger": N_("Raja"),
}
_STAND_INS = {YOU, YOUR_BOT, N_("Computer"), "Memory", *AVATAR_NAMES.values()}
_RULES = {
    "classic": N_("Classic"),
    "full": N_("All {count} books"),
    "short": N_("Short hand"),
    "pairs": N_("Pairs"),
}
_LEVELS = {
    "random": N_("Random"),
    "easy": N_("Easy"),
    "casual": N_("Casual"),
    "friendly": N_("Friendly"),
    "memory": N_("Memory"),
    "sharp": N_("Sharp"),
    "expert": N_("Expert"),
    "guest": N_("Guest"),
}


def rules_title(name: str, ranks: int = len(RANKS)) -> str:
    return _(_RULES[name]).format(count=ranks) if name in _RULES else name


def level_title(bot: str) -> str:
    return _(_LEVELS[bot]) if bot in _LEVELS else bot


def how_it_plays(bot: str) -> str | None:
    """A few words, to fit under the level's name on a phone."""
    return {
        "random": _("Asks by chance"),
        "easy": _("Sticks to its oldest cards"),
        "casual": _("Asks in order"),
        "friendly": _("Remembers recent requests"),
        "memory": _("Remembers every request"),
        "sharp": _("Works out the odds"),
        "expert": _("Learned from millions of games"),
    }.get(bot)


def character_name(level: str) -> str:
    return _(AVATAR_NAMES[CHARACTERS[level]])


def seat_name(stored: str, seat: int = 0) -> str:
    if not stored:
        return _("Seat {number}").format(number=seat)
    return _(stored) if stored in _STAND_INS else stored


class Names(NamedTuple):
    """The seats and the cards as one reader hears of them: that reader's own seat is "you"."""

    seats: tuple[str, ...]
    you: int | None
    deck: Deck = CLASSIC
    face_up: bool = False
    """Whether every seat's draws may be named, as they may once the game is over."""
    before_stand_in: tuple[int, tuple[str, ...]] | None = None
    """So many requests were made while the seats had these other names."""

    @classmethod
    def of(cls, stored: Iterable[str], you: int | None, deck: Deck = CLASSIC) -> "Names":
        seats = [seat_name(name, seat) for seat, name in enumerate(stored)]
        for seat, name in enumerate(seats):
            if seat != you and name.casefold() == _(YOU).casefold():  # Or else: "You wins."
                seats[seat] = _("Player {number}").format(number=seat + 1)
        return cls(tuple(seats), you, deck)

    @classmethod
    def of_seats(
        cls, seats: Sequence[Seat], you: int | None, deck: Deck, stand_in: int | None
    ) -> "Names":
        names = cls.of([seat.name for seat in seats], you, deck)
        if stand_in is None:
            return names
        later = cls.of([seat.name for seat in with_stand_in(seats)], you, deck)
        return later._replace(before_stand_in=(stand_in, names.seats))

    def at(self, request: int) -> "Names":
        """As they were for this request, counted from 1."""
        if self.before_stand_in and request <= self.before_stand_in[0]:
            return self._replace(seats=self.before_stand_in[1])
        return self

    @classmethod
    def anonymous(cls, players: int, you: int) -> "Names":
        return cls.of([_("The other player") if players == 2 else ""] * players, you)

    def about(self, seat: int, if_you: str, if_another: str, **fields: object) -> str:
        """The one of two sentences that fits this seat, whose name fills `{name}`."""
        sentence = if_you if seat == self.you else if_another
        return sentence.format(name=self.seats[seat], **fields)

    def label(self, seat: int) -> str:
        """A seat as a heading. A name keeps the case it was typed in."""
        return _(YOU) if seat == self.you else self.seats[seat]

    def others(self, seats: Sequence[int]) -> str:
        """Those of the seats that are not the reader's."""
        return listed([self.seats[seat] for seat in seats if seat != self.you])

    def wanted(self, request: Request) -> str:
        """What a request is for, and from whom where there is a choice."""
        cards = self.deck.plural(request.rank)
        if len(self.seats) == 2:
            return cards
        return self.about(
            request.target, _("{cards} from you"), _("{cards} from {name}"), cards=cards
        )
