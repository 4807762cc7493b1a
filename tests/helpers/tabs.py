"""Profiles, and readings of a tab, that several of the app's tests use."""

import json
import re
from copy import copy
from functools import cache
from pathlib import Path
from urllib.parse import parse_qsl, unquote, urlsplit

from gofish.app.features.menu.sheet import menu
from gofish.app.questions import UseStandIn
from tools.local_storage import Storage
from tools.tab import Tab

FIXTURES = Path(__file__).parents[1] / "fixtures"
PARTS = ("game", "statistics", "history", "settings", "workshop")
CARD = r"\b(?:10|[2-9AJQK])[CDHS]\b"
NO_TIME = "\N{EN DASH}"


def lived_in():
    """A tab whose player has something of everything that can be kept."""
    return Tab(copy(_lived_in_storage())).send("resume")


@cache
def _lived_in_storage():
    tab = Tab().choose(theme="dark", speed="instant").send("code", name="Ada", text="# mine")
    return tab.play().send("new").play(2).storage


def parts(tab):
    """Which of the things that a player keeps are there."""
    profile = tab.inside.profile
    return {
        "game": tab.board["requests"] > 0,
        "statistics": bool(profile.statistics.results),
        "history": bool(profile.history.games),
        "settings": bool(profile.chosen.document()["chosen"]),
        "workshop": bool(profile.code),
    }


def table_of(tab):
    """The rules in play, and the bot in each seat."""
    saved = tab.inside.saved
    return saved.game.rules.name, [seat.bot for seat in saved.seats]


@cache
def a_deal_we_win():
    """Whatever the computer's seed, which differs from tab to tab: casual uses none."""
    for seed in range(99):
        tab = Tab(seed=seed, opponent="casual", speed="instant").play()
        if tab.board["result"]["headline"] == "You win!":
            return {"seed": seed, "opponent": "casual"}
    raise AssertionError("no deal was won")


def hidden_cards_in(reply, view):
    """The cards, spelled or in words, that this view has not seen."""
    seen = set(view.drawn)
    for event in view.events:
        seen.update(getattr(event, "cards", ()))
        seen.update([event.card] if hasattr(event, "card") else [])
    unshown = ("commit", "unsaved", "download", "ask_bot")
    effects = [each for each in reply["effects"] if each["type"] not in unshown]
    shown = unquote(json.dumps([reply["screen"], effects]))  # A link's %2C is no two of clubs.
    spelled = set(re.findall(CARD, shown)) - set(map(str, seen))
    in_words = set(re.findall(r"the (\w+) of ([cdhs])\w+s\b", shown))
    return spelled | (in_words - {(card.rank.singular, card.suit.lower()) for card in seen})


def resumed(game, **parameters):
    """A tab with this game on its table, and the visitor in seat 0."""
    return Tab(Storage({"gofish:game": json.dumps(game.record())}), **parameters).send("resume")


def opened(link, storage=None):
    return Tab(storage, query=dict(parse_qsl(urlsplit(link).query)))


def nudge(tab):
    """Do the one thing that the screen asks for."""
    if question := tab.inside.question:
        tab.send("confirm" if isinstance(question, UseStandIn) else "cancel")
    elif tab.screen["sheet"]:
        tab.send("close")
    elif tab.inside.table.consulting:
        game = tab.inside.saved.game
        legal = game.view(game.turn).legal
        request = legal[len(game.requests) % len(legal)]
        tab.send("proposed", target=request.target, rank=request.rank)
    elif tab.due is not None:
        tab.fire()
    elif tab.state == "ask":
        tab.ask()
    elif tab.state == "paused":
        tab.send("resume")
    elif tab.board["waits_for"] in ("draw", "answer"):
        tab.act()
    else:
        tab.send({"step": "step", "person": "uncover"}[tab.board["waits_for"]])


def in_the_same_moment(early, late, action):
    """Both tabs act before either has seen the other's writes, as browsers allow."""
    storage = late.storage
    before, late.storage = dict(storage), Storage(storage)
    late.storage.now = storage.now
    action(late)
    action(early)
    for key in before.keys() - late.storage.keys():
        storage.pop(key, None)
    storage.update({key: text for key, text in late.storage.items() if text != before.get(key)})
    late.storage = storage


def small_print(tab):
    """What the menu would say of the game on the table."""
    with tab.inside.in_its_language():
        return menu(tab.inside)["small_print"]


def seats_of(board):
    return sorted([board["you"], *board["rivals"]], key=lambda each: each["seat"])


def bubbles(board):
    return {each["seat"]: each["says"] for each in seats_of(board) if each["says"]}


def as_it_is(tab):
    """The game on the table as a player would know it again: its cards, seats and look."""
    board, look = tab.board, tab.screen["look"]
    seats = [(each["name"], each["level"]) for each in (board["you"], *board["rivals"])]
    pace = tab.inside.pace._replace(held=False)
    return tab.hand, board["requests"], small_print(tab), seats, look, pace


# These fields hold names that the code goes by, which nobody reads as words.
NOT_WORDS = re.compile(
    "type|name|key|value|id|game|state|theme|deck|deal|avatar|kind|verdict|waits_for|offer|recent"
    "|rank|outcome|new_cards|cards?|books|start|end|place|writes|parameters|message|link|snippet"
    "|picture|icon|next_card|pages|opened_from|language|words|sign"
    "|emoji|photo|offer|second|wish|lang|languages|glimpse|offers|origin|bookmark|texts|deals_by|mood"
)


def texts_in(data):
    if isinstance(data, str):
        yield data
    elif isinstance(data, list):
        for each in data:
            yield from texts_in(each)
    elif isinstance(data, dict):
        for key, each in data.items():
            is_code = NOT_WORDS.fullmatch(key) and not (key == "game" and isinstance(each, list))
            is_code = is_code or (key == "sheet" and isinstance(each, str))
            is_code = (
                is_code
                or (key == "level" and "title" in data)
                or (key == "week" and "pond" in data)
            )
            yield from () if is_code else texts_in(each)
