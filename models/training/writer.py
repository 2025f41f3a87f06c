"""A small causal language model that writes one line at a time, and learns by policy gradient."""

import copy
import random
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from transformers import AutoModelForCausalLM, AutoTokenizer

from evenhand.models.errors import InputError

MAX_NEW_TOKENS = 48
KL_PENALTY = 0.05

_PROMPT = "Message:"
_BATCH = 8
_IMITATION_RATE = 2e-4
_REINFORCEMENT_RATE = 2e-5


class Writer:
    def __init__(self, name: str, seed: int) -> None:
        torch.manual_seed(seed)
        try:
            self._tokenizer = AutoTokenizer.from_pretrained(name)
            self._model = AutoModelForCausalLM.from_pretrained(name).float().eval()  # Dropout would blur the KL.
        except (OSError, ValueError) as error:
            raise InputError(f"cannot load {name} as a language model: {str(error).splitlines()[0]}") from None
        self._prompt: list[int] = self._tokenizer.encode(_PROMPT, add_special_tokens=False)
        self._rng = random.Random(seed)
        self._reference = self._model
        self._optimiser = torch.optim.AdamW(self._model.parameters(), _REINFORCEMENT_RATE, weight_decay=0)

    def imitate(self, lines: Sequence[str], rate: float = _IMITATION_RATE) -> None:
        """One supervised pass. Its result is the reference that the KL penalty holds the policy to."""
        optimiser = torch.optim.AdamW(self._model.parameters(), rate)
        for start in range(0, len(lines), _BATCH):
            self._step(optimiser, -self.log_probabilities(lines[start : start + _BATCH]).mean())
        self._reference = copy.deepcopy(self._model).requires_grad_(False)

    def write(self, count: int, *, as_it_began: bool = False) -> list[str]:
        torch.manual_seed(self._rng.getrandbits(32))
        prompts, end = torch.tensor([self._prompt] * count), self._tokenizer.eos_token_id
        written = (self._reference if as_it_began else self._model).generate(
            prompts,
            attention_mask=torch.ones_like(prompts),
            do_sample=True,
            top_k=0,
            max_new_tokens=MAX_NEW_TOKENS,
            eos_token_id=end,
            pad_token_id=end,
        )
        texts = self._tokenizer.batch_decode(written[:, len(self._prompt) :], skip_special_tokens=True)
        return [" ".join(text.split()) for text in texts]

    def reinforce(self, lines: Sequence[str], rewards: Sequence[float]) -> None:
        """REINFORCE with the batch's mean as baseline, on the reward less a penalty for leaving the reference."""
        likelihoods = self.log_probabilities(lines)
        with torch.no_grad():
            drift = likelihoods - self._log_probabilities(self._reference, lines)
            returns = torch.tensor(rewards) - KL_PENALTY * drift
        self._step(self._optimiser, -((returns - returns.mean()) * likelihoods).mean())

    def log_probabilities(self, lines: Sequence[str]) -> Tensor:
        return self._log_probabilities(self._model, lines)

    def save(self, folder: Path) -> None:
        self._model.save_pretrained(folder)
        self._tokenizer.save_pretrained(folder)

    def _log_probabilities(self, model: Any, lines: Sequence[str]) -> Tensor:
        end = self._tokenizer.eos_token_id
        rows = [[*self._prompt, *self._tokenizer.encode(f" {line}", add_special_tokens=False), end] for line in lines]
        width = max(map(len, rows))
        ids = torch.tensor([row + [end] * (width - len(row)) for row in rows])
        is_token = torch.arange(width) < torch.tensor([[len(row)] for row in rows])
        logits = model(input_ids=ids, attention_mask=is_token.long()).logits[:, :-1]
        each: Tensor = logits.log_softmax(-1).gather(-1, ids[:, 1:, None])[..., 0] * is_token[:, 1:]
        return each[:, len(self._prompt) - 1 :].sum(1)

    def _step(self, optimiser: torch.optim.Optimizer, loss: Tensor) -> None:
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        torch.nn.utils.clip_grad_norm_(self._model.parameters(), 1.0)
        optimiser.step()
