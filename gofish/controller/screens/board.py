"""The table itself: seats, pond, hand and the last exchange."""

from collections.abc import Sequence
from itertools import groupby

from gofish.cards import Card
from gofish.controller.screens import narration
from gofish.controller.table import Table
from gofish.documents import Json
from gofish.events import Asked, Denied, Gave
from gofish.names import capital, counted, listed
from gofish.story import Layout, Moment, tell


def board(table: Table, deal: int, guided: bool = False) -> Json:
    """`deal` changes whenever the cards on show belong to another game."""
    story, beat, rules = table.story, table.beat, table.view.rules
    layout = beat.moments[-1].after if beat else story.layout
    requests = story.exchanges[1:]
    moments = beat.moments if beat else requests[-1] if requests else []
    on_turn = moments[0].event.seat if beat else None if table.state == "over" else table.view.turn
    made = sum(map(len, layout.books))
    seats = [_seat(table, layout, seat, seat == on_turn) for seat in range(table.view.players)]
    own_requests = table.own_requests
    guided = guided and own_requests < narration.GUIDE_STEPS and on_turn is not None
    return {
        # Another person's hand is as much a fresh start for the page as another deal.
        "deal": f"{deal}-{table.viewer}-{table.covered}",
        "you": seats[table.viewer],
        "rivals": seats[table.viewer + 1 :] + seats[: table.viewer],
        "hand": _hand(table, layout.hand),
        "covered": table.covered,
        "pond": layout.pond_size,
        "progress": f"{made} of {rules.total_books} {rules.book_word}s made",
        "requests": len(requests),
        "ownRequests": own_requests,
        "clock": {"time": table.sitting.time, "runs": table.clock_runs},
        "talk": _talk(table, moments),
        "sentence": tell(moments, table.names) if beat else table.remark or table.log[-1],
        "prompt": narration.prompt(table, on_turn),
        "guide": narration.guide(table, own_requests) if guided and not table.covered else None,
        "hint": table.hint and narration.hint_text(table),
        "paused": table.state == "paused",
        "waitsFor": table.waits_for,
        "result": narration.result(table) if table.state == "over" else None,
        "footnote": narration.footnote(table),
        "log": table.log[:-1] if beat else table.log,
    }


def _seat(table: Table, layout: Layout, number: int, on_turn: bool) -> Json:
    seat, word = table.sitting.seats[number], table.view.rules.book_word
    books = layout.books[number]
    score = counted(len(books), word) if books or table.state == "over" else f"No {word}s yet"
    ranks = listed([table.names.plural(rank) for rank in books])
    asked = table.beat and table.beat.moments[0].event
    return {
        "seat": number,
        "name": seat.name,
        "avatar": seat.avatar,
        "level": seat.bot and seat.bot.capitalize(),
        "cards": layout.hand_sizes[number],
        "cardsText": counted(layout.hand_sizes[number], "card"),
        "books": books,
        "booksText": score,
        "booksCount": counted(len(books), word),
        "booksLabel": f"{score}: {ranks}" if books else score,
        "onTurn": on_turn,
        "askable": number in table.targets,
        "chosen": number == (asked.target if isinstance(asked, Asked) else table.target),
    }


def _hand(table: Table, hand: Sequence[Card]) -> list[Json]:
    groups = []
    for rank, group in groupby(sorted(hand, key=lambda c: c.rank.order), lambda c: c.rank):
        cards = [str(card) for card in group]
        # The same whoever's turn it is, because a screen reader repeats a name that changes.
        label = f"Ask for {table.names.plural(rank)}, you hold {len(cards)}"
        hinted = bool(table.hint and table.hint.request.rank is rank)
        askable = table.state == "ask"
        groups.append(
            {"rank": rank, "cards": cards, "label": label, "askable": askable, "hinted": hinted}
        )
    return groups


def _talk(table: Table, moments: Sequence[Moment]) -> list[Json]:
    """The request and its answer as speech bubbles."""
    names, bubbles = table.names, []
    for moment in moments:
        match moment.event:
            case Asked(rank=rank):
                pairs = table.view.rules.book_size == 2
                what = capital(names.one(rank)) if pairs else f"Any {names.plural(rank)}"
                kind, text = "ask", f"{what}?"
            case Gave(rank=rank, cards=cards):
                kind, text = "give", capital(f"{names.several(len(cards), rank)}!")
            case Denied(rank=rank):
                kind, text = "deny", "Go fish!" if moment.after.pond_size else "None!"
            case _:
                continue
        seat = table.sitting.seats[moment.event.seat]
        bubbles.append({"kind": kind, "avatar": seat.avatar, "rank": rank, "text": text})
    return bubbles
