"""The summary that a review opens on, in words for a reader of ten."""

from collections.abc import Iterable
from typing import assert_never

from gofish.coach import hindsight
from gofish.engine.view import Request
from gofish.narration.names import Names
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import number, paragraph, percent


def title(topic: str, seat: int | None, names: Names, is_a_bot: bool) -> str:
    if seat is None:
        return _("The turning point")
    if topic == "best_request":
        return names.about(seat, _("Your best request"), _("{name}'s best request"))
    if is_a_bot:
        return _("{name} could learn this").format(name=names.seats[seat])
    return names.about(seat, _("Try this next time"), _("For {name} to try next time"))


def see(step: int) -> str:
    return _("See request {number}").format(number=step + 1)


def asked_at(step: int, seat: int, request: Request, names: Names) -> str:
    if_you = _("At request {number} you asked for {wanted}.")
    if_another = _("At request {number} {name} asked for {wanted}.")
    return names.about(seat, if_you, if_another, number=step + 1, wanted=names.wanted(request))


def idea(name: hindsight.Idea) -> str:
    return {
        "listen": _("Listen to what the others ask for. If you get one too, you have a sure hit."),
        "ask_again": _("When a player says no, let them draw a few cards before you ask again."),
        "hold_most": _("When you guess, ask for what you hold most of. It is nearest to a book."),
        "count_pond": _("Count the cards that are left. They may give a sure hit."),
        "keep_secrets": _("When you have to guess, try cards that you have asked for before."),
        "check_odds": _("Before you guess, open the notebook and compare the chances."),
        "wait": _("Taking a sure hit is sound. To go further, learn when the expert saves one."),
        "move_up": _("Try a stronger opponent, or another table."),
        "keep_on": _("Play the same way again. Luck evens out."),
    }[name]


def idea_for_a_bot(name: hindsight.Idea) -> str:
    return {
        "listen": _("Have it note what the others ask for, and take those sure hits first."),
        "ask_again": _("Have it note each no, and wait for a few draws before it asks again."),
        "hold_most": _("When it has to guess, have it ask for the rank that it holds most of."),
        "count_pond": _("Have it count the cards that are left. They may give a sure hit."),
        "keep_secrets": _("When it has to guess, have it prefer a rank that it has already shown."),
        "check_odds": _("Have it work out the chance of each request, and compare them."),
        "wait": _("Have it save a sure hit that would show its cards and might make no book."),
        "move_up": _("Try it against a stronger opponent."),
        "keep_on": _("One game is mostly luck. Judge it by its score over many."),
    }[name]


def tell(said: Iterable[hindsight.Remark], names: Names) -> str:
    return paragraph(*(_sentence(claim, names) for claim in said))


def _sentence(claim: hindsight.Remark, names: Names) -> str:
    if isinstance(claim, hindsight.Turn):
        return _turn(claim, names)
    if isinstance(claim, hindsight.Explanation):
        return _cause(claim, names)
    if isinstance(claim, hindsight.Praise):
        return _praise(claim, names)
    return _flags(claim, names)


def _flags(claim: hindsight.Flags, names: Names) -> str:
    count = claim.requests
    if_you, if_another = _("You made no costly request."), _("{name} made no costly request.")
    if count:
        if_you = ngettext(
            "You made one costly request.", "You made {count} costly requests.", count
        )
        if_another = ngettext(
            "{name} made one costly request.", "{name} made {count} costly requests.", count
        )
    return names.about(claim.seat, if_you, if_another, count=number(count))


def _turn(claim: hindsight.Turn, names: Names) -> str:
    match claim:
        case hindsight.Swing(seat, before, after):
            if_you = _("Your chance of winning fell from {before} to {after}.")
            if_another = _("{name}'s chance of winning fell from {before} to {after}.")
            if after > before:
                if_you = _("Your chance of winning rose from {before} to {after}.")
                if_another = _("{name}'s chance of winning rose from {before} to {after}.")
            chances = {"before": percent(before), "after": percent(after)}
            return names.about(seat, if_you, if_another, **chances)
        case hindsight.LeadForGood(seat, shared=False):
            ways = _("That put you ahead for good."), _("That put {name} ahead for good.")
        case hindsight.LeadForGood(seat):
            ways = (
                _("That earned you a share of the win."),
                _("That earned {name} a share of the win."),
            )
        case hindsight.LedFromTheDeal(seat):
            ways = (
                _("It was the luck of the deal: you were ahead from the start."),
                _("It was the luck of the deal: {name} was ahead from the start."),
            )
        case _:
            assert_never(claim)
    return names.about(seat, *ways)


def _cause(claim: hindsight.Explanation, names: Names) -> str:
    fields = {}
    match claim:
        case hindsight.Flagged():
            if_you = _("It was a choice: you had a better request.")
            if_another = _("It was a choice: {name} had a better request.")
        case hindsight.LeftASureHit(rank=rank):
            fields["cards"] = names.deck.plural(rank)
            if_you = _("It was a choice: last turn you left a sure hit on {cards}.")
            if_another = _("It was a choice: last turn {name} left a sure hit on {cards}.")
        case hindsight.JustDrew(rank=rank):
            fields["card"] = names.deck.one(rank)
            if_you = _("It was luck: you had just drawn {card}, and could tell who had more.")
            if_another = _(
                "It was luck: {name} had just drawn {card}, and could tell who had more."
            )
        case hindsight.Knew():
            if_you = _("It was a good choice, not luck: the clues gave you a sure hit.")
            if_another = _("It was a good choice, not luck: the clues gave {name} a sure hit.")
        case hindsight.Forced():
            if_you = _("It was how the cards lay, not a choice: you could not miss.")
            if_another = _("It was how the cards lay, not a choice: {name} could not miss.")
        case hindsight.Backfired():
            if_you = _("It was a choice that hit, but it turned out badly for you.")
            if_another = _("It was a choice that hit, but it turned out badly for {name}.")
        case hindsight.Guessed(chance=chance, hit=hit) if hit == (chance > 1 / 2):
            sentence = _("It was a guess with a chance of only {chance}, and it missed.")
            if hit:
                sentence = _("It was a good guess: it had a chance of {chance}, and it hit.")
            return sentence.format(chance=percent(chance))
        case hindsight.Guessed(chance=chance, hit=True):
            fields["chance"] = percent(chance)
            if_you = _("It was luck: your guess had a chance of {chance}, and it hit.")
            if_another = _("It was luck: {name}'s guess had a chance of {chance}, and it hit.")
        case hindsight.Guessed(chance=chance):
            fields["chance"] = percent(chance)
            if_you = _("It was luck: your guess had a chance of {chance}, and it missed.")
            if_another = _("It was luck: {name}'s guess had a chance of {chance}, and it missed.")
        case hindsight.LuckyCard():
            if_you = _("It was luck: you had to draw, and nobody can choose that card.")
            if_another = _("It was luck: {name} had to draw, and nobody can choose that card.")
        case _:
            assert_never(claim)
    return names.about(claim.seat, if_you, if_another, **fields)


def _praise(claim: hindsight.Praise, names: Names) -> str:
    match claim:
        case hindsight.Remembered(seat, rank, turns):
            if_you = ngettext(
                "It was a sure hit, because you had asked for {cards} the turn before.",
                "It was a sure hit, because you had asked for {cards} {turns} turns before.",
                turns,
            )
            if_another = ngettext(
                "It was a sure hit, because {name} had asked for {cards} the turn before.",
                "It was a sure hit, because {name} had asked for {cards} {turns} turns before.",
                turns,
            )
            wanted = names.deck.plural(rank)
            return names.about(seat, if_you, if_another, cards=wanted, turns=number(turns))
        case hindsight.Counted():
            return _("Counting the cards made it a sure hit.")
        case hindsight.AsAdvised(chance):
            sentence = _("Its chance was {chance}, and the coach would have asked the same.")
            return sentence.format(chance=percent(chance))
        case _:
            assert_never(claim)
