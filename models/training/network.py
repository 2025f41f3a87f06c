"""A pretrained encoder with a score for each output, read at the last layer. Training can also read an early one."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from torch import Tensor, nn
from transformers import AutoModel

from evenhand.models.training.loop import Learner

MAX_TOKENS = 256

_HEAD_SPEED = 10
_SLOWEST_LAYER = 0.4


class Network(Learner):
    def __init__(self, encoder: Any, outputs: int, early_layers: int = 0) -> None:
        super().__init__()
        self.config, self.early_layers = encoder.config, early_layers
        self.padding_id, self.head_weights = encoder.config.pad_token_id, (0.5 if early_layers else 0.0, 1.0)
        self.embeddings = encoder.embeddings
        self.layers = encoder.encoder.layer
        self.early_head = nn.Linear(self.config.hidden_size, outputs)
        self.head = nn.Linear(self.config.hidden_size, outputs)
        # Fixed word vectors keep the languages aligned, and words that training never saw meaningful.
        self.embeddings.word_embeddings.requires_grad_(False)

    def forward(self, ids: Tensor, is_context: Tensor, is_token: Tensor) -> tuple[Tensor, Tensor]:
        """Logits from the early layer and from the last."""
        mask, judged = is_token[:, None, None, :].bool(), is_token * (1 - is_context)
        hidden = run_layers(self.layers[: self.early_layers], self.embed(ids, is_context), mask)
        early = self.early_head(mean_over(hidden, judged))
        return early, self.head(mean_over(run_layers(self.layers[self.early_layers :], hidden, mask), judged))

    def embed(self, ids: Tensor, is_context: Tensor) -> Tensor:
        embedded: Tensor = self.embeddings(input_ids=ids, token_type_ids=is_context)
        return embedded

    def parameter_groups(self, rate: float) -> list[dict[str, Any]]:
        stack = [self.embeddings, *self.layers]
        rates = list(zip(stack, np.geomspace(_SLOWEST_LAYER * rate, rate, len(stack)).tolist(), strict=True))
        rates += [(self.head, rate * _HEAD_SPEED), (self.early_head, rate * _HEAD_SPEED)]
        return [{"params": [p for p in module.parameters() if p.requires_grad], "lr": lr} for module, lr in rates]


def run_layers(layers: Sequence[nn.Module], hidden: Tensor, mask: Tensor | None) -> Tensor:
    for layer in layers:
        hidden = layer(hidden, mask)
    return hidden


def mean_over(hidden: Tensor, chosen: Tensor) -> Tensor:
    weights = chosen.unsqueeze(-1).to(hidden.dtype)
    return (hidden * weights).sum(1) / weights.sum(1)


def pretrained(name: str, kept_tokens: Sequence[int]) -> Any:
    """An encoder with only these tokens' vectors."""
    no_dropout = {"attention_probs_dropout_prob": 0.0, "hidden_dropout_prob": 0.0}  # One pass cannot overfit.
    encoder = AutoModel.from_pretrained(name, add_pooling_layer=False, **no_dropout)
    vectors = encoder.embeddings.word_embeddings.weight[list(kept_tokens)]
    encoder.embeddings.word_embeddings = nn.Embedding.from_pretrained(vectors)  # type: ignore[no-untyped-call]
    encoder.config.vocab_size = len(kept_tokens)
    return encoder
