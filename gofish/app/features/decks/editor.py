"""The editor's dialog: a deck's grid beside its cards, how it is played, and its link."""

from dataclasses import replace
from typing import Literal, TypedDict

from gofish.app.dealing.options import AUTO
from gofish.app.features.decks import wording
from gofish.app.features.decks.doubts import DoubtOnShow, doubts_on_show
from gofish.app.features.decks.editing import sentences_for
from gofish.app.features.decks.game import DeckGame
from gofish.app.features.decks.open_deck import OpenDeck
from gofish.app.features.decks.paper import Samples, samples
from gofish.app.features.decks.pictures import first_offers, offers
from gofish.app.features.decks.shelf import report
from gofish.app.features.decks.starters import usual_sentences
from gofish.app.features.embed.sheet import snippet
from gofish.app.features.share.sheet import photos_stay_behind
from gofish.app.forms import wording as forms
from gofish.app.forms.fields import Field, choice, language_field
from gofish.app.games.address import link_to
from gofish.app.state import State
from gofish.app.storage.own_deck import OwnDeck
from gofish.decks import emoji
from gofish.decks.limits import (
    FEWEST,
    LONGEST_NAME,
    LONGEST_SENTENCE,
    MAX_ROWS,
    MAX_TEXT,
    faults,
    likeness,
)
from gofish.decks.word_deck import WordDeck
from gofish.decks.words import SENTENCES, UNDETERMINED
from gofish.engine.documents import MEGABYTE
from gofish.text.catalogue import language
from gofish.text.phrases import paragraph

# The page names them, in its own language.
LANGUAGES = (
    "ar bn ca cs cy da de el en es eu fa fi fr ga he hi hr hu id it ja ko la nb nl pl pt ro ru sk"
    " sv sw ta th tr uk ur vi zh"
)


class TextBox(TypedDict):
    key: str
    label: str
    value: str
    example: str
    longest: int


class Cell(TypedDict):
    word: str
    emoji: str
    photo: str
    offer: str
    """An emoji that would suit its word."""
    label: str
    picture_label: str
    at_fault: bool


class Column(TypedDict):
    label: str
    language: str
    """Empty until the teacher has named it."""
    captions: Field | None


class Tray(TypedDict):
    """The pictures that one face can be given."""

    row: int
    column: int
    emoji: list[tuple[str, str]]
    """Each with its name."""


class Sharing(TypedDict):
    note: str
    link: str
    snippet: str | None
    language: Field


class DeckSheet(TypedDict):
    name: Literal["deck"]
    id: str
    title: TextBox
    pasted: str
    limits: tuple[int, int]
    """Of a list in characters, and of a file without its photos in bytes."""
    doubts: list[DoubtOnShow]
    columns: list[Column]
    languages: list[str]
    rows: list[list[Cell]]
    filled: int
    """How many rows are the deck's. The rest are there to be typed in."""
    tray: Tray | None
    add_pictures: str | None
    pairs_with_pictures: bool
    samples: Samples
    sentences: list[TextBox]
    offers_sentences: bool
    choices: list[Field]
    switches: list[Field]
    sharing: Sharing | None
    to_share: bool
    can_undo: bool
    is_on_shelf: bool
    is_ready: bool
    report: str | None


def deck_sheet(state: State, opened: OpenDeck) -> DeckSheet:
    deck, game = opened.deck, DeckGame(opened.deck)
    words, problem = deck.on_the_cards, game.problem
    offered = len(first_offers(deck, 0))
    has_pictures = offered or any(face.has_picture for row in words.rows for face in row)
    usual = sentences_for(state, deck)
    too_many = None if deck.pasted.fits else wording.too_many_rows(len(deck.pasted.reading.rows))
    return {
        "name": "deck",
        "id": deck.id,
        "title": _box("name", deck.name, wording.title(""), LONGEST_NAME),
        "pasted": deck.pasted.text,
        "limits": (MAX_TEXT, MEGABYTE),
        "doubts": doubts_on_show(deck.pasted.reading.doubts),
        "columns": [_column(deck, each, opened.columns) for each in range(opened.columns)],
        "languages": sorted({*LANGUAGES.split(), *deck.words.voices} - {UNDETERMINED, ""}),
        "rows": _grid(opened),
        "filled": len(deck.words.rows),
        "tray": _tray(opened),
        "add_pictures": wording.add_pictures(offered) if offered else None,
        "pairs_with_pictures": bool(has_pictures) and opened.columns == 1,
        "samples": samples(WordDeck.of(words)),
        "sentences": [
            _box(key, getattr(words, key), example, LONGEST_SENTENCE)
            for key, example in zip(
                SENTENCES, usual if any(usual) else usual_sentences(), strict=True
            )
        ],
        "offers_sentences": any(usual) and not all(getattr(words, key) for key in SENTENCES),
        "choices": [_who_field(game), _game_field(game)],
        "switches": [
            _switch("say_first", words.say_first, wording.about_saying_first()),
            _switch("hands_on", game.hands_on, wording.about_hands_on(game.kind == "matching")),
            _switch("voice", deck.play.voice),
        ],
        "sharing": None if problem or game.crowding else _sharing(state, game),
        "to_share": opened.to_share,
        "can_undo": bool(opened.earlier),
        "is_on_shelf": state.profile.shelf.find(deck.id) is not None,
        "is_ready": not problem,
        "report": report(state) or too_many or (problem if words else None) or game.crowding,
    }


def _box(key: str, value: str, example: str, longest: int) -> TextBox:
    label = wording.label(key)
    return {"key": key, "label": label, "value": value, "example": example, "longest": longest}


def _field(key: str, label: str, value: str, note: str | None = None) -> Field:
    return {"key": key, "label": label, "value": value, "note": note, "choices": [], "later": False}


def _switch(key: str, is_on: bool, note: str | None = None) -> Field:
    return _field(key, wording.label(key), "on" if is_on else "off", note)


def _column(deck: OwnDeck, column: int, columns: int) -> Column:
    faces = [deck.face(row, column) for row in range(len(deck.words.rows))]
    has_captions = any(face.has_picture and face.word for face in faces)
    voice = deck.words.voices[column]
    return {
        "label": wording.column_language(column if columns > 1 else None),
        "language": "" if voice == UNDETERMINED else voice,
        "captions": _switch(f"captions-{column}", deck.words.captions[column])
        if has_captions
        else None,
    }


def _grid(opened: OpenDeck) -> list[list[Cell]]:
    deck, columns = opened.deck, range(opened.columns)
    found = faults(deck.on_the_cards.rows)
    at_fault = {likeness(text) for text in (*found.too_long, *found.repeated)} if found else set()
    offered = first_offers(deck, 0)

    def cell(row: int, column: int) -> Cell:
        face = deck.face(row, column)
        place = wording.place(row, column if opened.columns > 1 else None)
        lacks_word = not face.word if face.photo else not face and bool(deck.face(row, 1))
        return {
            "word": face.word,
            "emoji": "" if face.photo else face.emoji,
            "photo": face.photo,
            "offer": "" if column else offered.get(row, ""),
            "label": place,
            "picture_label": wording.picture_for(place),
            "at_fault": lacks_word or likeness(face.text) in at_fault,
        }

    count = min(max(len(deck.words.rows) + 1, FEWEST), MAX_ROWS)
    return [[cell(row, column) for column in columns] for row in range(count)]


def _tray(opened: OpenDeck) -> Tray | None:
    if opened.chosen is None:
        return None
    row, column = opened.chosen
    named = [
        (each, emoji.name_of(each, language()) or each) for each in offers(opened.deck, row, column)
    ]
    return {"row": row, "column": column, "emoji": named}


def _who_field(game: DeckGame) -> Field:
    deck = game.deck
    choices = [choice("table", wording.at_the_usual_table()), choice("1", wording.a_small_child())]
    notes = []
    for people in ("2", "3", "4"):
        crowding = DeckGame(replace(deck, play=deck.play._replace(who=people))).crowding
        possible = people == deck.play.who or not crowding
        choices.append(choice(people, wording.a_group(int(people))) | {"possible": possible})
        notes += [crowding] if crowding else []
    note = next(iter(notes), None)
    return _field("who", forms.label("group"), deck.play.who, note) | {"choices": choices}


def _game_field(game: DeckGame) -> Field:
    kinds = wording.kinds_of_game(game.deck.on_the_cards.has_two_faces)
    choices = [
        choice(kind, label) | {"note": note, "possible": kind != "classic" or not game.for_children}
        for kind, (label, note) in kinds.items()
    ]
    return _field("game", forms.label("rules"), game.kind) | {"choices": choices}


def _sharing(state: State, game: DeckGame) -> Sharing:
    """Someone who has picked a language most likely hands the game out in it."""
    url, is_hosted = state.visit.url, state.visit.url.startswith("http")
    language = language_field(game.deck.play.lang or state.settings.lang, state.languages)
    look = game.look._replace(lang=None if language["value"] == AUTO else language["value"])
    screen = {"children": "1"} if game.for_children else {}
    parameters = screen | game.link.parameters() | look.parameters()
    photos = paragraph(photos_stay_behind(), wording.file_has_photos())
    return {
        "note": paragraph(
            wording.link_note(is_hosted), photos if game.setup.words.has_photos else None
        ),
        "link": link_to(url, parameters),
        "snippet": snippet(url, parameters) if is_hosted else None,
        "language": language | {"label": wording.label("lang"), "note": None},
    }
