"""The bot at the end of each step. They need nothing but `if`, `for` and lists."""

STARTER = """\
def choose(view):
    # view.legal lists the requests that you may make. Return one.
    return view.legal[0]
"""

LOOK = """\
def choose(view):
    print(view.hand, view.legal[0])
    return view.legal[0]
"""

CHANCE = """\
import random


def choose(view):
    return random.choice(view.legal)
"""

_MINE = """\
import random

from gofish import Asked


def choose(view):
    mine = []
    for event in view.events:
        if isinstance(event, Asked) and event.seat == view.seat:
            mine.append(event.rank)
"""

_SURE_HITS = """
    theirs = []
    for event in view.events:
        if isinstance(event, Asked):
            if event.seat != view.seat:
                if event.rank not in theirs:
                    theirs.append(event.rank)
            elif event.rank in theirs:
                theirs.remove(event.rank)
    for request in view.legal:
        if request.rank in theirs:
            return request
"""

_FRESH = """
    fresh = []
    for request in view.legal:
        if request.rank not in mine[-3:]:
            fresh.append(request)
    if fresh == []:
        fresh = view.legal
"""

_ANY = """\
    return random.choice(fresh)
"""

_MOST_COPIES = """
    best = random.choice(fresh)
    for request in fresh:
        if view.copies(request.rank) > view.copies(best.rank):
            best = request
    return best
"""

VARY = _MINE + _FRESH + _ANY
LISTEN = _MINE + _SURE_HITS + _FRESH + _ANY
COLLECT = _MINE + _SURE_HITS + _FRESH + _MOST_COPIES
