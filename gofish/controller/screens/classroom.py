"""The sheets for a teacher: their own words, and any deck as cards to print."""

from typing import Literal, TypedDict

from gofish.cards import RANKS, SUITS, Card
from gofish.controller.address import link_to
from gofish.controller.classroom import Draft, linked_words
from gofish.controller.pasted_list import is_numbered, to_text
from gofish.controller.screens.embed import snippet
from gofish.controller.screens.faces import FaceLook, faces
from gofish.controller.screens.parts import Field, deck_field, field, language_field
from gofish.controller.state import State
from gofish.dealing.options import AUTO, DEFAULTS, Settings
from gofish.dealing.origins import CHILDREN
from gofish.rules import Rules, make_rules
from gofish.storage.preferences import CHILDRENS_DEFAULTS
from gofish.word_list import WordList
from gofish.words import own_words, paper, sheets
from gofish.words.decks import DECKS, Deck
from gofish.words.help import Term
from gofish.words.phrases import paragraph

CARDS_ON_A_PAGE = 9


class Sample(TypedDict):
    cards: list[str]
    """One for each face of a rank."""
    label: str


class Paper(TypedDict):
    faces: dict[str, FaceLook]
    samples: list[Sample]
    title: str
    sections: list[Term]
    turn: list[str]
    pages: list[list[str]]
    note: str


class Handout(TypedDict):
    fields: list[Field]
    paper: Paper
    note: str
    link: str
    snippet: str | None


class WordsSheet(TypedDict):
    name: Literal["words"]
    text: str
    linked_text: str | None
    """The words of the link that was opened, where they are not those in the box."""
    problem: str | None
    summary: str
    handout: Handout | None


class PrintSheet(TypedDict):
    name: Literal["print"]
    fields: list[Field]
    paper: Paper


def words_sheet(state: State, report: str | None) -> WordsSheet:
    draft, linked = Draft.of(state), linked_words(state)
    problem = report or draft.problem
    return {
        "name": "words",
        "text": draft.text,
        "linked_text": to_text(linked) if linked and linked != draft.entries else None,
        "problem": problem if report or draft.text.strip() else None,
        "summary": "" if problem else _summary(draft.entries),
        "handout": None if problem else _handout(draft, state),
    }


def print_sheet(state: State) -> PrintSheet:
    chosen = state.snippet_options
    decks, deck = deck_field(state, others_too=True), state.deck
    if "cards" in chosen:
        decks["value"], deck = chosen["cards"], DECKS[chosen["cards"]]
    in_play = state.saved.game.rules
    options = {**DEFAULTS, "rules": in_play.name, **chosen}
    rules = make_rules(options["rules"], in_play.house | {"ranks": len(deck.faces)})
    fields = [decks | {"note": None}, _rules_field(options, rules)]
    return {"name": "print", "fields": fields, "paper": _paper(deck, rules)}


def _summary(entries: WordList) -> str:
    """It tells of each reading that might have gone the other way."""
    joined = [face for entry in entries for face in entry if "," in face or ";" in face]
    return paragraph(
        own_words.summary(entries),
        own_words.numbers_are_faces() if is_numbered(entries) else None,
        own_words.kept_together(joined) if joined else None,
    )


def _handout(draft: Draft, state: State) -> Handout:
    deck, url = own_words.WordDeck.of(draft.entries), state.address.url
    rules, hosted = _rules(draft.options, deck), url.startswith("http")
    parameters = {"children": "1", **draft.deal} if draft.for_children else draft.deal
    fields = [field(draft.options, "children")]
    if not draft.for_children:
        fields.append(_rules_field(draft.options, rules))
    language = language_field(draft.options, state.languages)
    if language["value"] != AUTO:
        parameters = {**parameters, "lang": language["value"]}
    return {
        "fields": [*fields, language],
        "paper": _paper(deck, rules),
        "note": sheets.words_link_note(hosted),
        "link": link_to(url, parameters),
        "snippet": snippet(url, parameters) if hosted else None,
    }


def _rules(options: Settings, deck: Deck) -> Rules:
    house = {"ranks": len(deck.faces)}
    if options["children"] == "off":
        return make_rules(options["rules"], house)
    return make_rules(CHILDREN.fixed["rules"], house | {"hand": int(CHILDRENS_DEFAULTS["hand"])})


def _rules_field(options: Settings, rules: Rules) -> Field:
    return field({**options, "ranks": str(rules.ranks)}, "rules")


def _paper(deck: Deck, rules: Rules) -> Paper:
    cards = [str(card) for card in rules.cards]
    pages = [cards[at : at + CARDS_ON_A_PAGE] for at in range(0, len(cards), CARDS_ON_A_PAGE)]
    samples: list[Sample] = []
    for rank, face in zip(RANKS, deck.faces, strict=False):
        shown = [Card(rank, SUITS[0]), Card(rank, SUITS[-1])][: max(1, len(face.words))]
        label = paper.sample_label(deck.card(shown[-1]))
        samples.append({"cards": list(map(str, shown)), "label": label})
    return {
        "faces": faces(deck),
        "samples": samples,
        "title": paper.title(rules),
        "sections": paper.sections(rules, any(len(entry) > 1 for entry in deck.words)),
        "turn": paper.turn(rules),
        "pages": pages,
        "note": paper.pages_note(len(pages)),
    }
