"""The fixed text of the statistics."""

from gofish.text.catalogue import _, pgettext


def labels() -> dict[str, str]:
    return {
        "statistics": _("Statistics"),
        "what_counts": _(
            "A game with one person in it counts once, when it is first finished. The children's"
            " game does not count. Best time is your quickest win on a deal you had not seen."
        ),
        "recent_results": _("Recent results"),
        "won": pgettext("one game", "Won"),
        "lost": pgettext("one game", "Lost"),
        "reset": _("Reset statistics"),
    }
