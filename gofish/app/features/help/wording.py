"""The help, written for the rules and the deck in play."""

from typing import TypedDict

from gofish.decks.deck import Deck, rank_letters
from gofish.engine.cards import RANKS, Rank
from gofish.engine.rules import Refill, Rules
from gofish.narration.names import rules_title
from gofish.text.catalogue import _, pgettext
from gofish.text.phrases import number, paragraph

Term = tuple[str, str]


class Help(TypedDict):
    title: str
    glance: list[Term]
    rules: list[str]
    example: str
    tips: list[str]
    """What the hint does."""
    expert_tips: list[str]
    """Where the expert departs from it."""
    questions: list[Term]
    keys: list[Term]
    small_print: str


def help_page(rules: Rules, players: int, deck: Deck, for_children: bool = False) -> Help:
    return {
        "title": _("{rules} at a glance").format(rules=rules_title(rules.name, rules.ranks)),
        "glance": _glance(rules, players),
        "rules": six_lines(rules, players, deck.matches),
        "example": _example(rules, deck),
        "tips": _tips(rules, deck),
        "expert_tips": _expert_tips(rules, players),
        "questions": _questions(rules),
        "keys": _keys(rules, deck, for_children),
        "small_print": _(
            "There are no stakes: nothing to bet, buy or win. Your game, settings and statistics"
            " are kept in this browser only, and nothing is sent anywhere. Saves are not"
            " tamper-proof: anyone who opens the browser's storage can read the deck or edit the"
            " scores."
        ),
    }


def _glance(rules: Rules, players: int) -> list[Term]:
    deck = _("{cards} cards: {copies} each of {kinds} kinds")
    hand = _("{count} cards each; the rest are the pond")
    aim = _("Make the most books: four cards of one kind")
    if rules.in_pairs:
        aim = _("Make the most pairs: two cards of one kind")
    return [
        (
            _("Deck"),
            deck.format(cards=rules.deck_size, copies=number(rules.copies), kinds=rules.ranks),
        ),
        (_("Players"), str(players)),
        (_("Hand"), hand.format(count=rules.hand_size(players))),
        (_("To win"), aim),
    ]


def six_lines(rules: Rules, players: int, matches: bool = False) -> list[str]:
    ask = _("On your turn, choose a player who has cards. Ask for a kind of card that you hold.")
    if players == 2:
        ask = _("On your turn, ask the other player for a kind of card that you hold.")
    if matches:
        ask = _("On your turn, ask another player for the card that goes with one of yours.")
    if rules.in_pairs:
        hit = _("If they have one, they give it to you, and you ask again.")
        book = _("Two cards of one kind are a pair, laid down at once for one point.")
        end = _("The game ends when all {count} pairs are made, and the most pairs wins.")
    else:
        hit = _("If they have any, they give you every one, and you ask again.")
        book = _("Four cards of one kind are a book, laid down at once for one point.")
        end = _("The game ends when all {count} books are made, and the most books wins.")
    if rules.refill is Refill.NONE:
        end = _("The game ends as soon as any hand or the pond is empty, and the most books wins.")
    miss = _("If they have none, go fish: draw a card from the pond, if there is one.")
    return [
        ask,
        hit,
        miss,
        _after_a_draw(rules, players),
        book,
        end.format(count=rules.total_books),
    ]


def _after_a_draw(rules: Rules, players: int) -> str:
    draw = _("Whatever you draw stays hidden, and ends your turn.")
    if rules.lucky_draw:
        draw = _("If you draw what you asked for, show it and go again. If not, your turn ends.")
    if players == 2:
        return draw
    if rules.turn_to_asked:
        return paragraph(draw, _("The player you asked goes next."))
    return paragraph(draw, _("The turn passes to the next player."))


def _example(rules: Rules, deck: Deck) -> str:
    if rules.in_pairs:
        hit = _(
            "You hold {held} and {five}. You ask for {threes} and are handed one. That makes a"
            " pair, so you score a point, and the turn is still yours."
        )
    else:
        hit = _(
            "You hold {held} and {five}. You ask for {threes} and are handed two. That makes a"
            " book, so you score a point, and the turn is still yours."
        )
    miss = _('Next you ask for {fives}, hear "Go fish!" and draw a card.')
    draw = _("It is {two}, so your turn ends.")
    if rules.lucky_draw:
        draw = _("With {five} you would have gone again, but it is {two}, so your turn ends.")
    other = min(Rank.FIVE, RANKS[rules.ranks - 1])
    cards = {
        "held": deck.several(rules.book_size // 2, Rank.THREE),
        "threes": deck.plural(Rank.THREE),
        "five": deck.one(other),
        "fives": deck.plural(other),
        "two": deck.one(Rank.TWO),
    }
    return paragraph(*(sentence.format(**cards) for sentence in (hit, miss, draw)))


def _tips(rules: Rules, deck: Deck) -> list[str]:
    sure_hit = _(
        "If they asked for {cards} and you draw one, you have a sure hit: a request that cannot"
        " fail. Take every one, as it wins cards and keeps the turn."
    )
    if rules.in_pairs:
        clues = _("Remember what they ask for. They have it until they give or pair it.")
        choice = _("After a no, try again later: they may have drawn that card since.")
        scoring = _("Only pairs score. Cards left in your hand are worth nothing.")
    else:
        clues = _("Remember what they ask for. They have it until they give it or make a book.")
        choice = _(
            "When you must guess, favour cards you hold two or three of, even at a poor chance:"
            " that hit is worth more. After a no, try again once they have drawn a few."
        )
        scoring = _("Only books score. Cards left in your hand are worth nothing.")
    return [
        _("Every request gives away a card that you hold, since you can ask for no other."),
        clues,
        sure_hit.format(cards=deck.plural(Rank.FOUR)),
        choice,
        _("Near the end, count. Cards that cannot all be in the pond must be in a hand."),
        scoring,
        _("The hint plays this way. It always takes a sure hit, and never misses on purpose."),
    ]


def _expert_tips(rules: Rules, players: int) -> list[str]:
    button = _(
        "The expert is the strongest computer player. Where it would not follow the hint, the hint"
        " has a button that says why."
    )
    if rules.in_pairs:
        return [_("Every hit makes a pair, so the expert has little to add."), button]
    waits = _(
        "A sure hit shows everyone your cards. If it makes no book, the next player to get one can"
        " take them all, so the expert sometimes saves it for later."
    )
    if players > 2:
        gain = _("At a table of several, that can gain a lot. Taking a sure hit is still sound.")
        return [waits, gain, button]
    return [
        waits,
        _("A miss still draws a card, so the expert may miss on purpose to keep its hand secret."),
        _("With two players these tricks gain only a little. Taking a sure hit is still sound."),
        button,
    ]


def _questions(rules: Rules) -> list[Term]:
    again = _("No. With the lucky draw switched off, every draw ends your turn.")
    if rules.lucky_draw:
        again = _(
            "Only if you draw just what you asked for. Any other card ends your turn, even one"
            " that scores."
        )
    give = _("Yes, all of them. The game hands them over, unless you choose hands-on play.")
    tie = _("Equal top scores are a tie. It counts as played but not as won, and ends a streak.")
    sees = _(
        "Its own cards, and what everyone sees: requests, cards handed over or laid down, and how"
        " many cards there are. It is never shown your hand or the pond."
    )
    return [
        (_("Can I ask for a card I don't have?"), _("No. You must hold at least one like it.")),
        (_("Must I give every matching card?"), give),
        (_("Do I go again after a draw?"), again),
        (_("What if I run out of cards?"), empty_hand(rules)),
        (_("What happens in a tie?"), tie),
        (_("What can the computer see?"), sees),
        (
            _("Can I play against other people?"),
            _("Yes, by sharing this device, but not over the internet. There is no account."),
        ),
    ]


def empty_hand(rules: Rules) -> str:
    if rules.refill is Refill.NONE:
        return _("The game ends there, and the books made so far decide it.")
    if rules.refill is Refill.HAND:
        draw = _("You draw a whole new hand at once, or what the pond has left.")
    elif rules.turn_to_asked:
        draw = _("You draw one card at once, and play on.")
    else:
        draw = _("You draw one card when your turn comes, and play on.")
    return paragraph(draw, _("With the pond empty, you sit out until the end."))


def _keys(rules: Rules, deck: Deck, for_children: bool) -> list[Term]:
    everywhere = [
        (_("Tab"), _("Move between your cards and the buttons")),
        (_("Arrows"), _("Move along your hand; up and down go to the other players and back")),
        (_("Enter or Space"), _("Ask for the card, or press the button")),
        _card_keys(rules, deck),
        ("D, G", _('In hands-on play: draw, or say "Go fish". A card\'s key hands it over')),
        ("L", _("Tell a screen reader the last exchange")),
        ("S", _("Tell a screen reader the state of the table")),
    ]
    if for_children:
        return everywhere
    return [
        *everywhere,
        (
            pgettext("key", "Space"),
            _("While the computers play, hurry them to your turn. So does a tap"),
        ),
        ("H", _("Hint. Once more for what the expert would do instead")),
        ("N", _("New deal")),
        ("P", _("Pause or resume")),
        ("F", _("Full screen")),
    ]


def _card_keys(rules: Rules, deck: Deck) -> Term:
    ranks = RANKS[: rules.ranks]
    if signs := [face.sign for face in deck.faces[: rules.ranks] if face.sign]:
        first, last = signs[0], signs[-1]
        typing = _("Ask for that number")
        if first.isalpha():
            typing = _("Ask for that letter. Hold Shift for one that has another use here")
        return _("{first} to {last}").format(first=first, last=last), typing
    typing, keys = _("Ask for that rank"), [rank_letters().get(rank, rank) for rank in ranks]
    if not deck.has_suits:
        pattern = _("{key} for {card}")
        named = zip(keys, map(deck.singular, ranks), strict=True)
        pairs = ", ".join(pattern.format(key=key, card=card) for key, card in named)
        typing = _("Ask for a card: {keys}").format(keys=pairs)
    numerals = _("{first} to {last}").format(first=keys[1], last=keys[:10][-1])
    return ", ".join([keys[0], numerals, *keys[10:]]), typing
