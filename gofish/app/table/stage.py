"""The stage beside the pond, where a learner or a group sees each request large, and it stays."""

from typing import TypedDict

from gofish.app.table import wording
from gofish.app.table.asking import on_offer
from gofish.app.table.modes import Wish
from gofish.app.table.prompts import needed_suit
from gofish.app.table.table import Table
from gofish.app.table.talk import KINDS, BubbleKind
from gofish.decks.deck import Deck
from gofish.engine.cards import Card
from gofish.engine.events import Asked, Booked
from gofish.engine.story import Moment


class StagedCard(TypedDict):
    rank: str
    side: int


class FaceOnOffer(StagedCard):
    label: str
    refused: bool


class Spoken(TypedDict):
    text: str
    lang: str


class SpokenLine(TypedDict):
    seat: int
    kind: BubbleKind
    to: int | None
    """The seat that is asked, where there are several to ask."""
    parts: list[Spoken]
    """A child has none, unless they are the deck's own."""


class Stage(TypedDict):
    cards: list[StagedCard]
    """The one that has been tapped or asked for, or the two of a pair."""
    lines: list[SpokenLine]
    picks: list[FaceOnOffer]
    wish: str | None
    """The rank in the hand that has been tapped."""


def has_stage(table: Table) -> bool:
    return table.saved.teaches or table.open_hands


def stage(table: Table, deck: Deck) -> Stage:
    if table.wish:
        return _wished(table.wish, table, deck)
    asked = table.asked
    if asked is None:
        return {"cards": [], "lines": [], "picks": [], "wish": None}
    moments = table.open_story(asked.seat).exchanges[-1][: len(table.moments)]
    cards = [StagedCard(rank=asked.rank, side=deck.side(moments[0].spoken_of))]
    lines = [_line(each, table, deck) for each in moments[:2]]
    pair = next((each.event for each in moments if isinstance(each.event, Booked)), None)
    if pair and deck.matches:
        cards = [_staged(card, deck) for card in pair.cards]
        lines = lines if pair.rank is asked.rank else []
    return {"cards": cards, "lines": lines, "picks": [], "wish": None}


def _wished(wish: Wish, table: Table, deck: Deck) -> Stage:
    held = next(card for card in table.view.hand if card.rank is wish.rank)
    suit = needed_suit(table, wish.rank)
    offered = [Card(rank, suit) for rank in on_offer(table)]
    shown = [held, Card(wish.rank, suit)] if wish.is_matched and deck.matches else [held]
    return {
        "cards": [_staged(card, deck) for card in shown],
        "lines": [],
        "picks": [
            {**_staged(card, deck), "label": deck.card(card), "refused": card.rank in wish.refused}
            for card in offered
        ],
        "wish": wish.rank,
    }


def _staged(card: Card, deck: Deck) -> StagedCard:
    return {"rank": card.rank, "side": deck.side([card])}


def _line(moment: Moment, table: Table, deck: Deck) -> SpokenLine:
    parts = deck.facing(moment.spoken_of).own_sentence(moment.event)
    if not (parts or table.for_children):
        parts = wording.said_aloud(moment, table.view, table.names(deck))
    event, kind = moment.event, KINDS[type(moment.event)]
    to = event.target if isinstance(event, Asked) and len(table.seats) > 2 else None
    said = [Spoken(text=text, lang=language) for text, language in parts]
    return {"seat": event.seat, "kind": kind, "to": to, "parts": said}
