"""The page of rules that is printed with a deck, for a table of people and no computer."""

from gofish.app.features.help.wording import Term, empty_hand, six_lines
from gofish.engine.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from gofish.narration.names import rules_title
from gofish.text.catalogue import _
from gofish.text.phrases import paragraph


def title(rules: Rules) -> str:
    return _("Go Fish: {rules}").format(rules=rules_title(rules.name, rules.ranks))


def sections(rules: Rules, has_second_faces: bool) -> list[Term]:
    cut = _("Cut out the {cards} cards: there are four each of {kinds} kinds.")
    alike = _("The two faces that stand together below are one kind.")
    deck = paragraph(
        cut.format(cards=len(rules.cards), kinds=rules.ranks), alike if has_second_faces else None
    )
    return [
        (_("The deck"), deck),
        (_("The deal"), _deal(rules)),
        (_("With no cards"), empty_hand(rules)),
    ]


def turn(rules: Rules) -> list[str]:
    return six_lines(rules, MAX_PLAYERS)


def sample_label(card: str) -> str:
    return _("Shows {card}").format(card=card)


def pages_note(pages: int) -> str:
    sentence = _("One page of rules and {pages} of cards. They fit A4 and Letter paper alike.")
    return sentence.format(pages=pages)


def _deal(rules: Rules) -> str:
    most = max(n for n in range(MIN_PLAYERS, MAX_PLAYERS + 1) if rules.leaves_a_pond(n))
    few, many = rules.hand_size(MIN_PLAYERS), rules.hand_size(most)
    deal = _("Deal {few} cards each to two or three players, or {many} each to more.")
    if few == many:
        deal = _("Deal {few} cards to each player.")
    return paragraph(
        _("For {fewest} to {most} players.").format(fewest=MIN_PLAYERS, most=most),
        deal.format(few=few, many=many),
        _("Put the rest face down in the middle: that is the pond."),
    )
