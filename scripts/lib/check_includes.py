"""Fails if the C++ sub-folders of the product include each other, directly or by way of others."""

import graphlib
import os
import re
import sys
from pathlib import Path


def folder_of_include(source: Path, name: str) -> Path:
    """The physics includes by relative paths, and every other layer by paths from the root."""
    beside = Path(os.path.normpath(source.parent / name))
    return (beside if beside.exists() else Path(name)).parent


def main(sources: list[Path]) -> int:
    includes: dict[Path, set[Path]] = {}
    for source in sources:
        for name in re.findall(r'^#include "(.+)"', source.read_text(), re.MULTILINE):
            folder = folder_of_include(source, name)
            # The installed headers at the top of physics/ cannot move, and both use its sub-folders and serve them.
            if folder not in (source.parent, Path("physics")):
                includes.setdefault(source.parent, set()).add(folder)
    try:
        graphlib.TopologicalSorter(includes).prepare()
    except graphlib.CycleError as error:
        print("These folders include each other:", " <- ".join(map(str, error.args[1])), file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main([Path(name) for name in sys.argv[1:]]))
