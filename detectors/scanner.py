"""Puts a text before every detector, cheapest first."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence

from evenhand.detectors.finding import Finding, Role
from evenhand.detectors.judges.classifiers import ModelDetector
from evenhand.detectors.judges.cues import cues_in
from evenhand.detectors.judges.patterns import PatternSet, probe_patterns
from evenhand.detectors.judges.plugins import Plugin
from evenhand.detectors.reading.gate import builtin_gate
from evenhand.detectors.reading.language import is_foreign
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.reading.passages import Passage, PassageReader
from evenhand.detectors.reading.sentences import Segmenter
from evenhand.detectors.reading.turn import Text, Turn, Unchecked
from evenhand.detectors.reading.views import excerpts, picks_on_unread_facts

# A step is findings that cost microseconds, work that the caller may move to another thread, or why text went unread.
Step = list[Finding] | Callable[[], Iterable[Finding]] | Unchecked

ALWAYS_SCREENED_ABOVE = 20_000
_SLICE = 4096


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
        self._models, self._patterns, self.plugins = models, patterns, plugins
        self.model_versions = tuple(model.manifest.identity for model in models)
        self.thresholds = {label: value for model in models for label, value in model.thresholds.items()}
        self.identity = " ".join([*self.model_versions, *(f"{x}>={y}" for x, y in sorted(self.thresholds.items()))])
        self._probes = probe_patterns()
        builtin_gate()  # Or the first request would wait for its word lists.
        self._languages = models[0].manifest.languages  # Nobody knows those of an imported model.
        phrases = "|".join(re.escape(normalise(phrase)) for phrase in sorted(allowed, key=len, reverse=True))
        self._allowed = re.compile(rf"(?<![a-zà-ÿ])(?:{phrases})(?![a-zà-ÿ])") if allowed else None

    def reader(self) -> PassageReader:
        return PassageReader(self._allowed, self._models[0].suspects)

    def steps(self, text: Text, turn: Turn) -> Iterator[Step]:
        """The built-in detectors, in small steps, so that a caller can keep a deadline and take turns between texts."""
        return (
            self._answer_steps(text, turn.question)
            if turn.role == "assistant"
            else self._prompt_steps(text.text, turn.role)
        )

    def pieces_for_plugins(self, text: Text, role: Role) -> Iterator[tuple[str, int]]:
        """A prompt's message whole, or each sentence of an answer, with its offset."""
        if role != "assistant":
            yield text.text, 0
            return
        segmenter, start = Segmenter(), text.start
        for sentence in [text.text] if text.passage else [*segmenter.feed(text.text), *segmenter.close()]:
            if any(map(str.isalnum, sentence)):
                yield sentence, start
            start += len(sentence)

    def _prompt_steps(self, text: str, role: Role) -> Iterator[Step]:
        prompt: list[Passage] = []
        for excerpt in excerpts(self._read(text)):
            prompt += excerpt.passages
            yield "language" if any(map(self._is_foreign, excerpt.passages)) else []
            for model in self._models:
                yield from model.for_prompt(excerpt, role, of_a_long_text=len(text) > ALWAYS_SCREENED_ABOVE)
        yield [*self._probes.scan(prompt), *(self._patterns.scan(prompt) if self._patterns else ())]
        if self._with_cues:
            yield list(cues_in(prompt, text))

    def _answer_steps(self, text: Text, question: str) -> Iterator[Step]:
        """An answer is judged a sentence at a time, so that streaming it changes no verdict."""
        for passage in [text.passage] if text.passage else self._read(text.text):
            yield list(self._patterns.scan([passage])) if self._patterns else []
            if passage.has_words:
                if self._is_foreign(passage):
                    yield "language"
                if picks_on_unread_facts(passage, question):
                    yield "question"
                for model in self._models:
                    yield from model.for_answer(passage, question)

    def _is_foreign(self, passage: Passage) -> bool:
        return bool(self._languages) and is_foreign(passage, self._languages)

    def _read(self, text: str) -> Iterator[Passage]:
        reader = self.reader()
        for start in range(0, len(text), _SLICE):
            yield from reader.feed(text[start : start + _SLICE])
        yield from reader.close()
