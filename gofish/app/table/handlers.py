"""Messages about the game on the table."""

from dataclasses import replace

from gofish.app.effects import announce, say, speak
from gofish.app.features.children.speech import told_to_a_child
from gofish.app.notices import PASSING
from gofish.app.state import State, Transition
from gofish.app.table import prompts, wording
from gofish.app.table.modes import Asking, AwaitingMove
from gofish.engine.cards import RANKS, Rank
from gofish.engine.view import Request


def timer(state: State) -> State:
    if review := state.visible_review:
        return replace(state, review=review.timer_fired(state.table.now))
    return replace(state, table=state.table.timer_fired())


def ask(state: State, rank: str) -> Transition:
    table, target = state.table, state.table.target
    if table.waits_for == "draw":
        return _refuse(state, AwaitingMove("draw", "draw_first"))
    if not isinstance(table.mode, Asking) or target is None or state.question:
        return Transition(state)
    if rank not in RANKS[: table.view.rules.ranks]:
        return Transition(state)
    if not table.view.copies(rank):
        remark = wording.not_held(Rank(rank), state.deck)
        table = table.in_mode(replace(table.mode, not_held=Rank(rank)))
        return Transition(replace(state, table=table), [announce(remark)])
    table = table.play(Request(target, rank))
    state = replace(state, table=table).without_notices(*PASSING)
    guide_is_done = state.guide_is_on and table.own_requests >= wording.GUIDE_STEPS
    return Transition(_guide_done(state) if guide_is_done else state)


def _guide_done(state: State) -> State:
    seen = state.profile.seen.with_guide(had=True)
    return replace(state, profile=state.profile._replace(seen=seen))


def step(state: State) -> State:
    table = state.table
    return replace(state, table=table.computer_asks()) if table.waits_for == "step" else state


def hurry(state: State) -> Transition:
    if state.table.waits_for == "draw":
        return _refuse(state, AwaitingMove("draw", "draw_first"))
    return Transition(replace(state, table=state.table.hurry()))


def draw(state: State) -> State:
    return replace(state, table=state.table.act()) if state.table.waits_for == "draw" else state


def answer(state: State, given: str | None) -> Transition:
    """A hands-on answer: the rank handed over, or None for "Go fish"."""
    table, asked = state.table, state.table.asked
    if table.waits_for != "answer" or asked is None:
        return Transition(state)
    if given == (asked.rank if table.view.copies(asked.rank) else None):
        return Transition(replace(state, table=table.act()))
    return _refuse(state, AwaitingMove("answer", "wrong_cards" if given else "wrong_denial"))


def _refuse(state: State, mode: AwaitingMove) -> Transition:
    table = state.table.in_mode(mode)
    remark = prompts.remark(table, state.deck)
    assert remark
    aloud = table.pace.spoken and not table.hides_hands  # It may give a card away to the room.
    return Transition(replace(state, table=table), say(remark, aloud))


def uncover(state: State) -> Transition:
    if state.table.waits_for != "person":
        return Transition(state)
    return say_state(replace(state, table=state.table.uncover()))


def say_last(state: State) -> Transition:
    table = state.table
    said = [announce(prompts.last_exchange(table, state.deck))]
    if table.for_children and table.pace.spoken:
        task = told_to_a_child(table, state.deck)
        said += [speak(task)] if task else []
    return Transition(state, said)


def say_state(state: State) -> Transition:
    return Transition(state, [announce(prompts.state_of_play(state.table, state.deck))])


def resume(state: State) -> State:
    return state if state.question else replace(state, table=state.table.resume())
