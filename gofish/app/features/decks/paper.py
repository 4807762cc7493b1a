"""Any deck as pages to print: the rules for a table of people, and then cards to cut out."""

from dataclasses import replace
from typing import Literal, TypedDict

from gofish.app.dealing.setup import COPIES_EACH, RULES, Setup
from gofish.app.features.decks import paper_wording as wording
from gofish.app.features.decks.game import DeckGame, hand_for
from gofish.app.features.help.wording import Term, six_lines
from gofish.app.forms.fields import Field, deck_field, field
from gofish.app.forms.handouts import BACKS
from gofish.app.sheets import SheetName
from gofish.app.state import State
from gofish.app.table.faces import FaceLook, faces, own_looks
from gofish.decks.built_in import DECKS
from gofish.decks.deck import Deck
from gofish.decks.limits import LONGEST, quote
from gofish.decks.word_deck import WordDeck
from gofish.decks.words import Words
from gofish.engine.cards import COPIES, RANKS, SUITS, Card
from gofish.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules, make_rules

CARDS_ON_A_PAGE = 9


class Sample(TypedDict):
    cards: list[str]
    """One for each face of a kind."""
    label: str


class Samples(TypedDict):
    faces: dict[str, FaceLook]
    """By rank, or for a teacher's words by row, since those may be more than thirteen."""
    kinds: list[Sample]


class Paper(TypedDict):
    samples: Samples
    title: str
    sections: list[Term]
    turn: list[str]
    sentences: list[Term]
    language: str
    """That of the sentences."""
    pages: list[list[str]]
    backs: bool
    note: str


class PrintSheet(TypedDict):
    name: Literal["print"]
    opened_from: SheetName
    fields: list[Field]
    paper: Paper


def print_sheet(state: State) -> PrintSheet:
    chosen, in_play = state.handout("print"), state.saved.game.rules
    opened_from, fields = state.earlier_sheet or "menu", []
    if state.open_deck and opened_from in ("decks", "deck"):
        setup, house = DeckGame(state.open_deck.deck).setup, {}
    else:
        cards, words = chosen.look.cards or state.cards, state.saved.setup.words
        words = Words() if chosen.look.cards else words
        setup = Setup(rules=in_play.name, copies=in_play.copies, cards=cards, words=words)
        decks, house = deck_field(state, others_too=True), in_play.house
        fields.append(decks | {"note": None, "value": chosen.look.cards or decks["value"]})
        opened_from = "menu"
    setup = chosen.terms.over(setup)
    setup = setup if setup.copies == COPIES else replace(setup, rules="pairs")
    rules = _rules(setup, house)
    fields.append(field(COPIES_EACH, Setup(copies=setup.copies)))
    if setup.copies == COPIES:
        fields.append(field(RULES, Setup(rules=rules.name, ranks=rules.ranks)))
    paper = _paper(setup, rules, chosen.backs)
    return {
        "name": "print",
        "opened_from": opened_from,
        "fields": [*fields, field(BACKS, chosen)],
        "paper": paper,
    }


def samples(deck: Deck) -> Samples:
    if not isinstance(deck, WordDeck):
        shown = [Card(rank, SUITS[0]) for rank in RANKS]
        kinds = [
            Sample(cards=[str(card)], label=wording.shows([deck.card(card)])) for card in shown
        ]
        return {"faces": faces(deck), "kinds": kinds}
    looks, kinds = own_looks(deck), []
    for row, look in enumerate(looks):
        for side in look["sides"]:
            side["word"] = side["word"][: 10 * LONGEST]  # A draft's may be a whole paragraph.
        cards = [f"{row}{suit}" for suit in (SUITS[0], *look["second"][:1])]
        kinds.append(
            {
                "cards": cards,
                "label": wording.shows([quote(side["word"]) for side in look["sides"]]),
            }
        )
    return {"faces": {str(row): look for row, look in enumerate(looks)}, "kinds": kinds}


def _rules(setup: Setup, house: dict[str, int | bool]) -> Rules:
    """On paper a deck is whole, however many rows it has."""
    kinds = len(setup.words.rows) or len(RANKS)
    cards, hand = kinds * setup.copies, house.get("hand")
    if not hand or hand * MIN_PLAYERS >= cards:
        hand = hand_for(cards, MIN_PLAYERS)
    rules = make_rules(
        setup.rules, {**house, "ranks": len(RANKS), "copies": setup.copies, "hand": hand}
    )
    return replace(rules, ranks=kinds)


def _paper(setup: Setup, rules: Rules, backs: bool) -> Paper:
    words = setup.words
    deck = WordDeck.of(words, rules.copies) if words else DECKS[setup.cards]
    shown = samples(deck)
    kinds = [each["cards"][0][:-1] for each in shown["kinds"]]
    cards = [kind + suit for kind in kinds for suit in SUITS[: rules.copies]]
    pages = [cards[at : at + CARDS_ON_A_PAGE] for at in range(0, len(cards), CARDS_ON_A_PAGE)]
    return {
        "samples": shown,
        "title": wording.title(rules, words.title, deck.matches),
        "sections": wording.sections(rules, words.has_two_faces),
        "turn": six_lines(rules, MAX_PLAYERS, deck.matches),
        "sentences": wording.sentences(words),
        "language": words.voices[0],
        "pages": pages,
        "backs": backs,
        "note": wording.pages_note(len(pages), backs),
    }
