import subprocess

import pytest

from tests.helpers.commands import COMMAND, SETTINGS


@pytest.fixture
def gofish(tmp_path):
    """Runs the command in an empty folder."""

    def run(*arguments, typed=""):
        options = {"cwd": tmp_path, "env": SETTINGS, "capture_output": True, "encoding": "utf-8"}
        return subprocess.run([*COMMAND, *map(str, arguments)], input=typed, **options)

    return run
