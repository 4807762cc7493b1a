"""The game that a deck gives, on this device and by its link."""

from dataclasses import replace
from typing import NamedTuple

from gofish.app.dealing.links import Link
from gofish.app.dealing.looks import Look
from gofish.app.dealing.setup import COPIES_EACH, GROUP, HAND, PLAYERS, RULES, Setup, SetupOption
from gofish.app.features.decks import wording
from gofish.app.storage.own_deck import OwnDeck
from gofish.decks.limits import faults
from gofish.engine.cards import COPIES
from gofish.engine.rules import FEWER_COPIES, MIN_HAND, usual_hand


class DeckGame(NamedTuple):
    deck: OwnDeck

    @property
    def for_children(self) -> bool:
        return self.deck.play.who != "table"

    @property
    def kind(self) -> str:
        usual = "matching" if self.deck.on_the_cards.has_two_faces else "classic"
        kind = self.deck.play.game or usual
        return "pairs" if kind == "classic" and self.for_children else kind

    @property
    def setup(self) -> Setup:
        setup = Setup(
            rules="classic" if self.kind == "classic" else "pairs",
            words=self.deck.on_the_cards,
            copies=FEWER_COPIES if self.kind == "matching" else COPIES,
            group=int(self.deck.play.who) if self.for_children else 1,
        )
        return replace(setup, hand=hand_for(setup.words.ranks * setup.copies, setup.size))

    @property
    def hands_on(self) -> bool:
        chosen = self.deck.play.hands_on
        return self.for_children or self.kind == "matching" if chosen is None else chosen

    @property
    def look(self) -> Look:
        """It names only what differs from that screen's usual way."""
        hands_on, voice = self.hands_on, self.deck.play.voice
        return Look(
            hands_on=None if hands_on == self.for_children else hands_on,
            voice=None if voice == self.for_children else voice,
        )

    @property
    def link(self) -> Link:
        setup = self.setup
        options: list[SetupOption] = [] if self.for_children else [RULES, PLAYERS]
        options += [GROUP] if setup.group > 1 else []
        options += [COPIES_EACH] if setup.rules == "pairs" else []
        return Link.naming(setup, *options, *([HAND] if setup.hand else []))

    @property
    def problem(self) -> str | None:
        """Why it cannot be played yet."""
        for number, row in enumerate(self.deck.words.rows, 1):
            if any(row) and not row[0]:
                return wording.no_first_face(number)
            if any(face.photo and not face.word for face in row):
                return wording.photo_needs_a_word(number)
        found = faults(self.deck.on_the_cards.rows)
        return found.tell() if found else None

    @property
    def crowding(self) -> str | None:
        setup = self.setup
        if self.problem or setup.can_be_dealt:
            return None
        return wording.too_few_for(setup.size, MIN_HAND * setup.size // setup.copies + 1)


def hand_for(cards: int, players: int) -> int | None:
    """One that leaves a pond of two more hands, or None if the usual one does."""
    if cards >= usual_hand(players) * (players + 2):
        return None
    return 5 if cards >= 5 * (players + 2) else MIN_HAND
