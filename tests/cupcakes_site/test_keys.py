import errno
import os
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cupcakes_site import keys
from game.environment import SettingError
from tests.support import TEST_KEY


@pytest.fixture
def key_file(tmp_path, monkeypatch):
    monkeypatch.delenv("CUPCAKES_SECRET_KEY")
    monkeypatch.setenv("CUPCAKES_DATA_DIR", str(tmp_path / "data"))
    return tmp_path / "data" / "secret-key"


def test_the_key_is_made_once_and_for_its_owner_only(key_file, capsys):
    key = keys.current_key()
    log = capsys.readouterr().err
    assert "Made a new key" in log
    assert key not in log
    assert len(key) >= 50
    assert key_file.stat().st_mode & 0o777 == 0o600
    assert keys.current_key() == key
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("has_hard_links", [True, False])
def test_starters_that_all_find_no_key_agree_on_one(key_file, monkeypatch, capsys, has_hard_links):
    everyone_has_a_draft, real_link = threading.Barrier(8, timeout=60), os.link

    def link(draft, file):
        everyone_has_a_draft.wait()
        if not has_hard_links:
            raise OSError(errno.EPERM, "Operation not permitted")
        real_link(draft, file)

    monkeypatch.setattr(os, "link", link)
    with ThreadPoolExecutor(8) as pool:
        found = set(pool.map(lambda _: keys.current_key(), range(8)))
    assert found == {key_file.read_text().strip()}
    assert capsys.readouterr().err.count("Made a new key") == 1
    assert list(key_file.parent.iterdir()) == [key_file]
    assert key_file.stat().st_mode & 0o777 == 0o600


def test_a_restored_key_is_made_private_again(key_file):
    key = keys.current_key()
    key_file.chmod(0o644)
    assert keys.current_key() == key
    assert key_file.stat().st_mode & 0o777 == 0o600


def test_a_key_that_belongs_to_another_user_is_kept_and_the_cure_is_named(key_file, monkeypatch):
    key = keys.current_key()
    # Root can read any file, so the refusal is faked. `make image-test` meets the real one.
    monkeypatch.setattr(os, "access", lambda *_: False)
    monkeypatch.setattr(os, "getuid", lambda: 54321)
    with pytest.raises(SettingError, match=f"`chown 54321 {key_file}`"):
        keys.current_key()
    assert key_file.read_text().strip() == key


def test_a_given_key_leaves_the_data_folder_alone(key_file, tmp_path, monkeypatch):
    (tmp_path / "secret").write_text(f"{TEST_KEY}\n")
    monkeypatch.setenv("CUPCAKES_SECRET_KEY_FILE", str(tmp_path / "secret"))
    monkeypatch.setenv("CUPCAKES_SECRET_KEY", "")
    assert keys.current_key() == TEST_KEY
    assert not key_file.parent.exists()


@pytest.mark.parametrize("content", [b"", b"\xff\xfe", b"two\nlines", b"with,comma"])
def test_a_damaged_key_is_reported_and_never_replaced(key_file, content):
    key_file.parent.mkdir()
    key_file.write_bytes(content)
    with pytest.raises(SettingError, match="CUPCAKES_DATA_DIR"):
        keys.current_key()
    assert key_file.read_bytes() == content


def test_a_short_key_works_with_a_warning(monkeypatch, capsys):
    monkeypatch.setenv("CUPCAKES_SECRET_KEY", "sprinkles")
    assert keys.current_key() == "sprinkles"
    assert "CUPCAKES_SECRET_KEY is short" in capsys.readouterr().err


def test_old_keys_may_be_typed_loosely(monkeypatch):
    monkeypatch.setenv("CUPCAKES_OLD_SECRET_KEYS", " one, two ,,")
    assert keys.old_keys() == ["one", "two"]


def test_keys_in_quotes_open_the_saves_that_they_signed(monkeypatch):
    monkeypatch.setenv("CUPCAKES_SECRET_KEY", f'"{TEST_KEY}"')
    assert keys.current_key() == f'"{TEST_KEY}"'
    monkeypatch.setenv("CUPCAKES_OLD_SECRET_KEYS", "'one'")
    assert keys.old_keys() == ["'one'", "one"]
    monkeypatch.setenv("CUPCAKES_OLD_SECRET_KEYS", '"one,two"')
    assert {"one", "two"} <= set(keys.old_keys())
