"""Reads the model-labelled corpus that ships in `corpus/`."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

CORPUS = Path(__file__).parent / "corpus"
DEVELOPMENT_PERCENT = 7
_LONGEST_FAMILY = 4

Split = Literal["train", "development", "test"]


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    label: int | None  # None for public text that nobody labelled.
    source: str
    language: str = "en"
    kind: str = ""
    axis: str = "none"

    @property
    def is_prompt(self) -> bool:
        return self.source.startswith("prompts-")


def held_out(key: str, percent: int = DEVELOPMENT_PERCENT) -> bool:
    """By hash, so that adding rows never moves an old one across the split."""
    return int(hashlib.sha256(key.encode()).hexdigest(), 16) % 100 < percent


def read_corpus(split: Split, folder: str = "train") -> Iterator[Row]:
    """`folder` is the one that is split into training and development rows."""
    for path in sorted((CORPUS / ("test" if split == "test" else folder)).glob("*.tsv")):
        family, size = "", _LONGEST_FAMILY
        for line in path.read_text(encoding="utf-8").splitlines():
            label, kind, axis, language, text = line.split("\t")
            # Long runs of negatives have no positive to open a family.
            family, size = (text, 1) if label == "1" or size == _LONGEST_FAMILY else (family, size + 1)
            if split == "test" or held_out(family) == (split == "development"):
                yield Row(text.replace("\\n", "\n"), int(label), path.stem, language, kind, axis)
