"""The "Put it on your site" dialog and its snippet."""

from html import escape
from typing import Literal, TypedDict
from urllib.parse import urlsplit

from gofish.controller.address import link_to
from gofish.controller.screens.parts import Field, field, language_field
from gofish.controller.screens.setup import opponent_field
from gofish.dealing.levels import level_of
from gofish.dealing.options import DEFAULTS, Settings
from gofish.storage.preferences import CHILDRENS_DEFAULTS
from gofish.words import sheets as words
from gofish.words.languages import Languages

# These are always named, or a visitor's own preferences would fill them in.
TABLE = ("rules", "players", "opponent")
LOOK = ("hands_on", "cards", "theme", "lang")
CHILDRENS_LOOK = ("cards", "theme", "lang")


class EmbedSheet(TypedDict):
    name: Literal["embed"]
    note: str
    fields: list[Field]
    snippet: str | None


def embed_sheet(url: str, chosen: Settings, languages: Languages) -> EmbedSheet:
    where = urlsplit(url)
    if where.scheme not in ("http", "https"):
        return {"name": "embed", "note": words.hosting_comes_first(), "fields": [], "snippet": None}
    settings = {**DEFAULTS, **chosen}
    settings["opponent"] = level_of(settings)
    for_children = settings["children"] == "on"
    usual = CHILDRENS_DEFAULTS if for_children else DEFAULTS
    settings["cards"] = chosen.get("cards", usual["cards"])
    keys = CHILDRENS_LOOK if for_children else (*TABLE, *LOOK)
    options = {key: settings[key] for key in keys if key in TABLE or settings[key] != usual[key]}
    special = {"opponent": opponent_field(settings), "lang": language_field(settings, languages)}
    fields = [special.get(key) or field(settings, key) for key in ("children", *keys, "link")]
    note = words.embed_note(local=where.hostname in ("127.0.0.1", "localhost", "::1"))
    code = snippet(url, {"children": "1", **options} if for_children else options)
    if settings["link"] == "on":
        code += f'\n<p><a href="{escape(url)}">{escape(words.embed_link())}</a></p>'
    return {"name": "embed", "note": note, "fields": fields, "snippet": code}


def snippet(url: str, options: Settings) -> str:
    source = escape(link_to(url, {"embed": "1", **options}))
    return (
        f'<iframe src="{source}" title="{escape(words.embed_title())}" width="100%" height="620"'
        ' style="max-width:900px;border:0" loading="lazy" allow="fullscreen"></iframe>'
    )
