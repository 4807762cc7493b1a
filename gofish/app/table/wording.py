"""What the table says: prompts, the guide, speech bubbles, and answers for the ear."""

from collections.abc import Mapping, Sequence

from gofish.decks.deck import Deck, Utterance
from gofish.engine.cards import Card, Rank
from gofish.engine.events import Asked, Booked, Denied, Gave, Showed
from gofish.engine.rules import Rules
from gofish.engine.story import Layout, Moment
from gofish.engine.view import View
from gofish.narration.amounts import books, cards
from gofish.narration.names import Names
from gofish.text.catalogue import _
from gofish.text.phrases import capital, listed

GUIDE_STEPS = 3


def whose_turn(seat: int | None, names: Names) -> str:
    return _("Game over") if seat is None else names.about(seat, _("Your turn"), _("{name}'s turn"))


def whose_turn_sentence(seat: int | None, names: Names) -> str:
    return _("Game over.") if seat is None else names.about(seat, your_turn(), _("{name}'s turn."))


def your_turn() -> str:
    return _("Your turn.")


def your_turn_to_ask(target: int, names: Names) -> str:
    return _("Your turn, to ask {target} or another player.").format(target=names.seats[target])


def pick_a_card(seat: int, target: int, names: Names) -> str:
    # Translators: the player finishes the sentence by tapping a card.
    if_you = _("Ask {target} for\N{HORIZONTAL ELLIPSIS}")
    if_another = _("{name}, ask {target} for\N{HORIZONTAL ELLIPSIS}")
    return names.about(seat, if_you, if_another, target=names.seats[target])


def pick_its_match(held: str) -> str:
    return _("Which card goes with {card}?").format(card=held)


def no_match(held: str, picked: str) -> str:
    return _("{picked} does not go with {card}. Try another.").format(picked=picked, card=held)


def tap_a_friend() -> str:
    return _("Now tap the friend to ask.")


def say_it_first() -> str:
    return _("Say it aloud.")


def take_the_rest() -> str:
    return _("The pond is empty. Ask for any card, and the rest are yours!")


def takes_the_rest(seat: int, names: Names) -> str:
    return names.about(seat, _("You take the rest!"), _("{name} takes the rest."))


def tap_to_go_on(seat: int, names: Names) -> str:
    return _("{name}'s turn: tap to go on").format(name=names.seats[seat])


def tap_to_hurry(seat: int, names: Names) -> str:
    return _("{name}'s turn: tap to hurry").format(name=names.seats[seat])


def catching_up() -> str:
    return _("Catching up\N{HORIZONTAL ELLIPSIS}")


def turn_is_over(seat: int, names: Names) -> str:
    return _("{name}'s turn is over").format(name=names.seats[seat])


def hand_over(rank: Rank, rules: Rules, deck: Deck) -> str:
    if rules.in_pairs:
        return _('Hand over {card}, or say "Go fish".').format(card=deck.one(rank))
    return _('Hand over your {cards}, or say "Go fish".').format(cards=deck.plural(rank))


def draw_now(refill: bool) -> str:
    return _("No cards left: draw from the pond.") if refill else _("Go fish: draw from the pond.")


def draw_first() -> str:
    return _("First draw from the pond.")


def look_again(rank: Rank, view: View, deck: Deck) -> str:
    held = deck.several(view.copies(rank), rank)
    return _("Look again: you have {cards}.").format(cards=held)


def not_those(asked: Asked, view: View, names: Names) -> str:
    sentence = _("Not those: {name} asked for {cards}.")
    if not view.copies(asked.rank):
        sentence = _('Keep those: you have no {cards}, so tell {name} "Go fish".')
    return sentence.format(name=names.seats[asked.seat], cards=names.deck.plural(asked.rank))


def pass_to(seat: int, names: Names) -> str:
    return _("Pass to {name}.").format(name=names.seats[seat])


def paused() -> str:
    return _("Paused.")


def guide(step: int, view: View) -> str:
    """One line for each of a new player's first requests."""
    if step == 0 and view.players == 2:
        return _("Tap one of your cards to ask for more like it.")
    if step == 0:
        return _("Tap a player, then a card.")
    if step == 1:
        return _("Get cards and you go again. Miss, and you draw.")
    if view.rules.in_pairs:
        return _("Two alike make a pair. The most pairs wins.")
    return _("Four alike make a book. The most books wins.")


def not_held(rank: Rank, deck: Deck) -> str:
    return _("You hold no {cards}.").format(cards=deck.plural(rank))


def group_label(rank: Rank, count: int, deck: Deck) -> str:
    if deck.matches:
        return _("Ask for the card that goes with {card}").format(card=deck.one(rank))
    return _("Ask for {cards}, you hold {count}").format(cards=deck.plural(rank), count=count)


def give_label(rank: Rank, count: int, deck: Deck) -> str:
    return _("Hand over {cards}, you hold {count}").format(cards=deck.plural(rank), count=count)


def standing(layout: Layout, seat: int, rules: Rules) -> str:
    return listed([cards(layout.hand_sizes[seat]), books(len(layout.books[seat]), rules)])


def books_label(ranks: Sequence[Rank], rules: Rules, deck: Deck) -> str:
    if not ranks:
        return books(0, rules)
    made = listed([deck.plural(rank) for rank in ranks])
    return _("{books}: {cards}").format(books=books(len(ranks), rules), cards=made)


def progress(made: int, rules: Rules) -> str:
    if rules.in_pairs:
        return _("{made} of {total} pairs made").format(made=made, total=rules.total_books)
    return _("{made} of {total} books made").format(made=made, total=rules.total_books)


def bubble(moment: Moment, rules: Rules, names: Names) -> str:
    deck = names.deck.facing(moment.spoken_of)
    match moment.event:
        case Asked(target=target, rank=rank):
            ways = _("Any {cards}?"), _("{name}, any {cards}?")
            if rules.in_pairs:
                ways = _("{card}?"), _("{name}, {card}?")
            facts = {"card": deck.one(rank), "cards": deck.plural(rank)}
            if len(names.seats) > 2 and target != names.you:
                return ways[1].format(name=names.seats[target], **facts)
            return capital(ways[0].format(**facts))
        case Gave(rank=rank, cards=given):
            return capital(_("{cards}!").format(cards=deck.several(len(given), rank)))
    return _("Go fish!") if moment.after.pond_size else _("None!")


def said_aloud(moment: Moment, view: View, names: Names) -> list[Utterance]:
    """What a player would say to the room, and so nothing private."""
    own = names.deck.facing(moment.spoken_of).own_sentence(moment.event)
    event = moment.event
    if own and isinstance(event, Asked) and view.players > 2 and event.target != names.you:
        return [Utterance(f"{names.seats[event.target]}, "), *own]
    return own or names.deck.voiced(_usually_said(moment, view, names))


def _usually_said(moment: Moment, view: View, names: Names) -> str:
    deck, pairs = names.deck.facing(moment.spoken_of), view.rules.in_pairs
    match moment.event:
        case Asked(target=target, rank=rank):
            sentence = _("Do you have {card}?") if pairs else _("Do you have any {cards}?")
            if view.players > 2 and target != names.you:
                by_name = _("{name}, do you have {card}?"), _("{name}, do you have any {cards}?")
                sentence = by_name[0] if pairs else by_name[1]
            name = names.seats[target]
            return sentence.format(name=name, card=deck.one(rank), cards=deck.plural(rank))
        case Gave():
            return _("Yes, I do!")
        case Denied():
            return _("Go fish!") if moment.after.pond_size else _("No, I don't.")
        case Showed():
            return _("A lucky catch!")
        case Booked(rank=rank):
            sentence = _("A pair of {cards}!") if pairs else _("A book of {cards}!")
            return sentence.format(cards=deck.plural(rank))
    return ""


def you_drew(drawn: Sequence[Card], deck: Deck) -> str:
    return _("You drew {cards}.").format(cards=listed([deck.card(card) for card in drawn]))


def new_cards(new: Sequence[Card], deck: Deck) -> str:
    return _("New: {cards}.").format(cards=listed([deck.card(card) for card in new]))


def you_hold(hand: Mapping[Rank, int], deck: Deck) -> str:
    groups = [deck.several(count, rank) for rank, count in hand.items()]
    return _("You hold {cards}.").format(cards=listed(groups))


def seat_has(view: View, seat: int, names: Names) -> str:
    return names.about(
        seat,
        _("You have {cards} and {books}."),
        _("{name} has {cards} and {books}."),
        cards=cards(view.hand_sizes[seat]),
        books=books_label(view.books[seat], view.rules, names.deck),
    )


def pond_has(count: int) -> str:
    return _("The pond has {cards}.").format(cards=cards(count))
