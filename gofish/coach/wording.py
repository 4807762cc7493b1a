"""The coach's claims, each as a sentence, and the advice that they go with."""

from collections.abc import Iterable
from typing import assert_never

from gofish.bots.base import MotiveName
from gofish.coach import claims
from gofish.engine.view import Request
from gofish.narration.amounts import cards
from gofish.narration.names import Names
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import number, paragraph, percent


def ask_for(request: Request, chance: float, names: Names) -> str:
    if chance == 1:
        ways = _("Ask for {cards}: a sure hit."), _("Ask {name} for {cards}: a sure hit.")
    elif chance:
        ways = (
            _("Ask for {cards} ({chance} chance)."),
            _("Ask {name} for {cards} ({chance} chance)."),
        )
    else:
        ways = _("Ask for {cards}."), _("Ask {name} for {cards}.")
    return ways[len(names.seats) > 2].format(
        name=names.seats[request.target],
        cards=names.deck.plural(request.rank),
        chance=percent(chance),
    )


def expert_differs() -> str:
    return _("The expert would do otherwise. Ask for the hint again to hear why.")


def odds_now(chance: float) -> str:
    return _("The chance of a hit is {chance}.").format(chance=percent(chance))


def tell(said: Iterable[claims.Claim | None], names: Names) -> str:
    return paragraph(*(_sentence(claim, names) for claim in said if claim is not None))


def _sentence(claim: claims.Claim, names: Names) -> str:
    if isinstance(claim, claims.Evidence):
        return _evidence(claim, names)
    if isinstance(claim, claims.ExpertsReason):
        return _experts_reason(claim, names)
    if isinstance(claim, claims.Comment):
        return _comment(claim, names)
    if isinstance(claim, claims.Contrast):
        return _contrast(claim, names)
    match claim:
        case claims.DrewSince(seat, rank, count):
            if_you = ngettext(
                "You had no {cards}, but have drawn a card since.",
                "You had no {cards}, but have drawn {number} cards since.",
                count,
            )
            if_another = ngettext(
                "{name} had no {cards}, but has drawn a card since.",
                "{name} had no {cards}, but has drawn {number} cards since.",
                count,
            )
            wanted = names.deck.plural(rank)
            return names.about(seat, if_you, if_another, cards=wanted, number=number(count))
        case claims.Holds(seat, rank, copies):
            if_you = _("You hold {cards}: half a book already.")
            if_another = _("{name} holds {cards}: half a book already.")
            if copies == 3:
                if_you = _("You hold {cards}, so a hit makes a book.")
                if_another = _("{name} holds {cards}, so a hit makes a book.")
            return names.about(seat, if_you, if_another, cards=names.deck.several(copies, rank))
        case claims.AlreadyShown(seat, rank):
            if_you = _("You have asked for {cards} before, so this gives no secret away.")
            if_another = _("{name} has asked for {cards} before, so this gives no secret away.")
            return names.about(seat, if_you, if_another, cards=names.deck.plural(rank))
        case claims.InPond(rank):
            sentence = _("There is {card} in the pond, so a lucky draw could keep the turn.")
            return sentence.format(card=names.deck.one(rank))
        case claims.Likeliest():
            return _("No other request has a better chance.")
        case _:
            assert_never(claim)


def _evidence(claim: claims.Evidence, names: Names) -> str:
    fields = {"cards": names.deck.plural(claim.rank), "card": names.deck.one(claim.rank)}
    match claim:
        case claims.AskedFor(turns=turns, copies=copies):
            fields |= {"turns": number(turns), "copies": names.deck.how_many(copies, claim.rank)}
            if_you = ngettext(
                "You asked for {cards} last turn and still have at least {copies}.",
                "You asked for {cards} {turns} turns ago and still have at least {copies}.",
                turns,
            )
            if_another = ngettext(
                "{name} asked for {cards} last turn and still has at least {copies}.",
                "{name} asked for {cards} {turns} turns ago and still has at least {copies}.",
                turns,
            )
        case claims.PondTooSmall(pond=0):
            if_you = _("The pond is empty, so you have the other {cards}.")
            if_another = _("The pond is empty, so {name} has the other {cards}.")
        case claims.PondTooSmall(rank=rank, missing=missing, pond=pond):
            fields |= {"missing": names.deck.several(missing, rank), "pond": cards(pond)}
            if_you = _(
                "The other {missing} cannot all be in a pond of {pond}, so you must have one."
            )
            if_another = _(
                "The other {missing} cannot all be in a pond of {pond}, so {name} must have one."
            )
        case claims.MustHave():
            if_you = _("Counting the cards shows that you must have {card}.")
            if_another = _("Counting the cards shows that {name} must have {card}.")
        case claims.HadNone():
            if_you = _("You had no {cards}, and cannot have drawn one since.")
            if_another = _("{name} had no {cards}, and cannot have drawn one since.")
        case claims.CannotHave():
            if_you = _("Counting the cards shows that you have no {cards}.")
            if_another = _("Counting the cards shows that {name} has no {cards}.")
        case _:
            assert_never(claim)
    return names.about(claim.seat, if_you, if_another, **fields)


def _experts_reason(claim: claims.ExpertsReason, names: Names) -> str:
    match claim:
        case claims.WouldShow(seat, rank):
            if_you = _(
                "Asking for {cards} shows that you hold them. If that makes no book,"
                " anyone who gets another can take them all."
            )
            if_another = _(
                "Asking for {cards} shows that {name} holds them. If that makes no book,"
                " anyone who gets another can take them all."
            )
            return names.about(seat, if_you, if_another, cards=names.deck.plural(rank))
        case claims.BookCanWait(seat, rank):
            if_you = _("You have not shown your {cards}, so it dares to leave them for later.")
            if_another = _(
                "{name} has not shown these {cards}, so it dares to leave them for later."
            )
            return names.about(seat, if_you, if_another, cards=names.deck.plural(rank))
        case claims.MissDraws():
            return _(
                "It saves the sure hit, hoping to take it later. Meanwhile a miss draws a card."
            )
        case claims.MissesOnPurpose():
            return _("It misses on purpose, to draw a card without giving a secret away.")
        case _:
            assert_never(claim)


def _contrast(claim: claims.Contrast, names: Names) -> str:
    deck, made, instead = names.deck, claim.made.rank, claim.instead.rank
    fields = {"cards": deck.plural(made), "others": deck.plural(instead)}
    match claim:
        case claims.SureInstead(clue=clue):
            return _evidence(clue, names)
        case claims.Likelier():
            return _("That is likelier to hit.")
        case claims.CouldWait(seat=seat):
            return _experts_reason(claims.WouldShow(seat, made), names)
        case claims.TooSoon(draws=0):
            return _evidence(claims.HadNone(claim.made.target, made), names)
        case claims.TooSoon(draws=draws):
            seat, fields["number"] = claim.made.target, number(draws)
            if_you = ngettext(
                "You had no {cards}, and have drawn only one card since.",
                "You had no {cards}, and have drawn only {number} cards since.",
                draws,
            )
            if_another = ngettext(
                "{name} had no {cards}, and has drawn only one card since.",
                "{name} had no {cards}, and has drawn only {number} cards since.",
                draws,
            )
        case claims.HeldMore(seat=seat, fewer=fewer, more=more):
            fields = {"more": deck.several(more, instead), "fewer": deck.several(fewer, made)}
            if_you = _("You hold {more}, but only {fewer}.")
            if_another = _("{name} holds {more}, but only {fewer}.")
        case claims.GaveAway(seat=seat):
            if_you = _("You have already shown that you hold {others}, but not {cards}.")
            if_another = _("{name} has already shown {others}, but not {cards}.")
        case _:
            assert_never(claim)
    return names.about(seat, if_you, if_another, **fields)


def _comment(claim: claims.Comment, names: Names) -> str:
    match claim:
        case claims.NoneLikely():
            return _("No hit is likely.")
        case claims.NoneCanHit():
            return _("No request can hit.")
        case claims.Odds(chance=chance):
            certain = {0.0: _("This could not hit."), 1.0: _("This was a sure hit.")}
            sentence = certain.get(chance, _("The chance of a hit was {chance}."))
            return sentence.format(chance=percent(chance))
        case claims.OnlyRequest():
            return _("There was no other request.")
        case claims.Prefers():
            return _preference(claim, names)
        case claims.Agrees(adviser):
            return _("The hint agrees.") if adviser == "hint" else _("The expert agrees.")
        case claims.Motive(name):
            return _motive(name)
        case _:
            assert_never(claim)


def _preference(claim: claims.Prefers, names: Names) -> str:
    if claim.adviser == "expert":
        sentence = _("The expert would ask for {wanted} ({chance} chance).")
        if not claim.chance:
            sentence = _("The expert would ask for {wanted}, which cannot hit.")
    elif claim.chance == 1:
        sentence = _("The hint would take the sure hit: {wanted}.")
    elif claim.chance:
        sentence = _("The hint would ask for {wanted} ({chance} chance).")
    else:
        sentence = _("The hint would ask for {wanted}.")
    return sentence.format(wanted=names.wanted(claim.request), chance=percent(claim.chance))


def _motive(name: MotiveName) -> str:
    return {
        "by_chance": _("It picked a card by chance."),
        "oldest_cards": _("It kept to the cards it had held longest."),
        "in_order": _("It asks in order, and this came next."),
        "guess": _("It recalled no sure hit, so it guessed."),
        "sure_hit": _("It took a sure hit."),
        "stalest": _("It saw no sure hit. Of the cards worth a try, these had waited longest."),
        "best_mix": _("It saw no sure hit, so it weighed the chances and the cards it held."),
        "rating": _("It rated this request highest."),
    }[name]
