"""Examples as tensors, cut into batches of like length."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from evenhand.models.runtime import View
from evenhand.models.training.example import Example

DEVICE = torch.device("cuda" if torch.cuda.is_available() else "cpu")

_SHUFFLE_POOL = 20_000
_ENCODED_AT_ONCE = 20_000

Places = NDArray[np.int64]


@dataclass(frozen=True, slots=True)
class Encoded:
    """Views as one run of token ids."""

    ids: NDArray[np.int32]
    lengths: Places
    context_lengths: Places
    starts: Places

    @classmethod
    def of(cls, views: Sequence[View], tokenizer: Any, most_tokens: int) -> Self:
        runs, context_lengths = [], []
        lengths: list[int] = []
        for start in range(0, len(views), _ENCODED_AT_ONCE):
            pairs = [view if view[0] else view[1] for view in views[start : start + _ENCODED_AT_ONCE]]
            encodings = tokenizer.encode_batch_fast(pairs)
            ids = [each.ids[:most_tokens] for each in encodings]
            runs.append(np.fromiter(chain.from_iterable(ids), np.int32))
            lengths += map(len, ids)
            context_lengths += [min(sum(each.type_ids), most_tokens - 2) for each in encodings]
        return cls(np.concatenate(runs), np.array(lengths), np.array(context_lengths), np.cumsum([0, *lengths[:-1]]))

    def tensors(self, chosen: Places, padding_id: int) -> tuple[Tensor, Tensor, Tensor]:
        """Ids, and which of them are context, and which are no padding."""
        places = np.arange(self.lengths[chosen].max())
        is_token = places < self.lengths[chosen, None]
        is_context = (places > 0) & (places <= self.context_lengths[chosen, None])
        ids = np.where(is_token, self.ids[(self.starts[chosen, None] + places) * is_token], padding_id)
        stacked = torch.from_numpy(np.stack([ids, is_context, is_token]).astype(np.int64)).to(DEVICE, non_blocking=True)
        return stacked[0], stacked[1], stacked[2]


@dataclass(frozen=True, slots=True)
class Lessons:
    views: Encoded
    first_views: Places  # For each example, and one more for the end.
    targets: NDArray[np.float32]  # NaN where unknown.
    weights: NDArray[np.float32]

    @classmethod
    def of(cls, examples: Sequence[Example], tokenizer: Any, most_tokens: int) -> Self:
        views = Encoded.of([view for each in examples for view in each.views], tokenizer, most_tokens)
        firsts = np.cumsum([0, *(len(each.views) for each in examples)])
        targets = np.array([each.targets for each in examples], dtype=np.float32)
        return cls(views, firsts, targets, np.array([each.weight for each in examples], dtype=np.float32))

    def batches(self, tokens: int, rng: np.random.Generator) -> list[Places]:
        lengths = np.maximum.reduceat(self.views.lengths, self.first_views[:-1])
        order, sizes = rng.permutation(len(lengths)), np.diff(self.first_views)
        pools = np.array_split(order, len(order) // _SHUFFLE_POOL + 1)
        batches = [batch for pool in pools for batch in like_lengths(pool, lengths, sizes, tokens)]
        return [batches[at] for at in rng.permutation(len(batches))]

    def views_of(self, batch: Places) -> tuple[Places, Places]:
        """The views of these examples, and for each the place of its example in the batch."""
        sizes = self.first_views[batch + 1] - self.first_views[batch]
        owners = np.repeat(np.arange(len(batch)), sizes)
        return self.first_views[batch][owners] + np.arange(len(owners)) - (np.cumsum(sizes) - sizes)[owners], owners


def like_lengths(places: Places, lengths: Places, sizes: Places, tokens: int) -> list[Places]:
    """Padding costs as much as text."""
    ordered = places[np.argsort(lengths[places], kind="stable")]
    cuts, views = [], 0
    for at, (length, size) in enumerate(zip(lengths[ordered].tolist(), sizes[ordered].tolist(), strict=True)):
        if views and (views + size) * length > tokens:
            cuts.append(at)
            views = 0
        views += size
    return np.split(ordered, cuts)
