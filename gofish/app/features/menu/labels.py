"""The fixed text of the menu."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "menu": _("Menu"),
        "usual": _("My usual game"),
        "about_settings": _("Language, speed, hands-on play, cards, sound"),
        "about_setup": _("Seats, the computer's level, rules"),
        "more": _("More"),
        "about_more": _("Lessons, your own words, history, backup"),
        "take_heading": _("Take it with you"),
        "frame_may_block": _("This frame may block links and downloads. They work at {address}"),
        "keep": _("Keep as one file"),
        "about": _("About and licences"),
    }
