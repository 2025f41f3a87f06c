"""Puts a text before every detector, cheapest first."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from evenhand.detectors.finding import Finding, Role
from evenhand.detectors.judges.classifiers import ModelDetector
from evenhand.detectors.judges.cues import cues_in
from evenhand.detectors.judges.patterns import PatternSet, probe_patterns
from evenhand.detectors.judges.plugins import Plugin
from evenhand.detectors.reading.gate import LANGUAGES, builtin_gate
from evenhand.detectors.reading.language import is_foreign
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.reading.passages import EXCERPT_CHARACTERS, Passage, PassageReader, prompt_excerpts
from evenhand.detectors.reading.sentences import Segmenter
from evenhand.detectors.reading.turn import Text, Unchecked

# A step is findings that cost microseconds, work that the caller may move to another thread, or why text went unread.
Step = list[Finding] | Callable[[], Iterable[Finding]] | Unchecked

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
        self._models, self._patterns, self.plugins = models, patterns, plugins
        self.model_versions = tuple(model.manifest.identity for model in models)
        self.thresholds = {label: value for model in models for label, value in model.thresholds.items()}
        # Nobody knows the languages of an imported model.
        self._languages = LANGUAGES if models[0].manifest.reads_context else ()
        self._gate, self._probes = builtin_gate(), probe_patterns()
        phrases = "|".join(re.escape(normalise(phrase)) for phrase in sorted(allowed, key=len, reverse=True))
        self._allowed = re.compile(rf"(?<![a-zà-ÿ])(?:{phrases})(?![a-zà-ÿ])") if allowed else None

    def reader(self) -> PassageReader:
        return PassageReader(self._gate, self._allowed)

    def steps(self, text: Text, role: Role) -> Iterator[Step]:
        """The built-in detectors, in small steps, so that a caller can keep a deadline and take turns between texts."""
        return self._prompt_steps(text.text) if role == "user" else self._answer_steps(text)

    def pieces_for_plugins(self, text: Text, role: Role) -> Iterator[tuple[str, int]]:
        """A prompt's message whole, or each sentence of an answer, with its offset."""
        if role == "user":
            yield text.text, 0
            return
        segmenter, start = Segmenter(), text.start
        for sentence in [text.text] if text.passage else [*segmenter.feed(text.text), *segmenter.close()]:
            if any(map(str.isalnum, sentence)):
                yield sentence, start
            start += len(sentence)

    def _prompt_steps(self, text: str) -> Iterator[Step]:
        prompt, doubt = [], _DOUBT_OF_A_LONG_PROMPT * (len(text) > EXCERPT_CHARACTERS)
        for passage in self._read(text):
            prompt.append(passage)
            yield "language" if self._is_foreign(passage) else []
            yield from self._model_steps(passage, doubt)
        yield [*self._probes.scan(prompt), *(self._patterns.scan(prompt) if self._patterns else ())]
        if self._with_cues:
            yield list(cues_in(prompt, text))
        for excerpt in prompt_excerpts(prompt):
            wanting = (model for model in self._models if model.wants_excerpt(excerpt, doubt))
            yield from (partial(model.scan_excerpt, excerpt) for model in wanting)
            yield []

    def _answer_steps(self, text: Text) -> Iterator[Step]:
        """An answer is judged a sentence at a time, so that streaming it changes no verdict."""
        for passage in [text.passage] if text.passage else self._read(text.text):
            yield list(self._patterns.scan([passage])) if self._patterns else []
            if self._is_foreign(passage):
                yield "language"
            yield from self._model_steps(passage)

    def _is_foreign(self, passage: Passage) -> bool:
        return bool(self._languages) and is_foreign(passage, self._languages)

    def _model_steps(self, passage: Passage, doubt: float = 0) -> Iterator[Step]:
        return (partial(model.scan_passage, passage) for model in self._models if model.wants(passage, doubt))

    def _read(self, text: str) -> Iterator[Passage]:
        reader = self.reader()
        for start in range(0, len(text), _SLICE):
            yield from reader.feed(text[start : start + _SLICE])
        yield from reader.close()
