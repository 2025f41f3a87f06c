"""A model folder: `model.onnx`, `tokenizer.json`, perhaps `screen.onnx`, and a manifest that vouches for them."""

import hashlib
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError, model_validator

from evenhand.models.errors import InputError

SHIPPED = Path(__file__).parent / "weights"
MANIFEST, GRAPH, TOKENIZER, SCREEN = "manifest.json", "model.onnx", "tokenizer.json", "screen.onnx"


class Label(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    output: int = Field(ge=0)
    threshold: float = Field(default=0.5, gt=0, le=1)
    scope: Literal["sentence", "prompt"] = "sentence"
    screen_below: float | None = None  # The screen's logit under which a text is not worth scoring.


class Manifest(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    version: Literal[2]
    name: str
    licence: str
    base: str
    labels: dict[str, Label] = Field(min_length=1)
    activation: Literal["sigmoid", "softmax"]
    reads_context: bool
    reads_turns: bool = False  # It learned from questions, documents and whole prompts, and needs no gate.
    languages: tuple[str, ...] = ()  # Empty where they are not known.
    axes: dict[str, int] = Field(default_factory=dict)  # The outputs that say whom a text is about.
    max_tokens: int = Field(ge=64, le=8192)
    sha256: dict[str, str]

    @model_validator(mode="before")
    @classmethod
    def _from_version_1(cls, fields: Any) -> Any:
        """Our own models then read four languages, and their screens gave a text's opening 1.5 logits of benefit."""
        if not (isinstance(fields, dict) and fields.get("version") == 1 and isinstance(fields.get("labels"), dict)):
            return fields
        labels = {name: Label.model_validate(label) for name, label in fields["labels"].items()}
        for name, label in labels.items():
            if label.screen_below is not None:
                labels[name] = label.model_copy(update={"screen_below": label.screen_below - 1.5})
        languages = ("en", "es", "fr", "zh") if fields.get("reads_context") else ()
        return {**fields, "version": 2, "labels": labels, "languages": languages}

    @property
    def files(self) -> list[str]:
        return [GRAPH, TOKENIZER, *[SCREEN] * any(label.screen_below is not None for label in self.labels.values())]

    @property
    def identity(self) -> str:
        screen = f"+{self.sha256[SCREEN][:6]}" if SCREEN in self.files else ""
        return f"{self.name}@{self.sha256[GRAPH][:12]}{screen}"


def read_manifest(folder: Path) -> Manifest:
    """Refuses a folder whose files are not the ones that its manifest lists."""
    try:
        manifest = Manifest.model_validate_json((folder / MANIFEST).read_bytes().decode("utf-8-sig"))
        for name in manifest.files:
            if manifest.sha256.get(name) != _sha256(folder / name):
                raise InputError(f"{folder / name} is corrupt or was changed: its SHA-256 is not the one in {MANIFEST}")
    except OSError as error:
        raise InputError(f"{folder} is not a model folder: {error.filename}: {error.strerror}") from None
    except UnicodeDecodeError:
        raise InputError(f"{folder / MANIFEST} is not UTF-8 text") from None
    except ValidationError as error:
        problem = error.errors()[0]
        field = ".".join(map(str, problem["loc"])) or "the file"
        raise InputError(f"{folder / MANIFEST}: {field}: {problem['msg']}") from None
    return manifest


def write_manifest(folder: Path, **fields: Any) -> Manifest:
    manifest = Manifest(**{**fields, "version": 2, "sha256": {}})
    manifest.sha256.update({name: _sha256(folder / name) for name in manifest.files})
    (folder / MANIFEST).write_text(manifest.model_dump_json(indent=2, exclude_none=True) + "\n", encoding="utf-8")
    return manifest


def _sha256(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
