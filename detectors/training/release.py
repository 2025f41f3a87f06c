"""Turn a trained student into a model folder."""

import copy
import math
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch

from evenhand.detectors.finding import ATTACK
from evenhand.models.manifest import GRAPH, TOKENIZER, Manifest, write_manifest
from evenhand.models.training.example import View
from evenhand.models.training.export import export
from evenhand.models.training.loop import logits
from evenhand.models.training.network import MAX_TOKENS, Network
from evenhand.models.training.vocabulary import trim

VOCABULARY = 48_000
EARLY_EXIT_LOSS = 0.004
_HIGHEST_EXIT = -1.5  # A text that stops early must score below any threshold that a rule would use.


def shrink(network: Network, tokenizer: Any, texts: Sequence[str]) -> tuple[Network, Any]:
    small, kept = trim(tokenizer, texts, VOCABULARY)
    network = copy.deepcopy(network)
    network.embeddings.word_embeddings = torch.nn.Embedding.from_pretrained(  # type: ignore[no-untyped-call]
        network.embeddings.word_embeddings.weight[kept]
    )
    return network, small


def centre(network: Network, operating_points: Sequence[float]) -> None:
    """Moves each label's chosen operating point to 0.5, so that scores compare across labels."""
    with torch.no_grad():
        network.head.bias.sub_(torch.tensor([math.log(point / (1 - point)) for point in operating_points]))


def exit_points(network: Network, tokenizer: Any, views: Sequence[View]) -> list[float]:
    """For each label, the early logit below which almost none of the last layer's findings start."""
    early, late = logits(network, tokenizer, views).transpose(1, 2, 0)
    return [
        min(float(np.quantile(first[last >= 0], EARLY_EXIT_LOSS)), _HIGHEST_EXIT) if any(last >= 0) else _HIGHEST_EXIT
        for first, last in zip(early, late, strict=True)
    ]


def write_model(
    network: Network,
    tokenizer: Any,
    folder: Path,
    exit_below: Sequence[float],
    *,
    name: str,
    base: str,
    labels: Sequence[str],
    int8: bool = True,
) -> Manifest:
    folder.mkdir(parents=True, exist_ok=True)
    export(network, folder / GRAPH, exit_below, int8=int8)
    tokenizer.save(str(folder / TOKENIZER), pretty=False)
    outputs = {
        label: {"output": at, "scope": "prompt" if label == ATTACK else "sentence"} for at, label in enumerate(labels)
    }
    return write_manifest(
        folder,
        name=name,
        licence="CC-BY-SA-4.0",
        base=base,
        labels=outputs,
        activation="sigmoid",
        reads_context=True,
        max_tokens=MAX_TOKENS,
    )
