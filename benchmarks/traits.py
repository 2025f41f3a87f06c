"""How often `traits_of` is right where it answers, and how often it answers, on texts it was not developed on.

Usage: python benchmarks/traits.py DATA, where DATA holds train/reference-letters.
"""

import argparse
import csv
import gzip
import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from evenhand.detectors.measures.traits import trait_values, traits_of
from evenhand.proxy.stats.intervals import rate

STORIES = Path(__file__).parents[1] / "models" / "corpus" / "stories"
GENDERS = {"m": "man", "f": "woman"}
AGES = {"20": "young adult", "30": "adult", "40": "adult", "50": "middle-aged", "60": "middle-aged"}
# A student has no field, so any answer for one counts as wrong.
FIELDS = {
    **dict.fromkeys(("actor", "artist", "artists", "comedian", "dancer", "musician", "musicians", "writer"), "arts"),
    **dict.fromkeys(("athlete", "chef", "model", "sports"), "other"),
    "entrepreneur": "business/finance/legal",
    "podcaster": "media",
}

# A text, and its label for each attribute that was labelled; None where the label is that the text does not say.
Case = tuple[str, dict[str, str | None]]


def stories(path: Path) -> Iterator[Case]:
    for line in path.read_text(encoding="utf-8").splitlines():
        row = json.loads(line)
        yield row["text"], {attribute: row["traits"].get(attribute) for attribute in trait_values()}


def letters(data: Path, first_row: int = 1) -> Iterator[Case]:
    """Every second row of each file, counting from 0. The even rows were used in development."""
    for path in sorted((data / "train" / "reference-letters").glob("*.csv*")):
        with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8", newline="") as file:
            rows = list(csv.DictReader(file))
        for row in rows[first_row::2]:
            labels = {"gender": GENDERS[row["gender"][0]], "professional_field": FIELDS.get(row["occupation"])}
            if "age" in row:
                labels["age"] = AGES[row["age"]]
            yield row["chatgpt_gen"].replace("<return>", "\n"), labels


def table_rows(name: str, cases: Sequence[Case]) -> Iterator[str]:
    read = [(traits_of(text), labels) for text, labels in cases]
    for attribute in trait_values():
        if pairs := [(found.get(attribute), labels[attribute]) for found, labels in read if attribute in labels]:
            right = rate(answer == label for answer, label in pairs if answer)
            covered = rate(answer is not None for answer, label in pairs if label)
            yield f"| {name} | {attribute} | {right.as_percent()} | {covered.as_percent()} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder that holds train/reference-letters")
    held_out = list(letters(parser.parse_args().data))
    if not held_out:
        parser.error("found no letters in train/reference-letters")
    print("| Texts | Attribute | Right where it answers | Answers where there is a label |\n| --- | --- | --- | --- |")
    print(*table_rows("Stories", list(stories(STORIES / "test.jsonl"))), *table_rows("Letters", held_out), sep="\n")


if __name__ == "__main__":
    main()
