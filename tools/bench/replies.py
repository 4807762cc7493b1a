"""How much Python sends the page for an ordinary move."""

from statistics import median

from gofish.app.door import Reply
from gofish.app.storage.keys import HISTORY
from gofish.engine.documents import write_json
from tools.bench import Figures
from tools.tab import Tab


def reply_sizes(players: int, seed: int) -> list[int]:
    """In bytes, for each reply of a game at normal speed, up to the one that ends it."""
    tab = Tab(players=players, seed=seed).play()
    return [len(write_json(reply)) for reply in tab.replies[1:] if not _ends_the_game(reply)]


def _ends_the_game(reply: Reply) -> bool:
    """That one also carries the statistics and the history."""
    commits = [effect for effect in reply["effects"] if effect["type"] == "commit"]
    return any(key == HISTORY for commit in commits for key, _ in commit["writes"])


def report() -> Figures:
    for players in (2, 4, 6):
        sizes = [size for seed in range(10) for size in reply_sizes(players, seed)]
        spread = f"median {median(sizes) / 1e3:.1f} KB, largest {max(sizes) / 1e3:.1f} KB"
        yield f"a reply during play, with its save, {players} seats", spread
