"""A text as one vector, from the classifier's multilingual word vectors, for retrieval with no second model."""

import numpy as np
from numpy.typing import NDArray

from evenhand.detectors.reading.gate import builtin_gate
from evenhand.detectors.reading.normalise import normalise
from evenhand.models.runtime import shipped_classifier

_COMMON_TOKENS = 200
_GROUP_WEIGHT = 5


def embed(text: str) -> NDArray[np.float32]:
    """Rare words count for more than common ones, and words that name a group count most."""
    plain = normalise(text)
    encoding, vectors = shipped_classifier().word_vectors(plain)
    named = [mention.span for mention in builtin_gate().mentions(plain)]
    is_named = [any(start < last and first < end for start, end in named) for first, last in encoding.offsets]
    # Token ids rise as tokens get rarer.
    weights = np.log1p(np.array(encoding.ids) / _COMMON_TOKENS) * np.where(is_named, _GROUP_WEIGHT, 1)
    vector: NDArray[np.float32] = (weights @ vectors).astype(np.float32)
    return vector
