"""Tells what happened: the deal, each request, and how the game ended."""

from collections.abc import Sequence

from gofish.engine.events import Asked, Booked, Denied, Drew, Gave, Refilled, Showed
from gofish.engine.story import Moment, Story
from gofish.engine.view import View
from gofish.narration.names import Names
from gofish.text.catalogue import _
from gofish.text.phrases import number, paragraph


def tell_all(story: Story, names: Names) -> list[str]:
    return [tell_exchange(story, step, names) for step in range(len(story.exchanges))]


def tell_exchange(story: Story, step: int, names: Names) -> str:
    """Step 0 is the deal, and each later one a request."""
    moments, names = story.exchanges[step], names.at(step)
    if step:
        return tell_request(moments, names)
    dealt = _("Each player was dealt {number} cards.")
    return paragraph(dealt.format(number=number(story.deal.hand_sizes[0])), *_after(moments, names))


def tell_request(moments: Sequence[Moment], names: Names) -> str:
    """A request, or as much of it as has happened."""
    asked = moments[0].event
    assert isinstance(asked, Asked)
    outcome = [each for each in moments if not isinstance(each.event, Booked | Refilled)][-1]
    by_you, of_you, between_others = _request_sentences(outcome, names)
    sentence = between_others
    if asked.seat == names.you:
        sentence = by_you
    elif asked.target == names.you:
        sentence = of_you
    told = sentence.format(
        asker=names.seats[asked.seat],
        target=names.seats[asked.target],
        cards=names.deck.facing(moments[0].spoken_of).plural(asked.rank),
        got=_what_was_got(outcome, names),
    )
    return paragraph(told, *_after(moments, names))


def _request_sentences(outcome: Moment, names: Names) -> tuple[str, str, str]:
    """As said when the reader asked, when the reader was asked, and otherwise."""
    match outcome.event:
        case Gave():
            return (
                _("You asked {target} for {cards} and got {got}."),
                _("{asker} asked you for {cards} and got {got}."),
                _("{asker} asked {target} for {cards} and got {got}."),
            )
        case Denied() if outcome.after.pond_size:
            return (
                _("You asked {target} for {cards} and got none."),
                _("{asker} asked you for {cards} and got none."),
                _("{asker} asked {target} for {cards} and got none."),
            )
        case Denied():
            return (
                _("You asked {target} for {cards} and got none, with the pond empty."),
                _("{asker} asked you for {cards} and got none, with the pond empty."),
                _("{asker} asked {target} for {cards} and got none, with the pond empty."),
            )
        case Drew():
            return (
                _("You asked {target} for {cards}, went fishing and drew {got}."),
                _("{asker} asked you for {cards}, went fishing and drew {got}."),
                _("{asker} asked {target} for {cards}, went fishing and drew {got}."),
            )
        case Showed():
            return (
                _("You asked {target} for {cards}, went fishing and caught {got}, a lucky draw."),
                _("{asker} asked you for {cards}, went fishing and caught {got}, a lucky draw."),
                _(
                    "{asker} asked {target} for {cards}, went fishing and caught {got},"
                    " a lucky draw."
                ),
            )
    return (
        _("You asked {target} for {cards}."),
        _("{asker} asked you for {cards}."),
        _("{asker} asked {target} for {cards}."),
    )


def _what_was_got(moment: Moment, names: Names) -> str:
    match moment.event:
        case Gave(rank=rank, cards=cards):
            return names.deck.how_many(len(cards), rank)
        case Showed(card=card):
            return names.deck.card(card)
        case Refilled(count=count) if count > 1:
            return _("{number} more").format(number=number(count))
    if moment.drawn and (names.face_up or moment.event.seat == names.you):
        return names.deck.card(moment.drawn[0])
    return _("a card")


def _after(moments: Sequence[Moment], names: Names) -> list[str]:
    """A sentence for each book and each refill."""
    sentences = []
    for moment in moments:
        match moment.event:
            case Booked(seat, rank, cards):
                if len(cards) == 2:
                    ways = _("You made a pair of {cards}."), _("{name} made a pair of {cards}.")
                else:
                    ways = _("You made a book of {cards}."), _("{name} made a book of {cards}.")
                sentences.append(names.about(seat, *ways, cards=names.deck.plural(rank)))
            case Refilled(seat):
                ways = _("With no cards, you drew {got}."), _("With no cards, {name} drew {got}.")
                sentences.append(names.about(seat, *ways, got=_what_was_got(moment, names)))
    return sentences


def tell_ending(view: View, names: Names) -> str:
    """Why a finished game ended."""
    if not any(view.hand_sizes) and not view.pond_size:
        pairs = view.rules.in_pairs
        sentence = _("All {count} pairs are made.") if pairs else _("All {count} books are made.")
        return sentence.format(count=view.rules.total_books)
    empty = [seat for seat, size in enumerate(view.hand_sizes) if not size]
    ways = _("You ran out of cards."), _("{name} ran out of cards.")
    return paragraph(*(names.about(seat, *ways) for seat in empty)) or _("The pond ran out.")


def tell_result(scores: Sequence[int], names: Names) -> str:
    """Who won a finished game."""
    winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
    if len(winners) == 1:
        return names.about(winners[0], _("You win!"), _("{name} wins."))
    if len(winners) == len(scores):
        return _("It's a tie.")
    sentence = _("You tie with {names}.") if names.you in winners else _("{names} tie.")
    return sentence.format(names=names.others(winners))
