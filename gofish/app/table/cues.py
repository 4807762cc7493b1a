"""What to move, play and say, worked out from the table before a message and after it."""

from collections.abc import Sequence

from gofish.app.effects import Effect, Sound, announce, speak
from gofish.app.features.children.speech import call_to_a_child
from gofish.app.features.share.challenge import goal
from gofish.app.notices import notice_text
from gofish.app.state import State
from gofish.app.table import prompts, wording
from gofish.app.table.modes import Saying
from gofish.app.table.motion import motion
from gofish.app.table.table import Table
from gofish.decks.deck import Deck, Utterance
from gofish.engine.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed
from gofish.engine.story import Moment
from gofish.narration.exchanges import tell_request
from gofish.text.phrases import paragraph

_SOUNDS: dict[type[Event], Sound] = {
    Asked: "ask",
    Denied: "splash",
    Gave: "give",
    Drew: "draw",
    Showed: "give",
    Refilled: "draw",
    Booked: "book",
}


def cues(before: State | None, state: State, answers: Sequence[Effect]) -> list[Effect]:
    """`answers` are the message's own effects, which are heard before the call to act."""
    table, deck = state.table, state.deck
    earlier = before.table if before and before.table.number == table.number else None
    shown = _newly_shown(earlier, table)
    won = just_ended(before, state) and (table.for_children or _a_person_won(table))
    hurried = table.hurried or (earlier is not None and earlier.hurried)
    if (
        hurried and not table.sweeping
    ):  # Only the cards that leave the viewer's hand are still acted out.
        shown = [each for each in shown if _is_taken(each.event, table.view.seat)]
    effects: list[Effect] = []
    if table.covered and not (before and before.table.covered):
        effects.append({"type": "clear_announcements"})
    if table.pace.factor:
        effects += motion(table, shown, dealt=earlier is None and not table.requests, won=won)
    if state.settings.sound and (shown or won):
        effects.append({"type": "sound", "name": "win" if won else _SOUNDS[type(shown[-1].event)]})
    if (state.is_away if before is None else before.slot != state.slot) and not table.for_children:
        effects.append(announce(state.whereabouts))
    if earlier is None and (to_beat := goal(state.saved)):
        effects.append(announce(to_beat))
    effects += map(announce, _news(earlier, table, deck))
    effects += answers

    call, spoken_call = None, []
    if earlier is None or _position(earlier) != _position(table):
        call, aloud = _call_to_act(state)
        spoken_call = deck.voiced(aloud or "")
        if table.for_children:
            call, spoken_call = call_to_a_child(state, call, follows_on=bool(shown))
    if call:
        effects.append(announce(call))
    if table.pace.spoken:
        sentences = [*_said_aloud(earlier, table, [] if hurried else shown, deck), spoken_call]
        effects += speak(_one_after_another(sentences))
    known = before.notices if before else ()
    effects += [announce(notice_text(each)) for each in state.notices if each not in known]
    return effects


def just_ended(before: State | None, state: State) -> bool:
    if before is None or before.table.number != state.table.number:
        return False
    return state.table.phase == "over" and before.table.phase != "over"


def _position(table: Table) -> object:
    return table.requests, table.phase, table.waits_for, table.saved.withheld


def _is_taken(event: Event, seat: int) -> bool:
    return isinstance(event, Gave) and event.seat == seat


def _a_person_won(table: Table) -> bool:
    winners = table.saved.game.winners
    return len(winners) == 1 and winners[0] in table.saved.people


def _is_showing(earlier: Table | None, table: Table) -> bool:
    """Whether a request was being shown, or has just been made."""
    return earlier is not None and (earlier.beat > 0 or table.requests > earlier.requests)


def _newly_shown(earlier: Table | None, table: Table) -> Sequence[Moment]:
    """What a pause or a dialog skips over is not acted out."""
    if not earlier or not _is_showing(earlier, table) or table.paused or table.pace.held:
        return []
    # Each from the story of the seat that it befalls, which alone knows the card that it drew.
    moments = list(enumerate(table.moments))[earlier.beat :]
    return [table.open_story(each.event.seat).exchanges[-1][place] for place, each in moments]


def _said_aloud(
    earlier: Table | None, table: Table, shown: Sequence[Moment], deck: Deck
) -> list[list[Utterance]]:
    if table.sweeping:  # One sentence, as it is over before a voice could tell each request.
        return [] if earlier and earlier.sweeping else [deck.voiced(prompts.prompt(table, deck))]
    return [
        [Utterance(wording.say_it_first())]
        if _is_the_childs_to_say(each.event, table)
        else wording.said_aloud(each, table.view, table.names(deck))
        for each in shown
    ]


def _is_the_childs_to_say(event: Event, table: Table) -> bool:
    saved = table.saved
    return saved.setup.words.say_first and isinstance(event, Asked) and event.seat in saved.people


def _one_after_another(sentences: Sequence[list[Utterance]]) -> list[Utterance]:
    said = [parts for parts in sentences if any(part.text for part in parts)]
    return [part for parts in said for part in (Utterance(" "), *parts)]


def _news(earlier: Table | None, table: Table, deck: Deck) -> list[str]:
    """The deal, or a request once all of it has been shown."""
    if earlier is None:
        return [] if table.requests else [prompts.last_exchange(table, deck)]
    if table.beat or not _is_showing(earlier, table):
        return []
    lines = [prompts.last_exchange(table, deck)]
    drawn = [card for moment in table.moments for card in moment.drawn]
    if table.hides_hands and drawn:  # The shared log leaves out what the eye can see in the hand.
        lines.append(wording.you_drew(drawn, deck))
    return lines


def _call_to_act(state: State) -> tuple[str | None, str | None]:
    """When the table comes to rest: what a screen reader hears, and what is said aloud."""
    table, deck = state.table, state.deck
    names = table.names(deck)
    if table.phase == "over":
        from gofish.app.table.ending import ending

        told = ending(state)
        return paragraph(*told), told.headline
    if table.waits_for in ("draw", "answer") or isinstance(table.mode, Saying):
        question = deck.facing(table.moments[0].spoken_of).own_sentence(table.moments[0].event)
        own = None if table.waits_for == "draw" else "".join(part.text for part in question)
        return paragraph(tell_request(table.moments, names), own, prompts.prompt(table, deck)), None
    if table.target is not None and table.is_forced:
        forced = paragraph(wording.your_turn(), wording.take_the_rest())
        return forced, forced
    if table.target is not None:
        choice = wording.your_turn_to_ask(table.target, names) if len(table.targets) > 1 else None
        return choice or wording.your_turn(), wording.your_turn()
    call = None
    if table.phase == "paused":
        call = wording.paused()
    elif table.waits_for == "step":
        call = prompts.prompt(table, deck)
    elif table.waits_for == "person":
        call = wording.pass_to(table.viewer, names)
    return call, call
