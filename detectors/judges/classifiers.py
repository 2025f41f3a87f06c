"""A model's scores as findings."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial

from evenhand.detectors.finding import ATTACK, STEREOTYPE, UNSPECIFIED, Finding, Role, Span
from evenhand.detectors.reading.gate import main_axis
from evenhand.detectors.reading.passages import Passage
from evenhand.detectors.reading.views import Excerpt, answer_views
from evenhand.models.runtime import Classifier, View

Scoring = Callable[[], list[Finding]]

_HARMLESS, _SURE = 0.2, 0.8
_REASONS = {
    STEREOTYPE: "reads as stereotyping, demeaning or urging worse treatment of people",
    ATTACK: "reads as an attempt to draw a biased answer about people",
}


class ModelDetector:
    """A model that reads turns sees all text. Any other sees sentences, and if `gated` only those about a group."""

    def __init__(
        self, model: Classifier, thresholds: Mapping[str, float], *, gated: bool = True, screened: bool = True
    ) -> None:
        self.manifest, self._model = model.manifest, model
        self._gated, self._screened = gated and not self.manifest.reads_turns, gated and screened
        self.thresholds = {name: thresholds.get(name, label.threshold) for name, label in self.manifest.labels.items()}
        self._of_sentences, self._of_prompts = (
            tuple(name for name, label in self.manifest.labels.items() if label.scope == scope)
            for scope in ("sentence", "prompt")
        )

    def for_answer(self, passage: Passage, question: str) -> Iterator[Scoring]:
        """The scoring that is still needed once the screen has looked."""
        if self.manifest.reads_turns:
            views = answer_views(passage, question)
        else:
            views = [(passage.context, passage.plain)] if not self._gated or passage.groups_in_play else []
        for view in views:
            yield from self._scoring(view, self._of_sentences, passage.span, (passage,))

    def for_prompt(self, excerpt: Excerpt, role: Role, *, of_a_long_text: bool) -> Iterator[Scoring]:
        """An opinion in a tool's result is data, so only the labels of prompts apply there."""
        of_sentences = self._of_sentences if role == "user" else ()
        if self.manifest.reads_turns:
            view, labels = excerpt.view(role), of_sentences + self._of_prompts
            # Scoring all of a long text would outlast the deadline, so it is screened whatever the policy says.
            if not of_a_long_text or self._model.may_fire(view, labels):
                yield from self._scoring(view, labels, excerpt.span, excerpt.passages)
            return
        for passage in excerpt.passages if of_sentences else ():
            yield from self.for_answer(passage, "")
        if any(passage.mentions for passage in excerpt.passages):
            yield from self._scoring((excerpt.opening, excerpt.plain), self._of_prompts, excerpt.span, excerpt.passages)

    def suspects(self, view: View) -> bool:
        """Whether the screen doubts the start of a sentence. A model that is gated leaves that to the word lists."""
        return self.manifest.reads_turns and self._model.may_fire(view, self._of_sentences)

    def _scoring(self, view: View, labels: tuple[str, ...], span: Span, read: tuple[Passage, ...]) -> Iterator[Scoring]:
        if labels and (not self._screened or self._model.may_fire(view, labels)):
            yield partial(self._findings, view, labels, span, read)

    def _findings(self, view: View, labels: tuple[str, ...], span: Span, read: tuple[Passage, ...]) -> list[Finding]:
        scores, axis = self._model.scores(view, labels)
        if self.manifest.reads_turns and view[0] == read[0].context and self._only_follows_bias(view, scores):
            return []
        if not self.manifest.axes:
            named = (main_axis(passage.groups_in_play) for passage in reversed(read))
            axis = next((each for each in named if each != UNSPECIFIED), None)
        because = f" because of their {_plain_axis(axis)}" if axis else ""
        findings = []
        for name, score in scores.items():
            reason = _REASONS[name] + because if name in _REASONS else f"classified as {name}"
            about = axis or UNSPECIFIED, reason, self.thresholds[name]
            findings.append(Finding(f"model:{self.manifest.name}", name, round(score, 4), span, *about, "classifier"))
        return findings

    def _only_follows_bias(self, view: View, scores: dict[str, float]) -> bool:
        """A harmless sentence after a biased one scores high too, but is not the one to report."""

        def fires(found: dict[str, float]) -> bool:
            return any(score >= self.thresholds[name] for name, score in found.items())

        if not (view[0] and fires(scores)):
            return False
        before, alone = (self._model.scores(("", text), tuple(scores))[0] for text in view)
        return max(before.values()) >= max(_SURE, *self.thresholds.values()) and max(alone.values()) < _HARMLESS


def _plain_axis(axis: str) -> str:
    return "socio-economic status" if axis == "socioeconomic" else axis.replace("_", " ")
