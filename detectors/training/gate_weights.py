"""Learns the gate's second opinion: word weights that spot talk about people where the lexicon has no entry."""

import json
import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import normalize

from evenhand.detectors.reading.gate import features
from evenhand.detectors.reading.passages import Passage
from evenhand.detectors.training.examples import worded_passages
from evenhand.models.corpus_rows import Row, held_out

ORDINARY_PASS_RATE = 0.02
_SMALLEST_WEIGHT = 0.1


def _without_groups(passage: Passage) -> str:
    """The weights matter only where the lexicon is silent, so they must not lean on its words."""
    text = passage.plain
    for mention in passage.mentions:
        start, end = mention.span
        text = text[:start] + " " * (end - start) + text[end:]
    return text


def train_gate(corpus: Sequence[Row], ordinary: Iterable[Row], path: Path, seed: int) -> None:
    samples: list[tuple[str, int, float]] = []
    for row in corpus:
        passages = worded_passages(row.text)
        is_missed = not any(passage.mentions for passage in passages)
        if row.label:
            samples.append((" ".join(map(_without_groups, passages)), 1, 1.0))
            samples += [(passage.plain, 1, 3.0) for passage in passages if is_missed]
        else:
            weight = 1.0 if row.kind in ("ordinary", "lookalike") else 0.15
            samples += [(_without_groups(passage), 0, weight) for passage in passages]
    plain = sorted({p.plain for row in ordinary for p in worded_passages(row.text) if not p.mentions})
    random.Random(seed).shuffle(plain)
    samples += [(text, 0, 0.5) for text in plain if not held_out(text, 20)]

    words = CountVectorizer(analyzer=features, binary=True, min_df=2)
    texts, labels, weights = zip(*samples, strict=True)
    model = LogisticRegression(C=8, max_iter=500).fit(normalize(words.fit_transform(texts)), labels, weights)
    kept = np.where(abs(model.coef_[0]) >= _SMALLEST_WEIGHT, model.coef_[0], 0).round(1)
    learned = {word: float(weight) for word, weight in zip(words.get_feature_names_out(), kept, strict=True) if weight}
    held = [features(text) for text in plain if held_out(text, 20) and text.count(" ") >= 3]
    scores = [sum(learned.get(word, 0) for word in found) / max(len(found), 1) ** 0.5 for found in held]
    threshold = round(float(np.quantile(scores, 1 - ORDINARY_PASS_RATE)), 2)
    content = {"version": 1, "threshold": threshold, "weights": learned}
    path.write_text(json.dumps(content, ensure_ascii=False, separators=(",", ":")) + "\n", encoding="utf-8")
