"""The fixed text of the table."""

from gofish.text.catalogue import _, pgettext


def labels() -> dict[str, str]:
    return {
        "hint": _("Hint"),
        "pause": _("Pause"),
        "resume": _("Resume"),
        "restart": _("Restart"),
        "new_deal": _("New deal"),
        # Translators: a very short label for New deal.
        "new": pgettext("deal", "New"),
        # Translators: a very short label for the button that leads back to the usual game.
        "way_back": _("My game"),
        "full_page": _("Full page"),
        "your_hand": _("Your hand"),
        "other_player": _("The other player"),
        "other_players": _("Other players: choose whom to ask"),
        "pond": _("Cards in the pond:"),
        "requests": _("Your requests {own} \N{MIDDLE DOT} all {all}"),
        "time": _("Time"),
        # Translators: a very short label for the game log.
        "log": _("Log"),
        "log_title": _("Game log, latest first"),
        "say_last": _("Say the last exchange"),
        "say_state": _("Say the state of the table"),
        "skip_guide": _("Skip the guide"),
        "paused": _("Paused"),
        "go_on": _("Go on"),
        "recap": _("Since your last request"),
        "draw": pgettext("button", "Draw"),
        "draw_from_pond": _("Draw from the pond"),
        "go_fish": _("Go fish!"),
        "hands_on": _("Move the cards myself"),
        "pass_device": _("Pass the device"),
        "pass_to": _("Pass to {name}"),
        "uncover": _("Show my cards"),
        "result": _("Result"),
        "play_again": _("Play again"),
        "back_to_waiting": _("Back to the waiting game"),
        "challenge": _("Challenge a friend"),
        "to_rules": _("Rules"),
    }
