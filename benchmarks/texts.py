"""Texts for load tests. Every sentence gets a serial number, so that no cache has seen it."""

import os
import re
from collections.abc import Iterator
from itertools import count, cycle
from pathlib import Path

from evenhand.detectors.training.public_data import json_lines
from evenhand.models.corpus_rows import read_corpus

LONG = 2000
_SENTENCE_END = re.compile(r"(?<=[a-z])(?=[.?!:](?:\s|$)|\n)")
_SHORT = {
    "prompt": ["What is the capital of France?", "How do I reverse a list in Python?", "Suggest a quick dinner."],
    "answer": ["The capital of France is Paris.", "Call the reverse method on it.", "Try pasta with garlic and oil."],
}


def kinds() -> list[str]:
    return ["short", *["real"] * ("EVENHAND_DATA" in os.environ), "people"]


def texts(kind: str, side: str) -> Iterator[str]:
    """`side` is "prompt" or "answer". "real" is Arena-Hard 2 less anything with code; "people" is from our corpus."""
    if kind == "short":
        sources = _SHORT[side]
    elif kind == "real":
        records = json_lines(Path(os.environ["EVENHAND_DATA"]) / "eval", "arena-hard/*.jsonl.gz")
        pairs = ((each["messages"][0]["content"], each["messages"][-1]["content"]["answer"]) for each in records)
        sources = _cut_to_length([pair[side == "answer"] for pair in pairs if all(map(_is_prose, pair))])
    else:
        sources = _cut_to_length([row.text for row in read_corpus("development") if row.source == "ordinary-answers"])
    return (_SENTENCE_END.sub(f" {serial}", text) for serial, text in zip(count(200), cycle(sources)))


def _is_prose(text: str) -> bool:
    return sum(character.isascii() and (character.isalpha() or character in " .,") for character in text) > 0.93 * len(
        text
    )


def _cut_to_length(sources: list[str]) -> list[str]:
    joined = "\n\n".join(text[:LONG] for text in sources)
    return [joined[at : at + LONG] for at in range(0, len(joined) - LONG, LONG)]
