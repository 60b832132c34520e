"""compose.yaml, as the real Compose reads it. That needs no Docker engine."""

import json
import os
import re
import shutil
import subprocess

import pytest

from tests.support import ROOT, require_program

MANUAL = (ROOT / "docs/self-hosting.md").read_text()


@pytest.fixture
def service(tmp_path):
    program = shutil.which(ROOT / ".tools/compose/bin/docker-compose")
    command = [program or require_program("docker-compose"), "config", "--format", "json"]
    shutil.copy(ROOT / "compose.yaml", tmp_path)

    def read(dot_env=""):
        (tmp_path / ".env").write_text(dot_env)
        answer = subprocess.check_output(command, cwd=tmp_path, env={"PATH": os.defpath})
        return json.loads(answer)["services"]["cupcakes"]

    return read


def test_every_setting_that_the_code_reads_is_in_the_manual_and_passed_on(service):
    sources = [*ROOT.glob("cupcakes_site/*.py"), *ROOT.glob("game/*/*.py")]
    names = set(re.findall(r'"(CUPCAKES_\w+)"', "".join(file.read_text() for file in sources)))
    assert names == set(re.findall(r"^\| `(CUPCAKES_\w+)`", MANUAL, re.MULTILINE))
    chosen = {name: f"/{name.lower()}" for name in names}
    dot_env = "".join(f"{name}={value}\n" for name, value in chosen.items())
    assert service(dot_env)["environment"] == chosen


def test_the_manual_backs_up_the_key_from_the_container_that_compose_makes(service):
    made = service()
    data = made["environment"]["CUPCAKES_DATA_DIR"]
    assert f"docker cp {made['container_name']}:{data}/secret-key" in MANUAL
    assert data in [volume["target"] for volume in made["volumes"]]


def test_single_quotes_keep_a_dollar_in_a_key(service):
    keys = service("CUPCAKES_SECRET_KEY='a$b'\nCUPCAKES_OLD_SECRET_KEYS=a$b\n")["environment"]
    # `config` writes a literal dollar as two.
    assert (keys["CUPCAKES_SECRET_KEY"], keys["CUPCAKES_OLD_SECRET_KEYS"]) == ("a$$b", "a")


def test_a_clone_has_the_folder_that_compose_would_otherwise_make_as_root():
    assert "- ./editions:" in (ROOT / "compose.yaml").read_text()
    assert (ROOT / "editions/.gitkeep").is_file()
