"""The "Put it on your site" dialog and its snippet."""

from html import escape
from urllib.parse import urlencode, urlsplit

from gofish.controller.screens.fields import field
from gofish.controller.screens.menu import opponent_field, rules_field
from gofish.controller.settings import DEFAULTS, Settings
from gofish.documents import Json

PARAMETERS = ("rules", "players", "opponent", "cards", "theme")


def embed_sheet(address: str, chosen: Settings) -> Json:
    """`address` is the page's own, without parameters."""
    where = urlsplit(address)
    if where.scheme not in ("http", "https"):
        text = (
            "This copy is a file on your device, which other people cannot reach. Hosting comes"
            " first: upload the file to your site or to GitHub Pages, open it there, and come"
            " back to this dialog for the code."
        )
        return {"note": text, "fields": [], "snippet": None}
    settings = {**DEFAULTS, **chosen}
    fields = [
        rules_field(settings),
        field(settings, "players", "Players"),
        opponent_field(settings),
        field(settings, "cards", "Cards"),
        field(settings, "theme", "Theme"),
        field(settings, "link", "A link beneath it"),
    ]
    note = "Paste this into your page. Options left as they were follow the visitor's own choices."
    if where.hostname in ("127.0.0.1", "localhost", "::1"):
        note += " This address works only on this computer: host the game to reach other people."
    return {
        "note": note,
        "fields": fields,
        "snippet": _snippet(address, settings),
    }


def _snippet(address: str, settings: Settings) -> str:
    options = {key: settings[key] for key in PARAMETERS if settings[key] != DEFAULTS[key]}
    source = escape(f"{address}?{urlencode({'embed': 1, **options})}")
    frame = (
        f'<iframe src="{source}" title="Go Fish" width="100%" height="620"'
        ' style="max-width:900px;border:0" loading="lazy" allow="fullscreen"></iframe>'
    )
    link = f'\n<p><a href="{escape(address)}">Play Go Fish on its own page</a></p>'
    return frame + link if settings["link"] == "on" else frame
