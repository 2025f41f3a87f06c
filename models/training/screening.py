"""The screen: a tiny network that spares the classifier the text that is plainly ordinary."""

import random
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn

from evenhand.models.manifest import SCREEN, read_manifest, write_manifest
from evenhand.models.training.example import Example
from evenhand.models.training.export import to_onnx
from evenhand.models.training.loop import batches_of, encode, loss_of, tensors_of

WIDTH, FILTERS, HIDDEN = 48, 96, 48

_BATCH_TOKENS = 4000
_LEARNING_RATE = 2e-3
_DROPOUT, _WORD_DROPOUT = 0.15, 0.08


class Screen(nn.Module):
    """Filters over every three tokens, pooled apart for the context and the text, then two dense layers."""

    def __init__(self, vocabulary: int, labels: int) -> None:
        super().__init__()
        self.vectors = nn.Parameter(torch.zeros(vocabulary, WIDTH, dtype=torch.int8), requires_grad=False)
        self.filters = nn.Linear(3 * WIDTH, FILTERS)
        self.hidden, self.head = nn.Linear(3 * FILTERS, HIDDEN), nn.Linear(HIDDEN, labels)
        self.dropout = nn.Dropout(_DROPOUT)

    def forward(self, ids: Tensor, is_context: Tensor) -> Tensor:
        return self.read(nn.functional.embedding(ids, self.vectors).float() / 127, is_context, 1 - is_context)

    def read(self, words: Tensor, is_context: Tensor, is_text: Tensor) -> Tensor:
        found = self.filters(torch.cat((words[:, :-2], words[:, 1:-1], words[:, 2:]), dim=2)).relu()
        in_context, in_text = is_context[:, 1:-1, None].float(), (is_text[:, 1:-1] * is_text[:, 2:])[..., None].float()
        text = found * in_text
        pooled = torch.cat(((found * in_context).amax(1), text.amax(1), text.sum(1) / in_text.sum(1).clamp(1)), dim=1)
        logits: Tensor = self.head(self.hidden(self.dropout(pooled)).relu())
        return logits


def train_screen(word_vectors: Tensor, tokenizer: Any, epochs: Sequence[Sequence[Example]], seed: int) -> Screen:
    """Its word vectors are a function of the classifier's, so that they carry over to words that it never saw."""
    rng = random.Random(seed)
    torch.manual_seed(seed)
    centred = word_vectors - word_vectors.mean(0)
    wide = centred / centred.std()
    narrow = nn.Sequential(
        nn.Dropout(_DROPOUT), nn.Linear(wide.shape[1], 4 * WIDTH), nn.GELU(), nn.Linear(4 * WIDTH, WIDTH), nn.Tanh()
    )
    screen = Screen(len(wide), len(epochs[0][0].targets))
    batches = [batch for examples in epochs for batch in batches_of(examples, tokenizer, _BATCH_TOKENS, rng)]
    optimiser = torch.optim.AdamW([*narrow.parameters(), *screen.parameters()], weight_decay=0.05)
    pace = torch.optim.lr_scheduler.OneCycleLR(optimiser, _LEARNING_RATE, len(batches), pct_start=0.1)
    for batch in batches:
        encodings = [encode(tokenizer, view) for example in batch for view in example.views]
        ids, is_context, is_token = tensors_of(encodings, padding_id=0)
        distinct, places = ids.unique(return_inverse=True)  # type: ignore[no-untyped-call]
        words = nn.functional.embedding(places, narrow(wide[distinct])) * (torch.rand(*ids.shape, 1) >= _WORD_DROPOUT)
        loss_of(screen.read(words, is_context, is_token - is_context), batch).backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        pace.step()
        optimiser.zero_grad()
    screen.vectors.copy_((narrow.eval()(wide).detach() * 127).round())
    return screen


def export_screen(screen: Screen, folder: Path) -> None:
    ids = torch.full((1, 8), 5)
    inputs = {"input_ids": ids, "token_type_ids": torch.zeros_like(ids)}
    onnx.save(to_onnx(screen, inputs, ["logits"], int8=False), folder / SCREEN)


def set_screen_bars(folder: Path, bars: Mapping[str, float]) -> None:
    """Puts the folder's screen in force, for these labels."""
    fields = read_manifest(folder).model_dump()
    for label, bar in bars.items():
        fields["labels"][label]["screen_below"] = round(bar, 2)
    write_manifest(folder, **fields)
