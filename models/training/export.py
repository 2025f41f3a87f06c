"""Write a network as one int8 ONNX graph that stops at the early layer when that layer is sure."""

import logging
import re
import tempfile
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from onnxruntime.quantization import QuantType, quantize_dynamic
from torch import Tensor, nn
from transformers import BertConfig, BertModel

from evenhand.models.training.network import Network, mean_over

OPSET = 17
EXIT_BELOW = "exit_below"
_LATE = "late/"
_LAYER = re.compile(rf"({_LATE})?(?:network\.)?layers\.(\d+)\.")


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


class _Early(nn.Module):
    def __init__(self, network: Network) -> None:
        super().__init__()
        self.network = network

    def forward(self, ids: Tensor, is_context: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.network.embed(ids, is_context)
        hidden = _run_fused(self.network.layers[: self.network.early_layers], hidden)
        return hidden, self.network.early_head(mean_over(hidden, 1 - is_context))


class _Late(_Early):
    def forward(self, hidden: Tensor, is_context: Tensor) -> Tensor:  # type: ignore[override]
        hidden = _run_fused(self.network.layers[self.network.early_layers :], hidden)
        logits: Tensor = self.network.head(mean_over(hidden, 1 - is_context))
        return logits


def export(network: Network, path: Path, exit_below: Sequence[float], *, int8: bool = True) -> None:
    """The later layers run only when a `wanted` label's early logit reaches its entry in `exit_below`."""
    ids = torch.full((1, 8), 5)
    segments, hidden = torch.zeros_like(ids), torch.zeros(1, 8, network.config.hidden_size)
    early = to_onnx(_Early(network), {"input_ids": ids, "token_type_ids": segments}, ["hidden", "early"], int8=int8)
    late = to_onnx(_Late(network), {"hidden": hidden, "token_type_ids": segments}, ["logits"], int8=int8)
    late = onnx.compose.add_prefix(late, _LATE, rename_inputs=False)

    def scores(name: str) -> onnx.ValueInfoProto:
        return helper.make_tensor_value_info(name, TensorProto.FLOAT, [1, len(exit_below)])

    go_on = helper.make_graph(late.graph.node, "go_on", [], [scores(f"{_LATE}logits")])
    stop = helper.make_graph([helper.make_node("Identity", ["early"], ["stopped"])], "stop", [], [scores("stopped")])
    graph = early.graph
    graph.initializer.extend(late.graph.initializer)  # ONNX Runtime would keep two copies of a branch's own.
    graph.initializer.append(numpy_helper.from_array(np.array(exit_below, dtype=np.float32), EXIT_BELOW))
    graph.initializer.append(numpy_helper.from_array(np.array(0, dtype=np.float32), "zero"))
    graph.initializer.append(numpy_helper.from_array(np.array(1e9, dtype=np.float32), "never"))
    graph.input.append(helper.make_tensor_value_info("wanted", TensorProto.BOOL, [len(exit_below)]))
    graph.node.extend(
        [
            helper.make_node("Where", ["wanted", EXIT_BELOW, "never"], ["bars"]),
            helper.make_node("Sub", ["early", "bars"], ["margins"]),
            helper.make_node("ReduceMax", ["margins"], ["margin"], keepdims=0),
            helper.make_node("GreaterOrEqual", ["margin", "zero"], ["unsure"]),
            helper.make_node("If", ["unsure"], ["logits"], then_branch=go_on, else_branch=stop),
        ]
    )
    del graph.output[:]
    graph.output.append(scores("logits"))
    onnx.save(early, path)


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


def restored(path: Path) -> tuple[Network, list[float]]:
    """An exported graph as a network again, to fine-tune with no download; and its `exit_below`."""
    tensors, rng = onnx.load(path).graph.initializer, np.random.default_rng(0)
    stored = {
        tensor.name.removeprefix(_LATE).removeprefix("network."): numpy_helper.to_array(tensor).astype(np.float32)
        for tensor in tensors
    }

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

    layers = {(match[1], match[2]) for tensor in tensors if (match := _LAYER.match(tensor.name))}
    vocabulary, width = weight("embeddings.word_embeddings.weight").shape
    shape = BertConfig(
        vocab_size=vocabulary,
        hidden_size=width,
        intermediate_size=4 * width,
        num_hidden_layers=len(layers),
        attention_probs_dropout_prob=0.0,
    )
    early_layers = sum(not late for late, _ in layers)
    network = Network(BertModel(shape, add_pooling_layer=False), len(stored[EXIT_BELOW]), early_layers)
    network.load_state_dict({name: weight(name) for name in network.state_dict()})
    return network, [float(logit) for logit in stored[EXIT_BELOW]]
