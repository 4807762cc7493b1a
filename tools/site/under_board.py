"""The text under the board, and its structured data: the help's own words, as plain HTML."""

from collections.abc import Iterable
from html import escape

from gofish.app.features.embed.sheet import embed_sheet
from gofish.app.features.help import under_board as wording
from gofish.app.features.help.wording import Help, Term, empty_hand, six_lines
from gofish.app.forms.handouts import Handout
from gofish.cli.publishing import EXAMPLE_ADDRESS, GAME_ID
from gofish.engine.rules import MAX_PLAYERS, Rules
from gofish.text.languages import Languages
from tools.node import WEB, read
from tools.site.labels import labels
from tools.site.markup import data_block, fill


def under_board(help_: Help, rules: Rules) -> str:
    named = ("example", "tips", "expert_tips", "questions", "keys", "embed")
    texts = {
        **{f"{key}_heading": labels()[key] for key in named},
        **{key: labels()[key] for key in ("the_rules", "good_to_know")},
        **wording.sentences(),
        "empty_hand": wording.on_an_empty_hand(empty_hand(rules)),
        "example": help_["example"],
        "small_print": help_["small_print"],
    }
    code = escape(embed_sheet(EXAMPLE_ADDRESS, Handout(), Languages())["snippet"] or "")
    marked = f"<span data-address>{EXAMPLE_ADDRESS}</span>"  # A host puts its own in.
    slots = {
        **{key: escape(text) for key, text in texts.items()},
        "facts": _terms(wording.quick_facts()),
        "rules": _items(six_lines(rules, MAX_PLAYERS)),
        "rule_sets": _terms(wording.rule_sets()),
        "tips": _items(help_["tips"]),
        "expert_tips": _items(help_["expert_tips"]),
        "questions": _terms(help_["questions"]),
        "keys": _terms(help_["keys"]),
        "snippet": code.replace(EXAMPLE_ADDRESS, marked),
    }
    return fill(read(WEB / "features/help/under-board.html"), slots)


def _items(lines: Iterable[str]) -> str:
    return "".join(f"<li>{escape(line)}</li>" for line in lines)


def _terms(terms: Iterable[Term]) -> str:
    return "".join(f"<div><dt>{escape(a)}</dt><dd>{escape(b)}</dd></div>" for a, b in terms)


def structured_data(help_: Help) -> str:
    game = {
        "@type": ["VideoGame", "WebApplication"],
        "@id": GAME_ID,
        "name": labels()["title"],
        "description": labels()["description"],
        "genre": "Card game",
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "numberOfPlayers": {"@type": "QuantitativeValue", "minValue": 1, "maxValue": MAX_PLAYERS},
        "typicalAgeRange": f"{wording.YOUNGEST}-",
        "isAccessibleForFree": True,
        "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
    }
    questions = [
        {"@type": "Question", "name": asked, "acceptedAnswer": {"@type": "Answer", "text": answer}}
        for asked, answer in help_["questions"]
    ]
    page = {"@type": "FAQPage", "mainEntity": questions}
    described = {"@context": "https://schema.org", "@graph": [game, page]}
    return data_block("described", described, "application/ld+json")
