"""Each stage of a rebuild saves its result, so that a stopped one resumes."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import structlog
import torch

from evenhand.models.training.network import Network

T = TypeVar("T")
Trained = tuple[Network, Any]  # With its tokenizer.


class Stages:
    def __init__(self, work: Path) -> None:
        self._work = work
        work.mkdir(parents=True, exist_ok=True)

    def trained(self, name: str, start: Callable[[], Trained], train: Callable[[Network, Any], None]) -> Trained:
        network, tokenizer = start()
        path = self._work / f"{name}.pt"
        if path.exists():
            network.load_state_dict(torch.load(path))
        else:
            structlog.get_logger().info("stage", name=name)
            train(network, tokenizer)
            torch.save(network.state_dict(), path)
        return network.eval(), tokenizer

    def saved(self, name: str, make: Callable[[], T]) -> T:
        path = self._work / f"{name}.pickle"
        if not path.exists():
            structlog.get_logger().info("stage", name=name)
            path.write_bytes(pickle.dumps(make()))
        saved: T = pickle.loads(path.read_bytes())
        return saved
