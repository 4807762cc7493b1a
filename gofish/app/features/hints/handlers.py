"""Messages that ask for the hint, and for the expert's second line."""

from dataclasses import replace

from gofish.app.effects import announce, say
from gofish.app.features.children import wording as children
from gofish.app.features.hints.on_show import hint_for, names_in_hint
from gofish.app.state import State, Transition
from gofish.app.table.modes import Asking
from gofish.coach.wording import expert_differs


def show(state: State) -> Transition:
    table, mode = state.table, state.table.mode
    if not isinstance(mode, Asking):
        return Transition(state)
    hint, names = hint_for(table.view), names_in_hint(table, state.deck)
    is_repeated = mode.hint == "sound" and table.target == hint.request.target
    if is_repeated and hint.expert and not table.for_children:
        return toggle_expert(state)
    table = table.in_mode(replace(mode, hint="sound")).aim(hint.request.target)
    text = hint.text(names)
    if table.for_children:
        text = children.hint(names.deck.one(hint.request.rank))
    said = say(text, state.deck, aloud=table.pace.spoken and not table.shared)
    if hint.expert and not table.for_children:
        said.append(announce(expert_differs()))
    return Transition(replace(state, table=table), said)


def toggle_expert(state: State) -> Transition:
    table, mode = state.table, state.table.mode
    if not isinstance(mode, Asking) or mode.hint is None:
        return Transition(state)
    if mode.hint == "expert":
        return Transition(replace(state, table=table.in_mode(replace(mode, hint="sound"))))
    if table.for_children or not hint_for(table.view).expert:
        return Transition(state)
    text = hint_for(table.view).experts_text(names_in_hint(table, state.deck))
    said = say(text, state.deck, aloud=table.pace.spoken and not table.shared)
    return Transition(replace(state, table=table.in_mode(replace(mode, hint="expert"))), said)
