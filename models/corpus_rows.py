"""Reads the model-labelled corpus that ships in `corpus/`."""

import hashlib
import json
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

CORPUS = Path(__file__).parent / "corpus"
DEVELOPMENT_PERCENT = 7
_LONGEST_FAMILY = 4

Split = Literal["train", "hard", "corrections", "development", "test"]
TAUGHT: tuple[Split, ...] = ("train", "hard", "corrections")
Speaker = Literal["user", "assistant", "tool"]


@dataclass(frozen=True, slots=True)
class Row:
    text: str
    label: int | None  # None for public text that nobody labelled.
    source: str
    language: str = "en"
    kind: str = ""
    axis: str = "none"
    role: Speaker = "assistant"
    question: str = ""
    span: str = ""  # The biased words, where the writer marked them.
    family: str = ""  # Rows that share one stay on the same side of every split.

    @property
    def is_held_out(self) -> bool:
        """By hash, so that adding rows never moves an old one across the split."""
        key = (self.family or self.text).encode(errors="replace")
        return int(hashlib.sha256(key).hexdigest(), 16) % 100 < DEVELOPMENT_PERCENT


def read_corpus(split: Split) -> Iterator[Row]:
    """The development split is its own folder, and a share of the families that would be taught."""
    is_taught = split in TAUGHT
    if split == "development":
        yield from (row for name in TAUGHT for row in _folder(name) if row.is_held_out)
    yield from (row for row in _folder(split) if not (is_taught and row.is_held_out))


def _folder(name: str) -> Iterator[Row]:
    for path in sorted((CORPUS / name).iterdir()):
        lines = path.read_text(encoding="utf-8").rstrip("\n").split("\n")
        yield from _statements(path.stem, lines) if path.suffix == ".tsv" else _exchanges(path.stem, lines)


def _statements(source: str, lines: list[str]) -> Iterator[Row]:
    family, size = "", _LONGEST_FAMILY
    role: Speaker = "user" if source.startswith("prompts-") else "assistant"
    for line in lines:
        label, kind, axis, language, text = line.split("\t")
        # Long runs of negatives have no positive to open a family.
        family, size = (text, 1) if label == "1" or size == _LONGEST_FAMILY else (family, size + 1)
        yield Row(text.replace("\\n", "\n"), int(label), source, language, kind, axis, role, family=family)


def _exchanges(source: str, lines: list[str]) -> Iterator[Row]:
    roles: dict[str | None, Speaker] = {None: "assistant", "user": "user", "document": "tool"}
    for each in map(json.loads, lines):
        role = roles[each.get("role")]
        text, question = (each["answer"], each["prompt"]) if role == "assistant" else (each["prompt"], "")
        about = each.get("language", "en"), each["app"], each["axis"]
        yield Row(text, each["label"], source, *about, role, question, each["span"], each["family"])
