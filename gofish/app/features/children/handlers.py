"""The way to the children's screen, and the gate, which is the only way from it to a sheet."""

from dataclasses import replace
from unicodedata import decimal

from gofish.app.dealing.links import Link
from gofish.app.dealing.origins import CHILDREN, CHILDRENS_LINK
from gofish.app.dealing.setup import COPIES_EACH
from gofish.app.effects import announce
from gofish.app.features.children.wording import gate_stays_shut
from gofish.app.games.handlers import begin, play_on
from gofish.app.sheets import SheetName
from gofish.app.state import State, Transition
from gofish.engine.shuffle import Random

CODE_LENGTH = 4


def open_sheet(state: State, sheet: SheetName) -> State:
    if (sheet == "review" and not state.review) or (sheet == "deck" and not state.open_deck):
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


def unlock(state: State, typed: str) -> State | Transition:
    """A wrong answer closes the gate, which takes a child back to the game."""
    if state.sheet != "gate":
        return state
    digits = "".join(str(decimal(each, each)) for each in typed[:100] if each not in " ,-")
    if digits == state.gate_code:
        return state.showing("grown_ups")
    return Transition(state.showing(None), [announce(gate_stays_shut())])


def enter(state: State) -> State:
    """A child's game under way comes first. Failing that, the table's words come along."""
    saved = state.saved
    if saved.origin.for_children:
        return state.showing(None)
    theirs = [each for each in state.games if each.origin.for_children]
    if saved.setup.words and not any(each.under_way for each in theirs):
        link = Link.naming(saved.setup, *([COPIES_EACH] if saved.matches else []))
        return begin(state, state.dealer.linked(CHILDRENS_LINK, link, saved.look.of_the_page))
    under_way = [each for each in theirs if each.under_way]
    return play_on(state, next((each.origin for each in under_way + theirs), CHILDREN))
