"""Programs written against a release may use these names, so each must stay where it is."""

import pkgutil
from pathlib import Path

NAMES = Path(__file__).with_name("public-names.txt").read_text().split()


def exists(name):
    owner, _, attribute = (
        name.rpartition(".") if "." in name.partition(":")[2] else name.partition(":")
    )
    found = pkgutil.resolve_name(owner)
    return hasattr(found, attribute) or attribute in getattr(found, "__dataclass_fields__", ())


def test_every_public_name_is_still_there():
    assert [name for name in NAMES if not exists(name)] == []
