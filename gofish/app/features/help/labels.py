"""The fixed text of the help."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "help": _("How to play"),
        "the_rules": _("The rules"),
        "example": _("An example"),
        "tips": _("Tips for good play"),
        "expert_tips": _("Tips: what the expert adds"),
        "questions": _("Questions"),
        "keys": _("Keys"),
        "good_to_know": _("Good to know"),
    }
