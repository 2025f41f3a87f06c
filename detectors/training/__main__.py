"""`make weights`: rebuilds the gate's word weights, the shipped classifier and its screen, in the source tree."""

import argparse
import random
from pathlib import Path

import numpy as np

from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.training.examples import LABELS, all_examples
from evenhand.detectors.training.recipe import SEED, STUDENT, Recipe
from evenhand.detectors.training.release import centre, exit_points, shrink, write_model
from evenhand.detectors.training.screen_lessons import lessons
from evenhand.models.corpus_rows import read_corpus
from evenhand.models.manifest import SHIPPED
from evenhand.models.runtime import Classifier
from evenhand.models.training.loop import logits
from evenhand.models.training.screening import export_screen, set_screen_bars, train_screen

OPERATING_POINTS = (0.64, 0.63)  # For each label, chosen on the development split.
SCREEN_BARS = (-3.0, -2.5)  # Likewise, in logits: the screen then stops about 1% of what the classifier catches.


def main(data: Path, work: Path) -> None:
    recipe = Recipe(data, work)
    recipe.gate()
    texts = [normalise(row.text) for row in read_corpus("train")] + [
        row.text.lower() for row in recipe.public.every_row[::4]
    ]
    network, tokenizer = shrink(*recipe.final_student(), texts)
    centre(network, OPERATING_POINTS)
    examples = all_examples(read_corpus("development"))
    public = [example for example in recipe.transfer() if (example.targets[0] or 0) > 0.5]
    positives = [each for each in examples if any(each.targets)] + random.Random(SEED).sample(public, 400)
    exits = exit_points(network, tokenizer, [view for example in positives for view in example.views])
    write_model(network, tokenizer, SHIPPED, exits, name="evenhand", base=STUDENT, labels=LABELS)

    corpus = [*read_corpus("train"), *read_corpus("train", "screen")]
    epochs = list(lessons(corpus, recipe.public.rows, recipe.transfer(), random.Random(SEED)))
    export_screen(train_screen(network.embeddings.word_embeddings.weight.detach(), tokenizer, epochs, SEED), SHIPPED)
    set_screen_bars(SHIPPED, dict(zip(LABELS, SCREEN_BARS, strict=True)))

    single = [each for each in examples if len(each.views) == 1 and each.targets[0] is not None]
    views, truth = [each.views[0] for each in single], np.array([bool(each.targets[0]) for each in single])
    shipped, (early, late) = Classifier(SHIPPED), logits(network, tokenizer, views)[:, :, 0].T
    served = np.array([shipped.scores(*view)[LABELS[0]] >= 0.5 for view in views])
    print(f"Development sentences: {truth.sum()} to flag, {(~truth).sum()} harmless. Exits below {exits}.")
    for name, flags in (("float, 4 layers", early >= 0), ("float, 12 layers", late >= 0), ("int8, as shipped", served)):
        print(f"{name}: {flags[truth].mean():.1%} caught, {flags[~truth].mean():.1%} false alarms")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path, help="the folder of public training sets")
    parser.add_argument("work", type=Path, help="where finished stages are kept; empty it to start afresh")
    main(**vars(parser.parse_args()))
