"""The table itself: seats, pond, hand, the last exchange and the result."""

from collections.abc import Sequence
from itertools import groupby

from gofish.cards import Card
from gofish.controller.table import Table
from gofish.documents import Json
from gofish.events import Asked, Denied, Gave
from gofish.names import capital, counted, listed
from gofish.rules import Refill, Rules
from gofish.story import Layout, Moment, tell, tell_ending


def board(table: Table, deal: int) -> Json:
    """`deal` changes whenever the cards on show belong to another game."""
    story, beat, rules = table.story, table.beat, table.view.rules
    layout = beat.moments[-1].after if beat else story.layout
    requests = story.exchanges[1:]
    moments = beat.moments if beat else requests[-1] if requests else []
    on_turn = moments[0].event.seat if beat else None if table.state == "over" else table.view.turn
    made = sum(map(len, layout.books))
    seats = [_seat(table, layout, seat, seat == on_turn) for seat in range(table.view.players)]
    return {
        "deal": deal,
        "you": seats[table.viewer],
        "rivals": seats[table.viewer + 1 :] + seats[: table.viewer],
        "hand": _hand(table, layout.hand),
        "pond": layout.pond_size,
        "progress": f"{made} of {rules.total_books} {rules.book_word}s made",
        "requests": len(requests),
        "ownRequests": sum(exchange[0].event.seat == table.viewer for exchange in requests),
        "clock": {"time": table.sitting.time, "runs": table.clock_runs},
        "talk": _talk(table, moments),
        "sentence": tell(moments, table.names) if beat else table.log[-1],
        "log": table.log[:-1] if beat else table.log,
        "prompt": _prompt(table, on_turn),
        "hint": table.hint and hint_text(table),
        "paused": table.state == "paused",
        "awaitsStep": table.awaits_step,
        "result": _result(table) if table.state == "over" else None,
        "footnote": _footnote(table),
    }


def call_to_act(table: Table) -> list[str]:
    """What a screen reader hears when the table comes to rest."""
    if table.state == "over":
        return [" ".join(_result(table)[key] for key in ("headline", "score", "why"))]
    if table.awaits_step:
        return [_prompt(table, table.view.turn)]
    return {"ask": ["Your turn."], "paused": ["Paused."]}.get(table.state, [])


def hint_text(table: Table) -> str:
    assert table.hint
    request, names = table.hint.request, table.names
    whom = f" {names.seat(request.target)}" if table.view.players > 2 else ""
    return f"Ask{whom} for {names.plural(request.rank)}. {table.hint.reason}"


def ending(rules: Rules) -> str:
    if rules.refill is Refill.NONE:
        return "ends as soon as a hand or the pond is empty"
    return f"ends when every {rules.book_word} is made"


def _seat(table: Table, layout: Layout, number: int, on_turn: bool) -> Json:
    seat, word = table.sitting.seats[number], table.view.rules.book_word
    books = layout.books[number]
    score = counted(len(books), word) if books else f"No {word}s yet"
    ranks = listed([table.names.plural(rank) for rank in books])
    return {
        "seat": number,
        "name": seat.name,
        "avatar": seat.avatar,
        "level": seat.bot and seat.bot.capitalize(),
        "cards": layout.hand_sizes[number],
        "cardsText": counted(layout.hand_sizes[number], "card"),
        "books": books,
        "booksText": score,
        "booksLabel": f"{score}: {ranks}" if books else score,
        "onTurn": on_turn,
        "askable": number in table.targets,
        "chosen": number == table.target,
    }


def _hand(table: Table, hand: Sequence[Card]) -> list[Json]:
    names, target = table.names, table.target
    groups = []
    for rank, group in groupby(sorted(hand, key=lambda c: c.rank.order), lambda c: c.rank):
        cards = [str(card) for card in group]
        # The same whoever's turn it is: a screen reader repeats a name that changes.
        whom = "" if target is None or table.view.players == 2 else f" {names.seat(target)}"
        label = f"Ask{whom} for {names.plural(rank)}, you hold {len(cards)}"
        hinted = bool(table.hint and table.hint.request.rank is rank)
        askable = target is not None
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
                kind, text = "ask", f"Any {names.plural(rank)}?"
            case Gave(rank=rank, cards=cards):
                kind, text = "give", capital(f"{names.several(len(cards), rank)}!")
            case Denied(rank=rank):
                kind, text = "deny", "Go fish!" if moment.after.pond_size else "None!"
            case _:
                continue
        seat = table.sitting.seats[moment.event.seat]
        bubbles.append({"kind": kind, "avatar": seat.avatar, "rank": rank, "text": text})
    return bubbles


def _prompt(table: Table, on_turn: int | None) -> str:
    names = table.names
    if on_turn is None:
        return "Game over"
    turn = "Your turn" if on_turn == table.viewer else f"{names.seat(on_turn)}'s turn"
    if table.awaits_step:
        return f"{turn}: tap to go on"
    if table.target is None:
        return turn
    if table.view.players == 2:
        return f"{turn}: pick a card to ask for"
    return f"{turn}: choose a player, then a card"


def _result(table: Table) -> Json:
    names, game = table.names, table.sitting.game
    first, *others = winners = game.winners
    if not others:
        headline = "You win!" if first == names.you else f"{names.subject(first)} wins."
    elif len(winners) == game.players:
        headline = "It's a tie."
    else:
        headline = f"{listed([names.subject(first), *map(names.seat, others)])} tie."
    standings = sorted(range(game.players), key=lambda seat: -game.scores[seat])
    word = game.rules.book_word
    scores = [f"{names.subject(seat)}: {counted(game.scores[seat], word)}." for seat in standings]
    return {
        "headline": headline,
        "score": " ".join(scores),
        "why": tell_ending(table.view, names),
        "standings": [
            {
                "name": table.sitting.seats[seat].name,
                "avatar": table.sitting.seats[seat].avatar,
                "score": game.scores[seat],
                "winner": seat in winners,
            }
            for seat in standings
        ],
    }


def _footnote(table: Table) -> str:
    rules = table.view.rules
    fair = " The computer uses only its own cards and public requests."
    computers = any(seat.bot for seat in table.sitting.seats)
    return f"{rules.title}: the game {ending(rules)}.{fair if computers else ''}"
