"""Messages about the game on the table."""

from dataclasses import replace

from gofish.app.effects import announce, say, speak
from gofish.app.features.children.speech import told_to_a_child
from gofish.app.notices import PASSING
from gofish.app.state import State, Transition
from gofish.app.table import asking, prompts, wording
from gofish.app.table.modes import Asking, AwaitingMove
from gofish.app.table.table import Table
from gofish.engine.cards import RANKS, Rank


def timer(state: State) -> State:
    if review := state.visible_review:
        return replace(state, review=review.timer_fired(state.table.now))
    return replace(state, table=state.table.timer_fired())


def ask(state: State, rank: str) -> Transition:
    table, mode = state.table, state.table.mode
    if table.waits_for == "draw":
        return _refuse(state, AwaitingMove("draw", "draw_first"))
    if not isinstance(mode, Asking) or table.target is None or state.question:
        return Transition(state)
    if rank not in RANKS[: table.view.rules.ranks]:
        return Transition(state)
    if not table.view.copies(rank):
        remark = wording.not_held(Rank(rank), state.deck)
        table = table.in_mode(replace(mode, not_held=Rank(rank)))
        return Transition(replace(state, table=table), [announce(remark)])
    return _go_on_asking(state, asking.with_card(table, mode, Rank(rank)))


def pick(state: State, rank: str) -> Transition:
    """The face that the tapped card needs, or a guess at it."""
    table, mode = state.table, state.table.mode
    if not (isinstance(mode, Asking) and mode.wish and rank in asking.on_offer(table)):
        return Transition(state)
    return _go_on_asking(state, asking.with_pick(table, mode, mode.wish, Rank(rank)))


def aim(state: State, seat: int) -> Transition:
    return _go_on_asking(state, asking.with_friend(state.table, seat))


def _go_on_asking(state: State, table: Table) -> Transition:
    has_asked = table.requests > state.table.requests
    is_new = table.wish != state.table.wish
    state = replace(state, table=table)
    if has_asked:
        guide_is_done = state.guide_is_on and table.own_requests >= wording.GUIDE_STEPS
        return Transition(
            (_guide_done(state) if guide_is_done else state).without_notices(*PASSING)
        )
    return _tell(state, prompts.prompt(table, state.deck)) if is_new else Transition(state)


def _guide_done(state: State) -> State:
    seen = state.profile.seen.with_guide(had=True)
    return replace(state, profile=state.profile._replace(seen=seen))


def step(state: State) -> State:
    table = state.table
    return replace(state, table=table.step()) if table.waits_for == "step" else state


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
    return _tell(replace(state, table=table), remark)


def _tell(state: State, text: str) -> Transition:
    table = state.table
    aloud = table.pace.spoken and not table.hides_hands  # It may give a card away to the room.
    return Transition(state, say(text, state.deck, aloud))


def uncover(state: State) -> Transition:
    if state.table.waits_for != "person":
        return Transition(state)
    return say_state(replace(state, table=state.table.uncover()))


def say_last(state: State) -> Transition:
    table = state.table
    said = [announce(prompts.last_exchange(table, state.deck))]
    if table.for_children and table.pace.spoken:
        return Transition(state, [*said, *speak(told_to_a_child(table, state.deck))])
    return Transition(state, said)


def say_state(state: State) -> Transition:
    return Transition(state, [announce(prompts.state_of_play(state.table, state.deck))])


def resume(state: State) -> State:
    return state if state.question else replace(state, table=state.table.resume())
