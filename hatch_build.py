"""Puts the collected static files into the wheel, so that an installation never writes any."""

import subprocess
import sys
import tempfile
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CollectStatic(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        command = [sys.executable, "-m", "cupcakes_site.collect", self.scratch.name]
        subprocess.run(command, cwd=self.root, check=True)
        build_data["force_include"][self.scratch.name] = "cupcakes_site/collected"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
