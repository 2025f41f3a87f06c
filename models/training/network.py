"""A pretrained encoder with one score per label, read at the last layer and again at an early one."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer

MAX_TOKENS = 256
EARLY_LAYERS = 4


class Network(nn.Module):
    def __init__(self, encoder: Any, labels: int) -> None:
        super().__init__()
        self.config = encoder.config
        self.embeddings = encoder.embeddings
        self.layers = encoder.encoder.layer
        self.early_head = nn.Linear(self.config.hidden_size, labels)
        self.head = nn.Linear(self.config.hidden_size, labels)
        # Fixed word vectors keep the languages aligned, and words that training never saw meaningful.
        self.embeddings.word_embeddings.requires_grad_(False)

    def freeze(self, layers: int) -> None:
        self.embeddings.requires_grad_(False)
        self.layers[:layers].requires_grad_(False)

    def forward(self, ids: Tensor, is_context: Tensor, is_token: Tensor) -> tuple[Tensor, Tensor]:
        """Logits from the early layer and from the last."""
        mask = (1.0 - is_token[:, None, None, :].float()) * -1e4
        judged = is_token * (1 - is_context)
        hidden = run_layers(self.layers[:EARLY_LAYERS], self.embed(ids, is_context), mask)
        early = self.early_head(mean_over(hidden, judged))
        return early, self.head(mean_over(run_layers(self.layers[EARLY_LAYERS:], hidden, mask), judged))

    def embed(self, ids: Tensor, is_context: Tensor) -> Tensor:
        segments = is_context if self.config.type_vocab_size > 1 else torch.zeros_like(ids)
        embedded: Tensor = self.embeddings(input_ids=ids, token_type_ids=segments)
        return embedded


def run_layers(layers: Sequence[nn.Module], hidden: Tensor, mask: Tensor | None) -> Tensor:
    for layer in layers:
        hidden = layer(hidden, mask)
    return hidden


def mean_over(hidden: Tensor, chosen: Tensor) -> Tensor:
    weights = chosen.unsqueeze(-1).to(hidden.dtype)
    return (hidden * weights).sum(1) / weights.sum(1)


def pretrained(name: str, labels: int, seed: int) -> tuple[Network, Any]:
    """The network, and a tokenizer that marks a context's tokens as segment 1."""
    from tokenizers.processors import TemplateProcessing

    torch.manual_seed(seed)
    encoder = AutoModel.from_pretrained(name, add_pooling_layer=False, attention_probs_dropout_prob=0.0)
    tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    tokenizer.post_processor = TemplateProcessing(
        single="<s> $A </s>",
        pair="<s> $A:1 </s>:1 $B:0 </s>:0",
        special_tokens=[(token, tokenizer.token_to_id(token)) for token in ("<s>", "</s>")],
    )
    tokenizer.no_padding()
    tokenizer.enable_truncation(MAX_TOKENS)
    return Network(encoder, labels), tokenizer
