"""What can be checked of Docker's commands without building the image."""

import re
import sys

import pytest

from tests.support import ROOT
from tests.support.command import run


@pytest.mark.parametrize("page", ["README.md", "docs/self-hosting.md"])
def test_the_container_has_the_manuals_name_and_listens_on_this_machine_only(page):
    text = (ROOT / page).read_text().replace("\\\n", "")
    (command,) = re.findall(r"^docker run -d .*", text, re.MULTILINE)
    assert " --name cupcakes " in command
    assert re.findall(r" -p (\S+)", command) == ["127.0.0.1:8000:8000"]


def test_the_image_test_fails_without_buildah(tmp_path):
    result = run(
        sys.executable, "-m", "pytest", "-x", "tests/hosting/image.py", PATH=tmp_path, CI=""
    )
    assert result.returncode == 1
    assert "Install buildah" in result.stdout
