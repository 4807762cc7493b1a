"""The questions that are put before an import, and before a copy is deleted."""

from gofish.app.questions import Wording
from gofish.text.catalogue import _, ngettext
from gofish.text.phrases import paragraph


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
    decks_added: int,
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
    decks = ngettext(
        "It adds {count} deck to your own.", "It adds {count} decks to your own.", decks_added
    )
    sentences = [
        (decks_added, decks),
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
