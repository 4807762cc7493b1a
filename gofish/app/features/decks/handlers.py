"""Messages about whole decks. Those that change one are in `editing`."""

from collections.abc import Callable
from dataclasses import replace
from json import detect_encoding

from gofish.app.dealing.origins import for_link
from gofish.app.effects import download
from gofish.app.features.decks import editing, wording
from gofish.app.features.decks.game import DeckGame
from gofish.app.features.decks.open_deck import OpenDeck
from gofish.app.features.decks.shelf import linked_words, with_damaged_decks_set_aside
from gofish.app.features.decks.starters import starters
from gofish.app.forms.handouts import Handout, HandoutName
from gofish.app.games.handlers import offer
from gofish.app.notices import Notice
from gofish.app.questions import DeleteDeck
from gofish.app.state import State, Transition
from gofish.app.storage.own_deck import FORMAT, UNNAMED, OwnDeck, Play
from gofish.app.storage.saved_game import new_id
from gofish.app.storage.shelf import MAX_DECKS
from gofish.decks.limits import LONGEST_NAME
from gofish.engine.cards import COPIES
from gofish.engine.documents import MEGABYTE, read_file, write_json
from gofish.engine.errors import GoFishError
from gofish.engine.rules import Rules
from gofish.engine.shuffle import Random


def new(state: State) -> State:
    return _begin(state, OwnDeck(""))


def from_linked_words(state: State) -> State:
    words, saved = linked_words(state), state.saved
    name, voices = words.title, words.voices if any(words.voices) else UNNAMED
    words = replace(words, voices=voices, title="")
    play = Play(
        who=str(len(saved.people)) if state.table.for_children else "table",
        game=_kind(saved.game.rules) if saved.setup.words else None,
    )
    return _shelved(_begin(state, OwnDeck("", name, words, play))) if words else state


def about(state: State, kind: str, identity: str) -> State:
    """A deck on the shelf, a starter, or the one in the editor."""
    opened = editing.open_deck(state)
    decks = [state.profile.shelf.find(identity), *starters(), opened and opened.deck]
    deck = next((each for each in decks if each and each.id == identity), None)
    return _ACTIONS[kind](state, deck) if deck and _may_open(state) else state


def delete(state: State, identity: str) -> State:
    profile = state.profile._replace(shelf=state.profile.shelf.without(identity))
    return replace(state, profile=profile, open_deck=None).showing("decks")


def export(state: State) -> Transition:
    opened = editing.open_deck(state)
    if opened is None:
        return Transition(state)
    name, text = wording.file_name(opened.deck.name), write_json(opened.deck.file())
    return Transition(state, [download(name, text, with_photos=True)])


def open_file(state: State, size: int, base64: str) -> State:
    """A deck file joins the shelf. Any other is a list, for the open deck or a new one."""
    if not _may_open(state):
        return state
    try:
        contents = read_file(size, base64, MEGABYTE)
        text = contents.decode(detect_encoding(contents))
        if text.lstrip().startswith("{") or FORMAT in text:
            return _import(state, OwnDeck.from_file(text))
    except GoFishError as error:
        return state.reporting(Notice("bad_deck", (error.cause,)))
    except UnicodeDecodeError:
        return state.reporting(Notice("not_text"))
    if "\0" in text or not text.strip():
        return state.reporting(Notice("not_text"))
    return editing.paste(state if state.sheet == "deck" else new(state), text, is_more=True)


def show_shelf(state: State) -> State:
    return with_damaged_decks_set_aside(state) if _may_open(state) else state.showing(None)


def _open(state: State, deck: OwnDeck) -> State:
    opened = editing.open_deck(state)
    if opened and opened.deck.id == deck.id:
        return replace(state, open_deck=opened._replace(to_share=False, chosen=None)).showing(
            "deck"
        )
    if state.profile.shelf.find(deck.id) is None:
        return _begin(state, deck)
    return replace(state, open_deck=OpenDeck(deck)).showing("deck")


def _copy(state: State, deck: OwnDeck) -> State:
    is_own = state.profile.shelf.find(deck.id) is not None
    name = wording.name_of_copy(deck.name)[:LONGEST_NAME].strip() if is_own else deck.name
    return _shelved(_begin(state, replace(deck, name=name)))


def _offer_to_delete(state: State, deck: OwnDeck) -> State:
    return replace(state, question=DeleteDeck(deck.id, deck.name))


def _play(state: State, deck: OwnDeck) -> State:
    """The game of its link, with its name and photos, and in the teacher's own language."""
    game = DeckGame(deck)
    if game.problem or game.crowding:
        return _open(state, deck)
    dealt = state.dealer.linked(for_link(game.for_children), game.link, game.look)
    setup = replace(dealt.setup, words=game.setup.words)
    return offer(state, "words", replace(dealt, setup=setup))


def _print(state: State, deck: OwnDeck) -> State:
    if DeckGame(deck).problem:
        return _open(state, deck)
    opened = editing.open_deck(state)
    opened = opened if opened and opened.deck == deck else OpenDeck(deck)
    handouts: dict[HandoutName, Handout] = {**state.handouts, "print": Handout()}
    return replace(state, open_deck=opened, handouts=handouts).showing("print")


def _share(state: State, deck: OwnDeck) -> State:
    state = _open(state, deck)
    return replace(state, open_deck=state.open_deck and state.open_deck._replace(to_share=True))


_ACTIONS: dict[str, Callable[[State, OwnDeck], State]] = {
    "open_deck": _open,
    "copy_deck": _copy,
    "delete_deck": _offer_to_delete,
    "play_deck": _play,
    "print_deck": _print,
    "share_deck": _share,
}


def _kind(rules: Rules) -> str:
    return "matching" if rules.copies < COPIES else "pairs" if rules.in_pairs else "classic"


def _may_open(state: State) -> bool:
    """An embed has no shelf, and a child is on the other side of the gate."""
    is_shut_out = state.table.for_children and state.sheet in (None, "gate")
    return not (state.visit.embed or is_shut_out)


def _begin(state: State, deck: OwnDeck) -> State:
    if not _may_open(state):
        return state
    if len(state.profile.shelf.entries) >= MAX_DECKS:
        return state.reporting(Notice("shelf_full", (str(MAX_DECKS),)))
    deck = replace(deck, id=new_id(Random(state.entropy, 3)))
    return replace(state, open_deck=OpenDeck(deck), report=None).showing("deck")


def _shelved(state: State) -> State:
    opened = editing.open_deck(state)
    return editing.keep(state, opened) if opened and not state.report else state


def _import(state: State, deck: OwnDeck) -> State:
    known = next((each for each in state.profile.shelf.decks if each.is_like(deck)), None)
    return _open(state, known) if known else _shelved(_begin(state, deck))
