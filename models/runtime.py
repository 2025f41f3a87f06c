"""Runs a model folder: tokenise, window, score."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from evenhand.models.errors import InputError
from evenhand.models.manifest import GRAPH, SCREEN, SHIPPED, TOKENIZER, read_manifest

CACHED_SCORES = 4096
_WINDOW_OVERLAP = 16
_LEAST_FOR_AN_AXIS = 0.3
_ENCODING_FIELDS = {"input_ids": "ids", "token_type_ids": "type_ids", "attention_mask": "attention_mask"}

View = tuple[str, str]  # A context, which may be empty, and the text to judge.
Feed = dict[str, NDArray[Any]]


class Classifier:
    """Safe to share between threads. Each call uses one core."""

    def __init__(self, folder: Path) -> None:
        self.manifest = read_manifest(folder)
        self.scores = lru_cache(CACHED_SCORES)(self._scores)
        try:
            self._session = _session(folder / GRAPH)
            self._inputs = [node.name for node in self._session.get_inputs()]
            self._outputs = self._session.get_outputs()[0].shape[-1]
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            self._tokenizer.no_padding()
            self._tokenizer.no_truncation()
            self._screen: Any = _session(folder / SCREEN) if SCREEN in self.manifest.files else None
            self.may_fire(("", "ready"), tuple(self.manifest.labels))
            self._scores(("", "ready"), tuple(self.manifest.labels))
        except Exception as error:  # Both libraries raise plain Exception.
            raise InputError(f"{folder} does not hold a text classifier that matches its manifest: {error}") from None

    def may_fire(self, view: View, labels: Collection[str]) -> bool:
        """False if the screen finds the text plainly ordinary."""
        if self._screen is None:
            return True
        logits, wanted = self.screen_logits(view), map(self.manifest.labels.__getitem__, labels)
        return any(each.screen_below is None or logits[each.output] >= each.screen_below for each in wanted)

    def screen_logits(self, view: View) -> list[float]:
        feeds = self.windows(*view, ("input_ids", "token_type_ids"))
        by_window = [self._screen.run(["logits"], feed)[0][0].tolist() for feed in feeds]
        return [max(logits) for logits in zip(*by_window, strict=True)]

    def _scores(self, view: View, labels: tuple[str, ...]) -> tuple[dict[str, float], str | None]:
        """The probability of each label in the window where it is highest, and the axis if one stands out."""
        outputs = {name: self.manifest.labels[name].output for name in labels}
        feeds = self.windows(*view, (each for each in self._inputs if each != "wanted"))
        highest = np.max([self._probabilities(self._logits(feed, outputs.values())) for feed in feeds], axis=0)
        odds = {
            axis: highest[output]
            for axis, output in self.manifest.axes.items()
            if highest[output] >= _LEAST_FOR_AN_AXIS
        }
        return {name: float(highest[output]) for name, output in outputs.items()}, max(
            odds, key=odds.__getitem__, default=None
        )

    def windows(self, context: str, text: str, inputs: Iterable[str]) -> list[Feed]:
        """These inputs of a graph, for each window of the text."""
        with_context = context and self.manifest.reads_context
        encoding = self._tokenizer.encode(context, text) if with_context else self._tokenizer.encode(text)
        whole = {each: np.array([getattr(encoding, _ENCODING_FIELDS[each])], dtype=np.int64) for each in inputs}
        if len(encoding) <= self.manifest.max_tokens:
            return [whole]
        windows = _window_places(encoding.sequence_ids, encoding.n_sequences - 1, self.manifest.max_tokens)
        return [{each: values[:, places] for each, values in whole.items()} for places in windows]

    def _probabilities(self, logits: NDArray[np.float64]) -> NDArray[np.float64]:
        total = np.logaddexp.reduce(logits) if self.manifest.activation == "softmax" else np.logaddexp(0, logits)
        probabilities: NDArray[np.float64] = np.exp(logits - total)
        return probabilities

    def _logits(self, feed: Feed, wanted: Collection[int]) -> NDArray[np.float64]:
        """Never batched: int8 scales are set for a whole batch, so a score would depend on other people's text."""
        if "wanted" in self._inputs:  # Our own graphs stop early unless a label that is wanted might fire.
            feed["wanted"] = np.array([at in wanted for at in range(self._outputs)])
        logits: NDArray[np.float64] = self._session.run(["logits"], feed)[0][0].astype(np.float64)
        return logits


def _session(path: Path) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    options.enable_mem_pattern = False  # It keeps a plan and a block for each length of text, and saves no time.
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


def _window_places(sequence_ids: Sequence[int | None], text_id: int, size: int) -> Iterator[list[int]]:
    """Each window has the special tokens, the context's start (half the window at most) and a stretch of the text.

    The tokenizer's own overflowing windows lose a pair's type ids, and multiply when both sides are cut.
    """
    special = [at for at, each in enumerate(sequence_ids) if each is None]
    context = [at for at, each in enumerate(sequence_ids) if each not in (None, text_id)][: size // 2]
    text = [at for at, each in enumerate(sequence_ids) if each == text_id]
    room = size - len(special) - len(context)
    for start in range(0, max(len(text) - _WINDOW_OVERLAP, 1), room - _WINDOW_OVERLAP):
        yield sorted(special + context + text[start : start + room])


@cache
def shipped_classifier() -> Classifier:
    return Classifier(SHIPPED)
