"""Puts collected static files and compiled translations into the wheel, which then writes none."""

import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

import polib
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class Prepare(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        collected = Path(self.scratch.name, "collected")
        collected.mkdir()
        command = [sys.executable, "-m", "cupcakes_site.collect", str(collected)]
        subprocess.run(command, cwd=self.root, check=True)
        build_data["force_include"][str(collected)] = "cupcakes_site/collected"
        for source in Path(self.root).glob("game/locale/*/LC_MESSAGES/django.po"):
            compiled = str(Path(self.scratch.name, source.parents[1].name))
            polib.pofile(str(source)).save_as_mofile(compiled)
            place = source.relative_to(self.root).with_suffix(".mo")
            build_data["force_include"][compiled] = str(place)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
