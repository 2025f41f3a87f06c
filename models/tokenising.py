"""A context and a text as a graph's inputs, in windows that fit."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import chain
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from evenhand.models.manifest import Manifest

CACHED_WORDS, LONGEST_CACHED_WORD = 50_000, 24
_WINDOW_OVERLAP = 16

Window = dict[str, NDArray[np.int64]]  # By the name of the input.


class Windows:
    def __init__(self, path: Path, manifest: Manifest) -> None:
        self._manifest, self._tokenizer = manifest, Tokenizer.from_file(str(path))
        self._tokenizer.no_padding()
        self._tokenizer.no_truncation()
        self._marks = self._tokenizer.encode("").ids
        self._remembered = lru_cache(CACHED_WORDS)(self._ids_of_word)

    def of(self, context: str, text: str) -> list[Window]:
        if self._manifest.reads_turns:
            start, end = self._marks
            before = [*self._ids(context), end] if context else []
            ids = [start, *before, *self._ids(text), end]
            if len(ids) <= self._manifest.max_tokens:
                segments = np.zeros((1, len(ids)), np.int64)
                segments[0, 1 : 1 + len(before)] = 1
                return [{"input_ids": np.array([ids], np.int64), "token_type_ids": segments}]
        with_context = context and self._manifest.reads_context
        encoding = self._tokenizer.encode(context, text) if with_context else self._tokenizer.encode(text)
        whole = {
            "input_ids": np.array([encoding.ids], np.int64),
            "token_type_ids": np.array([encoding.type_ids], np.int64),
        }
        if len(encoding) <= self._manifest.max_tokens:
            return [whole]
        windows = _window_places(encoding.sequence_ids, encoding.n_sequences - 1, self._manifest.max_tokens)
        return [{name: values[:, places] for name, values in whole.items()} for places in windows]

    def _ids(self, text: str) -> Iterator[int]:
        """Our own tokens never span a space, and looking a word up is many times quicker than cutting it again."""
        words = text.split(" ")
        if max(map(len, words)) <= LONGEST_CACHED_WORD:
            return chain.from_iterable(map(self._remembered, words))
        return chain.from_iterable(
            self._remembered(word) if len(word) <= LONGEST_CACHED_WORD else self._ids_of_word(word) for word in words
        )

    def _ids_of_word(self, word: str) -> tuple[int, ...]:
        return tuple(self._tokenizer.encode(word, add_special_tokens=False).ids)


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
