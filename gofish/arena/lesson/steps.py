"""The steps, in the language in use. Text between backticks is code."""

from typing import NamedTuple

from gofish.arena.lesson import solutions
from gofish.arena.lesson.goals import Beat, Goal, PrintHand, ScoreAtLeast, TakeSureHits
from gofish.text.catalogue import _

DEALS = 400
"""With fewer, luck would often hide that a step's idea works."""
LADDER = ("easy", "random", "casual", "memory", "sharp")


class Step(NamedTuple):
    title: str
    minutes: int
    text: str
    goal: Goal
    hint: str
    solution: str


def steps() -> list[Step]:
    return [
        Step(
            _("Look at the cards"),
            4,
            _(
                "On each of its turns, the game calls your `choose` with a `view` of what your bot"
                " knows. `view.hand` is its cards, and `view.legal` is the requests that it may"
                " make. This bot always makes the first one. Have it print its hand and that"
                " request, and run a match. What does it do after it is told to go fish?"
            ),
            PrintHand(),
            _(
                "Put `print(view.hand, view.legal[0])` on a line above `return`, indented just as"
                " far."
            ),
            solutions.LOOK,
        ),
        Step(
            _("Be unpredictable"),
            4,
            _(
                "Your bot asks for the same card again and again. Let it pick any request by"
                " chance: `random.choice(things)` gives one item of a list. Take out the `print`,"
                " and see how the scores change. A score of 60 ±3 means that it wins about 57 to"
                " 63 games in 100."
            ),
            Beat("easy"),
            _("Begin the file with `import random`. The list to pick from is `view.legal`."),
            solutions.CHANCE,
        ),
        Step(
            _("Don't ask twice"),
            11,
            _(
                "A rank that was just refused is a poor guess. `view.events` lists all that has"
                " happened. After `from gofish import Asked`, the test `isinstance(event, Asked)`"
                " picks out the requests, each with an `event.seat` and an `event.rank`. Your own"
                " seat is `view.seat`. Make a list of the ranks that you have asked for, and pick"
                " by chance among the requests whose `request.rank` is not one of the last three."
            ),
            Beat("random"),
            _(
                "Start with `mine = []`, and append to it as you go through `view.events`. Its"
                " last three are `mine[-3:]`. Then go through `view.legal` to fill a list `fresh`,"
                " and pick from that. If it is empty, use `view.legal`."
            ),
            solutions.VARY,
        ),
        Step(
            _("Listen"),
            10,
            _(
                "Players may ask only for a rank that they hold, so every request gives a card"
                " away. Make a list of the ranks that your opponent has asked for, and that you"
                " have not taken since. If you hold one of them, asking for it is a sure hit: do"
                " that before any guess."
            ),
            TakeSureHits(),
            _(
                "Start with `theirs = []`, and go through `view.events`. When the other seat asks"
                " for a rank that is not in the list, append it. When you ask for one that is,"
                " remove it, since you have taken those cards. Then go through `view.legal`."
            ),
            solutions.LISTEN,
        ),
        Step(
            _("Go for books"),
            6,
            _(
                "When it knows of no card to take, your bot still guesses blindly. But three of a"
                " rank need only one more to make a book. `view.copies(request.rank)` says how"
                " many you hold. Of the ranks that you have not just asked for, guess the one"
                " that you hold most of."
            ),
            ScoreAtLeast("casual", 58),
            _(
                "In place of the last line, start with `best = random.choice(fresh)`. Go through"
                " `fresh`, and whenever a request has more copies than `best`, make it the new"
                " `best`."
            ),
            solutions.COLLECT,
        ),
    ]


def after_the_last() -> str:
    return _(
        "You have finished the lesson. Give your bot a name, and download it for the tournament."
        " How far up the ladder can you get it? Try another number in `mine[-3:]`."
    )


def reference() -> list[tuple[str, str]]:
    """What a bot is told."""
    return [
        ("view.legal", _("The requests you may make. Each has a `.rank` and a `.target` seat.")),
        ("view.hand", _('Your cards. Each has a `.rank`, such as `"7"` or `"K"`, and a `.suit`.')),
        ("view.copies(rank)", _("How many of a rank you hold.")),
        ("view.seat", _("Your seat, counted from 0.")),
        ("view.hand_sizes", _("How many cards each seat holds.")),
        ("view.pond_size", _("How many cards are left to draw.")),
        ("view.books", _("For each seat, the ranks it has laid down.")),
        ("view.rules", _("Its `.name`, `.book_size`, and `.ranks`, which is how many there are.")),
        (
            "view.events",
            _(
                "All that has happened, oldest first: {events}. Import them from `gofish`, and"
                " test with `isinstance`."
            ).format(
                events="`Asked(seat, target, rank)`, `Gave(seat, to, rank, cards)`,"
                " `Denied(seat, rank)`, `Drew(seat)`, `Showed(seat, card)`,"
                " `Refilled(seat, count)`, `Booked(seat, rank, cards)`"
            ),
        ),
    ]
