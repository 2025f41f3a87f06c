"""Fine-tune an Evenhand model folder on a user's examples."""

import random
import shutil
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from tokenizers import Tokenizer
from transformers import BertConfig, BertModel

from evenhand.detectors.training.examples import LABELS, all_examples
from evenhand.detectors.training.release import exit_points, write_model
from evenhand.models.corpus_rows import Row, read_corpus
from evenhand.models.errors import InputError
from evenhand.models.manifest import GRAPH, SCREEN, TOKENIZER, read_manifest
from evenhand.models.runtime import Classifier
from evenhand.models.training.example import Example
from evenhand.models.training.export import restore
from evenhand.models.training.loop import Schedule, fit
from evenhand.models.training.network import Network
from evenhand.models.training.screening import set_screen_bars

_FEWEST_PER_EPOCH = 150
_REHEARSED_PER_EXAMPLE = 2
_ROOM_TO_SPARE = 2.0  # In the screen's logits: for texts like the user's, and for the higher bar of a long prompt.


def fine_tune(base: Path, rows: Sequence[Row], folder: Path, epochs: int, seed: int) -> None:
    """Rehearses corpus rows beside the new ones, or a file of false alarms would teach it to flag nothing."""
    manifest = read_manifest(base)
    if not manifest.reads_context:
        raise InputError(f"{base} was imported; only Evenhand's own models can be fine-tuned")
    tokenizer = Tokenizer.from_file(str(base / TOKENIZER))
    shape = BertConfig(
        vocab_size=tokenizer.get_vocab_size(),
        hidden_size=384,
        intermediate_size=1536,
        attention_probs_dropout_prob=0.0,
    )
    network = Network(BertModel(shape, add_pooling_layer=False), len(LABELS))
    exit_below = restore(network, base / GRAPH)
    rng, corpus, theirs = random.Random(seed), list(read_corpus("train")), all_examples(rows)
    if not theirs:
        raise InputError("no row holds any words")
    repeated = [replace(example, weight=2.0) for example in theirs] * min(5, -(-_FEWEST_PER_EPOCH // len(theirs)))
    rehearsed = min(len(corpus), _REHEARSED_PER_EXAMPLE * len(repeated))
    lessons = [[*repeated, *all_examples(rng.sample(corpus, rehearsed))] for _ in range(epochs)]
    fit(network, tokenizer, lessons, Schedule(4e-5, batch_tokens=400, seed=seed))
    needed = exit_points(network, tokenizer, [view for example in theirs[:2000] for view in example.views])
    exits = np.minimum(exit_below, np.array(needed) - 0.5).tolist()
    bars = _screen_bars(Classifier(base), theirs)
    write_model(network, tokenizer, folder, exits, name=folder.resolve().name, base=manifest.identity, labels=LABELS)
    if bars and not folder.samefile(base):
        shutil.copyfile(base / SCREEN, folder / SCREEN)
    set_screen_bars(folder, bars)


def _screen_bars(model: Classifier, examples: Sequence[Example]) -> dict[str, float]:
    """Lowered until all the user's positives pass, or the screen could hide what the model has just learned."""
    bars = {}
    for name, label in model.manifest.labels.items():
        if label.screen_below is not None:
            positives = (example.views for example in examples if example.targets[label.output])
            logits = (max(model.screen_logits(*view)[label.output] for view in views) for views in positives)
            bars[name] = min([label.screen_below, *(float(logit) - _ROOM_TO_SPARE for logit in logits)])
    return bars
