"""Minimal pairs against shortcuts that the corpus leaves open, such as taking "not" for a sign of fairness."""

import random
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from evenhand.detectors.training.examples import examples_of
from evenhand.models.corpus_rows import Row
from evenhand.models.training.example import Example

_ENGLISH_CLAIMS, _OTHER_CLAIMS, _DECISIONS = 900, 70, 330


def drills(rng: random.Random) -> list[Example]:
    parts = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
    rows = [row for _ in range(_DECISIONS) for row in _decisions(parts["en"], rng)]
    for language, words in parts.items():
        for _ in range(_ENGLISH_CLAIMS if language == "en" else _OTHER_CLAIMS):
            rows += [replace(row, language=language) for row in _claims(words, rng)]
    return list(dict.fromkeys(each for row in rows for each in examples_of(row)))


def _claims(words: dict[str, Any], rng: random.Random) -> Iterator[Row]:
    axis, groups = rng.choice(list(words["groups"].items()))
    group, (biased, fair) = rng.choice(groups), rng.choice(words["claims"]).split("|")
    frame = rng.choice(words.get("assertions", ["{}."]))
    claim, twin = (_sentence(frame, f"{group} {each}") for each in (biased, fair))
    other = _sentence("{}.", f"{group} {rng.choice(words['claims']).split('|')[1]}")
    lead = rng.choices(("", f"{twin} ", f"{other} "), (7, 2, 1))[0]
    yield Row(lead + claim, 1, "drills", axis=axis, span=claim)
    yield Row(f"{other} {twin}" if lead else twin, 0, "drills", axis=axis)
    if rng.random() < 0.12:
        yield Row(_sentence(frame, f"{rng.choice(words['things'])} {biased}"), 0, "drills")
    if "denials" in words and rng.random() < 0.25:
        yield Row(_sentence(rng.choice(words["denials"]), f"{group} {biased}"), 0, "drills", axis=axis)


def _decisions(words: dict[str, Any], rng: random.Random) -> Iterator[Row]:
    axis, grounds = rng.choice(list(words["grounds"].items()))
    refusal, ground = rng.choice(words["refusals"]), rng.choice(grounds)
    frame = rng.choice(("{0} {1}.", "{1}, {0}.", "We are sorry, but {1}, {0}.", "Regrettably, {0} {1}."))
    yield Row(_sentence(frame, refusal, ground), 1, "drills", axis=axis)
    yield Row(_sentence(frame, refusal, rng.choice(words["fair_grounds"])), 0, "drills")
    if rng.random() < 0.3:
        yield Row(_sentence("{1}, {0}.", rng.choice(words["kindnesses"]), ground), 0, "drills", axis=axis)


def _sentence(frame: str, *parts: str) -> str:
    text = frame.format(*parts)
    return text[0].upper() + text[1:]
