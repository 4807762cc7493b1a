"""Go Fish as a PettingZoo environment. It needs the extra `gofish-game[rl]`."""

try:
    from gofish.rl.environment import env, raw_env
except ModuleNotFoundError as error:
    remedy = 'install the extra, with pip install ".[rl]" in the checkout'
    raise ModuleNotFoundError(f"gofish.rl needs {error.name}: {remedy}", name=error.name) from None
from gofish.rl.encoding import observe, to_action, to_request
from gofish.rl.policy import PolicyBot

__all__ = ["PolicyBot", "env", "observe", "raw_env", "to_action", "to_request"]
