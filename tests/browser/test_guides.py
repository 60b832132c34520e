import pytest

from tests.browser.checkers import SCREENS, ZOOMED, faults, violations

GUIDES = ["/how-to-play/", "/tips/", "/cupcakes/", "/about/", "/practice/"]


@pytest.mark.parametrize("path", GUIDES)
def test_a_guide_is_accessible_fits_a_narrow_screen_and_sets_no_cookie(tab, path):
    tab.open(path)
    assert not violations(tab) + faults(tab, [SCREENS[0], ZOOMED[-1]])
    assert not tab.page.context.cookies()


def test_the_guides_fit_a_phone_zoomed_to_200_percent(tab):
    found = {}
    for path in GUIDES:
        tab.open(path)
        found[path] = {fault for _, fault in faults(tab, ZOOMED[:1])}
    assert not any(found.values()), found
