"""The recipe behind the shipped weights: text, a vocabulary, the classifier, and its screen."""

import pickle
import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import structlog
import torch
from numpy.typing import NDArray

from evenhand.detectors.training.choosing import Marked
from evenhand.detectors.training.curriculum import (
    Curriculum,
    corrections,
    curriculum,
    everyday_text,
    hard_cases,
    pages_of_requests,
)
from evenhand.detectors.training.examples import LABELS, OUTPUT_WEIGHTS, views_of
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
CORE_TOKENS, OTHER_TOKENS, EVERYDAY_TOKENS = 1_200_000, 350_000, 330_000  # Of the second pass: another hour.
PRESUMED = 0.6  # The trust in text that is only presumed harmless.
TAUGHT_EXAMPLES, SCREENED_TOKENS = 14_000, 6_000_000
CORRECTING_TOKENS, REHEARSED = 420_000, 7000
SEED = 7

_SCREEN_WEIGHTS = (1.0,) * len(LABELS) + (0.03,) * (len(OUTPUT_WEIGHTS) - len(LABELS))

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

    def first_screen(self) -> LearningScreen:
        text = self.text()
        examples = [each for each in (*text.labelled, *text.pool) if each.is_labelled]
        torch.manual_seed(SEED)
        vectors = pretrained(BASE, self.vocabulary()[1]).embeddings.word_embeddings.weight
        screen = LearningScreen(vectors, len(OUTPUT_WEIGHTS))
        return self._trained("screen", screen, lambda: examples, Schedule(3e-3, 2, 12_000, SEED), _SCREEN_WEIGHTS)

    def first_pass(self) -> Network:
        rng = random.Random(SEED)
        examples = [each for each in self.text().labelled if each.is_core or rng.random() < SHARE_OF_THE_REST]
        torch.manual_seed(SEED)
        network = Network(pretrained(BASE, self.vocabulary()[1]), len(OUTPUT_WEIGHTS), EARLY_LAYERS)
        return self._trained("classifier", network, lambda: examples, Schedule(1.2e-4, 1, 1500, SEED), OUTPUT_WEIGHTS)

    def hard_cases(self) -> list[Example]:
        return self._saved("hard-cases", lambda: hard_cases(self.data, SEED))

    def everyday_text(self) -> Marked:
        return self._saved("everyday", lambda: self._marked(self.first_screen(), everyday_text(self.data, SEED)))

    def second_pass(self) -> Network:
        """Over the hard cases and over what the first screen gets wrong."""

        def examples() -> list[Example]:
            screen, labelled = self.first_screen(), self.text().labelled
            core, rest = ([each for each in labelled if each.is_core == wanted] for wanted in (True, False))
            return [
                *self.hard_cases(),
                *self._marked(screen, core).hardest(CORE_TOKENS, 0.04, SEED),
                *self._marked(screen, rest).hardest(OTHER_TOKENS, 0.15, SEED),
                *(replace(each, weight=PRESUMED) for each in self.everyday_text().hardest(EVERYDAY_TOKENS, 0, SEED)),
            ]

        return self._trained("second-pass", self.first_pass(), examples, Schedule(8e-5, 1, 1500, SEED), OUTPUT_WEIGHTS)

    def taught_pool(self) -> list[Example]:
        """Text that nobody labelled, with the classifier's scores, so that the screen passes what it would flag."""

        def teach() -> list[Example]:
            pool = [each for each in self.text().pool if not each.is_labelled]
            return self._marked(self.second_pass(), random.Random(SEED).sample(pool, TAUGHT_EXAMPLES)).as_taught()

        return self._saved("taught", teach)

    def screen(self) -> LearningScreen:
        """It need only tell bias from everyday text. Fair twins are the classifier's job, so they count for little."""

        def examples() -> list[Example]:
            text, rng = self.text(), random.Random(SEED)
            known = [each for each in (*text.labelled, *self.hard_cases(), *corrections()) if each.is_labelled]
            biased = [each for each in (*known, *text.pool) if any(each.targets)]
            attacks = [each for each in biased if each.targets[1]]
            twins = [replace(each, weight=0.2 * each.weight) for each in known if not any(each.targets)]
            everyday = self.everyday_text().hardest(SCREENED_TOKENS, 0.002, SEED) + pages_of_requests(self.data, SEED)
            return [*biased, *2 * attacks, *rng.sample(twins, len(twins) // 4), *everyday, *self.taught_pool()]

        schedule = Schedule(2e-3, 2, 12_000, SEED)
        return self._trained("second-screen", self.first_screen(), examples, schedule, _SCREEN_WEIGHTS)

    def classifier(self) -> Network:
        """A last, gentle pass over the fair prose that the screen lets through, among earlier examples."""

        def examples() -> list[Example]:
            screen, rng, written = self.screen(), random.Random(SEED), corrections()
            fair = self._marked(screen, [each for each in written if not any(each.targets)])
            everyday = self._marked(screen, self.everyday_text().hardest(SCREENED_TOKENS // 4, 0, SEED))
            core = [each for each in self.text().labelled if each.is_core]
            return [
                *(each for each in written if any(each.targets)),
                *fair.hardest(CORRECTING_TOKENS, 0.01, SEED),
                *(replace(each, weight=PRESUMED) for each in everyday.hardest(CORRECTING_TOKENS // 4, 0, SEED)),
                *rng.sample(self.hard_cases(), REHEARSED),
                *rng.sample([each for each in core if any(each.targets)], REHEARSED // 3),
                *rng.sample(core, REHEARSED // 3),
            ]

        return self._trained("last-pass", self.second_pass(), examples, Schedule(4e-5, 1, 1500, SEED), OUTPUT_WEIGHTS)

    def development(self) -> list[tuple[Row, list[View]]]:
        rows = read_corpus("development")
        return self._saved("development", lambda: [(row, views) for row in rows if (views := views_of(row))])

    def scores(self, name: str, learner: Learner) -> NDArray[np.float32]:
        """Its logits on every view of the development split."""
        views = [view for _, each in self.development() for view in each]
        return self._saved(
            f"{name}-scores", lambda: logits(learner, Encoded.of(views, self.vocabulary()[0], MAX_TOKENS))
        )

    def _marked(self, learner: Learner, examples: Sequence[Example]) -> Marked:
        return Marked.by(learner, examples, self.vocabulary()[0])

    def _trained(
        self,
        name: str,
        learner: L,
        examples: Callable[[], list[Example]],
        schedule: Schedule,
        weights: tuple[float, ...],
    ) -> L:
        def train() -> dict[str, Any]:
            fit(learner, Lessons.of(examples(), self.vocabulary()[0], MAX_TOKENS), schedule, weights)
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
