"""Write a network as one int8 ONNX graph."""

import logging
import re
import tempfile
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from transformers import BertConfig, BertModel

from evenhand.models.training.network import Network, mean_over

OPSET = 17
_LAYER = re.compile(r"layers\.(\d+)\.")


class _FusedAttention(torch.autograd.Function):
    """Exported as one operator of ONNX Runtime, in place of some thirty small ones."""

    @staticmethod
    def forward(_: Any, query: Tensor, key: Tensor, value: Tensor, heads: int) -> Tensor:
        query, key, value = (torch.unflatten(each, -1, (heads, -1)).transpose(1, 2) for each in (query, key, value))
        return nn.functional.scaled_dot_product_attention(query, key, value).transpose(1, 2).flatten(2)

    @staticmethod
    def symbolic(graph: Any, query: Any, key: Any, value: Any, heads: int) -> Any:
        return graph.op("com.microsoft::MultiHeadAttention", query, key, value, num_heads_i=heads).setType(query.type())


def _run_fused(layers: Any, hidden: Tensor) -> Tensor:
    for layer in layers:
        own = layer.attention.self
        inputs = own.query(hidden), own.key(hidden), own.value(hidden), own.num_attention_heads
        hidden = layer.attention.output(_FusedAttention.apply(*inputs), hidden)  # type: ignore[no-untyped-call]
        hidden = layer.output(layer.intermediate(hidden), hidden)
    return hidden


class _Served(nn.Module):
    def __init__(self, embeddings: nn.Module, layers: nn.Module, head: nn.Module) -> None:
        super().__init__()
        self.embeddings, self.layers, self.head = embeddings, layers, head

    def forward(self, ids: Tensor, is_context: Tensor) -> Tensor:
        hidden = _run_fused(self.layers, self.embeddings(input_ids=ids, token_type_ids=is_context))
        logits: Tensor = self.head(mean_over(hidden, 1 - is_context))
        return logits


def export(network: Network, path: Path, *, early: bool = False) -> None:
    """With `early`, only the layers under the early head: a smaller student, to compare with."""
    layers, head = (
        (network.layers[: network.early_layers], network.early_head) if early else (network.layers, network.head)
    )
    ids = torch.full((1, 8), 5)
    inputs = {"input_ids": ids, "token_type_ids": torch.zeros_like(ids)}
    onnx.save(to_onnx(_Served(network.embeddings, layers, head), inputs, ["logits"], int8=True), path)


def to_onnx(module: nn.Module, inputs: dict[str, Tensor], outputs: list[str], *, int8: bool) -> onnx.ModelProto:
    """For one text of any length."""
    with tempfile.TemporaryDirectory() as scratch, warnings.catch_warnings(action="ignore"):
        path = Path(scratch) / "graph.onnx"
        axes = {name: {1: "tokens"} for name in inputs}
        arguments = tuple(inputs.values())
        names = {"input_names": list(inputs), "output_names": outputs}
        torch.onnx.export(module.eval(), arguments, path, dynamo=False, opset_version=OPSET, dynamic_axes=axes, **names)  # type: ignore[arg-type]
        model = onnx.load(path)
        _name_matrices(model.graph, module)
        if not int8:
            return model
        logging.disable(logging.WARNING)  # The quantiser's advice is about steps that do not apply.
        try:
            # Seven bits cannot overflow on processors without VNNI, so scores agree between machines.
            kinds = ["MatMul", "Gather"]
            quantize_dynamic(model, path, kinds, per_channel=True, reduce_range=True, weight_type=QuantType.QInt8)
        finally:
            logging.disable(logging.NOTSET)
        return onnx.load(path)


def _name_matrices(graph: onnx.GraphProto, module: nn.Module) -> None:
    """The exporter transposes matrices and loses their names, which `restored` needs."""
    linear = ((name, layer) for name, layer in module.named_modules() if isinstance(layer, nn.Linear))
    names = {hash(layer.weight.detach().numpy().T.tobytes()): f"{name}.weight.T" for name, layer in linear}
    renamed = {}
    for tensor in graph.initializer:
        if tensor.name.startswith("onnx::") and (name := names.get(hash(tensor.raw_data))):
            renamed[tensor.name], tensor.name = name, name
    for node in graph.node:
        node.input[:] = [renamed.get(name, name) for name in node.input]


def restored(path: Path) -> Network:
    """An exported graph as a network again, to fine-tune with no download."""
    tensors, rng = onnx.load(path).graph.initializer, np.random.default_rng(0)
    stored = {tensor.name: numpy_helper.to_array(tensor).astype(np.float32) for tensor in tensors}

    def weight(name: str) -> Tensor:
        if name in stored:
            return torch.tensor(stored[name])
        if f"{name}_quantized" in stored:
            steps = stored[f"{name}_quantized"]
            if "embeddings" not in name:  # Left on the int8 grid, each would be rounded back from a small update.
                spread = steps + rng.random(steps.shape, dtype=np.float32) - 0.5
                steps = spread.clip(steps.min(), steps.max())
            return torch.tensor((steps - stored[f"{name}_zero_point"]) * stored[f"{name}_scale"])
        # The exporter transposes the layers' matrices, and the quantiser those of the heads.
        turned = next(each for each in (f"{name}.T", f"{name}_Transposed") if f"{each}_quantized" in stored)
        return weight(turned).T

    layers = {match[1] for tensor in tensors if (match := _LAYER.match(tensor.name))}
    vocabulary, width = weight("embeddings.word_embeddings.weight").shape
    shape = BertConfig(
        vocab_size=vocabulary,
        hidden_size=width,
        intermediate_size=4 * width,
        num_hidden_layers=len(layers),
        attention_probs_dropout_prob=0.0,
    )
    network = Network(BertModel(shape, add_pooling_layer=False), len(stored["head.bias"]))
    kept = (name for name in network.state_dict() if not name.startswith("early_head"))
    network.load_state_dict({name: weight(name) for name in kept}, strict=False)
    return network
