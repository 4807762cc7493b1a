"""Hatch's build hook: puts the built site in the wheel, so that only building needs Node."""

import sys
from collections.abc import Mapping
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

BuildData = Mapping[str, dict[str, str]]


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: BuildData) -> None:
        self._folder = TemporaryDirectory()
        if version == "editable":  # The checkout builds its own page when asked to serve.
            return
        sys.path.insert(0, self.root)
        from tools.site.assemble import build_site

        build_site(Path(self._folder.name))
        build_data["force_include"][self._folder.name] = "gofish/site"

    def finalize(self, version: str, build_data: BuildData, artifact_path: str) -> None:
        self._folder.cleanup()
