"""The fixed text of a hint."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "expert_differs": _("The expert would do otherwise"),
        "notebook": _("Notebook"),
    }
