"""Seeded training and scoring, on a GPU where there is one."""

import time
from dataclasses import dataclass
from typing import Any

import numpy as np
import structlog
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from evenhand.models.training.lessons import DEVICE, Encoded, Lessons, like_lengths

_WARM_UP = 0.06
_REPORTS = 10
_SCORED_TOKENS = 100_000 if DEVICE.type == "cuda" else 2000


class Learner(nn.Module):
    """Gives one set of logits for each of its heads, the last of which is the best."""

    padding_id: int = 0
    head_weights: tuple[float, ...] = (1.0,)

    def parameter_groups(self, rate: float) -> list[dict[str, Any]]:
        return [{"params": [each for each in self.parameters() if each.requires_grad], "lr": rate}]


@dataclass(frozen=True, slots=True)
class Schedule:
    learning_rate: float
    epochs: int
    batch_tokens: int
    seed: int = 0


def fit(learner: Learner, lessons: Lessons, schedule: Schedule, output_weights: tuple[float, ...]) -> None:
    rng = np.random.default_rng(schedule.seed)
    torch.manual_seed(schedule.seed)
    batches = [batch for _ in range(schedule.epochs) for batch in lessons.batches(schedule.batch_tokens, rng)]
    learner.to(DEVICE).train()
    optimiser = torch.optim.AdamW(learner.parameter_groups(schedule.learning_rate), weight_decay=0.01, fused=True)
    pace = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (_WARM_UP * len(batches) + 1), 1 - step / len(batches))
    )
    usual_size = sum(map(len, batches)) / len(batches)
    weights = lessons.weights[:, None] * np.array(output_weights, dtype=np.float32) * ~np.isnan(lessons.targets)
    targets, started, recent = np.nan_to_num(lessons.targets), time.monotonic(), []
    for step, batch in enumerate(batches, 1):
        views, owners = lessons.views_of(batch)
        wanted = [
            torch.from_numpy(each).to(DEVICE, non_blocking=True) for each in (owners, targets[batch], weights[batch])
        ]
        with _fast_arithmetic():
            heads = learner(*lessons.views.tensors(views, learner.padding_id))
        losses = torch.stack(
            [weight * _loss(each.float(), *wanted) for weight, each in zip(learner.head_weights, heads, strict=True)]
        )
        (losses.sum() / usual_size).backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(learner.parameters(), 1.0)
        optimiser.step()
        pace.step()
        optimiser.zero_grad()
        recent.append(losses[-1].detach() / usual_size)
        if step % (len(batches) // _REPORTS + 1) == 0 or step == len(batches):
            seconds, mean = round(time.monotonic() - started), round(float(torch.stack(recent).mean()), 3)
            structlog.get_logger().info("training", step=step, of=len(batches), loss=mean, seconds=seconds)
            recent.clear()
    learner.eval()


def logits(learner: Learner, views: Encoded) -> NDArray[np.float32]:
    """Shaped (views, heads, outputs)."""
    places = np.arange(len(views.lengths))
    batches = like_lengths(places, views.lengths, np.ones_like(places), _SCORED_TOKENS)
    learner.to(DEVICE).eval()
    with torch.inference_mode(), _fast_arithmetic():
        scored = [torch.stack(learner(*views.tensors(batch, learner.padding_id)), 1).float() for batch in batches]
    return torch.cat(scored).cpu().numpy()[np.argsort(np.concatenate(batches))]


def _loss(scores: Tensor, owners: Tensor, targets: Tensor, weights: Tensor) -> Tensor:
    highest = torch.zeros_like(targets).scatter_reduce(
        0, owners[:, None].expand_as(scores), scores, "amax", include_self=False
    )
    return binary_cross_entropy_with_logits(highest, targets, weights, reduction="sum")


def _fast_arithmetic() -> torch.autocast:
    return torch.autocast(DEVICE.type, torch.bfloat16, enabled=DEVICE.type == "cuda")
