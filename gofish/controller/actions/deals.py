"""Every way that a game comes to the table."""

from dataclasses import replace

from gofish.controller.address import DEAL_PARAMETERS, TABLE_PARAMETERS
from gofish.controller.settings import AUTO, FOR_CHILDREN, PLAYER_KEYS, Settings
from gofish.controller.setup import is_possible
from gofish.controller.sitting import Sitting
from gofish.controller.visit import Question, Visit


def lay_first_table(visit: Visit) -> None:
    link, saved = visit.link, visit.keeper.saved_sitting()
    if link.problems:
        visit.notices.add("link", f"Part of this link was ignored: {'; '.join(link.problems)}.")
    if saved and saved.under_way:
        visit.seat(saved, paused=True)
        if not link.describes(saved):
            visit.question = Question(
                "Open the deal in this link?",
                "You have another game under way, and it will be discarded.",
                "Open this deal",
                "Keep my game",
                lambda: _deal_link(visit, saved),
                lambda: link.spend(*DEAL_PARAMETERS),
            )
        return
    if saved:
        visit.keeper.count(saved, visit.message.date)
    if saved and not saved.started and link.seed in (None, saved.game.seed):
        visit.begin(saved.again(visit.setup, visit.chance))
    else:
        _deal_link(visit, saved)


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
    visit.link.spend(*DEAL_PARAMETERS, "speed", "cards")
    visit.keeper.keep_choices(replace(visit.keeper.choices, children=children))
    _deal_link(visit, None)


def _deal_link(visit: Visit, last: Sitting | None) -> None:
    sitting = Sitting.deal(visit.setup, visit.chance, visit.link.seed)
    sitting.seen_before = bool(last and last.started and last.game.seed == sitting.game.seed)
    visit.begin(sitting)


def _restart(visit: Visit) -> None:
    visit.begin(visit.table.sitting.again(visit.setup, visit.chance))
