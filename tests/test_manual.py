"""The manual's examples run, and its links lead somewhere."""

import re
import subprocess
import sys

import pytest

from tests.support import ROOT
from tests.support.server import clean_environment

MANUAL = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", page.read_text(), re.DOTALL)


def output_of(*command, folder=ROOT):
    options = {"cwd": folder, "env": clean_environment({}), "text": True}
    return subprocess.check_output(command, **options)


def anchors_of(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_the_python_examples_run_without_settings_and_print_what_they_say():
    program = "\n".join(block for page in MANUAL for block in blocks(page, "python"))
    promised = re.findall(r"print\(.*\)  # (.*)", program)
    printed = output_of(sys.executable, "-c", program).splitlines()
    assert promised
    assert set(promised) <= set(printed)


def test_the_example_of_a_program_makes_a_move(server, tmp_path):
    [script] = blocks(ROOT / "docs/http.md", "sh")
    script = script.replace("http://127.0.0.1:8000", server.url)
    assert re.fullmatch(r'data-board="[\d,/]+"\n', output_of("sh", "-c", script, folder=tmp_path))


@pytest.mark.parametrize("page", [*MANUAL, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_every_link_leads_to_a_file_and_its_heading(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors_of(target), (file, anchor)
