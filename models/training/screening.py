"""The screen: a tiny network that spares the classifier the text that is plainly ordinary."""

from pathlib import Path

import onnx
import torch
from torch import Tensor, nn

from evenhand.models.manifest import SCREEN
from evenhand.models.training.export import to_onnx
from evenhand.models.training.loop import Learner

WIDTH, FILTERS, HIDDEN = 64, 160, 96

_DROPOUT, _WORD_DROPOUT = 0.1, 0.05


class Screen(nn.Module):
    """Filters over every three tokens, pooled apart for the context and the text, then two dense layers."""

    def __init__(self, vocabulary: int, outputs: int) -> None:
        super().__init__()
        self.vectors = nn.Parameter(torch.zeros(vocabulary, WIDTH, dtype=torch.int8), requires_grad=False)
        self.filters = nn.Linear(3 * WIDTH, FILTERS)
        self.hidden, self.head = nn.Linear(3 * FILTERS, HIDDEN), nn.Linear(HIDDEN, outputs)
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


class LearningScreen(Learner):
    """Its word vectors are a function of a larger model's, so that they carry over to words that it never saw."""

    wide: Tensor

    def __init__(self, word_vectors: Tensor, outputs: int) -> None:
        super().__init__()
        centred = word_vectors.detach() - word_vectors.detach().mean(0)
        self.register_buffer("wide", centred / centred.std(), persistent=False)
        layers = nn.Linear(centred.shape[1], 8 * WIDTH), nn.GELU(), nn.Linear(8 * WIDTH, WIDTH), nn.Tanh()
        self.narrow, self.screen = nn.Sequential(nn.Dropout(_DROPOUT), *layers), Screen(len(centred), outputs)

    def forward(self, ids: Tensor, is_context: Tensor, is_token: Tensor) -> tuple[Tensor]:
        distinct, places = ids.unique(return_inverse=True)  # type: ignore[no-untyped-call]
        words = nn.functional.embedding(places, self.narrow(self.wide[distinct]))
        if self.training:
            words = words * (torch.rand(*ids.shape, 1, device=ids.device) >= _WORD_DROPOUT)
        return (self.screen.read(words, is_context, is_token - is_context),)

    def finished(self) -> Screen:
        self.screen.vectors.copy_((self.narrow.eval()(self.wide).detach() * 127).round())
        return self.screen.cpu().eval()


def export_screen(screen: Screen, folder: Path) -> None:
    ids = torch.full((1, 8), 5)
    inputs = {"input_ids": ids, "token_type_ids": torch.zeros_like(ids)}
    onnx.save(to_onnx(screen, inputs, ["logits"], int8=False), folder / SCREEN)
