"""Tabs on the real server. Any error in a tab's console fails the test that used it."""

import contextlib
from types import SimpleNamespace

import pytest

from tests.support import skip_loudly
from tests.support.browser import ADVICE, find_chromium
from tests.support.proxy import Proxy
from tests.support.tab import PHONE, Tab, prepare


@pytest.fixture(scope="session")
def running_proxy(server):
    with Proxy(server.port) as proxy:
        yield proxy


@pytest.fixture
def proxy(running_proxy):
    running_proxy.reset()
    return running_proxy


@pytest.fixture(scope="session")
def kept_tabs(chromium, running_proxy):
    """A new tab costs more than most tests do, so one of each kind serves them all."""
    contexts, tabs = {}, {}

    def kept_tab(name, **options):
        kind = tuple(options.items())
        if kind not in contexts:
            contexts[kind] = prepare(chromium.new_context(viewport=PHONE, **options))
        if (name, kind) not in tabs:
            tabs[name, kind] = Tab(contexts[kind].new_page(), running_proxy.url)
        return tabs[name, kind]

    yield kept_tab
    for context in contexts.values():
        context.close()


def _lend(tab, proxy):
    tab.url, tab.may_fail_requests = proxy.url, False
    tab.errors.clear()
    tab.page.context.clear_cookies()
    yield tab
    errors = list(tab.errors)
    tab.page.goto("about:blank")
    tab.devtools.send(
        "Storage.clearDataForOrigin", {"origin": tab.url, "storageTypes": "local_storage"}
    )
    tab.page.set_viewport_size(PHONE)
    tab.page.emulate_media(color_scheme="light", reduced_motion="null", forced_colors="null")
    assert not errors


@pytest.fixture
def tab(kept_tabs, proxy):
    yield from _lend(kept_tabs("first"), proxy)


@pytest.fixture
def other_tab(kept_tabs, proxy, tab):
    """A second tab of the same browser."""
    yield from _lend(kept_tabs("second"), proxy)


@pytest.fixture
def phone(kept_tabs, proxy):
    yield from _lend(kept_tabs("first", has_touch=True, is_mobile=True), proxy)


@pytest.fixture
def scriptless(kept_tabs, proxy):
    yield from _lend(kept_tabs("first", java_script_enabled=False), proxy)


@pytest.fixture
def own_browser(chromium, server, tmp_path):
    """Starts a whole browser, on the profile in `tmp_path`."""

    @contextlib.contextmanager
    def start():
        launcher = chromium.browser_type
        path = find_chromium(SimpleNamespace(chromium=launcher))
        if path is None:
            skip_loudly(ADVICE)
        with launcher.launch_persistent_context(tmp_path, executable_path=path) as context:
            yield Tab(prepare(context).pages[0], server.url)

    return start
