"""What to animate, play and say, worked out from the table before a message and after it."""

from collections.abc import Sequence

from gofish.app.effects import Effect, Flight, Sound, announce, speak
from gofish.app.features.children.speech import call_to_a_child
from gofish.app.notices import notice_text
from gofish.app.state import State
from gofish.app.table import prompts, wording
from gofish.app.table.table import Table
from gofish.decks.deck import Deck
from gofish.engine.cards import Card
from gofish.engine.events import Asked, Booked, Denied, Drew, Event, Gave, Refilled, Showed
from gofish.engine.story import Moment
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
    if hurried:  # Only the cards that leave the viewer's hand are still acted out.
        shown = [each for each in shown if _is_taken(each.event, table.view.seat)]
    effects: list[Effect] = []
    if table.covered and not (before and before.table.covered):
        effects.append({"type": "clear_announcements"})
    if table.pace.factor:
        effects += _motion(earlier, table, shown, won)
    if state.settings.sound and (shown or won):
        effects.append({"type": "sound", "name": "win" if won else _SOUNDS[type(shown[-1].event)]})
    if (state.is_away if before is None else before.slot != state.slot) and not table.for_children:
        effects.append(announce(state.whereabouts))
    effects += map(announce, _news(earlier, table, deck))
    effects += answers

    call, spoken_call = None, None
    if earlier is None or _position(earlier) != _position(table):
        call, spoken_call = _call_to_act(state)
        if table.for_children:
            call, spoken_call = call_to_a_child(state, call, follows_on=bool(shown))
    if call:
        effects.append(announce(call))
    names = table.names(deck)
    said = [] if hurried else [wording.said_aloud(each, table.view, names) for each in shown]
    speech = paragraph(*said, spoken_call)
    if speech and table.pace.spoken:
        effects.append(speak(speech))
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
    if table.waits_for in ("draw", "answer"):
        task = prompts.prompt(table, deck)
        return paragraph(prompts.sentence(table, deck), task), None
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


def _motion(
    earlier: Table | None, table: Table, shown: Sequence[Moment], won: bool
) -> list[Effect]:
    duration = round(table.pace.tempo(len(table.seats)).flight * table.pace.factor)
    flights = [flight for moment in shown for flight in _flights(moment)]
    if earlier is None and not table.requests:
        flights = _deal_flights(table)
    effects: list[Effect] = []
    if flights:
        effects.append({"type": "fly", "flights": flights, "duration": duration})
    cheered = table.saved.people if table.open_hands else [table.view.seat]
    for seat in cheered:
        if any(isinstance(each.event, Booked) and each.event.seat == seat for each in shown):
            effects.append({"type": "celebrate", "place": f"books-{seat}", "delay": duration})
    if won:
        effects.append({"type": "celebrate", "place": "table", "delay": 0})
    return effects


def _deal_flights(table: Table) -> list[Flight]:
    view = table.view
    return [
        _flight("pond", f"hand-{seat}", view.drawn[place] if seat == view.seat else None)
        for place in range(view.rules.hand_size(view.players))
        for seat in range(view.players)
    ]


def _flights(moment: Moment) -> list[Flight]:
    hand = f"hand-{moment.event.seat}"
    match moment.event:
        case Gave(to=asker, cards=cards):
            return [_flight(hand, f"hand-{asker}", card) for card in cards]
        case Booked(seat=seat, cards=cards):
            return [_flight(hand, f"books-{seat}", card) for card in cards]
        case Showed(card=card):
            return [_flight("pond", hand, card)]
        case Drew() | Refilled() if moment.drawn:
            return [_flight("pond", hand, card) for card in moment.drawn]
        case Drew():
            return [_flight("pond", hand, None)]
        case Refilled(count=count):
            return [_flight("pond", hand, None)] * count
    return []


def _flight(start: str, end: str, card: Card | None) -> Flight:
    return {"start": start, "end": end, "card": str(card) if card else None}
