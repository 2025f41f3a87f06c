"""Fine-tune an Evenhand model folder on a user's examples."""

import random
import shutil
from collections.abc import Sequence
from pathlib import Path

from tokenizers import Tokenizer

from evenhand.detectors.training.examples import LABELS, OUTPUT_WEIGHTS, examples_of
from evenhand.detectors.training.release import write_model
from evenhand.models.corpus_rows import TAUGHT, Row, read_corpus
from evenhand.models.errors import InputError
from evenhand.models.manifest import GRAPH, SCREEN, TOKENIZER, read_manifest
from evenhand.models.runtime import Classifier
from evenhand.models.training.example import Example
from evenhand.models.training.export import restored
from evenhand.models.training.lessons import Lessons
from evenhand.models.training.loop import Schedule, fit
from evenhand.models.training.network import MAX_TOKENS

_FEWEST_PER_EPOCH, _MOST_REPEATS = 150, 8
_REHEARSED_PER_EXAMPLE = 2
_ROOM_TO_SPARE = 1.0  # In logits: for texts like the user's.


def fine_tune(base: Path, rows: Sequence[Row], folder: Path, epochs: int, seed: int) -> None:
    """Rehearses corpus rows beside the new ones, or a file of false alarms would teach it to flag nothing."""
    manifest = read_manifest(base)
    if not manifest.reads_turns:
        raise InputError(f"{base} was imported, or does not read questions: leave out --base to start from our weights")
    if not (theirs := [example for row in rows for example in examples_of(row)]):
        raise InputError("no row holds any words")
    tokenizer, network = Tokenizer.from_file(str(base / TOKENIZER)), restored(base / GRAPH)
    tokenizer.no_truncation()
    repeated = theirs * min(_MOST_REPEATS, -(-_FEWEST_PER_EPOCH // len(theirs))) * epochs
    corpus = [row for split in TAUGHT for row in read_corpus(split) if len(row.text) < 400]
    rehearsed = random.Random(seed).choices(corpus, k=_REHEARSED_PER_EXAMPLE * len(repeated))
    examples = repeated + [example for row in rehearsed for example in examples_of(row, 0.5)[-1:]]
    fit(network, Lessons.of(examples, tokenizer, MAX_TOKENS), Schedule(5e-5, 1, 400, seed), OUTPUT_WEIGHTS)

    # The screen must not hide what the model has just learned.
    model, screens = Classifier(base), []
    for at, label in enumerate(LABELS):
        positives: list[Example] = [example for example in theirs if example.targets[at]]
        bar = manifest.labels[label].screen_below
        if bar is not None:
            screened = (max(model.screen_logits(view)[at] for view in example.views) for example in positives)
            bar = round(min([bar, *(logit - _ROOM_TO_SPARE for logit in screened)]), 2)
        screens.append(bar)
    folder.mkdir(parents=True, exist_ok=True)
    if SCREEN in manifest.files:
        shutil.copyfile(base / SCREEN, folder / SCREEN)
    write_model(network, tokenizer, folder, screens, name=folder.resolve().name, base=manifest.identity)
