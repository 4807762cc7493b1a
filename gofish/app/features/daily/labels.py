"""The fixed text of the deal of the day."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "daily": _("Deal of the day"),
        # Translators: a very short label for the button that leads to the deal of the day.
        "today": _("Today"),
        "last_seven_days": _("The last seven days"),
        "play_daily": _("Play today's deal"),
        "daily_result": _("Your result, which names no card"),
    }
