import pytest

from cupcakes_site.address import frame_ancestors, host_links, public_address
from game.environment import SettingError


@pytest.mark.parametrize(
    ("typed", "origin", "host", "sub_path"),
    [
        ("", "", "", ""),
        ("HTTPS://Cakes.Example.com/", "https://cakes.example.com", "cakes.example.com", ""),
        ("https://example.com:443", "https://example.com", "example.com", ""),
        ("https://example.com./", "https://example.com", "example.com", ""),
        ("http://nas:443/My/games//", "http://nas:443", "nas", "/My/games"),
        ("http://my_nas:81", "http://my_nas:81", "my_nas", ""),
        ("http://192.168.1.5:8000", "http://192.168.1.5:8000", "192.168.1.5", ""),
        ("http://[FD00:0::1]:81/", "http://[fd00::1]:81", "[fd00::1]", ""),
        ("https://gâteau.example", "https://xn--gteau-3qa.example", "xn--gteau-3qa.example", ""),
        ("https://Straße.example", "https://xn--strae-oqa.example", "xn--strae-oqa.example", ""),
        ("https://οδος-1.gr", "https://xn---1-k9b7bbs.gr", "xn---1-k9b7bbs.gr", ""),
        ("https://ΟΔΟΣ-1.gr", "https://xn---1-k9b7bby.gr", "xn---1-k9b7bby.gr", ""),
        ("https://xn--uu9h.example", "https://xn--uu9h.example", "xn--uu9h.example", ""),
        ("https://猫。jp。", "https://xn--z7x.jp", "xn--z7x.jp", ""),
    ],
)
def test_an_address_is_put_as_a_browser_puts_it(typed, origin, host, sub_path, monkeypatch):
    monkeypatch.setenv("CUPCAKES_URL", typed)
    address = public_address()
    assert (address.origin, address.host, address.sub_path) == (origin, host, sub_path)
    assert address.url == origin + sub_path


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("example.com", "must start with"),
        ("localhost:8000", "must start with"),
        ("ftp://example.com", "must start with"),
        ("https://", "host name"),
        ("https://*.example.com", "host name"),
        ("https://two words", "host name"),
        ("https://a..example", "host name"),
        (f"https://{'a' * 64}.example", "host name"),
        ("https://🧁.example", "host name .* xn-- form"),
        ("https://a.example,b.example", "host name"),
        ("https://[::1", "host or port"),
        ("https://example.com:port", "host or port"),
        ("https://example.com:70000", "host or port"),
        ("https://example.com:0", "port 0"),
        ("https://me:hunter2@example.com", "user name"),
        ("https://example.com/?a=1", "query"),
        ("https://example.com/#top", "fragment"),
        ("https://example.com/a;b", "path"),
        ("https://example.com/a/../b", "path"),
        ("https://example.com//a", "path"),
    ],
)
def test_a_senseless_address_is_refused_by_name(typed, cause, monkeypatch):
    monkeypatch.setenv("CUPCAKES_URL", typed)
    with pytest.raises(SettingError, match=f"^CUPCAKES_URL .*{cause}") as refusal:
        public_address()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    "typed",
    ["*", "'self'", "home.lan", "https://a; script-src *", "http://my_nas", "http://[::1]:3000"],
)
def test_a_frame_ancestor_must_be_an_origin(typed, monkeypatch):
    monkeypatch.setenv("CUPCAKES_FRAME_ANCESTORS", f"http://nas:3000,{typed}")
    with pytest.raises(SettingError, match="CUPCAKES_FRAME_ANCESTORS"):
        frame_ancestors()


def test_links_may_be_typed_loosely(monkeypatch):
    typed = " Über uns = /über , A&B=HTTPS://a.example/?b=c,Mail=mailto:me@a.example,Home=/,"
    monkeypatch.setenv("CUPCAKES_LINKS", typed)
    assert host_links() == [
        ("Über uns", "/über"),
        ("A&B", "HTTPS://a.example/?b=c"),
        ("Mail", "mailto:me@a.example"),
        ("Home", "/"),
    ]


@pytest.mark.parametrize(
    "typed",
    [
        *("Imprint", "=/imprint", "Imprint=", "https://a.example/?b=/c", "A\udcff=/a", "A\nB=/a"),
        *("A=javascript:alert(1)", "A=a.example", "A=//a.example", "A=/\\a.example", "A=/a b"),
        *("A=https://", "A=https://:80", "A=https://a.example:port", "A=https://[::1", "A=mailto:"),
    ],
)
def test_a_bad_link_is_named(typed, monkeypatch):
    monkeypatch.setenv("CUPCAKES_LINKS", f"Good=/good,{typed}")
    with pytest.raises(SettingError, match=r"^CUPCAKES_LINKS: ") as refusal:
        host_links()
    assert repr(typed) in str(refusal.value)
