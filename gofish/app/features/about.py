"""Who made the game and its parts. The licences themselves are in the page."""

from typing import Literal, TypedDict

from gofish.text.catalogue import _


class AboutSheet(TypedDict):
    name: Literal["about"]
    title: str
    text: str


def about_sheet() -> AboutSheet:
    text = _(
        "Go Fish is free software. It runs on your device alone, and is built on the works below."
    )
    return {"name": "about", "title": _("About and licences"), "text": text}
