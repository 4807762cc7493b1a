"""The page's fixed text, gathered from every `labels.py` of the app."""

from importlib import import_module

from tools.node import ROOT, BuildError


def labels() -> dict[str, str]:
    """In the language that is being spoken."""
    gathered: dict[str, str] = {}
    for file in sorted((ROOT / "gofish" / "app").rglob("labels.py")):
        name = ".".join(file.relative_to(ROOT).with_suffix("").parts)
        its = import_module(name).labels()
        if taken := its.keys() & gathered.keys():
            raise BuildError(f"{name} has a label that another has too: {min(taken)}")
        gathered |= its
    return gathered
