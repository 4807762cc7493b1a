"""A trained policy as a bot."""

from collections.abc import Callable

from gofish.bots.knowledge import ClueCache
from gofish.engine.view import Request, View
from gofish.rl.encoding import Observation, observe, to_request


class PolicyBot:
    def __init__(self, policy: Callable[[Observation], object]) -> None:
        """`policy` is given what the environment would give, and returns an action."""
        self._policy = policy
        self._cache = ClueCache()

    def choose(self, view: View) -> Request:
        return to_request(view, self._policy(observe(view, self._cache)))
