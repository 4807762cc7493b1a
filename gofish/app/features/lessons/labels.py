"""The fixed text of the lessons."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "lessons": _("Lessons"),
        "practise_idea": _("Practise this"),
        "latest_requests": _("The latest requests, oldest first"),
        "your_answer": _("It is your turn. What do you ask for?"),
        "next_lesson": _("Next lesson"),
        "play_lesson": _("Play on from here"),
        "lessons_never_count": _("Lessons are Classic games, and do not count in your statistics."),
    }
