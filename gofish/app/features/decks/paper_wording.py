"""The page of rules that is printed with a deck."""

import re
from collections.abc import Sequence

from gofish.app.features.decks.wording import label
from gofish.app.features.help.wording import Term, empty_hand
from gofish.decks.words import SENTENCES, Words
from gofish.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from gofish.narration.names import rules_title
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import listed, number, paragraph

BLANK = "_" * 8


def title(rules: Rules, name: str, matches: bool) -> str:
    game = _("Matching") if matches else rules_title(rules.name, rules.ranks)
    return _("Go Fish: {rules}").format(rules=name or game)


def sections(rules: Rules, has_second_faces: bool) -> list[Term]:
    cut = _("Cut out the {cards} cards: there are {copies} each of {kinds} kinds.")
    alike = _("The two faces that stand together below are one kind.")
    deck = paragraph(
        cut.format(cards=rules.deck_size, copies=number(rules.copies), kinds=rules.ranks),
        alike if has_second_faces else None,
    )
    return [
        (_("The deck"), deck),
        (_("The deal"), _deal(rules)),
        (_("With no cards"), empty_hand(rules)),
    ]


def sentences(words: Words) -> list[Term]:
    said = [(label(key), getattr(words, key)) for key in SENTENCES]
    return [(when, re.sub("_+", BLANK, sentence)) for when, sentence in said if sentence]


def shows(cards: Sequence[str]) -> str:
    return _("Shows {card}").format(card=listed(cards))


def pages_note(pages: int, backs: bool) -> str:
    sentence = ngettext(
        "The rules, and one page of cards. They fit A4 and Letter paper alike.",
        "The rules, and {pages} pages of cards. They fit A4 and Letter paper alike.",
        pages,
    )
    sides = _("Print on one side, and on card so that the faces do not show through.")
    if backs:
        sides = _("Print on both sides, turning on the long edge.")
    return paragraph(sentence.format(pages=pages), sides)


def _deal(rules: Rules) -> str:
    most = max(n for n in range(MIN_PLAYERS, MAX_PLAYERS + 1) if rules.leaves_a_pond(n))
    few, many = rules.hand_size(MIN_PLAYERS), rules.hand_size(most)
    deal = _("Deal {few} cards each to two or three players, or {many} each to more.")
    if few == many:
        deal = _("Deal {few} cards to each player.")
    players = _("For {fewest} to {most} players.") if most > MIN_PLAYERS else _("For two players.")
    return paragraph(
        players.format(fewest=MIN_PLAYERS, most=most),
        deal.format(few=few, many=many),
        _("Put the rest face down in the middle: that is the pond."),
    )
