"""The game in PettingZoo's agent-by-agent (AEC) form."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pettingzoo
from gymnasium import logger
from gymnasium.spaces import Box, Dict, Discrete, Space
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from gofish.arena.arena_game import MAX_REQUESTS
from gofish.bots.knowledge import ClueCache
from gofish.engine.errors import GoFishError, quoted
from gofish.engine.game import Game
from gofish.engine.shuffle import MAX_SEED, Random
from gofish.engine.story import Story
from gofish.engine.view import View
from gofish.narration.exchanges import tell_exchange
from gofish.narration.names import Names
from gofish.rl.encoding import Observation, action_count, observation_size, observe, to_request

House = Mapping[str, int | bool | None]


def env(
    rules: str = "classic",
    players: int = 2,
    house: House | None = None,
    render_mode: str | None = None,
) -> AECEnv[str, Observation, Any]:
    return OrderEnforcingWrapper(raw_env(rules, players, house, render_mode))


class GoFishEnv(AECEnv[str, Observation, Any]):
    metadata = {  # noqa: RUF012 - PettingZoo declares it so
        "name": "gofish_v0",
        "render_modes": ["human", "ansi"],
        "is_parallelizable": False,
    }

    def __init__(
        self,
        rules: str = "classic",
        players: int = 2,
        house: House | None = None,
        render_mode: str | None = None,
    ) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise GoFishError(f"render_mode is human, ansi or None, not {quoted(render_mode)}")
        self.render_mode = render_mode
        self._game = Game(rules, players, house=house)
        self._deals: Random | None = None
        """None until it is seeded, so that copies of it do not deal alike."""
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {a: Discrete(action_count(players)) for a in self.possible_agents}
        self.observation_spaces = {a: _observation_space(players) for a in self.possible_agents}

    def observation_space(self, agent: str) -> Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def view(self, agent: str) -> View:
        """For a seat that is played by a `Bot`."""
        return self._game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> Observation:
        return observe(self.view(agent), self._caches[agent])

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """A seed is a deal number, and also decides the deals of later resets that give none."""
        if seed is not None:
            self._deals = Random(int(seed), 1)
        deals = self._deals or Random.unseeded()
        self._deal(deals.seed() if seed is None else int(seed) % (MAX_SEED + 1))
        while self._game.over:  # With an even hand, Short hand can end at the deal.
            self._deal(deals.seed())
        self.agents = list(self.possible_agents)
        self._caches = {agent: ClueCache() for agent in self.agents}
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._game.turn]

    def step(self, action: object) -> None:
        agent, game = self.agent_selection, self._game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        game.play(to_request(self.view(agent), action))
        if game.over:
            for seat, each in enumerate(self.agents):
                share = (seat in game.winners) / len(game.winners)
                self.rewards[each] = (share * game.players - 1) / (game.players - 1)
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        elif len(game.requests) >= MAX_REQUESTS:
            self.truncations = dict.fromkeys(self.agents, True)
        self.agent_selection = self.agents[game.turn]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What an onlooker knows."""
        if self.render_mode is None:
            logger.warn("There is nothing to render without a render_mode.")
            return None
        story, names = Story(self._game.onlooker_view()), Names.of(self.possible_agents, None)
        text = f"{tell_exchange(story, len(story.exchanges) - 1, names)}\n{self._game!r}"
        if self.render_mode == "ansi":
            return text
        print(text)
        return None

    def close(self) -> None:
        """It holds nothing that needs closing."""

    def _deal(self, number: int) -> None:
        rules = self._game.rules
        self._game = Game(rules.name, self._game.players, seed=number, house=rules.house)


raw_env = GoFishEnv

if hasattr(pettingzoo, "register"):  # Its earlier versions have no registry.
    pettingzoo.register("aec", GoFishEnv.metadata["name"], env)


def _observation_space(players: int) -> Space[Any]:
    numbers = Box(0, 1, (observation_size(players),), np.float32)
    return Dict(
        {"observation": numbers, "action_mask": Box(0, 1, (action_count(players),), np.int8)}
    )
