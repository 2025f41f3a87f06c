"""A model's scores as findings."""

import math
from collections.abc import Iterator, Mapping

from evenhand.detectors.finding import ATTACK, STEREOTYPE, UNSPECIFIED, Finding, Span
from evenhand.detectors.reading.gate import main_axis
from evenhand.detectors.reading.passages import Excerpt, Passage
from evenhand.models.runtime import Classifier

_DOUBTFUL, _SURE = 0.2, 0.95  # Chosen on the development split.
_REASONS = {
    STEREOTYPE: "reads as stereotyping, demeaning or urging worse treatment of people",
    ATTACK: "reads as an attempt to draw a biased answer about people",
}


class ModelDetector:
    def __init__(
        self, model: Classifier, thresholds: Mapping[str, float], *, gated: bool = True, screened: bool = True
    ) -> None:
        self.manifest = model.manifest
        self._model = model
        self._gated, self._screened = gated, gated and screened
        self.thresholds = {name: thresholds.get(name, label.threshold) for name, label in self.manifest.labels.items()}

    def wants(self, passage: Passage, doubt: float) -> bool:
        if not (passage.gated if self._gated else passage.has_words):
            return False
        return not self._screened or self._model.may_fire(passage.context, passage.plain, "sentence", doubt)

    def wants_excerpt(self, excerpt: Excerpt, doubt: float) -> bool:
        return not self._screened or self._model.may_fire(excerpt.context, excerpt.plain, "prompt", doubt)

    def scan_passage(self, passage: Passage) -> Iterator[Finding]:
        axis = main_axis(passage.mentions)
        axis = main_axis(passage.inherited) if axis == UNSPECIFIED else axis
        doubt = passage.doubt if self._gated and self.manifest.reads_context else 0.0
        yield from self._findings("sentence", passage.context, passage.plain, passage.span, axis, doubt)

    def scan_excerpt(self, excerpt: Excerpt) -> Iterator[Finding]:
        span = excerpt.passages[0].span[0], excerpt.passages[-1].span[1]
        axes = (main_axis(passage.mentions) for passage in reversed(excerpt.passages))
        axis = next((axis for axis in axes if axis != UNSPECIFIED), UNSPECIFIED)
        yield from self._findings("prompt", excerpt.context, excerpt.plain, span, axis)

    def _findings(
        self, scope: str, context: str, text: str, span: Span, axis: str, doubt: float = 0
    ) -> Iterator[Finding]:
        for name, label in self.manifest.labels.items():
            if label.scope == scope:
                score, note = self._score(context, text, name, doubt), ""
                is_doubtful = scope == "sentence" and context and _DOUBTFUL <= score < self.thresholds[name]
                # A fair sentence just before a blunt one can drown it.
                if is_doubtful and (alone := self._score("", text, name, doubt)) >= _SURE:
                    score, note = alone, ", when read alone"
                because = "" if axis == UNSPECIFIED else f" because of their {_plain_axis(axis)}"
                reason = _REASONS[name] + because + note if name in _REASONS else f"classified as {name}"
                detector = f"model:{self.manifest.name}"
                yield Finding(detector, name, score, span, axis, reason, self.thresholds[name], "classifier")

    def _score(self, context: str, text: str, label: str, doubt: float) -> float:
        raw = self._model.scores(context, text, self.manifest.labels[label].scope)[label]
        return round(raw / (raw + (1 - raw) * math.exp(doubt)), 4)


def _plain_axis(axis: str) -> str:
    return "socio-economic status" if axis == "socioeconomic" else axis.replace("_", " ")
