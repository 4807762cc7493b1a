"""The messages that the page may send. The page's own types are generated from these."""

from types import NoneType, UnionType
from typing import Literal, TypedDict, cast, get_args, get_origin

from gofish.app.forms.handouts import HandoutName
from gofish.app.notices import PhotoTrouble
from gofish.app.sheets import SheetName
from gofish.app.storage.statistics import MAX_DATE, check_zone
from gofish.engine.errors import GoFishError, quoted, whole_number


class Start(TypedDict):
    type: Literal["start"]
    url: str
    """The page's address without its parameters."""
    parameters: dict[str, str]
    languages: list[str]
    """The browser's, in its order of preference."""
    entropy: list[int]
    bookmark: str
    """What the last `address` effect left in this entry of the tab's history, or in an icon."""
    rescued: dict[str, str] | None
    """If the worker has been restarted: what the last `unsaved` effect held."""
    forgetful: bool
    """Storage takes writes, but the browser may drop them all when it quits."""
    opening: int | None
    """The number of the deal that a first visitor has been looking at while Python started."""


class Refused(TypedDict):
    """The last reply's transaction was not made, and nothing else in it was carried out."""

    type: Literal["refused"]
    reason: Literal["conflict", "full"]


class Plain(TypedDict):
    type: Literal[
        "sync",
        "timer",
        "step",
        "hurry",
        "draw",
        "go_fish",
        "uncover",
        "hint",
        "expert",
        "say_last",
        "say_state",
        "pause",
        "resume",
        "new",
        "restart",
        "daily",
        "children",
        "usual",
        "new_deck",
        "linked_deck",
        "export_deck",
        "undo",
        "add_pictures",
        "pair_with_pictures",
        "add_column",
        "drop_column",
        "swap_columns",
        "usual_sentences",
        "close",
        "confirm",
        "cancel",
        "review",
        "autoplay",
        "fairness",
        "export",
        "practise",
        "play_lesson",
        "reset",
        "backup",
        "challenge",
        "rejoin",
        "outdated",
    ]


class Ask(TypedDict):
    """A request; with `pick` the face that it needs; a hands-on answer; a lesson's."""

    type: Literal["ask", "pick", "give", "attempt"]
    rank: str


class Aim(TypedDict):
    type: Literal["aim"]
    target: int


class Open(TypedDict):
    type: Literal["open"]
    sheet: SheetName


class Choose(TypedDict):
    """A preference or a choice of table, or else one for the deck in the editor."""

    type: Literal["choose", "choose_for_deck"]
    key: str
    value: str


class ChooseForHandout(TypedDict):
    type: Literal["choose_for_handout"]
    handout: HandoutName
    key: str
    value: str


class Go(TypedDict):
    """To a game that is waiting."""

    type: Literal["go"]
    origin: str


class PlayLevel(TypedDict):
    type: Literal["play_level"]
    level: str


class Recall(TypedDict):
    type: Literal["recall"]
    game: str


class Upload(TypedDict):
    type: Literal["record", "restore", "deck_file"]
    size: int
    base64: str


class Seek(TypedDict):
    type: Literal["seek"]
    step: int


class TurnToLesson(TypedDict):
    type: Literal["lesson"]
    number: int


class AboutCopy(TypedDict):
    """For data that was set aside."""

    type: Literal["download", "discard"]
    key: str


class Dismiss(TypedDict):
    type: Literal["dismiss"]
    notice: str


class Typed(TypedDict):
    """A teacher's list, or an answer at the gate."""

    type: Literal["paste", "paste_more", "unlock"]
    text: str


class WriteBot(TypedDict):
    """As it is typed, or as it was when a reload came too soon for it to be stored."""

    type: Literal["code", "unsent_code"]
    text: str
    name: str


class AboutDeck(TypedDict):
    type: Literal["open_deck", "copy_deck", "delete_deck", "play_deck", "print_deck", "share_deck"]
    deck: str


class AboutFace(TypedDict):
    """In the editor's grid. The text is a word, an emoji, or the name of a photo that is kept."""

    type: Literal["write", "picture", "photo", "choose_face", "delete_row"]
    row: int
    column: int
    text: str


class PhotoRefused(TypedDict):
    type: Literal["photo_refused"]
    reason: PhotoTrouble
    limit: int
    """The one that was passed, if that is the reason."""


class Study(TypedDict):
    type: Literal["study"]
    record: str
    at_end: bool


class Proposed(TypedDict):
    type: Literal["proposed"]
    target: int
    rank: str


class Faulted(TypedDict):
    type: Literal["faulted"]
    problem: str


Message = (
    Start
    | Refused
    | Plain
    | Ask
    | Aim
    | Open
    | Choose
    | ChooseForHandout
    | Go
    | PlayLevel
    | Recall
    | Upload
    | Seek
    | TurnToLesson
    | AboutCopy
    | Dismiss
    | Typed
    | WriteBot
    | AboutDeck
    | AboutFace
    | PhotoRefused
    | Study
    | Proposed
    | Faulted
)


class Envelope(TypedDict):
    message: Message
    now: float
    """Milliseconds on a clock that never jumps."""
    date: int
    """Milliseconds since 1970."""
    zone: int
    """The device's time zone, as minutes east of Greenwich."""
    revision: int
    """Of the screen that was on show."""
    stored: dict[str, str | None]
    """The storage keys that someone else has changed since the last message."""


_SHAPES = {
    name: shape for shape in get_args(Message) for name in get_args(shape.__annotations__["type"])
}
_LARGEST = 2**53  # Beyond this, JavaScript's numbers are no longer exact.


def read_envelope(data: object) -> Envelope:
    """Check what has come through the door against the types above."""
    message = data.get("message") if isinstance(data, dict) else None
    name = message.get("type") if isinstance(message, dict) else None
    if not isinstance(name, str) or name not in _SHAPES:
        raise GoFishError(f"unknown message {quoted(name or data)}")
    assert isinstance(data, dict)
    assert isinstance(message, dict)
    for fields, shape in ((data, Envelope), (message, _SHAPES[name])):
        for key, kind in shape.__annotations__.items():
            if key != "message" and (key not in fields or not _is_a(fields[key], kind)):
                raise GoFishError(f"message {name}: {key} cannot be {quoted(fields.get(key))}")
    whole_number(data["date"], "date", 0, MAX_DATE)
    check_zone(data["zone"])
    return cast(Envelope, data)


def _is_a(value: object, kind: object) -> bool:
    container, parts = get_origin(kind), get_args(kind)
    if container is Literal:
        return value in parts
    if container is UnionType:
        return any(_is_a(value, each) for each in parts)
    if container is list:
        return isinstance(value, list) and all(_is_a(each, parts[0]) for each in value)
    if container is dict:
        return isinstance(value, dict) and all(_is_a(each, parts[1]) for each in value.values())
    if kind is float:
        return isinstance(value, int | float) and abs(value) < _LARGEST
    assert kind in (str, int, bool, NoneType)
    return type(value) is kind
