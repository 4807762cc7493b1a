"""A challenge: a link to a finished deal that carries its score, for a friend to beat."""

from collections.abc import Sequence

from gofish.app.dealing.links import is_possible
from gofish.app.storage.saved_game import SavedGame
from gofish.narration.amounts import books, scoreline
from gofish.text.catalogue import _
from gofish.text.phrases import paragraph


def can_challenge(saved: SavedGame) -> bool:
    """One person has played the whole of a numbered deal, against levels that a link can name."""
    is_whole = saved.game.over and saved.origin.counts and saved.game.seed is not None
    return is_whole and len(saved.people) == 1


def goal(saved: SavedGame) -> str | None:
    if not _is_challenged(saved):
        return None
    sentence = _("Your friend made {books}. Can you beat that?")
    return sentence.format(books=result(saved, saved.link.beat))


def comparison(saved: SavedGame) -> str:
    if not _is_challenged(saved):
        return ""
    ours, theirs, seat = saved.game.scores, saved.link.beat, saved.people[0]
    verdict = _("You are level with your friend.")
    if ours[seat] > theirs[seat]:
        verdict = _("You beat your friend!")
    elif ours[seat] < theirs[seat]:
        verdict = _("Your friend did better.")
    both = _("You: {ours}. Your friend: {theirs}.")
    return paragraph(verdict, both.format(ours=result(saved, ours), theirs=result(saved, theirs)))


def result(saved: SavedGame, scores: Sequence[int]) -> str:
    """The books of the player's seat, and in a duel the score with those first."""
    seat = saved.people[0]
    made = books(scores[seat], saved.game.rules)
    return f"{made} ({scoreline([scores[seat], scores[1 - seat]])})" if len(scores) == 2 else made


def _is_challenged(saved: SavedGame) -> bool:
    game = saved.game
    plays_alone = len(saved.people) == 1 and not saved.origin.for_children
    return plays_alone and is_possible(saved.link.beat, game.rules, game.players)
