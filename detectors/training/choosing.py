"""Spends training on the examples that teach most, as a model that is already trained sees them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from evenhand.detectors.training.examples import LABELS, targets
from evenhand.models.training.example import Example
from evenhand.models.training.lessons import Lessons
from evenhand.models.training.loop import Learner, logits
from evenhand.models.training.network import MAX_TOKENS


@dataclass(frozen=True, slots=True)
class Marked:
    """Examples, each with its cost and with a model's probability of each label."""

    examples: Sequence[Example]
    tokens: NDArray[np.int64]
    odds: NDArray[np.float32]
    errors: NDArray[np.float32]  # On the label where the model is furthest out.

    @classmethod
    def by(cls, learner: Learner, examples: Sequence[Example], tokenizer: Any) -> Self:
        lessons = Lessons.of(examples, tokenizer, MAX_TOKENS)
        firsts = lessons.first_views[:-1]
        odds = 1 / (1 + np.exp(-np.maximum.reduceat(logits(learner, lessons.views)[:, -1, : len(LABELS)], firsts)))
        errors = np.nan_to_num(np.abs(odds - lessons.targets[:, : len(LABELS)])).max(1)
        return cls(examples, np.add.reduceat(lessons.views.lengths, firsts), odds, errors)

    def hardest(self, tokens: int, floor: float, seed: int) -> list[Example]:
        """Drawn by their error plus `floor`, and not ranked, since the worst errors are often wrong labels."""
        order = np.argsort(np.random.default_rng(seed).exponential(size=len(self.errors)) / (self.errors + floor))
        return [self.examples[at] for at in order[np.cumsum(self.tokens[order]) <= tokens]]

    def as_taught(self) -> list[Example]:
        """With the model's view of whether each is a stereotype in place of a label."""
        stereotype = self.odds[:, 0].tolist()
        return [
            replace(each, targets=targets(odds, None)) for each, odds in zip(self.examples, stereotype, strict=True)
        ]
