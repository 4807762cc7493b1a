"""A link that gives a friend the deal on the table, and once that is finished its score."""

from typing import Literal, TypedDict

from gofish.app.dealing.links import Link
from gofish.app.dealing.looks import Look
from gofish.app.dealing.options import AUTO
from gofish.app.dealing.preferences import Settings
from gofish.app.features.share.challenge import can_challenge, result
from gofish.app.games.address import link_to
from gofish.app.state import State
from gofish.app.storage.saved_game import SavedGame
from gofish.text.catalogue import _
from gofish.text.phrases import paragraph


class ShareSheet(TypedDict):
    name: Literal["share"]
    title: str
    note: str
    link: str | None


def share_sheet(state: State) -> ShareSheet:
    url, saved = state.visit.url, state.saved
    return {
        "name": "share",
        "title": share_title(saved),
        "note": _note(saved, hosted=url.startswith("http")),
        "link": _link(url, saved, state.table.viewer, state.settings, state.cards),
    }


def share_title(saved: SavedGame) -> str:
    return _("Challenge a friend") if can_challenge(saved) else _("Share this deal")


def _link(url: str, saved: SavedGame, seat: int, settings: Settings, cards: str) -> str | None:
    """A link to the same hand, table and look, if the deal has a number. It names no language."""
    if saved.game.seed is None:
        return None
    link = Link.to(saved.lineup, saved.setup, seat, saved.game.seed)
    if can_challenge(saved):
        link = link._replace(beat=saved.game.scores)
    # Left alone, the theme and hands-on play are the friend's own to choose.
    theme = None if settings.theme == AUTO else settings.theme
    look = Look(settings.speed, settings.hands_on or None, cards, theme)
    return link_to(url, link.parameters() | look.parameters())


def _note(saved: SavedGame, hosted: bool) -> str:
    if saved.game.seed is None:
        return _("This game came from a deck with no deal number, so no link can give it.")
    gives = _("This link gives a friend deal {number}, with the same hand, rules and look.")
    from_a_file = _(
        "Your copy is a file, so they need their own: they add the part from the question mark"
        " onwards to its address."
    )
    dares = None
    if can_challenge(saved):
        dares = _("It dares them to beat your {books}.").format(
            books=result(saved, saved.game.scores)
        )
    photos = photos_stay_behind() if saved.setup.words.has_photos else None
    gives = gives.format(number=saved.game.seed)
    return paragraph(gives, dares, photos, None if hosted else from_a_file)


def photos_stay_behind() -> str:
    return _("The link leaves your photos behind, and those cards show their words instead.")
