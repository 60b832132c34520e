import pytest

from tests.support.visitor import Visitor


def test_the_choices_reach_every_page_and_leave_the_save_alone():
    visitor = Visitor()
    before = visitor.cookie
    assert (visitor.scheme, 'class="game with-pad' in visitor.response.text) == ("system", False)
    response = visitor.post("/display/", htmx=False, scheme="dark", arrows="1", next="/halloween/")
    assert 'class="game with-pad' in visitor.open(response.url).response.text
    assert (visitor.edition, visitor.scheme, visitor.cookie) == ("halloween", "dark", before)
    assert visitor.open("/tips/").scheme == "dark"
    assert not visitor.response.cookies


@pytest.mark.parametrize(
    "elsewhere", ["//other.test/", "https://other.test/", "/\\other.test", "x"]
)
def test_the_way_back_never_leaves_the_site(elsewhere):
    assert Visitor().post("/display/", htmx=False, next=elsewhere).url == "/display/"


def test_choosing_a_language_takes_another_out_of_the_way_back():
    response = Visitor().post("/display/", htmx=False, lang="de", next="/daily/?lang=fr&day=1#game")
    assert (response.url, response.cookies["cupcakes_lang"].value) == ("/daily/?day=1#game", "de")
