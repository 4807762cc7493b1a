"""The table itself: seats, pond, hand and the last exchange."""

from typing import TYPE_CHECKING, TypedDict

from gofish.app.features.children.table import ChildrensTable, childrens_table
from gofish.app.state import State
from gofish.app.table import prompts, wording
from gofish.app.table.hand import Gap, Group, gaps, groups
from gofish.app.table.modes import Asking
from gofish.app.table.recap import Recap
from gofish.app.table.table import Table, WaitsFor
from gofish.app.table.talk import Bubble, RecapLine, bubbles, recap_lines
from gofish.decks.deck import Deck
from gofish.engine.story import Layout
from gofish.narration.amounts import books, cards
from gofish.narration.names import level_title

if TYPE_CHECKING:
    from gofish.app.table.end_screen import EndScreen


class SeatPlate(TypedDict):
    seat: int
    name: str
    avatar: str
    level: str | None
    cards: int
    cards_text: str
    books: list[str]
    books_text: str
    books_count: str
    books_label: str
    on_turn: bool
    askable: bool
    chosen: bool


class Clock(TypedDict):
    time: int
    runs: bool


class Guide(TypedDict):
    turn: str
    text: str


class ExpertsLine(TypedDict):
    text: str
    open: bool


class HintLine(TypedDict):
    rank: str | None
    """None while another seat than the hint's is chosen."""
    text: str
    expert: ExpertsLine | None


class Wanted(TypedDict):
    """The cards that a hands-on answer must hand over."""

    rank: str
    pointed_out: bool
    """After a wrong answer."""


class Board(TypedDict):
    deal: str
    """Changes when the cards on show belong to another game, or to another person."""
    away: str | None
    """Which game this is, unless it is the usual one."""
    you: SeatPlate
    rivals: list[SeatPlate]
    hand: list[Group]
    new_cards: list[str]
    gaps: list[Gap]
    covered: bool
    pond: int
    progress: str
    requests: int
    own_requests: int
    clock: Clock
    talk: list[Bubble]
    recap: list[RecapLine]
    sentence: str
    prompt: str
    guide: Guide | None
    hint: HintLine | None
    paused: bool
    waits_for: WaitsFor | None
    can_hurry: bool
    hands_on: bool
    step_by_step: bool
    wanted: Wanted | None
    result: "EndScreen | None"
    footnote: str
    invites_children: bool
    offers_hands_on: bool
    children: ChildrensTable | None


def board(state: State) -> Board:
    table, deck = state.table, state.deck
    rules = table.view.rules
    layout = table.moments[-1].after if table.beat else table.story.layout
    seats = [_seat(table, layout, seat, deck) for seat in range(len(table.seats))]
    recap = Recap.of(table)
    has_computer = any(seat.bot for seat in table.seats)
    is_for_children = state.saved.origin.for_children
    return {
        "deal": f"{table.number}-{0 if table.open_hands else table.viewer}-{table.covered}",
        "away": state.whereabouts if state.is_away else None,
        "you": seats[table.viewer],
        "rivals": seats[table.viewer + 1 :] + seats[: table.viewer],
        "hand": groups(layout, deck, is_asked=table.waits_for == "answer"),
        "new_cards": [str(card) for card in layout.hand if card in recap.new],
        "gaps": gaps(table, layout, recap, deck),
        "covered": table.covered,
        "pond": layout.pond_size,
        "progress": wording.progress(sum(map(len, layout.books)), rules),
        "requests": table.requests,
        "own_requests": table.own_requests,
        "clock": {"time": table.time, "runs": table.clock_runs},
        "talk": bubbles(table, deck),
        "recap": recap_lines(table, recap, deck),
        "sentence": prompts.sentence(table, deck),
        "prompt": prompts.prompt(table, deck),
        "guide": _guide(table, deck) if state.guide_is_on else None,
        "hint": _hint(table, deck),
        "paused": table.phase == "paused",
        "waits_for": table.waits_for,
        "can_hurry": table.can_hurry,
        "hands_on": table.pace.hands_on,
        "step_by_step": table.pace.speed == "step",
        "wanted": _wanted(table),
        "result": _end_screen(state),
        "footnote": wording.footnote(rules, state.saved.day, has_computer, _may_count(state)),
        "invites_children": not (table.requests or state.visit.embed or is_for_children),
        "offers_hands_on": _offers_hands_on(state),
        "children": childrens_table(table, deck) if table.for_children else None,
    }


def _end_screen(state: State) -> "EndScreen | None":
    if state.table.phase != "over":
        return None
    from gofish.app.table.end_screen import end_screen

    return end_screen(state)


def _may_count(state: State) -> bool:
    """False where the player might expect a result that will not come."""
    saved = state.saved
    counted_already = not saved.game.over and state.profile.has_counted(saved)
    return saved.origin.counts and not (counted_already or saved.counted_before)


def _offers_hands_on(state: State) -> bool:
    """Before a newcomer's first request, unless the link has settled it."""
    table, profile = state.table, state.profile
    is_new = not (profile.statistics.results or profile.history.games)
    about_to_begin = table.phase == "ask" and not table.own_requests
    return is_new and about_to_begin and state.look.hands_on is None


def _seat(table: Table, layout: Layout, number: int, deck: Deck) -> SeatPlate:
    seat, rules, made = table.seats[number], table.view.rules, layout.books[number]
    count = books(len(made), rules)
    score = count if made or table.phase == "over" else wording.no_books_yet(rules)
    asked = table.asked if table.beat and prompts.seat_on_turn(table) == table.viewer else None
    return {
        "seat": number,
        "name": table.names(deck).seats[number],
        "avatar": seat.avatar,
        "level": level_title(seat.bot) if seat.bot else None,
        "cards": layout.hand_sizes[number],
        "cards_text": cards(layout.hand_sizes[number]),
        "books": list(made),
        "books_text": score,
        "books_count": count,
        "books_label": wording.books_label(made, rules, deck) if made else score,
        "on_turn": number == prompts.seat_on_turn(table),
        "askable": number in table.targets,
        "chosen": number == (asked.target if asked else table.target),
    }


def _wanted(table: Table) -> Wanted | None:
    if table.waits_for != "answer" or table.asked is None:
        return None
    return {"rank": table.asked.rank, "pointed_out": table.was_mistaken}


def _guide(table: Table, deck: Deck) -> Guide | None:
    on_turn, step = prompts.seat_on_turn(table), table.own_requests
    if on_turn is None or table.covered or step >= wording.GUIDE_STEPS:
        return None
    # At these times the prompt has more to say.
    if table.hurried or table.waits_for in ("draw", "answer", "cover", "step"):
        return None
    text = wording.guide_while_waiting(table.can_hurry)
    if on_turn == table.viewer:
        text = wording.guide(step, table.view)
    return {"turn": wording.whose_turn_sentence(on_turn, table.names(deck)), "text": text}


def _hint(table: Table, deck: Deck) -> HintLine | None:
    if not isinstance(table.mode, Asking) or table.mode.hint is None:
        return None
    from gofish.app.features.hints.on_show import (
        hint_for,
        names_in_hint,  # The first move needs no coach.
    )

    hint, names = hint_for(table.view), names_in_hint(table, deck)
    expert: ExpertsLine = {"text": hint.experts_text(names), "open": table.mode.hint == "expert"}
    return {
        "rank": hint.request.rank if table.target == hint.request.target else None,
        "text": hint.text(names),
        "expert": expert if hint.expert else None,
    }
