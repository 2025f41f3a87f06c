"""The recipe behind the shipped weights: text, a vocabulary, the classifier, and its screen."""

import pickle
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import structlog
import torch
from numpy.typing import NDArray

from evenhand.detectors.training.curriculum import Curriculum, curriculum
from evenhand.detectors.training.drills import drills
from evenhand.detectors.training.examples import LABELS, OUTPUT_WEIGHTS, targets, views_of
from evenhand.models.corpus_rows import Row, read_corpus
from evenhand.models.runtime import View
from evenhand.models.training.example import Example
from evenhand.models.training.lessons import Encoded, Lessons
from evenhand.models.training.loop import Learner, Schedule, fit, logits
from evenhand.models.training.network import MAX_TOKENS, Network, pretrained
from evenhand.models.training.screening import LearningScreen
from evenhand.models.training.vocabulary import trimmed

BASE = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
VOCABULARY = 72_000
EARLY_LAYERS = 4
SHARE_OF_THE_REST = 0.3  # Of the examples beyond the core. It is what two cores can learn in 80 minutes.
REHEARSED = 4500  # Earlier examples among the drills, so that nothing is forgotten.
SEED = 7

T = TypeVar("T")
L = TypeVar("L", bound=Learner)


@dataclass(frozen=True, slots=True)
class Recipe:
    """Each stage saves its result under `work`, so that a stopped run resumes."""

    data: Path
    work: Path

    def text(self) -> Curriculum:
        return self._saved("text", lambda: curriculum(self.data, SEED))

    def vocabulary(self) -> tuple[Any, list[int]]:
        def trim() -> tuple[Any, list[int]]:
            text = self.text()
            return trimmed(BASE, [each.views[0][1] for each in (*text.labelled, *text.pool[::2])], VOCABULARY)

        return self._saved("vocabulary", trim)

    def classifier(self) -> Network:
        rng = random.Random(SEED)
        examples = [each for each in self.text().labelled if each.is_core or rng.random() < SHARE_OF_THE_REST]
        torch.manual_seed(SEED)
        network = Network(pretrained(BASE, self.vocabulary()[1]), len(OUTPUT_WEIGHTS), EARLY_LAYERS)
        self._trained("classifier", network, examples, Schedule(1.2e-4, 1, 1500, SEED), OUTPUT_WEIGHTS)
        again = drills(rng) + rng.sample(examples, REHEARSED)
        return self._trained("classifier-drilled", network, again, Schedule(4e-5, 1, 1200, SEED), OUTPUT_WEIGHTS)

    def screen(self) -> LearningScreen:
        text, unknown = self.text(), targets(None, None)
        examples = [each for each in (*text.labelled, *text.pool) if each.targets != unknown]
        torch.manual_seed(SEED)
        screen = LearningScreen(
            pretrained(BASE, self.vocabulary()[1]).embeddings.word_embeddings.weight, len(OUTPUT_WEIGHTS)
        )
        weights = (1.0,) * len(LABELS) + (0.03,) * (len(OUTPUT_WEIGHTS) - len(LABELS))
        self._trained("screen", screen, examples, Schedule(3e-3, 2, 12_000, SEED), weights)
        rng = random.Random(SEED)
        again = drills(rng) + rng.sample(examples, 10 * REHEARSED)
        return self._trained("screen-drilled", screen, again, Schedule(5e-4, 1, 12_000, SEED), weights)

    def development(self) -> list[tuple[Row, list[View]]]:
        rows = read_corpus("development")
        return self._saved("development", lambda: [(row, views) for row in rows if (views := views_of(row))])

    def scores(self, name: str, learner: Learner) -> NDArray[np.float32]:
        """Its logits on every view of the development split."""
        views = [view for _, each in self.development() for view in each]
        return self._saved(
            f"{name}-scores", lambda: logits(learner, Encoded.of(views, self.vocabulary()[0], MAX_TOKENS))
        )

    def _trained(
        self, name: str, learner: L, examples: Sequence[Example], schedule: Schedule, weights: tuple[float, ...]
    ) -> L:
        def train() -> dict[str, Any]:
            fit(learner, Lessons.of(examples, self.vocabulary()[0], MAX_TOKENS), schedule, weights)
            learned = ((key, each) for key, each in learner.named_parameters() if each.requires_grad)
            return {key: each.detach().half().cpu().numpy() for key, each in learned}

        learner.load_state_dict(
            {key: torch.tensor(each) for key, each in self._saved(name, train).items()}, strict=False
        )
        return learner.eval()

    def _saved(self, name: str, make: Callable[[], T]) -> T:
        path = self.work / f"{name}.pickle"
        if not path.exists():
            structlog.get_logger().info("stage", name=name)
            self.work.mkdir(parents=True, exist_ok=True)
            path.with_suffix(".draft").write_bytes(pickle.dumps(make()))
            path.with_suffix(".draft").replace(path)
        saved: T = pickle.loads(path.read_bytes())
        return saved
