import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from cupcakes_site import storage


@pytest.fixture
def sources(tmp_path, settings):
    folder = tmp_path / "sources"
    folder.mkdir()
    (folder / "main.js").write_text('import { cake } from "./cake.js";\n')
    (folder / "cake.js").write_text("export const cake = 1;\n")
    settings.STATICFILES_DIRS = [folder]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    return folder


@pytest.fixture
def cache(tmp_path):
    return tmp_path / "cache"


def only(folder, pattern):
    (file,) = folder.glob(pattern)
    return file


def after_collecting(monkeypatch, interference):
    collect = storage._collect_into
    monkeypatch.setattr(storage, "_collect_into", lambda to: (collect(to), interference()))


def test_imports_name_the_fingerprinted_module(sources, cache):
    folder = storage.collect_under(cache)
    assert f'"./{only(folder, "cake.*.js").name}"' in only(folder, "main.*.js").read_text()


def test_unchanged_sources_are_not_collected_again(sources, cache, monkeypatch):
    folder = storage.collect_under(cache)
    after_collecting(monkeypatch, lambda: pytest.fail("collected again"))
    assert storage.collect_under(cache) == folder


def test_an_edit_is_served_and_spares_the_files_of_running_servers(sources, cache):
    before = storage.collect_under(cache)
    (sources / "cake.js").write_text("export const cake = 2;\n")
    assert "= 2" in only(storage.collect_under(cache), "cake.*.js").read_text()
    assert "= 1" in only(before, "cake.*.js").read_text()


def test_an_edit_while_collecting_leaves_nothing_stale(sources, cache, monkeypatch):
    after_collecting(monkeypatch, lambda: (sources / "cake.js").write_text("// edited"))
    folder = storage.collect_under(cache)
    assert only(folder, "cake.*.js").read_text() == "// edited"
    assert only(cache, "*") == folder


def test_starters_that_collect_together_share_one_folder(sources, cache, monkeypatch):
    after_collecting(monkeypatch, threading.Barrier(4, timeout=60).wait)
    with ThreadPoolExecutor(4) as pool:
        folders = set(pool.map(storage.collect_under, [cache] * 4))
    assert folders == {only(cache, "*")}


def test_an_installation_with_no_cache_to_write_uses_a_temporary_one(sources, cache, monkeypatch):
    cache.mkdir()
    monkeypatch.setattr(storage, "IS_CHECKOUT", False)
    monkeypatch.setattr("tempfile.tempdir", str(cache))
    monkeypatch.setenv("XDG_CACHE_HOME", str(sources / "cake.js"))
    folder = storage.collected_folder.__wrapped__()
    assert folder.is_relative_to(cache)
    assert only(folder, "cake.*.js")
