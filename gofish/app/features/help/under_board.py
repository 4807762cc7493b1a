"""What the text under the board says beyond the help."""

from gofish.app.features.help.wording import Term
from gofish.app.forms.wording import note
from gofish.engine.rules import MAX_PLAYERS, MIN_PLAYERS, PRESETS, usual_hand
from gofish.narration.names import rules_title
from gofish.text.catalogue import _
from gofish.text.phrases import paragraph

YOUNGEST = 4


def sentences() -> dict[str, str]:
    return {
        "heading": _("How to play Go Fish"),
        "lead": _(
            "Go Fish is a card game of asking and remembering. Ask the others for the cards that"
            " you need, and collect more books of four than anyone else."
        ),
        "facts_heading": _("Quick facts"),
        "deal": _(
            "These are the Classic rules. Shuffle, and deal {many} cards each to two or three"
            " players, or {few} each to more. Spread the rest face down: they are the pond. Choose"
            " who starts; turns then go to the left."
        ).format(many=usual_hand(MIN_PLAYERS), few=usual_hand(MAX_PLAYERS)),
        "rule_sets_heading": _("The four rule sets"),
        "own_figures_heading": _("Your statistics"),
        "no_figures": _("They appear here once the game is running, and stay in this browser."),
        "embed_note": _("Paste this into your page. It is free, and tracks nobody."),
        "example_address": _("Put the address of your hosted copy in place of the example."),
    }


def quick_facts() -> list[Term]:
    players = _("{fewest} to {most}").format(fewest=MIN_PLAYERS, most=MAX_PLAYERS)
    ages = _("{age} and up; the children's game needs no reading").format(age=YOUNGEST)
    return [
        (_("Players"), players),
        (_("Length"), _("About 5 minutes against the computer, or 10 to 15 at a real table")),
        (_("Ages"), ages),
        (_("Deck"), _("The usual 52 cards, with no jokers. Suits do not matter")),
    ]


def rule_sets() -> list[Term]:
    return [(rules_title(name), note("rules", name) or "") for name in PRESETS]


def on_an_empty_hand(answer: str) -> str:
    return paragraph(_("Your hand may run out."), answer)
