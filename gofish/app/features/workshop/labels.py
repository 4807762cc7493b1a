"""The fixed text of the dialog round the workshop."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "workshop": _("Bot workshop"),
        "workshop_opening": _("Opening the workshop\N{HORIZONTAL ELLIPSIS}"),
        "workshop_missing": _(
            "The workshop is a second file, workshop.html, which is not beside this one or could"
            " not be fetched. Open the site where you got this game, or get both files with the"
            " command {command}."
        ),
        "workshop_outdated": _(
            "This page and the workshop are of different versions. Reload the page."
        ),
    }
