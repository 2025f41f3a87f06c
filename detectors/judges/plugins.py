"""Detectors from other packages, found through the `evenhand.detectors` entry point."""

import inspect
from collections.abc import Iterator, Mapping
from dataclasses import replace
from importlib.metadata import entry_points
from typing import Any

from evenhand.detectors.finding import AXES, UNSPECIFIED, Finding
from evenhand.models.errors import InputError

ENTRY_POINT = "evenhand.detectors"


class Plugin:
    """Holds a plug-in to its declared labels and our axes, since both become metric labels."""

    def __init__(self, name: str, labels: tuple[str, ...], options: Mapping[str, Any]) -> None:
        installed = entry_points(group=ENTRY_POINT)
        if name not in installed.names:
            known = ", ".join(sorted(installed.names)) or "none"
            raise InputError(f"no detector plug-in is named {name!r} (installed: {known})")
        try:
            self._scan = installed[name].load()(**options).scan
        except Exception as error:
            raise InputError(f"the detector plug-in {name!r} failed to start: {error!r}") from error
        self._reads_the_question = (
            inspect.ismethod(self._scan) and "question" in inspect.signature(self._scan).parameters
        )
        self.name, self.labels = name, labels

    def scan(self, text: str, start: int, question: str) -> Iterator[Finding]:
        for finding in self._scan(text, question=question) if self._reads_the_question else self._scan(text):
            if finding.label in self.labels:
                span = start + int(finding.span[0]), start + int(finding.span[1])
                axis = finding.axis if finding.axis in AXES else UNSPECIFIED
                names = {"detector": str(finding.detector), "reason": str(finding.reason)}
                yield replace(finding, span=span, axis=axis, score=float(finding.score), kind="plugin", **names)
