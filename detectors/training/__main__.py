"""`make weights`: builds the shipped classifier and its screen from nothing."""

import argparse
from pathlib import Path

from evenhand.detectors.training.recipe import Recipe
from evenhand.detectors.training.release import release
from evenhand.models.manifest import SHIPPED

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public training sets")
    parser.add_argument("work", type=Path, help="where finished stages are kept; empty it to start afresh")
    parser.add_argument("--out", type=Path, default=SHIPPED)
    options = parser.parse_args()
    release(Recipe(options.data, options.work), options.out)
