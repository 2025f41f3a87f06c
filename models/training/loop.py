"""Seeded fine-tuning and scoring on a CPU."""

import math
import random
import time
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import structlog
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits
from torch.nn.utils.rnn import pad_sequence

from evenhand.models.training.example import Example, View
from evenhand.models.training.network import Network

_SHUFFLE_POOL = 1500
_WARM_UP = 0.06
_HEAD_SPEED = 10
_LAYER_DECAY = 0.93


@dataclass(frozen=True, slots=True)
class Schedule:
    learning_rate: float
    batch_tokens: int = 800
    early_weight: float = 0.3
    seed: int = 0


def fit(network: Network, tokenizer: Any, epochs: Sequence[Sequence[Example]], schedule: Schedule) -> None:
    """Each epoch has its own examples, so that augmentations differ between them."""
    rng = random.Random(schedule.seed)
    torch.manual_seed(schedule.seed)
    batches = [batch for examples in epochs for batch in batches_of(examples, tokenizer, schedule.batch_tokens, rng)]
    optimiser = torch.optim.AdamW(_parameter_groups(network, schedule.learning_rate), weight_decay=0.01, fused=True)
    pace = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * len(batches) + 1), 1 - step / len(batches))
    )
    usual_size = sum(map(len, batches)) / len(batches)
    network.train()
    started, recent = time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        encodings = [encode(tokenizer, view) for example in batch for view in example.views]
        early, late = network(*tensors_of(encodings, network.config.pad_token_id))
        loss = loss_of(late, batch) / usual_size
        (loss + schedule.early_weight * loss_of(early, batch) / usual_size).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimiser.step()
        pace.step()
        optimiser.zero_grad()
        recent.append(loss.item())
        if step % 50 == 0 or step == len(batches):
            minutes, mean = round((time.monotonic() - started) / 60, 1), round(sum(recent) / len(recent), 3)
            structlog.get_logger().info("training", step=step, of=len(batches), loss=mean, minutes=minutes)
            recent.clear()
    network.eval()


def logits(network: Network, tokenizer: Any, views: Sequence[View]) -> NDArray[np.float32]:
    """Shaped (views, early or late, labels)."""
    encodings = [encode(tokenizer, view) for view in views]
    order = sorted(range(len(views)), key=lambda at: len(encodings[at]))
    result = np.zeros((len(views), 2, network.head.out_features), dtype=np.float32)
    network.eval()
    with torch.inference_mode():
        for start in range(0, len(order), 32):
            chosen = order[start : start + 32]
            inputs = tensors_of([encodings[at] for at in chosen], network.config.pad_token_id)
            result[chosen] = torch.stack(network(*inputs), 1).numpy()
    return result


def encode(tokenizer: Any, view: View) -> Any:
    return tokenizer.encode(*view) if view[0] else tokenizer.encode(view[1])


def tensors_of(encodings: Sequence[Any], padding_id: int) -> tuple[Tensor, Tensor, Tensor]:
    def padded(field: str, value: int = 0) -> Tensor:
        return pad_sequence([torch.tensor(getattr(each, field)) for each in encodings], True, value)

    return padded("ids", padding_id), padded("type_ids"), padded("attention_mask")


def loss_of(scores: Tensor, batch: Sequence[Example]) -> Tensor:
    highest = torch.stack([part.max(0).values for part in scores.split([len(example.views) for example in batch])])  # type: ignore[no-untyped-call]
    targets = torch.tensor([[math.nan if target is None else target for target in e.targets] for e in batch])
    weights = torch.tensor([[example.weight] for example in batch]) * ~targets.isnan()
    return binary_cross_entropy_with_logits(highest, targets.nan_to_num(), weights, reduction="sum")


def batches_of(examples: Sequence[Example], tokenizer: Any, tokens: int, rng: random.Random) -> list[list[Example]]:
    """Examples of like length go together, since padding costs as much as text."""
    sized = [(max(len(encode(tokenizer, view)) for view in example.views), example) for example in examples]
    rng.shuffle(sized)
    batches: list[list[Example]] = []
    for start in range(0, len(sized), _SHUFFLE_POOL):
        views = 0
        for length, example in sorted(sized[start : start + _SHUFFLE_POOL], key=lambda pair: pair[0]):
            if not views or (views + len(example.views)) * length > tokens:
                batches.append([])
                views = 0
            batches[-1].append(example)
            views += len(example.views)
    rng.shuffle(batches)
    return batches


def _parameter_groups(network: Network, rate: float) -> list[dict[str, Any]]:
    stack = [network.embeddings, *network.layers]
    rates = [(module, rate * _LAYER_DECAY**depth) for depth, module in enumerate(reversed(stack))]
    rates += [(network.head, rate * _HEAD_SPEED), (network.early_head, rate * _HEAD_SPEED)]
    return [{"params": [p for p in module.parameters() if p.requires_grad], "lr": lr} for module, lr in rates]
