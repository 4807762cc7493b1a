"""The "Put it on your site" dialog and its snippet."""

from collections.abc import Mapping
from html import escape
from typing import Literal, TypedDict
from urllib.parse import urlsplit

from gofish.app.dealing.origins import for_link
from gofish.app.dealing.preferences import HANDS_ON, SETTINGS, THEME, Settings
from gofish.app.dealing.setup import CARDS, PLAYERS, RULES, Setup
from gofish.app.features.choices.setup import opponent_field
from gofish.app.features.embed import wording
from gofish.app.forms.fields import Field, field, language_field
from gofish.app.forms.handouts import FOR_CHILDREN, LINK_BENEATH, Handout
from gofish.app.games.address import link_to
from gofish.text.languages import Languages


class EmbedSheet(TypedDict):
    name: Literal["embed"]
    note: str
    fields: list[Field]
    snippet: str | None


def embed_sheet(url: str, chosen: Handout, languages: Languages) -> EmbedSheet:
    where = urlsplit(url)
    if where.scheme not in ("http", "https"):
        return {
            "name": "embed",
            "note": wording.hosting_comes_first(),
            "fields": [],
            "snippet": None,
        }
    setup, settings = chosen.terms.over(Setup()), chosen.look.over(Settings())
    usual_cards = for_link(chosen.for_children).defaults.cards
    table = [field(RULES, setup), field(PLAYERS, setup), opponent_field(setup)]
    look = [
        field(CARDS, setup, value=chosen.look.cards or usual_cards),
        field(THEME, settings),
        language_field(settings.lang, languages),
    ]
    if chosen.for_children:
        table, options = [], {"children": "1"}
    else:  # The table is always named, or a visitor's own preferences would fill it in.
        options = {each["key"]: each["value"] for each in table}
        look.insert(0, field(HANDS_ON, settings))
    unchosen = {CARDS.key: usual_cards} | {k: o.spelled(Settings()) for k, o in SETTINGS.items()}
    options |= {
        each["key"]: each["value"] for each in look if each["value"] != unchosen[each["key"]]
    }
    fields = [field(FOR_CHILDREN, chosen), *table, *look, field(LINK_BENEATH, chosen)]
    note = wording.embed_note(local=where.hostname in ("127.0.0.1", "localhost", "::1"))
    code = snippet(url, options)
    if chosen.link_beneath:
        code += f'\n<p><a href="{escape(url)}">{escape(wording.embed_link())}</a></p>'
    return {"name": "embed", "note": note, "fields": fields, "snippet": code}


def snippet(url: str, options: Mapping[str, str]) -> str:
    source = escape(link_to(url, {"embed": "1", **options}))
    return (
        f'<iframe src="{source}" title="{escape(wording.embed_title())}" width="100%" height="620"'
        ' style="max-width:900px;border:0" loading="lazy" allow="fullscreen"></iframe>'
    )
