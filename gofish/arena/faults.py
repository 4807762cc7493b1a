"""The ways in which a bot can break a game."""

from dataclasses import dataclass

from gofish.engine.documents import Document
from gofish.text.catalogue import N_, _

# A kind is stored with a tournament, so it keeps its name.
PROBLEMS = {
    # Translators: these follow a bot's name. {detail} is a number, or Python's own English.
    "unloadable": N_("could not be loaded: {detail}"),
    "not_text": N_("is not UTF-8 text: save it as UTF-8, or unpack it if it is a zip"),
    "typographic": N_(
        "has a curly quote, a dash or a special space from a word processor in line {detail}:"
        " type that line again"
    ),
    "no_bot": N_("needs a function choose(view), or a class with a choose(self, view) method"),
    "several_bots": N_("has several classes that could play ({detail}); keep just one"),
    "raised": N_("raised {detail}"),
    "too_deep": N_("raised RecursionError, {detail} calls deep"),
    "not_a_request": N_("returned {detail}, which is not a Request: return one of view.legal"),
    "illegal": N_("made an illegal request: {detail}"),
    "input": N_("called input(), but nobody types for a bot: it must choose from its view alone"),
    "stalled": N_("kept a game going past 1,000 requests"),
    "silent": N_("gave no answer within {detail} s"),
    "memory": N_("used too much memory"),
    "memory_limit": N_("used too much memory: over {detail} MB"),
    "flood": N_("printed over 1,000,000 bytes in one game"),
    "ended": N_("ended its process"),
    "garbled": N_("gave an answer that cannot be read"),
    # Only the terminal has these.
    "writes": "tried to change {detail}, outside its scratch folder; only --trust allows that",
    "reads": "tried to read {detail}, outside its own folder; only --trust allows that",
    "runs": "tried to start or stop a program ({detail}); only --trust allows that",
    "connects": "tried to use the network ({detail}); only --trust allows that",
}


class BadBot(BaseException):
    """Raised beside a bot's code, whose `except Exception` should not catch it."""

    def __init__(self, kind: str, detail: str = "") -> None:
        super().__init__(kind, detail)
        self.kind, self.detail = kind, detail


@dataclass
class Fault(Exception):
    """A bot broke a game. The record ends at the position that it failed in."""

    bot: str
    kind: str
    detail: str = ""
    traceback: str = ""
    record: Document | None = None
    """None if it could not be loaded."""

    def __reduce__(self) -> tuple[object, ...]:
        return Fault, tuple(vars(self).values())

    def __str__(self) -> str:
        return f"{self.bot} {self.problem}"

    @property
    def problem(self) -> str:
        return _(PROBLEMS[self.kind]).format(detail=self.detail)
