"""The grown-up's gate, which is the only way from the children's screen to any other sheet."""

from dataclasses import replace
from unicodedata import decimal

from gofish.app.effects import announce
from gofish.app.features.children.wording import gate_stays_shut
from gofish.app.messages import SheetName
from gofish.app.state import Outcome, State
from gofish.engine.shuffle import Random

CODE_LENGTH = 4


def open_sheet(state: State, sheet: SheetName) -> State:
    if sheet == "review" and state.review is None:
        return state
    if not state.table.for_children:
        return state if sheet in ("gate", "grown_ups") else state.showing(sheet)
    if state.sheet not in (None, "gate"):
        return state.showing("grown_ups" if sheet in ("gate", "menu") else sheet)
    # No digit is beside its neighbour on a keyboard, so that no swipe along the keys types it.
    random, code = Random(state.entropy, 2), ""
    while len(code) < CODE_LENGTH:
        digit = random.shuffled(range(1, 10))[0]
        if not code or abs(digit - int(code[-1])) > 1:
            code += str(digit)
    return replace(state.showing("gate"), gate_code=code)


def unlock(state: State, typed: str) -> State | Outcome:
    """A wrong answer closes the gate, which takes a child back to the game."""
    if state.sheet != "gate":
        return state
    digits = "".join(str(decimal(each, each)) for each in typed[:100] if each not in " ,-")
    if digits == state.gate_code:
        return state.showing("grown_ups")
    return Outcome(state.showing(None), [announce(gate_stays_shut())])
