"""The "Put it on your site" dialog and its snippet."""

from html import escape
from typing import Literal, TypedDict
from urllib.parse import urlencode, urlsplit

from gofish.controller.screens.parts import Field, field
from gofish.controller.screens.setup import opponent_field
from gofish.dealing.levels import level_of
from gofish.dealing.options import DEFAULTS, Settings
from gofish.words import sheets as words

# These are always named, or a visitor's own preferences would fill them in.
TABLE = ("rules", "players", "opponent")
PARAMETERS = (*TABLE, "hands_on", "cards", "theme")


class EmbedSheet(TypedDict):
    name: Literal["embed"]
    note: str
    fields: list[Field]
    snippet: str | None


def embed_sheet(url: str, chosen: Settings) -> EmbedSheet:
    where = urlsplit(url)
    if where.scheme not in ("http", "https"):
        return {"name": "embed", "note": words.hosting_comes_first(), "fields": [], "snippet": None}
    settings = {**DEFAULTS, **chosen}
    settings["opponent"] = level_of(settings)
    fields = [
        opponent_field(settings) if key == "opponent" else field(settings, key)
        for key in (*PARAMETERS, "link")
    ]
    note = words.embed_note(local=where.hostname in ("127.0.0.1", "localhost", "::1"))
    return {"name": "embed", "note": note, "fields": fields, "snippet": _snippet(url, settings)}


def _snippet(url: str, settings: Settings) -> str:
    named = [key for key in PARAMETERS if key in TABLE or settings[key] != DEFAULTS[key]]
    options = {key: settings[key] for key in named}
    source = escape(f"{url}?{urlencode({'embed': 1, **options})}")
    frame = (
        f'<iframe src="{source}" title="{escape(words.embed_title())}" width="100%" height="620"'
        ' style="max-width:900px;border:0" loading="lazy" allow="fullscreen"></iframe>'
    )
    link = f'\n<p><a href="{escape(url)}">{escape(words.embed_link())}</a></p>'
    return frame + link if settings["link"] == "on" else frame
