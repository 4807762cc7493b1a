"""What the workshop may ask of its sandboxes, and what comes back. Its page is typed by these."""

from typing import Literal, NotRequired, TypedDict


class Source(TypedDict):
    """The editor's code, unless an installed bot is named."""

    code: str
    name: str
    file: str
    installed: str


class CheckBot(TypedDict):
    task: Literal["check"]
    bot: Source


class MatchOrder(TypedDict):
    task: Literal["match"]
    bot: Source
    rivals: list[str]
    rules: str
    players: int
    deals: int
    step: int
    last: dict[str, list[float]]
    """For each rival, the shares of the last match against it at such a table."""
    one_at_a_time: bool
    """It is slower, but shows the position in which a bot gets stuck."""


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


Order = CheckBot | MatchOrder | ChooseRequest | NameProject | InspectWheel | ListInstalled


class ClassList(TypedDict):
    """A tournament. Its referee is not in the sandbox that takes the orders above."""

    files: list[tuple[str, str]]
    """Each one's name, and its bytes in base64."""
    rivals: list[str]
    rules: str
    players: int
    deals: int
    saved: str
    """The rounds to play on from, if any."""
    plays: bool
    """Or it only reports on those."""
    decimal_mark: str


class StandingRow(TypedDict):
    name: str
    title: str
    rank: int
    percent: float
    score: str


class Report(TypedDict):
    """Of the rounds that are finished."""

    saved: str
    deals: int
    headline: str
    rows: list[StandingRow]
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
    rival: str
    deal: int
    seat: int
    record: object


class RivalResult(TypedDict):
    """A pupil's result against one built-in bot."""

    rival: str
    score: str
    interval: tuple[float, float]
    even_share: float
    is_beaten: bool
    verdict: str
    last: str
    change: str
    shares: list[float]
    """By deal, once all are played."""


class GoalVerdict(TypedDict):
    is_met: bool
    text: str


class News(TypedDict, total=False):
    """Sent while an order is being carried out."""

    printed: str
    position: object
    """Just before the visitor's code runs: the record so far, or None for several games."""
    rung: RivalResult
    lost: list[LostGame]
    goal: GoalVerdict
    progress: float
    """The share of all the games that has been played."""
    status: str
    report: Report
