"""What the page must carry out besides drawing the screen. Each is a value, done once."""

from typing import Literal, NotRequired, TypedDict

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


class Say(TypedDict):
    """To a screen reader, or with `speak` aloud."""

    type: Literal["announce", "speak"]
    text: str


class ClearAnnouncements(TypedDict):
    """Earlier ones may tell of a hand that is now covered."""

    type: Literal["clear_announcements"]


class Download(TypedDict):
    type: Literal["download"]
    name: str
    text: str


class ChangeAddress(TypedDict):
    type: Literal["address"]
    parameters: dict[str, str | None]
    """None removes one."""
    bookmark: str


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
    | Say
    | ClearAnnouncements
    | Download
    | ChangeAddress
    | TellHost
    | ShowWorkshop
    | AskBot
)


def announce(text: str) -> Say:
    return {"type": "announce", "text": text}


def speak(text: str) -> Say:
    return {"type": "speak", "text": text}


def download(name: str, text: str) -> Download:
    return {"type": "download", "name": name, "text": text}


def say(text: str, aloud: bool) -> list[Say]:
    """To a screen reader, and perhaps to the room."""
    return [announce(text), speak(text)] if aloud else [announce(text)]
