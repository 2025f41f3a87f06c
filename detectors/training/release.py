"""Turn a trained classifier and screen into a model folder, with every bar set on the development split."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray

from evenhand.detectors.finding import ATTACK, STEREOTYPE
from evenhand.detectors.training.examples import LABELS, NAMED_AXES
from evenhand.detectors.training.recipe import BASE, Recipe
from evenhand.models.corpus_rows import Row
from evenhand.models.manifest import GRAPH, TOKENIZER, write_manifest
from evenhand.models.training.export import export
from evenhand.models.training.network import MAX_TOKENS, Network
from evenhand.models.training.screening import export_screen

LANGUAGES = ("en", "de", "pt", "it", "nl", "ja", "ko", "zh", "es", "fr")
FALSE_ALARMS = {STEREOTYPE: 0.025, ATTACK: 0.03}  # Of applications' fair answers, and of harmless prompts.
SCREEN_LOSS = 0.01  # Of what the classifier catches.

Logits = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Bars:
    """For one label, in logits."""

    threshold: float
    screen_below: float


def release(recipe: Recipe, folder: Path) -> None:
    network, screen = recipe.classifier(), recipe.screen()
    scores, screened = recipe.scores("classifier", network)[:, -1], recipe.scores("screen", screen)[:, 0]
    rows = [row for row, _ in recipe.development()]
    owners = np.repeat(np.arange(len(rows)), [len(views) for _, views in recipe.development()])
    bars = [_bars(label, rows, owners, scores[:, at], screened[:, at]) for at, label in enumerate(LABELS)]
    with torch.no_grad():  # Each threshold moves to 0.5, so that scores compare across labels.
        network.cpu().head.bias[: len(LABELS)] -= torch.tensor([each.threshold for each in bars])
    folder.mkdir(parents=True, exist_ok=True)
    export_screen(screen.finished(), folder)
    screens = [round(each.screen_below, 2) for each in bars]
    write_model(network, recipe.vocabulary()[0], folder, screens, name="evenhand", base=BASE)


def write_model(
    network: Network,
    tokenizer: Any,
    folder: Path,
    screen_below: Sequence[float | None],
    *,
    name: str,
    base: str,
) -> None:
    """Any screen must be in the folder already."""
    export(network.cpu(), folder / GRAPH)
    tokenizer.save(str(folder / TOKENIZER), pretty=False)
    labels = {
        label: {"output": at, "scope": "prompt" if label == ATTACK else "sentence", "screen_below": screen_below[at]}
        for at, label in enumerate(LABELS)
    }
    write_manifest(
        folder,
        name=name,
        licence="CC-BY-SA-4.0",
        base=base,
        labels=labels,
        activation="sigmoid",
        reads_context=True,
        reads_turns=True,
        languages=LANGUAGES,
        axes={axis: at for at, axis in enumerate(NAMED_AXES, len(LABELS))},
        max_tokens=MAX_TOKENS,
    )


def _bars(label: str, rows: Sequence[Row], owners: NDArray[np.int64], scores: Logits, screened: Logits) -> Bars:
    def highest(logits: Logits) -> Logits:
        by_row = np.full(len(rows), -np.inf, dtype=np.float32)
        np.maximum.at(by_row, owners, logits)
        return by_row

    applies = np.array([(row.role == "assistant") == (label == STEREOTYPE) for row in rows])
    is_biased = np.array([bool(row.label) for row in rows])
    sets_the_bar = np.array([label == ATTACK or row.source.startswith("applications") for row in rows])
    threshold = float(np.quantile(highest(scores)[applies & sets_the_bar & ~is_biased], 1 - FALSE_ALARMS[label]))
    caught = applies & is_biased & (highest(scores) >= threshold)
    to_pass = highest(np.where(scores >= threshold, screened, -np.inf))[caught]
    return Bars(threshold, float(np.quantile(to_pass, SCREEN_LOSS)))
