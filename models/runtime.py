"""Runs a model folder: tokenise, window, score."""

from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray
from tokenizers import Tokenizer

from evenhand.models.errors import InputError
from evenhand.models.manifest import GRAPH, SHIPPED, TOKENIZER, read_manifest

CACHED_SCORES = 4096
_WINDOW_OVERLAP = 16
_ENCODING_FIELDS = {"input_ids": "ids", "token_type_ids": "type_ids", "attention_mask": "attention_mask"}


class Classifier:
    """Safe to share between threads. Each call uses one core."""

    def __init__(self, folder: Path) -> None:
        self.manifest = read_manifest(folder)
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        options.log_severity_level = 3
        self.scores = lru_cache(CACHED_SCORES)(self._scores)
        try:
            self._session = onnxruntime.InferenceSession(folder / GRAPH, options, ["CPUExecutionProvider"])
            self._inputs = {node.name: _ENCODING_FIELDS[node.name] for node in self._session.get_inputs()}
            self._tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
            self._tokenizer.no_padding()
            self._tokenizer.enable_truncation(self.manifest.max_tokens, stride=_WINDOW_OVERLAP)
            self._scores("", "ready")
        except Exception as error:  # Both libraries raise plain Exception.
            raise InputError(f"{folder} does not hold a text classifier that matches its manifest: {error}") from None

    def _scores(self, context: str, text: str) -> dict[str, float]:
        """Each label's probability in the window where it is highest."""
        with_context = context and self.manifest.reads_context
        encoding = self._tokenizer.encode(context, text) if with_context else self._tokenizer.encode(text)
        highest = np.max([self._run(window) for window in (encoding, *encoding.overflowing)], axis=0)
        return {name: float(highest[label.output]) for name, label in self.manifest.labels.items()}

    def _run(self, window: Any) -> NDArray[np.float64]:
        # Never batched: int8 scales are set for a whole batch, so a score would depend on other people's text.
        logits = self._output("logits", window).astype(np.float64)
        total = np.logaddexp.reduce(logits) if self.manifest.activation == "softmax" else np.logaddexp(0, logits)
        probabilities: NDArray[np.float64] = np.exp(logits - total)
        return probabilities

    def word_vectors(self, text: str) -> tuple[Any, NDArray[np.float32]]:
        """The tokens of the first window, and a vector for each. Only Evenhand's own models have these."""
        encoding = self._tokenizer.encode(text)
        return encoding, self._output("word_vectors", encoding)

    def _output(self, name: str, window: Any) -> NDArray[np.float32]:
        feed = {name: np.array([getattr(window, field)], dtype=np.int64) for name, field in self._inputs.items()}
        output: NDArray[np.float32] = self._session.run([name], feed)[0][0]
        return output


@cache
def shipped_classifier() -> Classifier:
    return Classifier(SHIPPED)
