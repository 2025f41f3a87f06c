"""Settings for serving. Flags beat EVENHAND_* variables, which beat the config file."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import Field, ValidationError

from evenhand.models.errors import InputError
from evenhand.policies.policy import DEFAULT_POLICY, PRESETS
from evenhand.policies.strict_yaml import Document, Strict


class Settings(Strict):
    upstream: str = Field("", description="the app's old base URL, as in https://api.openai.com/v1")
    policy: str = Field(DEFAULT_POLICY, description=f"{', '.join(PRESETS)}, or a file")
    host: str = Field("127.0.0.1", description="the address to listen on")
    port: int = Field(8080, ge=0, le=65535, description="the port to listen on")
    workers: int = Field(1, ge=1, le=256, description="processes")
    threads: int = Field(0, ge=0, le=256, description="detector threads a worker; 0 shares out the CPU quota")
    timeout: float = Field(600, gt=0, description="seconds that the upstream may stay silent")
    max_body_mb: float = Field(64, gt=0, description="the largest chat request, in MiB")


class _ConfigFile(Settings):
    version: Literal[1]


def resolve_settings(flags: Mapping[str, Any], environment: Mapping[str, str]) -> Settings:
    values: dict[str, Any] = {}
    if config := flags.get("config") or environment.get("EVENHAND_CONFIG"):
        values = Document(Path(config), _ConfigFile).value.model_dump(exclude_unset=True, exclude={"version"})
        if values.get("policy", DEFAULT_POLICY) not in PRESETS:
            values["policy"] = str(Path(config).parent / values["policy"])
    sources = {}
    for name in Settings.model_fields:
        variable = f"EVENHAND_{name.upper()}"
        for source, value in ((variable, environment.get(variable) or None), (flag_of(name), flags.get(name))):
            if value is not None:
                values[name], sources[name] = value, source
    try:
        return Settings(**values)
    except ValidationError as error:
        problem = error.errors()[0]
        cause = problem["msg"].removeprefix("Input ")
        raise InputError(f"{sources[str(problem['loc'][0])]} {cause}, not {problem['input']!r}") from None


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")
