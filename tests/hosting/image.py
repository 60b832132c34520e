"""Builds the image and plays on it, with no Docker engine and no registry: `make image-test`.

It takes minutes and needs root, so the file's name keeps it out of `make test`.
"""

import contextlib
import json
import os
import re
import shlex
import shutil
import signal
import subprocess
import time
from dataclasses import dataclass
from pathlib import Path

import psutil
import pytest

from tests.editions.folders import make_folder
from tests.support import ROOT, TEST_KEY
from tests.support.player import Player, static_paths
from tests.support.server import Server, wait_until

# What `docker run --read-only -v VOLUME:/data` sets up, less /dev/shm.
# `buildah run` has no read-only root.
CONTAINER = """
root=$1 volume=$2 user=$3
shift 3
mount --bind -o ro "$root" "$root"
mount --bind "$volume" "$root/data"
[ ! -d "$volume/editions" ] || mount --bind -o ro "$volume/editions" "$root/data/editions"
mount -t tmpfs -o mode=755 dev "$root/dev"
touch "$root/dev/null" && mount --bind /dev/null "$root/dev/null"
exec chroot --userspec "$user" "$root" env -i "$@"
"""


def needed(program):
    """These tests are asked for by name, so a missing program is a failure and never a skip."""
    path = shutil.which(program) or shutil.which(program, path="/usr/sbin")
    return path or pytest.fail(f"Install {program} to test the image.", pytrace=False)


@dataclass
class Image:
    root: Path
    config: dict

    def command(self, volume, *arguments):
        shell = ["unshare", "--mount", "sh", "-ec", CONTAINER, "container"]
        return [*shell, self.root, volume, self.config["User"], *self.config["Env"], *arguments]

    def serve(self, volume):
        # The last --host counts, so the test stays on loopback.
        entry = [*self.config["Entrypoint"], "--host", "127.0.0.1"]
        return Server(command=self.command(volume, *entry))

    def health(self, volume, port):
        _, *probe = self.config["Healthcheck"]["Test"]
        return subprocess.run(self.command(volume, f"PORT={port}", *probe), check=False).returncode


@pytest.fixture(scope="module")
def buildah(tmp_path_factory):
    store = tmp_path_factory.mktemp("buildah")
    command = [needed("buildah"), "--root", store / "images", "--runroot", store / "run"]
    assert os.geteuid() == 0, "Building the image this way needs root."
    env = os.environ | {"STORAGE_DRIVER": "vfs", "BUILDAH_ISOLATION": "chroot"}

    def run(*arguments):
        result = subprocess.run(
            [*command, *arguments], env=env, capture_output=True, text=True, check=False
        )
        assert result.returncode == 0, result.stdout + result.stderr
        return result.stdout.strip()

    yield run
    run("rm", "--all")
    run("rmi", "--all", "--force")


@pytest.fixture(scope="module")
def base(buildah):
    """Debian with its Python stands in for the default base. It is kept for the next run."""
    system = ROOT / ".tools/image-base"
    if not system.is_dir():
        draft = system.with_suffix(".draft")
        options = ["--variant=minbase", "--include=python3,python3-venv,ca-certificates"]
        draft.mkdir(parents=True, exist_ok=True)
        subprocess.run([needed("debootstrap"), *options, "bookworm", draft], check=True)
        draft.rename(system)
    container = buildah("from", "scratch")
    buildah("add", container, system, "/")
    buildah("config", "--env", "PATH=/usr/sbin:/usr/bin:/sbin:/bin", container)
    buildah("commit", "--rm", container, "localhost/base")
    return "localhost/base"


@pytest.fixture(scope="module")
def image(buildah, base):
    # This machine's certificates let pip through any proxy that the machine trusts.
    options = ["--format", "docker", "-v", "/etc/ssl/certs:/etc/ssl/certs:ro"]
    buildah("bud", *options, "--build-arg", f"BASE={base}", "-t", "localhost/cupcakes", ROOT)
    config = json.loads(buildah("inspect", "localhost/cupcakes"))["Docker"]["config"]
    return Image(Path(buildah("mount", buildah("from", "localhost/cupcakes"))), config)


@pytest.fixture
def volume(image, tmp_path):
    """As in Docker, a new volume starts as a copy of the image's folder."""
    subprocess.run(["cp", "-a", image.root / "data", tmp_path], check=True)
    return tmp_path / "data"


def test_no_key_is_baked_in(image):
    assert "/data" in image.config["Volumes"]
    assert [*image.root.rglob("secret-key")] == []
    assert [setting for setting in image.config["Env"] if "KEY" in setting] == []


def test_a_second_container_carries_the_game_on(image, volume):
    with image.serve(volume) as first, Player(first.url) as player:
        assert psutil.Process(first.process.pid).uids().effective != 0
        files = [player.get(path) for path in static_paths(player.open())]
        assert {file.status for file in files} == {200}
        for _ in range(20):
            player.step()
        saved = player.state
        began = time.monotonic()
        assert first.stop(signal.SIGTERM) == 0
        assert time.monotonic() - began < 6
        with image.serve(volume) as second:
            player.go_to(second.url)
            player.open()
            assert player.state == saved
            player.step()
    assert "Made a new key" in first.log
    assert "Made a new key" not in second.log
    assert (volume / "secret-key").stat().st_mode & 0o777 == 0o600


def test_a_lost_key_is_put_back_with_the_manuals_commands(image, volume, tmp_path):
    manual = (ROOT / "docs/self-hosting.md").read_text()
    recipe = re.search(
        r"docker cp \S+ cupcakes:/data/(\S+)\n(docker run .*)\ndocker restart", manual
    )
    key, cure, backup = volume / recipe[1], recipe[2], tmp_path / "cupcakes-key.txt"
    with image.serve(volume) as first, Player(first.url) as player:
        player.open()
        player.step()
        saved = player.state
    key.rename(backup)
    with image.serve(volume) as second:
        assert "Made a new key" in second.log

    # As `docker cp` does, this keeps the file's mode and makes root its owner.
    key.unlink()
    shutil.copy(backup, key)
    with pytest.raises(RuntimeError, match=re.escape(f"`{cure}`")):
        image.serve(volume).start()

    run = r"docker run --rm --user (\S+) --volumes-from cupcakes --entrypoint (\S+) cupcakes (.*)"
    user, program, arguments = re.fullmatch(run, cure).groups()
    other = Image(image.root, image.config | {"User": user})
    subprocess.run(other.command(volume, program, *shlex.split(arguments)), check=True)
    with image.serve(volume) as third, player:
        player.go_to(third.url)
        player.open()
        assert player.state == saved


def test_docker_stop_ends_a_first_start(image, volume):
    # The start waits for a key that never comes.
    os.mkfifo(pipe := volume / "pipe", 0o644)
    entry = [*image.config["Entrypoint"], "--host", "127.0.0.1", "--port", "0"]
    command = image.command(volume, "CUPCAKES_SECRET_KEY_FILE=/data/pipe", *entry)
    with subprocess.Popen(["unshare", "--pid", "--fork", "--kill-child", *command]) as parent:
        try:
            with os.fdopen(wait_until(lambda: writer_to(pipe), "the key to be read"), "wb"):
                (game,) = psutil.Process(parent.pid).children()
                game.terminate()
                assert parent.wait(10) == 128 + signal.SIGTERM
        finally:
            parent.kill()


def writer_to(pipe):
    """None until something reads the pipe."""
    with contextlib.suppress(OSError):
        return os.open(pipe, os.O_WRONLY | os.O_NONBLOCK)


def test_a_mounted_folder_of_pictures_plays_and_is_drawn_once(image, volume):
    make_folder(volume / "editions/pets")
    drawn = []
    for _ in range(2):
        with image.serve(volume) as server, Player(f"{server.url}/pets") as player:
            paths = static_paths(player.open())
            player.step()
            player.go_to(server.url)
            assert {player.get(path).status for path in paths} == {200}
        drawn.append((volume / "drawn/pets.zip").stat().st_mtime_ns)
    assert drawn[0] == drawn[1]


@pytest.mark.parametrize("settings", [[], [f"CUPCAKES_SECRET_KEY={TEST_KEY}"]])
def test_any_user_can_run_it_with_the_hosts_editions(image, volume, settings):
    make_folder(volume / "editions/pets")
    unraid = Image(image.root, image.config | {"User": "99:100"})
    unraid.config["Env"] = [*image.config["Env"], *settings]
    with unraid.serve(volume) as server, Player(f"{server.url}/pets") as player:
        assert psutil.Process(server.process.pid).uids().effective == 99
        player.open()
        player.step()


def test_the_health_check_tells_up_from_down(image, volume):
    with image.serve(volume) as server:
        assert image.health(volume, server.port) == 0
    assert image.health(volume, server.port) == 1


def test_it_refuses_to_start_on_a_volume_that_it_cannot_write(image, volume):
    os.chown(volume, 0, 0)
    volume.chmod(0o755)
    with pytest.raises(RuntimeError, match="Can't keep the key in /data"):
        image.serve(volume).start()
