"""The coach's advice: what to ask for, what is known about it, and why not a likelier request."""

from gofish.view import Request, View
from gofish.words.catalogue import _, ngettext
from gofish.words.names import Names
from gofish.words.phrases import number, percent


def ask_for(request: Request, chance: float, names: Names) -> str:
    uncertain = 0 < chance < 1
    if len(names.seats) == 2:
        sentence = _("Ask for {cards} ({chance} chance).") if uncertain else _("Ask for {cards}.")
    elif uncertain:
        sentence = _("Ask {name} for {cards} ({chance} chance).")
    else:
        sentence = _("Ask {name} for {cards}.")
    return sentence.format(
        name=names.seats[request.target],
        cards=names.deck.plural(request.rank),
        chance=percent(chance),
    )


def asked_for_it(request: Request, turns: int, copies: int, names: Names) -> str:
    return names.about(
        request.target,
        ngettext(
            "You asked for {cards} last turn and still have at least {copies}.",
            "You asked for {cards} {turns} turns ago and still have at least {copies}.",
            turns,
        ),
        ngettext(
            "{name} asked for {cards} last turn and still has at least {copies}.",
            "{name} asked for {cards} {turns} turns ago and still has at least {copies}.",
            turns,
        ),
        cards=names.deck.plural(request.rank),
        turns=number(turns),
        copies=number(copies),
    )


def must_have_it(request: Request, names: Names) -> str:
    return names.about(
        request.target,
        _("You must have {card}: there is nowhere else for it to be."),
        _("{name} must have {card}: there is nowhere else for it to be."),
        card=names.deck.one(request.rank),
    )


def all_elsewhere(request: Request, names: Names) -> str:
    return names.about(
        request.target,
        _("You cannot have any {cards}: they are all known to be elsewhere."),
        _("{name} cannot have any {cards}: they are all known to be elsewhere."),
        cards=names.deck.plural(request.rank),
    )


def had_none(request: Request, names: Names) -> str:
    return names.about(
        request.target,
        _("You had no {cards}, and cannot have drawn one since."),
        _("{name} had no {cards}, and cannot have drawn one since."),
        cards=names.deck.plural(request.rank),
    )


def could_have_it(request: Request, cards: int, names: Names) -> str:
    return names.about(
        request.target,
        ngettext(
            "You have one card that could be {card}.",
            "You have {number} cards that could be {card}.",
            cards,
        ),
        ngettext(
            "{name} has one card that could be {card}.",
            "{name} has {number} cards that could be {card}.",
            cards,
        ),
        number=number(cards),
        card=names.deck.one(request.rank),
    )


def holding(view: View, request: Request, names: Names) -> str:
    held = view.copies(request.rank)
    if held == view.rules.book_size - 1:
        if_you = _("You hold {cards}, so a hit makes a book.")
        if_another = _("{name} holds {cards}, so a hit makes a book.")
    else:
        if_you = _("You hold {cards}, so a hit brings a book close.")
        if_another = _("{name} holds {cards}, so a hit brings a book close.")
    return names.about(view.seat, if_you, if_another, cards=names.deck.several(held, request.rank))


def likelier(other: Request, its_chance: float, chance: float, names: Names) -> str:
    if its_chance == 1:
        sentence = _("Asking for {wanted} is a sure hit, but this is better.")
    elif percent(its_chance) == percent(chance):
        sentence = _("Asking for {wanted} is a shade likelier to hit, but this is better.")
    else:
        sentence = _("Asking for {wanted} is likelier to hit ({chance}), but this is better.")
    return sentence.format(wanted=names.wanted(other), chance=percent(its_chance))


def miss_on_purpose() -> str:
    return _("A miss on purpose draws a card, and keeps the other cards a secret.")


def can_wait(seat: int, other: Request, names: Names) -> str:
    return names.about(
        seat,
        _("The sure hit can wait while nobody knows of your {cards}."),
        _("The sure hit can wait while nobody knows that {name} holds {cards}."),
        cards=names.deck.plural(other.rank),
    )


def known_already(seat: int, request: Request, names: Names) -> str:
    return names.about(
        seat,
        _("The other gives a secret away, and your {cards} are known already."),
        _("The other gives a secret away, and {name} is known to hold {cards} already."),
        cards=names.deck.plural(request.rank),
    )


def last_card_matters() -> str:
    return _("The pond is nearly empty, and who draws its last card matters more than a hit.")


def miss_would_tell(seat: int, other: Request, names: Names) -> str:
    return names.about(
        seat,
        _("A miss would tell everyone about your {cards}."),
        _("A miss would tell everyone that {name} holds {cards}."),
        cards=names.deck.plural(other.rank),
    )


def likelier_draw(request: Request, names: Names) -> str:
    sentence = _("After a miss, {card} is the likelier lucky draw.")
    return sentence.format(card=names.deck.one(request.rank))


def learned() -> str:
    return _("The expert has learned that it wins a little more often in the end.")
