"""Loading a policy: its file is checked, and everything that it names is opened, before any traffic."""

import hashlib
import os
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from pathlib import Path
from typing import TypeVar

from evenhand.detectors.finding import ATTACK, AXES, MENTION, UNSPECIFIED
from evenhand.detectors.judges.classifiers import ModelDetector
from evenhand.detectors.judges.patterns import Pattern, PatternSet
from evenhand.detectors.judges.plugins import Plugin
from evenhand.detectors.scanner import Scanner
from evenhand.models.errors import InputError
from evenhand.models.runtime import Classifier, shipped_classifier
from evenhand.policies.decisions import AuditedDecision
from evenhand.policies.demonstrations import BUILTIN_BANK, Bank
from evenhand.policies.rules import Rule, Stage
from evenhand.policies.schema import PolicyFile, RuleEntry
from evenhand.policies.strict_yaml import Document, Location, did_you_mean

PRESETS = ("monitor", "balanced", "strict")
DEFAULT_POLICY = "balanced"

T = TypeVar("T")


@dataclass(frozen=True)
class Policy:
    name: str
    version: str  # Changes with the meaning of the file, not with its comments or layout.
    file: PolicyFile
    rules: dict[Stage, tuple[Rule, ...]]
    scanner: Scanner
    bank: Bank

    @property
    def identity(self) -> str:
        return f"{self.name}@{self.version}"

    @cached_property
    def decisions(self) -> tuple[AuditedDecision, ...]:
        return tuple(map(AuditedDecision.of, self.file.decisions))

    @cached_property
    def blinds(self) -> bool:
        return any(each.blind for each in self.decisions)

    @cached_property
    def acts(self) -> bool:
        """A policy that only logs never holds up or refuses a request."""
        return self.acts_on_answers or self.blinds or any(rule.acts for rule in self.rules["prompt"])

    @cached_property
    def acts_on_answers(self) -> bool:
        return self.file.on_error == "block" or any(rule.acts for rule in self.rules["response"])


def preset_path(name: str) -> Path:
    return Path(__file__).parent / "presets" / f"{name}.yaml"


def name_of_copy(name: str) -> str:
    return hashlib.sha256(os.fsencode(name)).hexdigest()[:16]


def load_policy(source: str | Path, model: Path | None = None, *, copies: Path | None = None) -> Policy:
    """`source` is a preset's name or a file. `model` stands in for its classifier, and `copies` for its files."""
    path = preset_path(str(source)) if source in PRESETS else Path(source)

    def place_of(name: str) -> Path:
        return copies / name_of_copy(name) if copies else path.parent / name

    if not place_of(path.name).exists():
        raise InputError(f"{source} is neither a file nor a preset ({', '.join(PRESETS)})")
    document = Document(place_of(path.name), PolicyFile)
    file = document.value

    def opened(location: Location, open_it: Callable[[], T]) -> T:
        try:
            return open_it()
        except InputError as error:
            raise document.error(location, str(error)) from None

    if model is None and file.model:
        main = opened(("model",), partial(Classifier, place_of(file.model)))
    else:
        main = Classifier(model) if model else shipped_classifier()
    models, plugins = [ModelDetector(main, file.thresholds, screened=file.screen)], []
    for at, entry in enumerate(file.detectors):
        if entry.plugin is not None:
            plugins.append(
                opened(("detectors", at, "plugin"), partial(Plugin, entry.plugin, entry.labels, entry.options))
            )
        else:
            classifier = opened(("detectors", at, "model"), partial(Classifier, place_of(str(entry.model))))
            models.append(ModelDetector(classifier, file.thresholds, gated=entry.gate, screened=file.screen))
    patterns = [Pattern(entry.name, entry.match, entry.reason, entry.label, entry.axis) for entry in file.patterns]

    scored = {label for detector in models for label in detector.manifest.labels}
    others = {ATTACK, *(pattern.label for pattern in patterns), *(label for p in plugins for label in p.labels)}
    _check_references(document, scored, scored | others)
    rules = [_rule(entry) for entry in file.rules]
    bank = place_of(file.demonstrations) if file.demonstrations else BUILTIN_BANK
    return Policy(
        name=path.stem,
        version=hashlib.sha256(file.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12],
        file=file,
        rules={stage: tuple(rule for rule in rules if rule.stage == stage) for stage in ("prompt", "response")},
        scanner=Scanner(
            models, PatternSet(patterns), plugins, file.allow, with_cues=any(r.mentions or r.tasks for r in file.rules)
        ),
        bank=opened(("demonstrations",), partial(Bank, bank)),
    )


def _rule(entry: RuleEntry) -> Rule:
    labels, axes = frozenset(entry.labels), frozenset(entry.axes)
    if entry.mentions or entry.tasks:
        labels = frozenset(entry.tasks or [MENTION])
        axes = frozenset(AXES) - {UNSPECIFIED} if "any" in entry.mentions else frozenset(entry.mentions)
    return Rule(
        entry.name, entry.stage, entry.action, labels, axes, entry.min_score, entry.otherwise or "block", entry.shadow
    )


def _check_references(document: Document[PolicyFile], scored: set[str], labels: set[str]) -> None:
    """A rule that can never match, or a setting with no effect, is a mistake that would otherwise stay silent."""
    file, names = document.value, set()
    for at, rule in enumerate(file.rules):
        if rule.name in names:
            raise document.error(("rules", at, "name"), f"another rule is already named {rule.name!r}")
        names.add(rule.name)
        if rule.otherwise and rule.action != "rewrite":
            raise document.error(("rules", at, "otherwise"), "applies only with `action: rewrite`")
        for place, label in enumerate(rule.labels):
            if label not in labels:
                hint = did_you_mean(label, sorted(labels)) or f"; use {', '.join(sorted(labels))}"
                raise document.error(("rules", at, "labels", place), f"no detector reports {label!r}{hint}")
    for label in sorted(file.thresholds.keys() - scored):
        raise document.error(("thresholds", label), f"no model scores this label; use {', '.join(sorted(scored))}")
