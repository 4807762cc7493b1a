"""The sheets for a teacher: their own words, and any deck as cards to print."""

from typing import Literal, TypedDict

from gofish.app.dealing.lineup import Lineup
from gofish.app.dealing.options import AUTO
from gofish.app.dealing.origins import for_link
from gofish.app.dealing.setup import RULES, Setup
from gofish.app.features.decks import paper, wording
from gofish.app.features.decks.draft import Draft, linked_words
from gofish.app.features.embed.sheet import snippet
from gofish.app.features.help.wording import Term
from gofish.app.forms.fields import Field, deck_field, field, language_field
from gofish.app.forms.handouts import FOR_CHILDREN
from gofish.app.games.address import link_to
from gofish.app.state import State
from gofish.app.table.faces import FaceLook, faces
from gofish.decks.built_in import DECKS
from gofish.decks.deck import Deck
from gofish.decks.pasted_list import is_numbered, to_text
from gofish.decks.word_deck import WordDeck
from gofish.decks.word_list import WordList
from gofish.engine.cards import RANKS, SUITS, Card
from gofish.engine.rules import Rules, make_rules
from gofish.text.phrases import paragraph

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


class ToHandOut(TypedDict):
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
    handout: ToHandOut | None


class PrintSheet(TypedDict):
    name: Literal["print"]
    fields: list[Field]
    paper: Paper


def words_sheet(state: State) -> WordsSheet:
    report = state.report_text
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
    chosen, in_play = state.handout("print"), state.saved.game.rules
    decks, deck = deck_field(state, others_too=True), state.deck
    if chosen.look.cards:
        decks["value"], deck = chosen.look.cards, DECKS[chosen.look.cards]
    name = chosen.terms.over(Setup(rules=in_play.name)).rules
    rules = make_rules(name, in_play.house | {"ranks": len(deck.faces)})
    fields = [decks | {"note": None}, _rules_field(rules)]
    return {"name": "print", "fields": fields, "paper": _paper(deck, rules)}


def _summary(entries: WordList) -> str:
    """It tells of each reading that might have gone the other way."""
    joined = [face for entry in entries for face in entry if "," in face or ";" in face]
    return paragraph(
        wording.summary(entries),
        wording.numbers_are_faces() if is_numbered(entries) else None,
        wording.kept_together(joined) if joined else None,
    )


def _handout(draft: Draft, state: State) -> ToHandOut:
    deck, url, chosen = WordDeck.of(draft.entries), state.visit.url, draft.chosen
    usual, hosted = for_link(chosen.for_children).defaults, url.startswith("http")
    rules = Lineup.of(draft.link.over(usual, usual)).rules
    fields, parameters = [field(FOR_CHILDREN, chosen)], draft.link.parameters()
    if chosen.for_children:
        parameters = {"children": "1", **parameters}
    else:
        fields.append(_rules_field(rules))
    language = language_field(chosen.look.lang, state.languages)
    if language["value"] != AUTO:
        parameters = {**parameters, "lang": language["value"]}
    return {
        "fields": [*fields, language],
        "paper": _paper(deck, rules),
        "note": wording.words_link_note(hosted),
        "link": link_to(url, parameters),
        "snippet": snippet(url, parameters) if hosted else None,
    }


def _rules_field(rules: Rules) -> Field:
    return field(RULES, Setup(rules=rules.name, ranks=rules.ranks))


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
