"""The fixed text of the dialog for embedding."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "embed": _("Put it on your site"),
        "snippet": _("Code to embed"),
        "embed_options": _("Choose its rules and look"),
    }
