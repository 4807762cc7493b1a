"""The table itself: seats, pond, hand and the last exchange."""

from itertools import groupby
from typing import Literal, TypedDict

from gofish.controller import narration
from gofish.controller.screens.menu import guide_is_on
from gofish.controller.state import State
from gofish.controller.table import Table, WaitsFor
from gofish.dealing.origins import CHILDREN, PRACTICE
from gofish.events import Asked, Denied, Gave
from gofish.story import Layout
from gofish.words import table as words
from gofish.words.decks import Deck
from gofish.words.names import level_title
from gofish.words.phrases import books, cards, paragraph
from gofish.words.story import tell_ending, tell_request, tell_result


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


class Group(TypedDict):
    rank: str
    cards: list[str]
    label: str
    """The same whoever's turn it is, because a screen reader repeats a name that changes."""


class Bubble(TypedDict):
    kind: Literal["ask", "give", "deny"]
    avatar: str
    rank: str
    text: str


class Clock(TypedDict):
    time: int
    runs: bool


class Guide(TypedDict):
    turn: str
    text: str


class Hint(TypedDict):
    rank: str
    text: str


class Standing(TypedDict):
    name: str
    avatar: str
    score: int
    winner: bool


class Result(TypedDict):
    headline: str
    score: str
    why: str
    standings: list[Standing]


class Board(TypedDict):
    deal: str
    """Changes when the cards on show belong to another game, or to another person."""
    you: SeatPlate
    rivals: list[SeatPlate]
    hand: list[Group]
    covered: bool
    pond: int
    progress: str
    requests: int
    own_requests: int
    clock: Clock
    talk: list[Bubble]
    sentence: str
    prompt: str
    guide: Guide | None
    hint: Hint | None
    paused: bool
    waits_for: WaitsFor | None
    result: Result | None
    footnote: str
    invites_children: bool


def board(state: State) -> Board:
    table, deck = state.table, state.deck
    rules = table.view.rules
    layout = table.moments[-1].after if table.beat else table.story.layout
    seats = [_seat(table, layout, seat, deck) for seat in range(len(table.seats))]
    has_computer = any(seat.bot for seat in table.seats)
    is_for_children = state.saved.origin is CHILDREN
    return {
        "deal": f"{table.number}-{table.viewer}-{table.covered}",
        "you": seats[table.viewer],
        "rivals": seats[table.viewer + 1 :] + seats[: table.viewer],
        "hand": _hand(layout, deck),
        "covered": table.covered,
        "pond": layout.pond_size,
        "progress": words.progress(sum(map(len, layout.books)), rules),
        "requests": table.requests,
        "own_requests": table.own_requests,
        "clock": {"time": table.time, "runs": table.clock_runs},
        "talk": _talk(table, deck),
        "sentence": _sentence(table, deck),
        "prompt": narration.prompt(table, deck),
        "guide": _guide(table, deck) if guide_is_on(state) else None,
        "hint": _hint(table, deck),
        "paused": table.phase == "paused",
        "waits_for": table.waits_for,
        "result": _result(table, deck) if table.phase == "over" else None,
        "footnote": words.footnote(rules, has_computer, _may_count(state)),
        "invites_children": not (table.requests or state.address.embed or is_for_children),
    }


def _may_count(state: State) -> bool:
    """False where the player might expect a result that will not come."""
    saved = state.saved
    counted_already = not saved.game.over and state.profile.statistics.has_counted(saved.id)
    return saved.origin.counts and not counted_already


def _seat(table: Table, layout: Layout, number: int, deck: Deck) -> SeatPlate:
    seat, rules, made = table.seats[number], table.view.rules, layout.books[number]
    count = books(len(made), rules)
    score = count if made or table.phase == "over" else words.no_books_yet(rules)
    asked = table.moments[0].event if table.beat else None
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
        "books_label": words.books_label(made, rules, deck) if made else score,
        "on_turn": number == narration.seat_on_turn(table),
        "askable": number in table.targets,
        "chosen": number == (asked.target if isinstance(asked, Asked) else table.target),
    }


def _hand(layout: Layout, deck: Deck) -> list[Group]:
    in_order = sorted(layout.hand, key=lambda card: card.rank.order)
    groups: list[Group] = []
    for rank, group in groupby(in_order, lambda card: card.rank):
        held = [str(card) for card in group]
        label = words.group_label(rank, len(held), deck)
        groups.append({"rank": rank, "cards": held, "label": label})
    return groups


def _talk(table: Table, deck: Deck) -> list[Bubble]:
    """The request and its answer as speech bubbles."""
    bubbles: list[Bubble] = []
    for moment in table.moments:
        kind: Literal["ask", "give", "deny"]
        match moment.event:
            case Asked(seat, rank=rank):
                kind = "ask"
            case Gave(seat, rank=rank):
                kind = "give"
            case Denied(seat, rank):
                kind = "deny"
            case _:
                continue
        avatar, text = table.seats[seat].avatar, words.bubble(moment, table.view.rules, deck)
        bubbles.append({"kind": kind, "avatar": avatar, "rank": rank, "text": text})
    return bubbles


def _sentence(table: Table, deck: Deck) -> str:
    if table.beat:
        return tell_request(table.moments, table.names(deck))
    if table.not_held:
        return words.not_held(table.not_held, deck)
    return narration.last_exchange(table, deck)


def _guide(table: Table, deck: Deck) -> Guide | None:
    on_turn, step = narration.seat_on_turn(table), table.own_requests
    if on_turn is None or table.covered or step >= words.GUIDE_STEPS:
        return None
    text = words.guide(step, table.view) if table.phase == "ask" else words.guide_while_waiting()
    return {"turn": words.whose_turn_sentence(on_turn, table.names(deck)), "text": text}


def _hint(table: Table, deck: Deck) -> Hint | None:
    advice = table.hint(deck)
    if advice is None:
        return None
    return {"rank": advice.request.rank, "text": advice.sentence(table.names(deck))}


def _result(table: Table, deck: Deck) -> Result:
    names, scores = table.names(deck), narration.scores(table)
    practice = words.was_practice() if table.saved.origin is PRACTICE else None
    return {
        "headline": tell_result(scores, names),
        "score": narration.final_scores(table, deck),
        "why": paragraph(tell_ending(table.view, names), practice),
        "standings": [
            {
                "name": names.seats[seat],
                "avatar": table.seats[seat].avatar,
                "score": scores[seat],
                "winner": scores[seat] == max(scores),
            }
            for seat in narration.standings(table)
        ],
    }
