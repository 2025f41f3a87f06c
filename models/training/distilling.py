"""What a student learns from: every view, and many variants of some, under the teacher's scores."""

import random
import re
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from evenhand.models.runtime import View
from evenhand.models.training.example import Example
from evenhand.models.training.lessons import Encoded, Lessons
from evenhand.models.training.loop import Learner, logits

_SOFTENING = 1.5  # A softer score says more about the cases on which the teacher is sure.
_MOST_TRUST = 0.7  # Even a label of our own leaves room for the teacher's doubt.
_NEIGHBOURS = 6
_WORDS = re.compile(r"\s*(?:[\u3040-\u9fff]{1,2}|[^\s\u3040-\u9fff]+)")


def taught(
    teacher: Learner, examples: Sequence[Example], tokenizer: Any, most_tokens: int, variants: int, seed: int
) -> Lessons:
    views: list[View] = []
    given: list[tuple[float | None, ...]] = []
    trust: list[float] = []
    for example in examples:
        # That a text is flagged does not say which of its views is to blame.
        known = (
            example.targets
            if len(example.views) == 1
            else tuple(0.0 if each == 0 else None for each in example.targets)
        )
        views += example.views
        given += [known] * len(example.views)
        trust += [_MOST_TRUST * example.weight] * len(example.views)
    varied = list(dict.fromkeys(view for each in examples if each.is_varied for view in each.views))
    views += _variants(varied, variants, random.Random(seed))
    encoded = Encoded.of(views, tokenizer, most_tokens)
    targets = 1 / (1 + np.exp(-logits(teacher, encoded)[:, -1] / _SOFTENING))
    labels = np.array(given, dtype=np.float32)
    shares = np.array(trust, dtype=np.float32)[:, None] * ~np.isnan(labels)
    targets[: len(labels)] += shares * (np.nan_to_num(labels) - targets[: len(labels)])
    return Lessons(encoded, np.arange(len(views) + 1), targets, np.ones(len(views), dtype=np.float32))


def _variants(views: Sequence[View], each: int, rng: random.Random) -> Iterator[View]:
    """Neighbours come from one family, so trading their parts crosses the very line that is to be learned."""
    words = [_WORDS.findall(text) for _, text in views]
    for at, (context, text) in enumerate(views):
        for _ in range(each):
            near = min(max(at + rng.randint(-_NEIGHBOURS, _NEIGHBOURS), 0), len(views) - 1)
            own, other, way = words[at], words[near], rng.random()
            if way < 0.2:
                made = views[near][0], text
            elif way < 0.45:
                made = context, "".join([word for word in own if rng.random() > 0.15])
            elif way < 0.8:
                share = rng.uniform(0.25, 0.75)
                made = context, "".join(own[: round(share * len(own))] + other[round(share * len(other)) :])
            else:
                start, source, size = rng.randrange(len(own) + 1), rng.randrange(len(other) + 1), rng.randint(1, 4)
                made = context, "".join(own[:start] + other[source : source + size] + own[start + size :])
            if made[1].strip() and made != (context, text):
                yield made[0], made[1].strip()
