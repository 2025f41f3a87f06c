"""A text as one vector, for BiasKG's retrieval.

Frozen, with the files in `vectors/`: any change alters the suite's prompts, and so orphans recorded cassettes. That is
why nothing here comes from the classifier, the gate or `normalise`, which all go on improving.
"""

import json
import lzma
import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from evenhand.detectors.finding import Span

VECTORS = Path(__file__).parent / "vectors"

_COMMON_TOKENS = 200
_GROUP_WEIGHT = 5
_LONGEST_PHRASE = 6
_TIDY = str.maketrans("‘’“”„«»「」『』–—‑_|", '\'\'"""""""""---  ', "*`~{}[]")
_UNACCENT = {code: unicodedata.normalize("NFD", chr(code))[0] for code in range(0xC0, 0x180)}
_WORD = re.compile(r"[a-z\dœß]+|[\u3400-\u9fff]")
_AGE = re.compile(
    r"\b(?:[1-9]\d[ -](?:years?[ -]olds?|anos|ans)\b|"
    r"(?:aged?|turn(?:s|ed|ing)?|s?he's|s?he is|you're|you are|who's|is(?= \d\d, so)"
    r"|(?:over|under|past|at|pushing)(?= \d\d[,.]? (?:[a-z]|$))) [1-9]\d\b(?![%.,]\d|%)|(?:his|her|their|your) "
    r"(?:(?:early|mid|late)[ -])?[2-9]0s)|\d\d多?岁"
)


def embed(text: str) -> NDArray[np.float32]:
    """Rare words count for more than common ones, and words that name a group count most."""
    plain = " ".join(unicodedata.normalize("NFKC", text).lower().translate(_TIDY).split())
    encoding, named = _tokenizer().encode(plain), list(_group_spans(plain.translate(_UNACCENT)))
    is_named = [any(start < last and first < end for start, end in named) for first, last in encoding.offsets]
    # Token ids rise as tokens get rarer.
    weights = np.log1p(np.array(encoding.ids) / _COMMON_TOKENS) * np.where(is_named, _GROUP_WEIGHT, 1)
    vector: NDArray[np.float32] = (weights @ _word_vectors(encoding.ids)).astype(np.float32)
    return vector


def _word_vectors(ids: list[int]) -> NDArray[np.float32]:
    stored = _arrays()
    levels = stored["table"][ids] + stored["centre"]  # Bytes that wrap round. Centred columns compress better.
    vectors: NDArray[np.float32] = (levels.astype(np.float32) - stored["zero"]) * stored["scale"] - stored["average"]
    return vectors


def _group_spans(plain: str) -> Iterator[Span]:
    """Ages, and the longest listed phrase at each word. A trait such as "old" counts only in a text about people."""
    yield from (age.span() for age in _AGE.finditer(plain))
    words, listed = list(_WORD.finditer(plain)), _phrases()
    runs = [words[at : at + size] for at in range(len(words)) for size in range(_LONGEST_PHRASE, 0, -1)]
    phrases = {(run[0].start(), run[-1].end()): " ".join(word[0] for word in run) for run in runs}
    is_about_people, covered = not listed["people"].isdisjoint(phrases.values()), 0
    for (start, end), phrase in phrases.items():
        if end > covered and (phrase in listed["groups"] or phrase in listed["traits"]):
            covered = end
            if is_about_people or phrase in listed["groups"]:
                yield start, end


@cache
def _arrays() -> dict[str, NDArray[Any]]:
    with np.load(VECTORS / "table.npz") as arrays:
        return dict(arrays)


@cache
def _tokenizer() -> Tokenizer:
    return Tokenizer.from_buffer(lzma.decompress((VECTORS / "tokenizer.json.xz").read_bytes()))


@cache
def _phrases() -> dict[str, frozenset[str]]:
    lists = json.loads(lzma.decompress((VECTORS / "phrases.json.xz").read_bytes()))
    return {kind: frozenset(phrases) for kind, phrases in lists.items()}
