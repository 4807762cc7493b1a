"""What the workshop may ask of its sandbox, and what comes back. Its page is typed by these."""

from typing import Literal, NotRequired, TypedDict


class Source(TypedDict):
    """The editor's code, unless an installed bot is named."""

    code: str
    installed: str


class CheckBot(TypedDict):
    task: Literal["check"]
    bot: Source


class Match(TypedDict):
    task: Literal["match"]
    bot: Source
    rivals: list[str]
    rules: str
    players: int
    deals: int


class ChooseRequest(TypedDict):
    task: Literal["choose"]
    bot: Source
    game: str
    """The same bot plays on for as long as this stays the same."""
    view: dict[str, object]


class NameProject(TypedDict):
    """Whose wheel a file is, by its name."""

    task: Literal["project"]
    file: str


class InspectWheel(TypedDict):
    task: Literal["inspect"]
    path: str


class ListInstalled(TypedDict):
    task: Literal["installed"]


Order = CheckBot | Match | ChooseRequest | NameProject | InspectWheel | ListInstalled


class ClassList(TypedDict):
    """A tournament. Its referee is not in the sandbox that takes the orders above."""

    files: list[tuple[str, str]]
    """Each one's name, and its bytes in base64."""
    rivals: list[str]
    rules: str
    players: int
    deals: int


class Report(TypedDict):
    headline: str
    html: str
    csv: str


class Problem(TypedDict):
    text: str
    traceback: NotRequired[str]
    record: NotRequired[object]
    """The game up to the position in which it arose."""


class Answer(TypedDict, total=False):
    problem: Problem
    request: tuple[int, str]
    project: str
    wheel: str
    """The path of a wheel that is fit to install."""
    installed: list[str]
    report: Report


class LostGame(TypedDict):
    deal: int
    seat: int
    record: object


class MatchSoFar(TypedDict):
    rival: str
    score: str
    deals: int
    lost: list[LostGame]


class News(TypedDict, total=False):
    """Sent while an order is being carried out."""

    printed: str
    position: object
    """The record so far, just before the visitor's code runs."""
    played: MatchSoFar
    progress: float
    """The share of a tournament that has been played."""
