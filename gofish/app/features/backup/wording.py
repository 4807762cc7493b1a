"""The wording of the questions that the page puts."""

from typing import Literal, TypedDict

from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import cards, paragraph

Reason = Literal["new", "restart", "link", "daily", "words", "practice", "workshop"]
"""Why another game is coming to the table."""
BotTrouble = Literal["not_loaded", "illegal", "failed"]


class Wording(TypedDict):
    title: str
    text: str
    yes: str
    no: str


def replace_game(reason: Reason, counts: bool, other_game: str | None) -> Wording:
    """`other_game` names the one to be discarded, unless that is the one being played."""
    title, yes = {
        "new": (_("Start a new deal?"), _("New deal")),
        "restart": (_("Restart this deal?"), _("Restart")),
        "link": (_("Open the deal in this link?"), _("Open this deal")),
        "daily": (_("Play the deal of the day?"), _("Play it")),
        "words": (_("Play with these words?"), _("Play")),
        "practice": (_("Try again from here?"), _("Try again")),
        "workshop": (_("Play against your bot?"), _("Play")),
    }[reason]
    if other_game:
        text = _("It takes the place of a game that you have not finished: {game}.")
        text = text.format(game=other_game)
        return Wording(title=title, text=text, yes=yes, no=_("Keep that game"))
    text = paragraph(
        _("The game under way will be discarded."),
        _("It will not count in your statistics.") if counts else None,
    )
    return Wording(title=title, text=text, yes=yes, no=_("Keep playing"))


def use_stand_in(trouble: BotTrouble, cause: str, request: int, pond: int) -> Wording:
    why = {
        "not_loaded": _("Code runs only when you tell it to, and it has not run in this visit."),
        # Translators: {cause} is Python's own message, in English.
        "illegal": _("At request {number}, with {cards} in the pond, it asked illegally: {cause}."),
        # Translators: {cause} is Python's own message, in English.
        "failed": _("At request {number}, with {cards} in the pond, it stopped. {cause}."),
    }[trouble]
    text = paragraph(
        why.format(number=request, cards=cards(pond), cause=cause),
        _("The workshop, under More in the menu, can show more and run it again."),
    )
    title = _("Your bot cannot play")
    return Wording(title=title, text=text, yes=_("Let Memory finish"), no=_("Not now"))


def reset_statistics() -> Wording:
    text = _("Your results, streaks and best time will be erased from this browser.")
    return Wording(title=_("Reset your statistics?"), text=text, yes=_("Reset"), no=_("Keep them"))


def delete_copy() -> Wording:
    text = _("It cannot be brought back. Download it first if you may want it.")
    return Wording(title=_("Delete this copy?"), text=text, yes=_("Delete"), no=_("Keep it"))


def import_backup(
    *,
    results_added: int,
    games_added: int,
    games_dropped: int,
    preferences: bool,
    brought: int,
    replaced: int,
    code: bool,
    set_aside: bool,
) -> Wording:
    results = ngettext(
        "It adds {count} result to your statistics.",
        "It adds {count} results to your statistics.",
        results_added,
    )
    games = ngettext(
        "It adds {count} game to your history.",
        "It adds {count} games to your history.",
        games_added,
    )
    dropped = ngettext(
        "The oldest game will leave your history.",
        "The oldest {count} games will leave your history.",
        games_dropped,
    )
    brings = ngettext(
        "It brings {count} game under way.", "It brings {count} games under way.", brought
    )
    replaces = ngettext(
        "It discards {count} game that is under way here.",
        "It discards {count} games that are under way here.",
        replaced,
    )
    sentences = [
        (results_added, results),
        (games_added, games),
        (games_dropped, dropped),
        (preferences, _("It replaces your settings.")),
        (brought, brings),
        (replaced, replaces),
        (code, _("It replaces the bot in your workshop, without running it.")),
        (set_aside, _("It keeps the data that it had set aside.")),
    ]
    text = paragraph(*(sentence.format(count=count) for count, sentence in sentences if count))
    return Wording(title=_("Import this backup?"), text=text, yes=_("Import"), no=_("Cancel"))
