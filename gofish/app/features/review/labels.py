"""The fixed text of the review."""

from gofish.text.catalogue import _, pgettext


def labels() -> dict[str, str]:
    return {
        "review": pgettext("of a game", "Review"),
        "previous": _("Previous request"),
        "next": _("Next request"),
        "play": pgettext("playback", "Play"),
        "stop": pgettext("playback", "Stop"),
        "position": _("Position in the game"),
        "practise": _("Try again from here"),
        "back_to_workshop": _("Back to the workshop"),
        "summary": _("In short"),
        "summing_up": _("Going over the game\N{HORIZONTAL ELLIPSIS}"),
        "skill": _("Skill"),
        "check_fairness": _("Check fairness"),
        "export_record": _("Export record"),
    }
