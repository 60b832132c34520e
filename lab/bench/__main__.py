"""`make bench`, or `make bench ARGS="requests motion"` for some of it."""

import argparse
import os
import platform

from lab.bench import (
    children,
    first_key,
    habit,
    languages,
    lighthouse,
    load,
    motion,
    replay,
    requests,
    results,
    review,
    weight,
)

MODULES = [
    first_key,
    motion,
    requests,
    load,
    weight,
    languages,
    replay,
    results,
    review,
    habit,
    children,
    lighthouse,
]
PARTS = {part.__name__.rpartition(".")[2]: part for part in MODULES}


def main():
    parser = argparse.ArgumentParser(prog="make bench", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}; choose from {', '.join(PARTS)}")
    print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
    for part in parts:
        print(f"\n{part}")
        for figure in PARTS[part].figures():
            print(figure, flush=True)


main()
