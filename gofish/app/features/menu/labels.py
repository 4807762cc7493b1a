"""The fixed text of the menu."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "menu": _("Menu"),
        "usual": _("My usual game"),
        # Translators: headings in the menu.
        "for_players": _("For players"),
        "for_teachers": _("For teachers"),
        "extras": _("Backup, embedding and licences"),
        "frame_may_block": _("This frame may block links and downloads. They work at {address}"),
        "keep": _("Keep as one file"),
        "about": _("About and licences"),
    }
