"""Deals the hands that a first visitor sees while Python starts, through the page's own door."""

import json
from collections.abc import Mapping
from functools import cache, partial
from typing import TypedDict

from gofish.app.dealing.links import LINK_KEYS
from gofish.app.dealing.looks import LOOK
from gofish.app.door import Door, Reply
from gofish.app.messages import Envelope, Message
from gofish.app.screen import NoticeBar, Screen
from gofish.app.table.board import Board
from gofish.app.table.wording import group_label
from gofish.decks.built_in import DECKS
from gofish.decks.deck import Deck
from gofish.engine.cards import COPIES, RANKS
from gofish.engine.shuffle import Random
from gofish.text.languages import Languages

COUNT = 100
SEED = 52
# These leave the table as it is, and change only how it is shown.
LOOKS = {key: list(each.values) for key, each in LOOK.items() if each.values} | {
    "embed": ["0", "1"]
}
# These lead to some other first screen.
OTHER_TABLES = [*LINK_KEYS, "children", "workshop"]


class Change(TypedDict):
    """How the first screen differs from the usual one."""

    look: dict[str, object]
    board: dict[str, object]


class Opening(TypedDict):
    number: int
    groups: list[list[str]]


class OpeningScreen(TypedDict):
    screen: Screen
    """The same for every opening, but for its hand, which is left out."""
    group_labels: dict[str, dict[str, list[str]]]
    """By deck, then rank, then how many are held."""
    looks: dict[str, dict[str, Change]]
    """By address parameter, and then its value."""
    without_storage: list[NoticeBar]
    with_forgetful_storage: list[NoticeBar]


@cache
def openings() -> list[Opening]:
    random = Random(SEED)
    deals: list[Opening] = []
    while len(deals) < COUNT:
        number = random.seed()
        board = _board(first_screen(number))
        if not any(seat["score"] for seat in (board["you"], *board["rivals"])):
            deals.append({"number": number, "groups": [each["cards"] for each in board["hand"]]})
    return deals


def opening_screen(language: str, translations: str) -> OpeningScreen:
    screen_for = partial(first_screen, openings()[0]["number"], translations=translations)
    link = {"lang": language}
    usual = screen_for(link)
    looks = {
        key: {value: _change(usual, screen_for(link | {key: value})) for value in values}
        for key, values in LOOKS.items()
    }
    _board(usual)["hand"] = []
    with Languages(translations).speaking(language):
        group_labels = {name: _group_labels(deck) for name, deck in DECKS.items()}
    return {
        "screen": usual,
        "group_labels": group_labels,
        "looks": looks,
        "without_storage": screen_for(link, can_store=False)["notices"],
        "with_forgetful_storage": screen_for(link, forgetful=True)["notices"],
    }


def start_message(
    number: int, parameters: Mapping[str, str] | None = None, forgetful: bool = False
) -> Message:
    return {
        "type": "start",
        "url": "",
        "parameters": dict(parameters or {}),
        "languages": [],
        "entropy": [0],
        "bookmark": "",
        "rescued": None,
        "forgetful": forgetful,
        "opening": number,
    }


def first_screen(
    number: int,
    parameters: Mapping[str, str] | None = None,
    can_store: bool = True,
    translations: str | None = None,
    forgetful: bool = False,
) -> Screen:
    door = Door(translations)
    message = start_message(number, parameters, forgetful)
    while True:
        envelope = Envelope(message=message, now=0, date=0, zone=0, revision=0, stored={})
        reply: Reply = json.loads(door.handle(json.dumps(envelope)))
        if can_store or all(effect["type"] != "commit" for effect in reply["effects"]):
            return reply["screen"]
        message = {"type": "refused", "reason": "full"}


def _board(screen: Screen) -> Board:
    assert screen["board"]
    return screen["board"]


def _group_labels(deck: Deck) -> dict[str, list[str]]:
    return {rank: [group_label(rank, held, deck) for held in range(1, COPIES)] for rank in RANKS}


def differences(old: Mapping[str, object], new: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in new.items() if value != old[key] and key != "hand"}


def _change(usual: Screen, other: Screen) -> Change:
    return {
        "look": differences(usual["look"], other["look"]),
        "board": differences(_board(usual), _board(other)),
    }
