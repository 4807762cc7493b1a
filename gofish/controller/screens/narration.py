"""What the table says in words: prompts, the guide, the result, and answers for the ear."""

from dataclasses import replace
from itertools import groupby

from gofish.controller.table import Table
from gofish.documents import Json
from gofish.names import capital, counted, listed, number
from gofish.rules import Refill
from gofish.story import tell_ending, tell_result

GUIDE_STEPS = 3


def prompt(table: Table, on_turn: int | None) -> str:
    names = table.names
    if on_turn is None:
        return "Game over"
    turn = "Your turn" if on_turn == names.you else f"{names.seat(on_turn)}'s turn"
    if table.waits_for == "step":
        return f"{turn}: tap to go on"
    if table.target is None:
        return turn
    if table.view.players == 2:
        return f"{turn}: pick a card to ask for"
    return f"{turn}: pick a card to ask {names.seat(table.target)} for"


def guide(table: Table, step: int) -> str:
    """One line for each of a new player's first requests."""
    rules, names = table.view.rules, table.names
    match = f"{capital(number(rules.book_size))} matching cards make a {rules.book_word}"
    if table.state != "ask":
        return "Watch what is asked for: a player must hold it to ask."
    tap = "Tap one of your cards" if table.view.players == 2 else "Tap a player, then a card,"
    return [
        f"{tap} to ask for more of that {names.kind}.",
        "If they have any, you take them and go again. If not, you go fish in the pond.",
        f"{match}, and the most {rules.book_word}s wins. Stuck? Try Hint.",
    ][step]


def call_to_act(table: Table) -> list[str]:
    """What a screen reader hears when the table comes to rest."""
    if table.state == "over":
        return [" ".join(result(table)[key] for key in ("headline", "score", "why"))]
    if table.waits_for == "step":
        return [prompt(table, table.view.turn)]
    if table.waits_for == "person":
        return [f"Pass to {table.names.seat(table.viewer)}."]
    if table.target is not None and len(table.targets) > 1:
        return [f"Your turn, to ask {table.names.seat(table.target)} or another player."]
    return {"ask": ["Your turn."], "paused": ["Paused."]}.get(table.state, [])


def hint_text(table: Table) -> str:
    assert table.hint
    return table.hint.sentence(table.view, replace(table.names, you=table.viewer))


def state_of_play(table: Table) -> str:
    """The whole table in a few sentences."""
    view, names, word = table.view, table.names, table.view.rules.book_word
    groups = groupby(view.hand, lambda card: card.rank)
    hand = listed([names.several(len(list(cards)), rank) for rank, cards in groups])
    sentences = [f"You hold {hand}."] if hand else []
    for seat, books in enumerate(view.books):
        cards = counted(view.hand_sizes[seat], "card")
        made = f": {listed([names.plural(rank) for rank in books])}" if books else ""
        score = counted(len(books), word)
        sentences.append(f"{names.subject(seat)} {names.has(seat)} {cards} and {score}{made}.")
    turn = prompt(table, None if table.sitting.game.over else view.turn).partition(":")[0]
    return " ".join([*sentences, f"The pond has {counted(view.pond_size, 'card')}.", f"{turn}."])


def result(table: Table) -> Json:
    names, game, seats = table.names, table.sitting.game, table.sitting.seats
    standings = sorted(range(game.players), key=lambda seat: -game.scores[seat])
    word = game.rules.book_word
    scores = [f"{names.subject(seat)}: {counted(game.scores[seat], word)}." for seat in standings]
    return {
        "headline": tell_result(table.view, names),
        "score": " ".join(scores),
        "why": tell_ending(table.view, names) + " This was practice." * table.sitting.practice,
        "standings": [
            {
                "name": seats[seat].name,
                "avatar": seats[seat].avatar,
                "score": game.scores[seat],
                "winner": seat in game.winners,
            }
            for seat in standings
        ],
    }


def footnote(table: Table) -> str:
    rules = table.view.rules
    ending = f"when every {rules.book_word} is made"
    if rules.refill is Refill.NONE:
        ending = "as soon as a hand or the pond is empty"
    computers = any(seat.bot for seat in table.sitting.seats)
    fair = " The computer uses only its own cards and public requests." if computers else ""
    uncounted = table.sitting.practice or table.sitting.guest is not None
    practice = " (practice, not counted)" if uncounted else ""
    return f"{rules.title}{practice}: the game ends {ending}.{fair}"
