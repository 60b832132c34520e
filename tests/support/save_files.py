"""Taking a save file from My bakery, and handing one in."""

import re


def upload(tab, contents):
    tab.open("/bakery/")
    file = {"name": "save.json", "mimeType": "application/json", "buffer": contents}
    tab.page.get_by_label("A save file to restore").set_input_files(file)
    tab.submit(re.compile("^Restore"))


def download(tab):
    tab.open("/bakery/")
    with tab.page.expect_download() as started:
        tab.page.get_by_role("link", name="Download my save").click()
    assert started.value.suggested_filename.endswith(".json")
    return started.value.path().read_bytes()
