"""How long a person waits for the turn to come back, by a fake clock, at normal speed."""

from statistics import median, quantiles

from gofish import make_bot
from tools.bench import Figures
from tools.tab import Tab


def waits(seed: int, **table: object) -> list[float]:
    """In seconds, from each request that loses the turn until the next can be made."""
    tab, player, found = Tab(query={"seed": str(seed)}), make_bot("friendly", seed), []
    tab.choose(**table)
    while tab.state == "ask":
        request = player.choose(tab.inside.table.view)
        asked_at, made = tab.storage.now, tab.board["requests"]
        tab.send("aim", target=request.target).send("ask", rank=request.rank).settle()
        if tab.state == "ask" and tab.board["requests"] > made + 1:
            found.append((tab.storage.now - asked_at) / 1000)
    return found


def report() -> Figures:
    for players, level in ((2, "memory"), (4, "friendly"), (4, "memory"), (6, "friendly")):
        found = [
            wait for seed in range(30) for wait in waits(seed, players=players, opponent=level)
        ]
        spread = (
            f"median {median(found):.1f} s, nine in ten under {quantiles(found, n=10)[-1]:.1f} s"
        )
        yield f"the wait for a turn at normal speed, {players} seats, {level}", spread
