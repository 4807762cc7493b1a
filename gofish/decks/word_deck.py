"""A deck of a teacher's own words, and how sentences name them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace

from gofish.decks import emoji
from gofish.decks.deck import Deck, Utterance
from gofish.decks.limits import quote
from gofish.decks.words import UNDETERMINED, Words
from gofish.engine.cards import COPIES, SUITS, Card, Rank
from gofish.engine.events import Asked, Denied, Event, Gave
from gofish.engine.rules import Rules
from gofish.text.catalogue import _, language, ngettext


@dataclass(frozen=True)
class WordDeck(Deck):
    """Nothing is known of a word's plural or article, so it is only ever quoted."""

    words: Words
    copies: int = COPIES
    sides: tuple[tuple[Rank, int], ...] = ()
    """The face by which each of these ranks is named."""

    @classmethod
    def of(cls, words: Words, copies: int = COPIES) -> "WordDeck":
        return cls("", (), words, copies)

    @property
    def title(self) -> str:
        return _("Own words")

    @property
    def has_suits(self) -> bool:
        return False

    @property
    def matches(self) -> bool:
        return self.copies < COPIES and self.words.has_two_faces

    @property
    def second_suits(self) -> tuple[str, ...]:
        """Those whose cards show a second face."""
        return SUITS[self.copies // 2 : self.copies]

    def side(self, cards: Iterable[Card]) -> int:
        return min((self._side_of(card) for card in cards), default=0)

    def facing(self, cards: Iterable[Card]) -> "WordDeck":
        seconds_first = sorted(cards, key=self._side_of, reverse=True)
        sides = {card.rank: self._side_of(card) for card in seconds_first}
        return replace(self, sides=tuple(sides.items()))

    def name(self, row: int, side: int) -> Utterance:
        """A picture with no word goes by the emoji's name, or else by its row's other word."""
        faces, voices = self.words.rows[row], self.words.voices
        face, other, voice = faces[side], faces[side - 1], voices[side]
        if face.word:
            return Utterance(face.word, voice)
        if known := emoji.name_of(face.emoji, voice.partition("-")[0]):
            return Utterance(known, voice)
        if other.word and voice not in ("", UNDETERMINED):
            return Utterance(other.word, voices[side - 1])
        return Utterance(emoji.name_of(face.emoji, language()) or face.text)

    def voiced(self, sentence: str) -> list[Utterance]:
        names = [name for row in range(len(self.words.rows)) for name in self._names(row)]
        voices = {quote(name.text): name.language for name in reversed(names)}
        longest_first = sorted(voices, key=len, reverse=True)
        parts = re.split(f"({'|'.join(map(re.escape, longest_first))})", sentence)
        return [Utterance(part, voices.get(part, "")) for part in parts if part]

    def own_sentence(self, event: Event) -> list[Utterance]:
        if not isinstance(event, Asked | Gave | Denied):
            return []
        words = self.words
        sentence = {Asked: words.say, Gave: words.say_yes, Denied: words.say_no}[type(event)]
        row, side = event.rank.order, dict(self.sides).get(event.rank, 0)
        name = self.name(row, 0 if side and self._is_translation(row) else side)
        parts = filter(None, re.split("(_+)", sentence))
        return [name if "_" in part else Utterance(part, words.voices[0]) for part in parts]

    def heading(self, rank: Rank) -> str:
        return self.singular(rank)

    def singular(self, rank: Rank) -> str:
        return " / ".join(dict.fromkeys(quote(name.text) for name in self._names(rank.order)))

    def one(self, rank: Rank) -> str:
        side = dict(self.sides).get(rank)
        if side is None and self.matches:
            return self.singular(rank)
        return quote(self.name(rank.order, side or 0).text)

    def card(self, card: Card) -> str:
        """Where matching is the task, a card does not give its partner away."""
        face = self.facing([card]).one(card.rank)
        if self.matches or face == self.one(card.rank):
            return face
        return _("{face} for {word}").format(face=face, word=self.one(card.rank))

    def _noun(self, rank: Rank, count: int) -> str:
        return ngettext("{word} card", "{word} cards", count).format(word=self.one(rank))

    def _names(self, row: int) -> list[Utterance]:
        return [self.name(row, side) for side in range(len(self.words.rows[row]))]

    def _is_translation(self, row: int) -> bool:
        """Whether its second face would be a foreign word in a sentence of the first's language."""
        first, second = (voice.partition("-")[0] for voice in self.words.voices)
        may_be_the_same = second == UNDETERMINED and self.words.rows[row][1].word
        return first != second and not may_be_the_same

    def _side_of(self, card: Card) -> int:
        return int(card.suit in self.second_suits and len(self.words.rows[card.rank.order]) > 1)


def deck_of(words: Words, rules: Rules, seed: int | None, otherwise: Deck) -> Deck:
    return WordDeck.of(words.dealt(seed), rules.copies) if words else otherwise
