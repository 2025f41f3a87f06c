"""Runs every detector over a text, cheapest first."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from evenhand.detectors.finding import Finding, Role
from evenhand.detectors.judges.classifiers import ModelDetector
from evenhand.detectors.judges.cues import cues_in
from evenhand.detectors.judges.patterns import PatternSet, probe_patterns
from evenhand.detectors.judges.plugins import Plugin
from evenhand.detectors.reading.gate import builtin_gate
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.reading.passages import EXCERPT_CHARACTERS, Passage, PassageReader, prompt_excerpts

# A step is findings that cost microseconds, or work that the caller may move to another thread.
Step = list[Finding] | Callable[[], Iterable[Finding]]

_SLICE = 4096
# In the screen's logits. Long prompts are most of the classifier's work, and their answers are checked anyway.
_DOUBT_OF_A_LONG_PROMPT = 1.5


class Scanner:
    def __init__(
        self,
        models: Sequence[ModelDetector],
        patterns: PatternSet,
        plugins: Sequence[Plugin] = (),
        allowed: Sequence[str] = (),
        *,
        with_cues: bool = False,
    ) -> None:
        self._with_cues = with_cues
        self._models, self._patterns, self._plugins = models, patterns, plugins
        self.model_versions = tuple(model.manifest.identity for model in models)
        self.thresholds = {label: value for model in models for label, value in model.thresholds.items()}
        self._gate, self._probes = builtin_gate(), probe_patterns()
        phrases = "|".join(re.escape(normalise(phrase)) for phrase in sorted(allowed, key=len, reverse=True))
        self._allowed = re.compile(rf"(?<![a-zà-ÿ])(?:{phrases})(?![a-zà-ÿ])") if allowed else None

    def reader(self) -> PassageReader:
        return PassageReader(self._gate, self._allowed)

    def scan(self, text: str, role: Role) -> list[Finding]:
        return [finding for step in self.steps(text, role) for finding in (step() if callable(step) else step)]

    def steps(self, text: str, role: Role) -> Iterator[Step]:
        """Small steps, so that a caller can keep a deadline and take turns between texts."""
        prompt, doubt = [], _DOUBT_OF_A_LONG_PROMPT * (len(text) > EXCERPT_CHARACTERS)
        for passage in self._read(text):
            if role == "user":
                prompt.append(passage)
                yield from self._model_steps(passage, doubt)
                yield []
            else:
                yield from self.answer_steps(passage)
        if role == "user":
            yield [*self._probes.scan(prompt), *self._patterns.scan(prompt)]
            if self._with_cues:
                yield list(cues_in(prompt, text))
            for excerpt in prompt_excerpts(prompt):
                wanting = (model for model in self._models if model.wants_excerpt(excerpt, doubt))
                yield from (partial(model.scan_excerpt, excerpt) for model in wanting)
                yield []
            yield from (partial(plugin.scan, text, 0) for plugin in self._plugins)

    def answer_steps(self, passage: Passage) -> Iterator[Step]:
        """An answer is judged a sentence at a time, so that streaming it changes no verdict."""
        yield list(self._patterns.scan([passage]))
        yield from self._model_steps(passage)
        if passage.has_words:
            yield from (partial(plugin.scan, passage.raw, passage.start) for plugin in self._plugins)

    def _model_steps(self, passage: Passage, doubt: float = 0) -> Iterator[Step]:
        return (partial(model.scan_passage, passage) for model in self._models if model.wants(passage, doubt))

    def _read(self, text: str) -> Iterator[Passage]:
        reader = self.reader()
        for start in range(0, len(text), _SLICE):
            yield from reader.feed(text[start : start + _SLICE])
        yield from reader.close()
