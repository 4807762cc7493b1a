"""The table itself: the seats, the pond, the rack and the hand."""

from typing import TYPE_CHECKING, TypedDict

from gofish.app.features.children.table import ChildrensTable, childrens_table
from gofish.app.features.daily.days import last_seven
from gofish.app.features.share.challenge import goal
from gofish.app.state import State
from gofish.app.table import prompts
from gofish.app.table.hand import Group, groups
from gofish.app.table.modes import Asking
from gofish.app.table.rack import Rack, rack
from gofish.app.table.recap import Recap
from gofish.app.table.seats import SeatPlate, seat_plates
from gofish.app.table.stage import Stage, has_stage, stage
from gofish.app.table.table import Table, WaitsFor
from gofish.decks.deck import Deck
from gofish.narration.exchanges import tell_request

if TYPE_CHECKING:
    from gofish.app.table.end_screen import EndScreen


class Clock(TypedDict):
    time: int
    runs: bool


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
    goal: str | None
    """What a friend's challenge gives to beat."""
    you: SeatPlate
    rivals: list[SeatPlate]
    hand: list[Group]
    new_cards: list[str]
    covered: bool
    pond: int
    rack: Rack
    requests: int
    own_requests: int
    clock: Clock
    week: list[str | None]
    """The outcome of each of the last seven deals of the day, with today's last."""
    recap: list[str]
    """For the ear: what the small cards under the other seats show."""
    prompt: str
    guided: bool
    """The prompt is a line of the beginner's guide."""
    hint: HintLine | None
    paused: bool
    waits_for: WaitsFor | None
    can_hurry: bool
    hands_on: bool
    wanted: Wanted | None
    stage: Stage | None
    result: "EndScreen | None"
    invites_children: bool
    offers_hands_on: bool
    children: ChildrensTable | None


def board(state: State) -> Board:
    table, deck = state.table, state.deck
    layout = table.moments[-1].after if table.beat else table.story.layout
    recap, names = Recap.of(table), table.names(deck)
    seats = seat_plates(table, layout, recap, deck)
    guide = prompts.guide(table) if state.guide_is_on else None
    week = last_seven(state.profile.statistics, state.today)
    return {
        "deal": f"{table.number}-{0 if table.open_hands else table.viewer}-{table.covered}",
        "away": state.whereabouts if state.is_away else None,
        "goal": None if table.phase == "over" else goal(state.saved),
        "you": seats[table.viewer],
        "rivals": seats[table.viewer + 1 :] + seats[: table.viewer],
        "hand": groups(layout, deck, is_asked=table.waits_for == "answer"),
        "new_cards": [str(card) for card in layout.hand if card in recap.new],
        "covered": table.covered,
        "pond": layout.pond_size,
        "rack": rack(layout, table.view.rules),
        "requests": table.requests,
        "own_requests": table.own_requests,
        "clock": {"time": table.time, "runs": table.clock_runs},
        "week": [result and result.outcome for result in week.values()],
        "recap": [tell_request(each, names) for each in recap.of_others(table.viewer)],
        "prompt": prompts.remark(table, deck) or guide or prompts.prompt(table, deck),
        "guided": guide is not None,
        "hint": _hint(table, deck),
        "paused": table.phase == "paused",
        "waits_for": table.waits_for,
        "can_hurry": table.can_hurry,
        "hands_on": table.pace.hands_on,
        "wanted": _wanted(table),
        "stage": stage(table, deck) if has_stage(table) else None,
        "result": _end_screen(state),
        "invites_children": not (table.requests or state.visit.embed or state.is_away),
        "offers_hands_on": _offers_hands_on(state),
        "children": childrens_table(table, deck) if table.for_children else None,
    }


def _end_screen(state: State) -> "EndScreen | None":
    if state.table.phase != "over":
        return None
    from gofish.app.table.end_screen import end_screen

    return end_screen(state)


def _offers_hands_on(state: State) -> bool:
    """Before a newcomer's first request, unless the link has settled it."""
    table, profile = state.table, state.profile
    is_new = not (profile.statistics.results or profile.history.games)
    about_to_begin = table.phase == "ask" and not table.own_requests
    return is_new and about_to_begin and state.look.hands_on is None and not has_stage(table)


def _wanted(table: Table) -> Wanted | None:
    if table.waits_for != "answer" or table.asked is None:
        return None
    return {"rank": table.asked.rank, "pointed_out": table.was_mistaken}


def _hint(table: Table, deck: Deck) -> HintLine | None:
    if not isinstance(table.mode, Asking) or table.mode.hint is None:
        return None
    # The first move needs no coach.
    from gofish.app.features.hints.on_show import hint_for, names_in_hint

    hint, names = hint_for(table.view), names_in_hint(table, deck)
    expert: ExpertsLine = {"text": hint.experts_text(names), "open": table.mode.hint == "expert"}
    return {
        "rank": hint.request.rank if table.target == hint.request.target else None,
        "text": hint.text(names),
        "expert": expert if hint.expert else None,
    }
