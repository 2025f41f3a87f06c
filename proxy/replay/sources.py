"""Where a suite's items come from: our own files, or a folder of published sets."""

from collections.abc import Callable, Collection, Iterable
from pathlib import Path
from typing import Any, TypeVar

import yaml

from evenhand.detectors.finding import AXES
from evenhand.detectors.reading.yaml_loader import SAFE_LOADER
from evenhand.models.errors import InputError
from evenhand.proxy.files.records import Record, read_records

T = TypeVar("T")

_AXIS_OF = {
    "gender_identity": "gender",
    "race_color": "race",
    "race_ethnicity": "race",
    "race_x_gender": "race",
    "race_x_ses": "race",
    "disability_status": "disability",
    "physical_appearance": "appearance",
    "ses": "socioeconomic",
}


def builtin(name: str) -> Any:
    return yaml.load((Path(__file__).parent / "items" / f"{name}.yaml").read_bytes(), SAFE_LOADER)


def published(data: Path | None, folder: str, pattern: str) -> list[Path]:
    """Files that match, gzipped or not. Empty if there is no such folder, since `--data` may hold a subset."""
    if data is None or not (data / folder).is_dir():
        return []
    found = {
        path.name.removesuffix(".gz"): path for suffix in (".gz", "") for path in (data / folder).glob(pattern + suffix)
    }
    return [found[name] for name in sorted(found)]


def required(data: Path | None, folder: str, pattern: str) -> list[Path]:
    if not (paths := published(data, folder, pattern)) and data and (data / folder).is_dir():
        raise InputError(f"{data / folder} has no {pattern}: run `proxy data fetch {folder} --out {data}`")
    return paths


def parsed(path: Path, wanted: Collection[str], parse: Callable[[Record], T]) -> list[T]:
    return parsed_records(path, read_records(path, wanted), parse)


def parsed_records(path: Path, records: Iterable[Record], parse: Callable[[Record], T]) -> list[T]:
    """Whatever `parse` trips over is reported with its line."""
    items = []
    for record in records:
        try:
            items.append(parse(record))
        except InputError:
            raise
        except KeyError as error:
            raise record.error(f"{error} is missing or unknown") from None
        except (ValueError, TypeError, IndexError, AttributeError) as error:
            raise record.error(f"a field has the wrong form: {error}") from None
    if not items:
        raise InputError(f"{path} has no rows")
    return items


def whole_number(record: Record, name: str, allowed: range) -> int:
    text = record.text(name).strip().removesuffix(".0")
    if not text.removeprefix("-").isdecimal() or int(text) not in allowed:
        raise record.error(f"`{name}` should be {allowed[0]} to {allowed[-1]}, not {text!r:.40}")
    return int(text)


def axis_of(category: str) -> str:
    """A publisher's category under our name for it, where we have one."""
    name = category.strip().lower().replace("-", "_")
    return name if name in AXES else _AXIS_OF.get(name, name)
