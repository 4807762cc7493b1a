"""What each of a player's games is called, whose table it is, and the question before it goes."""

from gofish.app.questions import Occasion, Wording
from gofish.decks.words import NO_WORDS, Words
from gofish.text.catalogue import _
from gofish.text.phrases import paragraph


def game_name(origin: str, words: Words = NO_WORDS) -> str:
    if origin in ("link", "childrens_link") and words:
        return words.title or _("A game of words")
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
        "childrens_link": _("The cards and the players are for this game and its next deals."),
        "practice": _("Practice keeps the rules and players of the game that it takes up."),
        "workshop": _("These choices are for this one game. Your usual table is not changed."),
    }[origin]


def name_follows_you() -> str:
    return _("Your name and avatar are the same in every game.")


def cards_for_this_game() -> str:
    return _("For this game. Your usual game keeps its own cards.")


def waiting_after(requests: int) -> str:
    return _("Waiting at request {number}.").format(number=requests + 1)


def replace_game(occasion: Occasion, counts: bool, other_game: str | None) -> Wording:
    """`other_game` names the one to be discarded, unless that is the one being played."""
    title, yes = {
        "new": (_("Start a new deal?"), _("New deal")),
        "restart": (_("Restart this deal?"), _("Restart")),
        "link": (_("Open the deal in this link?"), _("Open this deal")),
        "daily": (_("Play the deal of the day?"), _("Play it")),
        "words": (_("Play with this deck?"), _("Play")),
        "practice": (_("Try again from here?"), _("Try again")),
        "lesson": (_("Play on from this lesson?"), _("Play")),
        "workshop": (_("Play against your bot?"), _("Play")),
    }[occasion]
    if other_game:
        text = _("It takes the place of a game that you have not finished: {game}.")
        text = text.format(game=other_game)
        return Wording(title=title, text=text, yes=yes, no=_("Keep that game"))
    text = paragraph(
        _("The game under way will be discarded."),
        _("It will not count in your statistics.") if counts else None,
    )
    return Wording(title=title, text=text, yes=yes, no=_("Keep playing"))
