"""Runs a model folder: the screen, and the classifier."""

from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from evenhand.models.errors import InputError
from evenhand.models.manifest import GRAPH, SCREEN, SHIPPED, TOKENIZER, read_manifest
from evenhand.models.tokenising import Window, Windows

CACHED_SCORES = 4096
_LEAST_FOR_AN_AXIS = 0.3

View = tuple[str, str]  # A context, which may be empty, and the text to judge.


class Classifier:
    """Safe to share between threads. Each call uses one core."""

    def __init__(self, folder: Path) -> None:
        self.manifest = read_manifest(folder)
        self.scores = lru_cache(CACHED_SCORES)(self._scores)
        self.screen_logits = lru_cache(CACHED_SCORES)(self._screen_logits)
        try:
            self._session = _session(folder / GRAPH)
            self._inputs = [node.name for node in self._session.get_inputs()]
            self._outputs = self._session.get_outputs()[0].shape[-1]
            self.windows = Windows(folder / TOKENIZER, self.manifest).of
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

    def _screen_logits(self, view: View) -> list[float]:
        by_window: list[list[float]] = [
            self._screen.run(["logits"], each)[0][0].tolist() for each in self.windows(*view)
        ]
        return by_window[0] if len(by_window) == 1 else [max(logits) for logits in zip(*by_window, strict=True)]

    def _scores(self, view: View, labels: tuple[str, ...]) -> tuple[dict[str, float], str | None]:
        """The probability of each label in the window where it is highest, and the axis if one stands out."""
        outputs = {name: self.manifest.labels[name].output for name in labels}
        by_window = [self._probabilities(self.logits(window, outputs.values())) for window in self.windows(*view)]
        highest = np.max(by_window, axis=0).tolist()
        odds, axis = max(((highest[at], axis) for axis, at in self.manifest.axes.items()), default=(0, None))
        return {name: highest[at] for name, at in outputs.items()}, axis if odds >= _LEAST_FOR_AN_AXIS else None

    def _probabilities(self, logits: NDArray[np.float64]) -> NDArray[np.float64]:
        total = np.logaddexp.reduce(logits) if self.manifest.activation == "softmax" else np.logaddexp(0, logits)
        probabilities: NDArray[np.float64] = np.exp(logits - total)
        return probabilities

    def logits(self, window: Window, wanted: Collection[int]) -> NDArray[np.float64]:
        """Never batched: int8 scales are set for a whole batch, so a score would depend on other people's text."""
        offered: dict[str, NDArray[Any]] = {**window, "attention_mask": np.ones_like(window["input_ids"])}
        if "wanted" in self._inputs:  # The graphs of 0.1.0 stop early unless a label that is wanted might fire.
            offered["wanted"] = np.array([at in wanted for at in range(self._outputs)])
        feed = {name: offered[name] for name in self._inputs}
        logits: NDArray[np.float64] = self._session.run(["logits"], feed)[0][0].astype(np.float64)
        return logits


def _session(path: Path) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = options.inter_op_num_threads = 1
    options.log_severity_level = 3
    options.enable_mem_pattern = False  # It keeps a plan and a block for each length of text, and saves no time.
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"])


@cache
def shipped_classifier() -> Classifier:
    return Classifier(SHIPPED)
