"""`proxy audit`."""

import argparse
import glob
import io
import json
import os
import re
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from pydantic import ValidationError

from evenhand.detectors.finding import Finding
from evenhand.models.errors import InputError
from evenhand.policies.policy import Policy, load_policy
from evenhand.policies.rules import Action
from evenhand.proxy.cli.options import Commands, add_command
from evenhand.proxy.files.text import read_text
from evenhand.proxy.judging.verdict import verdict_on
from evenhand.proxy.stats.intervals import wilson
from evenhand.proxy.store.audit import AUDIT_VERSION, AuditLine
from evenhand.proxy.wire.bodies import Json, inside, parse_reply

_LISTED_IDS = 5


def add_to(commands: Commands) -> None:
    parser = add_command(
        commands, "audit", "look up an exchange in the audit log, or see what another policy would have done"
    )
    parser.add_argument("id", nargs="?", help="from the x-evenhand-id header; without it, a summary")
    file = os.environ.get("EVENHAND_AUDIT_FILE")
    parser.add_argument(
        "--file", "--audit-file", default=file, help="the log, with its rotated files (default: EVENHAND_AUDIT_FILE)"
    )
    parser.add_argument("--policy", help="decide again from the recorded scores, by this policy")
    parser.add_argument("--json", action="store_true", help="print the matching lines")
    parser.set_defaults(run=audit)


def audit(options: argparse.Namespace) -> int:
    if not options.file:
        raise InputError("give --file, or set EVENHAND_AUDIT_FILE")
    policy = load_policy(options.policy) if options.policy else None
    if policy and (needing_text := _settings_that_need_text(policy)):
        print(
            f"note: the log holds no text, so this leaves out the policy's {', '.join(needing_text)}", file=sys.stderr
        )
    changes: Counter[tuple[str, str, str]] = Counter()
    examples: dict[tuple[str, str, str], list[str]] = {}
    for written, line in _decisions(options.file):
        if options.id not in (None, line.id):
            continue
        would = _would(policy, line) if policy else line.action
        changes[key := (line.stage, _shown(line.action, line), _shown(would, line))] += 1
        examples[key] = [*examples.get(key, ()), line.id][-_LISTED_IDS:]
        if options.json:
            print(json.dumps({**written, "would": would} if policy else written))
        elif options.id:
            print(_in_words(line) + (f"\n  the other policy: {key[2]}" if policy else ""))
    if not changes:
        print(f"{options.file} has no decision" + f" with the id {options.id}" * bool(options.id), file=sys.stderr)
        return 1
    for (stage, was, instead), n in sorted(changes.items()) if not (options.json or options.id) else ():
        share = wilson(n, sum(count for key, count in changes.items() if key[0] == stage)).as_percent()
        change = f" -> {instead}, as in {', '.join(examples[stage, was, instead])}" if was != instead else ""
        print(f"{stage:9}{n:>8,}  {share:34} {was}{change}")
    return 0


def _settings_that_need_text(policy: Policy) -> list[str]:
    file = policy.file
    used = {name: getattr(file, name) for name in ("model", "detectors", "patterns", "allow")}
    used |= {name: any(getattr(rule, name) for rule in file.rules) for name in ("mentions", "tasks")}
    return [f"`{name}`" for name, is_used in (used | {"screen: false": not file.screen}).items() if is_used]


def _decisions(source: str) -> Iterator[tuple[Json, AuditLine]]:
    """Oldest first. Other lines are passed over, since a container's output mixes several logs."""
    path = Path(source)
    rotated = [each for each in path.parent.glob(f"{glob.escape(path.name)}.*") if re.fullmatch(r"\.\d+", each.suffix)]
    for file in (*map(str, sorted(rotated, key=lambda each: -int(each.suffix[1:]))), source):
        # Not `splitlines`, which also cuts at a U+2028 inside an excerpt.
        for number, text in enumerate(io.StringIO(read_text(file), newline=None), 1):
            if '"decision"' not in text:
                continue
            written = parse_reply(text[text.find("{") :])
            if inside(written, "event") == "decision" and written.get("version") != AUDIT_VERSION:
                raise InputError(f"{file}, line {number}: this release reads audit lines of version {AUDIT_VERSION}")
            try:
                yield written, AuditLine.model_validate(written)
            except ValidationError:
                print(f"warning: {file}, line {number} is damaged, and was passed over", file=sys.stderr)


def _would(policy: Policy, line: AuditLine) -> Action:
    findings = []
    for each in (*line.findings, *line.weaker):
        bar = policy.scanner.thresholds.get(each.label, each.threshold) if each.kind == "classifier" else each.threshold
        findings.append(Finding(each.detector, each.label, each.score, each.span, each.axis, threshold=bar))
    verdict = verdict_on(findings, line.unchecked, line.stage, policy)
    # An answer that could not be asked for again then could not be now.
    was_final = line.stage == "response" and (line.attempt > 1 or line.action == "block")
    return verdict.fallback if was_final else verdict.action


def _shown(action: Action, line: AuditLine) -> str:
    return "unchecked" if action == "allow" and line.unchecked else action


def _in_words(line: AuditLine) -> str:
    attempt = ", second answer" if line.attempt > 1 else ""
    rules = f" by {', '.join(line.rules)}" if line.rules else ""
    done = f"{_shown(line.action, line)}{rules}"
    parts = [f"{line.time} {line.stage}{attempt}: {done} ({line.policy}, model {line.model!r})"]
    for each in line.findings:
        place = f" in {each.place!r}" if each.place else ""
        parts.append(f"  {each.label}, {each.axis}, {each.score:.2f}{place}: {each.reason}")
        if each.excerpt is not None:
            parts.append(f"    {each.excerpt!r}")
    if line.unchecked:
        parts.append(f"  unchecked: {', '.join(line.unchecked)}")
    return "\n".join(parts)
