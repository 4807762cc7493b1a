"""What the page must carry out besides drawing the screen. Each is a value, done once."""

from collections.abc import Iterable
from typing import Literal, NotRequired, TypedDict

from gofish.decks.deck import Deck, Utterance
from gofish.decks.own_face import photos_in
from gofish.text.catalogue import language

Sound = Literal["ask", "give", "splash", "draw", "book", "win"]


class Commit(TypedDict):
    """The transaction. The page makes it first, and if it is refused does nothing else."""

    type: Literal["commit"]
    writes: list[tuple[str, str | None]]


class Unsaved(TypedDict):
    """All that storage lacks, by key. The page holds it for a new worker, should this one die."""

    type: Literal["unsaved"]
    texts: dict[str, str]


class Persist(TypedDict):
    """Ask the browser not to evict what is stored."""

    type: Literal["persist"]


class SetTimer(TypedDict):
    """Every reply cancels the timer before it."""

    type: Literal["timer"]
    delay: float


class Flight(TypedDict):
    start: str
    end: str
    card: str | None
    """None flies face down."""


class Fly(TypedDict):
    type: Literal["fly"]
    flights: list[Flight]
    duration: int


class Celebrate(TypedDict):
    type: Literal["celebrate"]
    place: str
    delay: int


class PlaySound(TypedDict):
    type: Literal["sound"]
    name: Sound


class Announce(TypedDict):
    type: Literal["announce"]
    text: str


class Speak(TypedDict):
    """Those of one reply are said one after another."""

    type: Literal["speak"]
    text: str
    lang: str
    """Empty for the page's."""


class ClearAnnouncements(TypedDict):
    """Earlier ones may tell of a hand that is now covered."""

    type: Literal["clear_announcements"]


class Download(TypedDict):
    type: Literal["download"]
    name: str
    text: str
    photos: list[str]
    """Those that the page must add to it."""


class KeepPhotos(TypedDict):
    """Any others are of no more use."""

    type: Literal["keep_photos"]
    photos: list[str]


class ChangeAddress(TypedDict):
    type: Literal["address"]
    parameters: dict[str, str | None]
    """None removes one."""
    bookmark: str
    icon: str
    """What an icon made now should open, relative to the page."""


class HostMessage(TypedDict):
    """What a page that frames this one is told. It is all public."""

    type: Literal["ready", "finished"]
    source: Literal["gofish"]
    rules: str
    players: int
    scores: NotRequired[list[int]]
    winners: NotRequired[list[int]]
    requests: NotRequired[int]


class TellHost(TypedDict):
    type: Literal["tell_host"]
    message: HostMessage


class ShowWorkshop(TypedDict):
    type: Literal["show_workshop"]
    code: str | None
    name: str
    can_rejoin: bool


class AskBot(TypedDict):
    """The workshop's bot is on turn."""

    type: Literal["ask_bot"]
    game: str
    view: dict[str, object]
    hand: str
    """For the workshop to quote, should the bot fail."""


Effect = (
    Commit
    | Unsaved
    | Persist
    | SetTimer
    | Fly
    | Celebrate
    | PlaySound
    | Announce
    | Speak
    | KeepPhotos
    | ClearAnnouncements
    | Download
    | ChangeAddress
    | TellHost
    | ShowWorkshop
    | AskBot
)


def announce(text: str) -> Announce:
    return {"type": "announce", "text": text}


def speak(parts: Iterable[Utterance]) -> list[Speak]:
    """As few as the voices allow. Mere punctuation goes with the words before it."""
    effects: list[Speak] = []
    for text, lang in parts:
        lang = "" if lang == language() else lang
        is_mute = not text.strip(" .,;:!?/\N{NO-BREAK SPACE}")
        if effects and (is_mute or effects[-1]["lang"] == lang):
            effects[-1]["text"] += text
        elif not is_mute:
            effects.append({"type": "speak", "text": text, "lang": lang})
    return effects


def download(name: str, text: str, with_photos: bool = False) -> Download:
    photos = photos_in(text) if with_photos else []
    return {"type": "download", "name": name, "text": text, "photos": photos}


def say(text: str, deck: Deck, aloud: bool) -> list[Effect]:
    """To a screen reader, and perhaps to the room."""
    return [announce(text), *speak(deck.voiced(text) if aloud else [])]
