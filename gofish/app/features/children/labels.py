"""The fixed text of the children's screen and its gate."""

from gofish.text.catalogue import _


def labels() -> dict[str, str]:
    return {
        "children": _("For small children"),
        "grown_ups": _("Grown-ups"),
        "game_heading": _("This game"),
        "gate_task": _("Type in digits:"),
        "gate_go": _("Open the gate"),
        "gate_back": _("Back to the game"),
        "well_played": _("Well played!"),
        "their_hand": _("{name}'s hand"),
        "leave_children": _("Leave the children's game"),
    }
