"""Every way that a game comes to the table."""

from dataclasses import replace
from zlib import crc32

from gofish.controller.address import DEAL_PARAMETERS, TABLE_PARAMETERS
from gofish.controller.keeper import GAME
from gofish.controller.settings import AUTO, FOR_CHILDREN, PLAYER_KEYS, Settings
from gofish.controller.setup import is_possible
from gofish.controller.sitting import Sitting
from gofish.controller.visit import Question, Visit


def lay_first_table(visit: Visit) -> None:
    link, saved = visit.link, visit.keeper.saved_sitting()
    if link.problems:
        visit.notices.add(
            "link", ". ".join(["Part of this link was ignored", *link.problems]) + "."
        )
    if saved and saved.under_way:
        visit.seat(saved, paused=True)
        if not link.describes(saved):
            visit.question = Question(
                "Open the deal in this link?",
                "You have another game under way, and it will be discarded.",
                "Open this deal",
                "Keep my game",
                lambda: _deal_link(visit, saved),
                visit.leave_link,
            )
        return
    if saved:
        visit.keeper.count(saved, visit.message.date)
    if saved and not (saved.started or saved.practice) and link.seed in (None, saved.game.seed):
        visit.begin(saved.again(visit.setup, visit.chance))
    else:
        _deal_link(visit, saved)


def lay_table_again(visit: Visit, rescued: str) -> None:
    """The worker was restarted. `rescued` is the last save, in case storage did not take it."""
    shelf = visit.keeper.shelf
    if not shelf.holds(GAME):
        shelf.put(GAME, rescued)
    if saved := visit.keeper.saved_sitting():
        visit.seat(saved, paused=True)
        visit.keeper.count(saved, visit.message.date)
    else:
        lay_first_table(visit)
    visit.notices.add("restarted", "The game had to restart itself. Nothing was lost.")
    visit.turn_to("")


def on_daily(visit: Visit, day: str) -> None:
    """The same cards and rules for everyone whose calendar shows this day."""

    def deal() -> None:
        visit.link.spend(*(each for each in DEAL_PARAMETERS if each != "opponent"))
        visit.guest_runs = False
        visit.link.seed, visit.link.daily = crc32(f"gofish {day}".encode()), True
        _deal_link(visit, visit.table.sitting)
        text = "Today's deal: Classic for two, with the same cards for everyone."
        visit.notices.add("deal", text, again=True)

    visit.unless_kept("Play the deal of the day?", "Play it", deal)


def on_new(visit: Visit) -> None:
    def deal() -> None:
        visit.link.spend("seed")
        _deal_link(visit, None)

    visit.unless_kept("Start a new deal?", "New deal", deal)


def on_restart(visit: Visit) -> None:
    visit.unless_kept("Restart this deal?", "Restart", lambda: _restart(visit))


def on_choose(visit: Visit, key: str, value: str) -> None:
    before = visit.settings
    if not is_possible(before, key, value):
        return
    visit.guest_runs &= key not in ("opponent", "players", *PLAYER_KEYS)
    choices = {key: value}
    if key == "opponent":
        seats = enumerate(visit.setup.seats)
        choices |= {f"player-{n}": AUTO if n else value for n, seat in seats if seat.bot}
    visit.link.spend(key)
    if key in (*TABLE_PARAMETERS, *PLAYER_KEYS):
        visit.link.spend("seed", *["opponent"] * (key in PLAYER_KEYS))
    # What the link had implied is on show, and must not change under the player's hand.
    choices = {k: v for k, v in before.items() if visit.settings[k] != v} | choices
    for each in choices.items():
        visit.keeper.choose(*each)
    sitting = visit.table.sitting
    if not sitting.started and visit.setup != sitting.setup:
        _restart(visit)


def on_children(visit: Visit) -> None:
    visit.unless_kept("Start a children's game?", "Start", lambda: _switch(visit, FOR_CHILDREN))


def on_usual(visit: Visit) -> None:
    visit.unless_kept("Leave the children's game?", "Leave", lambda: _switch(visit, {}))


def _switch(visit: Visit, children: Settings) -> None:
    visit.leave_link()
    visit.link.spend("speed", "cards")
    visit.guest_runs = False
    visit.keeper.keep_choices(replace(visit.keeper.choices, children=children))
    _deal_link(visit, None)


def _deal_link(visit: Visit, last: Sitting | None) -> None:
    sitting = Sitting.deal(visit.setup, visit.chance, visit.link.seed)
    played = [each.record.get("seed") for each in visit.keeper.history.games]
    played += [last.game.seed] if last and last.started else []
    sitting.seen_before = sitting.game.seed in played
    visit.begin(sitting)


def _restart(visit: Visit) -> None:
    sitting = visit.table.sitting
    visit.begin(sitting.again(sitting.setup if sitting.practice else visit.setup, visit.chance))
