"""What each of a player's games is called, and whose table a choice in it changes."""

from gofish.text.catalogue import _


def game_name(origin: str, has_words: bool) -> str:
    if origin == "link" and has_words:
        return _("A game of words")
    return {
        "usual": _("My usual game"),
        "link": _("A game from a link"),
        "daily": _("Deal of the day"),
        "children": _("The child's own game"),
        "childrens_link": _("The child's game from a link"),
        "practice": _("Practice"),
        "workshop": _("Against your bot"),
    }[origin]


def whose_table(origin: str) -> str:
    linked = _(
        "These choices are for this game and its next deals. Your usual table is not changed."
    )
    return {
        "usual": _("These choices are for your usual table."),
        "link": linked,
        "daily": _("The level is for every deal of the day. Your usual table is not changed."),
        "children": _("These choices are for the child's own game."),
        "childrens_link": _("The cards and the other player are for this game and its next deals."),
        "practice": _("Practice keeps the rules and players of the game that it takes up."),
        "workshop": _("These choices are for this one game. Your usual table is not changed."),
    }[origin]


def name_follows_you() -> str:
    return _("Your name and avatar are the same in every game.")


def cards_for_this_game() -> str:
    return _("For this game. Your usual game keeps its own cards.")


def waiting_after(requests: int) -> str:
    return _("Waiting at request {number}.").format(number=requests + 1)
