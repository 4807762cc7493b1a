"""The fixed text of the deal of the day."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "daily": _("Deal of the day"),
        "play_daily": _("Play today's deal"),
        "daily_result": _("Your result, which names no card"),
    }
