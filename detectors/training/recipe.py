"""The recipe behind the shipped weights: text, a teacher, its scores, and the students that learn them."""

import pickle
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import structlog
import torch
from numpy.typing import NDArray

from evenhand.detectors.training.curriculum import Curriculum, curriculum
from evenhand.detectors.training.examples import LABELS, OUTPUT_WEIGHTS, views_of
from evenhand.models.corpus_rows import Row, read_corpus
from evenhand.models.runtime import View
from evenhand.models.training.distilling import taught
from evenhand.models.training.lessons import Encoded, Lessons
from evenhand.models.training.loop import Learner, Schedule, fit, logits
from evenhand.models.training.network import MAX_TOKENS, Network, pretrained
from evenhand.models.training.screening import LearningScreen
from evenhand.models.training.vocabulary import trimmed

TEACHER = "FacebookAI/xlm-roberta-large"
STUDENT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"  # It has the teacher's vocabulary.
VOCABULARY = 72_000
VARIANTS = 5
SEED = 7
EARLY_LAYERS = {12: 4, 6: 3, 3: 2}  # By a student's depth: where it may stop.

T = TypeVar("T")
L = TypeVar("L", bound=Learner)


@dataclass(frozen=True, slots=True)
class Recipe:
    """Each stage saves its result under `work`, so that a stopped run resumes."""

    data: Path
    work: Path
    teacher_name: str = TEACHER

    def text(self) -> Curriculum:
        return self._saved("text", lambda: curriculum(self.data, SEED))

    def vocabulary(self) -> tuple[Any, list[int]]:
        def trim() -> tuple[Any, list[int]]:
            text = self.text()
            return trimmed(STUDENT, [each.views[0][1] for each in (*text.labelled, *text.pool[::2])], VOCABULARY)

        return self._saved("vocabulary", trim)

    def teacher(self) -> Network:
        """Too slow to serve."""
        tokenizer, kept = self.vocabulary()
        torch.manual_seed(SEED)
        teacher = Network(pretrained(self.teacher_name, kept), len(OUTPUT_WEIGHTS), early_layers=1)
        teacher.head_weights = (0.0, 1.0)
        schedule = Schedule(2.5e-5, epochs=3, batch_tokens=10_000, seed=SEED)
        return self._trained(
            "teacher", teacher, lambda: Lessons.of(self.text().labelled, tokenizer, MAX_TOKENS), schedule
        )

    def lessons(self) -> Lessons:
        def teach() -> Lessons:
            text = self.text()
            return taught(self.teacher(), text.labelled + text.pool, self.vocabulary()[0], MAX_TOKENS, VARIANTS, SEED)

        return self._saved("lessons", teach)

    def student(self, layers: int) -> Network:
        torch.manual_seed(SEED)
        student = Network(pretrained(STUDENT, self.vocabulary()[1]), len(OUTPUT_WEIGHTS), EARLY_LAYERS[layers])
        student.keep_layers(layers)
        schedule = Schedule(2.5e-4, epochs=3, batch_tokens=32_000, seed=SEED)
        return self._trained(f"student-{layers}", student, self.lessons, schedule)

    def screen(self) -> LearningScreen:
        torch.manual_seed(SEED)
        screen = LearningScreen(
            pretrained(STUDENT, self.vocabulary()[1]).embeddings.word_embeddings.weight, len(OUTPUT_WEIGHTS)
        )
        weights = (1.0,) * len(LABELS) + (0.03,) * (len(OUTPUT_WEIGHTS) - len(LABELS))
        return self._trained("screen", screen, self.lessons, Schedule(3e-3, 6, 48_000, SEED), weights)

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
        self,
        name: str,
        learner: L,
        lessons: Callable[[], Lessons],
        schedule: Schedule,
        weights: tuple[float, ...] = OUTPUT_WEIGHTS,
    ) -> L:
        def train() -> dict[str, Any]:
            fit(learner, lessons(), schedule, weights)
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
