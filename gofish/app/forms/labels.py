"""The fixed text of every dialog."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "close": _("Close"),
        "back": _("Back"),
        "later": _("From the next deal"),
        "link": _("Link"),
        "copy": _("Copy"),
        "copied": _("Copied."),
        "copy_by_hand": _("Selected: copy it with your keyboard."),
    }
