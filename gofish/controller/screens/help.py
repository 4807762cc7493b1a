"""The help, written for the rules in play."""

from functools import lru_cache

from gofish.cards import RANKS, Rank
from gofish.documents import Json
from gofish.names import Names, an, capital, number
from gofish.rules import Refill, Rules

KEYS = (
    ("Tab", "Move between your cards and the buttons"),
    ("Arrows", "Move along your hand; up and down go to the other players and back"),
    ("Enter or Space", "Ask for the card, or press the button"),
    ("L", "Tell a screen reader the last exchange"),
    ("S", "Tell a screen reader the state of the table"),
    ("H", "Hint"),
    ("N", "New deal"),
    ("P", "Pause or resume"),
    ("F", "Full screen"),
)
SMALL_PRINT = (
    "There are no stakes: nothing to bet, buy or win. Your game, settings and statistics are"
    " kept in this browser only, and nothing is sent anywhere. Saves are not tamper-proof:"
    " anyone who opens the browser's storage can read the deck or edit the scores."
)


@lru_cache(maxsize=1)
def help_page(rules: Rules, players: int, names: Names) -> Json:
    word, kind = rules.book_word, names.kind
    ranks = RANKS[: rules.ranks]
    typing = "Ask for that rank"
    if names.animals:
        typing = f"Ask for an animal: {', '.join(f'{r} {names.singular(r)}' for r in ranks)}"
    return {
        "title": rules.title,
        "glance": [
            ("Deck", f"{len(rules.cards)} cards: four each of {rules.ranks} {kind}s"),
            ("Players", str(players)),
            ("Hand", f"{rules.hand_size(players)} cards each; the rest are the pond"),
            ("To win", f"Make the most {word}s: {number(rules.book_size)} cards of one {kind}"),
        ],
        "rules": _six_lines(rules, players, kind),
        "example": _example(rules, names),
        "tips": _tips(rules, names),
        "questions": _questions(rules, kind),
        "keys": [*KEYS[:3], (f"A, 2 to {ranks[-1]}", typing), *KEYS[3:]],
        "smallPrint": SMALL_PRINT,
    }


def _six_lines(rules: Rules, players: int, kind: str) -> list[str]:
    word, size = rules.book_word, number(rules.book_size)
    whom = "the other player" if players == 2 else "any player who has cards"
    if rules.turn_to_asked:
        passes = "the turn goes to the player you asked"
    else:
        passes = "the turn passes" if players == 2 else "the turn passes to the next player"
    lucky = f"If you draw the {kind} you asked for, show it and go again. If not, {passes}."
    if rules.refill is Refill.NONE:
        end = "The game ends as soon as any hand or the pond is empty"
    else:
        end = f"The game ends when all {rules.total_books} {word}s are made"
    return [
        f"On your turn, ask {whom} for {an(kind)} that you hold.",
        "If they have one, they give it to you, and you ask again."
        if rules.book_size == 2
        else "If they have any, they give you every one, and you ask again.",
        "If they have none, go fish: draw the top card of the pond, if there is one.",
        lucky if rules.lucky_draw else f"Whatever you draw stays hidden, and {passes}.",
        f"{capital(size)} cards of one {kind} are a {word}, laid down at once for one point.",
        f"{end}, and the most {word}s wins.",
    ]


def _example(rules: Rules, names: Names) -> str:
    three, five = Rank.THREE, Rank.FIVE
    held = rules.book_size // 2
    drawn = f"{capital(names.one(five))} would have let you go again, but it is"
    return (
        f"You hold {names.several(held, three)} and {names.one(five)}. You ask for"
        f" {names.plural(three)} and are handed {number(held)}. That makes a {rules.book_word},"
        f" so you score a point, and the turn is still yours. Next you ask for"
        f' {names.plural(five)}, hear "Go fish!" and draw a card.'
        f" {drawn if rules.lucky_draw else 'It is'} {names.one(Rank.TWO)}, so your turn ends."
    )


def _tips(rules: Rules, names: Names) -> list[str]:
    word = rules.book_word
    repeat = "not repeat a request that just failed: give them time to draw it."
    return [
        f"Every request gives away {an(names.kind)} that you hold, since you can ask for no other.",
        f"Remember what they ask for. The clue lapses once those cards move or make a {word}.",
        f"If they asked for {names.plural(Rank.FOUR)} and you draw one, you have a sure hit."
        " Use sure hits to keep the turn.",
        f"Favour {names.kind}s you hold two or three of, but do {repeat}"
        if rules.book_size > 2
        else f"Do {repeat}",
        f"Only {word}s score. Cards left in your hand are worth nothing.",
        "The hint comes from the expert, which sometimes bends these tips to keep a secret.",
    ]


def _questions(rules: Rules, kind: str) -> list[tuple[str, str]]:
    word = rules.book_word
    if rules.lucky_draw:
        again = (
            f"Only if you draw the very {kind} you asked for. Any other card ends your turn,"
            f" even one that completes a {word}."
        )
    else:
        again = "No. With the lucky draw switched off, every draw ends your turn."
    when = "at once" if rules.turn_to_asked else "when your turn comes"
    sit_out = "With the pond empty, you sit out until the end."
    empty = {
        Refill.HAND: f"You draw a whole new hand at once, or what the pond has left. {sit_out}",
        Refill.ONE: f"You draw one card {when}, and play on. {sit_out}",
        Refill.NONE: f"The game ends there, and the {word}s made so far decide it.",
    }
    return [
        (f"Can I ask for {an(kind)} I don't have?", "No. You must hold at least one card of it."),
        (f"Must I give every card of the {kind}?", "Yes, all of them. The game hands them over."),
        ("Do I go again after a draw?", again),
        ("What if I run out of cards?", empty[rules.refill]),
        (
            "What happens in a tie?",
            "Equal top scores are a tie. It counts as played but not as won, and ends a streak.",
        ),
        (
            "What can the computer see?",
            f"Its own cards, and what everyone sees: requests, cards handed over, {word}s and"
            " how many cards there are. It is never shown your hand or the pond.",
        ),
        ("Can I play online?", "No. The game runs on this device, with no server or account."),
    ]
