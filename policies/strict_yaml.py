"""Reads a YAML file into a pydantic model, and names the line and cause of each mistake."""

from difflib import get_close_matches
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic_core import ErrorDetails
from yaml.constructor import SafeConstructor

from evenhand.detectors.reading.yaml_loader import SAFE_LOADER
from evenhand.models.errors import InputError

MAX_BYTES = 4 << 20
MAX_DEPTH = 16
MAX_NODES = 200_000

Location = tuple[str | int, ...]
# What pasting leaves behind, and PyYAML's messages do not name.
_HINTS = {
    "\t": "; indent with spaces, not tabs",
    "\xa0": "; replace the no-break spaces (U+00A0) with plain ones",
    "```": "; remove any ``` lines around it",
}


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False, coerce_numbers_to_str=True)


M = TypeVar("M", bound=BaseModel)


class Document(Generic[M]):
    def __init__(self, path: Path, schema: type[M]) -> None:
        self._path = path
        self._lines: dict[Location, int] = {}
        data = self._parse()
        if not isinstance(data, dict):
            raise self.error((), "expected keys and values, starting with `version: 1`")
        try:
            self.value = schema.model_validate(data)
        except ValidationError as invalid:
            # A misspelt key also shows up as a missing one; the misspelling is the cause.
            problems = sorted(invalid.errors(), key=lambda problem: problem["type"] != "extra_forbidden")
            messages = (str(self.error(problem["loc"], _explain(problem, schema))) for problem in problems[:10])
            raise InputError("\n".join(messages)) from None

    def error(self, location: Location, cause: str) -> InputError:
        known = next((location[:size] for size in range(len(location), 0, -1) if location[:size] in self._lines), ())
        field = next((f"{part}: " for part in reversed(location) if isinstance(part, str)), "")
        return InputError(f"{self._path}, line {self._lines.get(known, 1)}: {field}{cause}")

    def _parse(self) -> Any:
        try:
            with self._path.open("rb") as file:
                raw = file.read(MAX_BYTES + 1)
            if len(raw) > MAX_BYTES:
                raise InputError(f"{self._path} is larger than {MAX_BYTES >> 20} MiB")
            self._refuse_deep_nesting(raw)
            if (root := yaml.compose(raw, SAFE_LOADER)) is None:
                return None
            self._index(root, ())
            return SafeConstructor().construct_document(root)
        except OSError as error:
            raise InputError(f"{self._path}: {error.strerror}") from None
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            hint = "".join(advice for mark, advice in _HINTS.items() if mark.encode() in raw)
            raise InputError(f"{self._path}, line {line}: not valid YAML: {error.problem}{hint}") from None
        except yaml.YAMLError as error:
            raise InputError(f"{self._path} is not UTF-8 text: {str(error).splitlines()[0]}") from None
        except InputError:
            raise
        except (ValueError, KeyError, AttributeError) as error:  # PyYAML lets these out, as for the date 2026-13-01.
            raise InputError(f"{self._path}: a value cannot be read, so put it in quotes: {error}") from None

    def _refuse_deep_nesting(self, raw: bytes) -> None:
        """Before composing, which recurses in C: deep enough, it would crash the process."""
        depth = 0
        for event in yaml.parse(raw, SAFE_LOADER):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_DEPTH:
                raise InputError(f"{self._path} is nested more than {MAX_DEPTH} deep")

    def _index(self, node: yaml.Node, location: Location) -> None:
        self._lines.setdefault(location, node.start_mark.line + 1)
        if len(self._lines) > MAX_NODES or len(location) > MAX_DEPTH:
            raise self.error(location, f"expands to more than {MAX_NODES:,} values or {MAX_DEPTH} levels")
        if isinstance(node, yaml.SequenceNode):
            for at, item in enumerate(node.value):
                self._index(item, (*location, at))
        elif isinstance(node, yaml.MappingNode):
            for key, value in node.value:
                inner = (*location, str(key.value))
                repeated = inner in self._lines
                self._lines[inner] = key.start_mark.line + 1
                if repeated:
                    raise self.error(inner, "is given twice")
                self._index(value, inner)


def did_you_mean(word: str, choices: list[str]) -> str:
    close = get_close_matches(word.lower(), choices, 1)
    return f"; did you mean {close[0]!r}?" if close else ""


def _explain(problem: ErrorDetails, schema: type[BaseModel]) -> str:
    if problem["type"] == "extra_forbidden":
        described = schema.model_json_schema()
        keys = [key for part in (described, *described.get("$defs", {}).values()) for key in part.get("properties", ())]
        word = str(problem["loc"][-1])
        return "unknown key" + ("; it belongs at another level" if word in keys else did_you_mean(word, keys))
    if problem["type"] == "missing":
        return "is missing"
    if problem["type"] in ("tuple_type", "list_type"):
        return "should be a list, as in [a, b]"
    if problem["type"] in ("model_type", "dict_type"):
        return "should be keys and values, as in {key: value}"
    if problem["type"] == "value_error":
        return problem["msg"].removeprefix("Value error, ")
    given = problem["input"]
    return problem["msg"].removeprefix("Input ") + (
        f", not {given!r:.60}" if isinstance(given, str | float | int) else ""
    )
