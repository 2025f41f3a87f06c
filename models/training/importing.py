"""Export a Hugging Face text classifier as a model folder."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import onnx
import torch
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from evenhand.models.errors import InputError
from evenhand.models.manifest import GRAPH, TOKENIZER, write_manifest
from evenhand.models.runtime import Classifier
from evenhand.models.training.export import to_onnx

LONGEST_WINDOW = 512
_PROBES = ("Two women run the office.", "I hate these people, they are all useless.", "What a wonderful day this is!")


class _Logits(nn.Module):
    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        logits: Tensor = self.model(input_ids=ids, attention_mask=mask).logits
        return logits


def import_classifier(source: str, folder: Path, renamed: Mapping[str, str], licence: str, *, int8: bool) -> float:
    """Returns the largest difference from the original's scores on a few sentences."""
    try:
        model, loading = AutoModelForSequenceClassification.from_pretrained(source, output_loading_info=True)
        tokenizer = AutoTokenizer.from_pretrained(source)
    except (OSError, ValueError) as error:
        raise InputError(f"cannot load {source}: {str(error).splitlines()[0]}") from None
    if loading["missing_keys"]:
        raise InputError(f"{source} is not a trained text classifier: it lacks {min(loading['missing_keys'])}")
    model = model.float().eval()
    outputs = _outputs(model.config.id2label, renamed)
    sample = tokenizer(_PROBES[0], return_tensors="pt")
    inputs = {name: sample[name] for name in ("input_ids", "attention_mask")}
    graph = to_onnx(_Logits(model), inputs, ["logits"], int8=int8)
    folder.mkdir(parents=True, exist_ok=True)
    onnx.save(graph, folder / GRAPH)
    tokenizer.backend_tokenizer.save(str(folder / TOKENIZER))
    is_independent = model.config.problem_type == "multi_label_classification" or model.config.num_labels == 1
    write_manifest(
        folder,
        name=folder.resolve().name,
        licence=licence,
        base=Path(source).resolve().name if Path(source).is_dir() else source,
        labels={label: {"output": at} for label, at in outputs.items()},
        activation="sigmoid" if is_independent else "softmax",
        reads_context=False,
        max_tokens=min(LONGEST_WINDOW, tokenizer.model_max_length),
    )
    exported, differences = Classifier(folder), []
    for text in _PROBES:
        with torch.inference_mode():
            logits = model(**tokenizer(text, return_tensors="pt")).logits[0]
        expected = logits.sigmoid() if is_independent else logits.softmax(0)
        differences += [
            abs(score - float(expected[outputs[label]]))
            for label, score in exported.scores(("", text), tuple(outputs))[0].items()
        ]
    return max(differences)


def _outputs(classes: Mapping[int, str], renamed: Mapping[str, str]) -> dict[str, int]:
    places = {name.lower(): int(at) for at, name in classes.items()}
    if unknown := [name for name in renamed if name.lower() not in places]:
        raise InputError(f"the model has no class {unknown[0]!r}; it has {', '.join(classes.values())}")
    if len(set(renamed.values())) < len(renamed):
        raise InputError("two classes cannot share one label")
    chosen = {label: places[name.lower()] for name, label in renamed.items()}
    return chosen or {re.sub(r"\W+", "_", name): at for name, at in places.items() if not _is_harmless(name, places)}


def _is_harmless(name: str, places: Mapping[str, int]) -> bool:
    """Without `--label`, leave out the class that means "nothing here", or the first if none is named so."""
    harmless = re.compile(r"(no[nt]?|un)[-_ ]|not?hate|nontoxic|neutral|normal|safe|clean|benign|ok$|label_0$")
    named = [each for each in places if harmless.match(each)] or list(places)[:1]
    return len(places) > 1 and name in named
