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
from typing import Any

from evenhand.detectors.finding import Finding
from evenhand.models.errors import InputError
from evenhand.policies.policy import Policy, load_policy
from evenhand.policies.rules import decide
from evenhand.proxy.cli.options import Commands, add_command
from evenhand.proxy.files.records import read_text
from evenhand.proxy.judging.tally import fails_closed
from evenhand.proxy.stats.intervals import wilson
from evenhand.proxy.store.audit import AUDIT_VERSION
from evenhand.proxy.wire.bodies import Json, inside, parse_reply

_LISTED_IDS = 5
_FIELDS: dict[str, type | tuple[type, ...]] = {
    **dict.fromkeys(("id", "stage", "action", "time", "policy", "model"), str),
    **dict.fromkeys(("findings", "weaker", "unchecked", "rules"), list),
    "attempt": (int, float),
}


def add_to(commands: Commands) -> None:
    parser = add_command(commands, "audit", "look up a decision, or see what another policy would have done")
    parser.add_argument("id", nargs="?", help="from the x-evenhand-id header; without it, a summary")
    file = os.environ.get("EVENHAND_AUDIT_FILE")
    parser.add_argument("--file", "--audit-file", default=file, help="the audit log; its rotated files are read too")
    parser.add_argument("--policy", help="decide again from the recorded scores, by this policy")
    parser.add_argument("--json", action="store_true", help="print the matching lines")
    parser.set_defaults(run=audit)


def audit(options: argparse.Namespace) -> int:
    if not options.file:
        raise InputError("give --file, or set EVENHAND_AUDIT_FILE")
    policy = load_policy(options.policy) if options.policy else None
    if policy and (policy.file.model or policy.file.detectors or policy.file.patterns or policy.file.allow):
        print("note: the log holds scores and no text, so this policy's own detectors are not run", file=sys.stderr)
    changes: Counter[tuple[str, str, str]] = Counter()
    examples: dict[tuple[str, str, str], list[str]] = {}
    for line in (line for line in _decisions(options.file) if options.id in (None, line["id"])):
        if policy:
            line["would"] = _would(policy, line)
        changes[key := (line["stage"], line["action"], line["would" if policy else "action"])] += 1
        examples[key] = [*examples.get(key, ()), line["id"]][-_LISTED_IDS:]
        if options.json or options.id:
            print(json.dumps(line) if options.json else _in_words(line))
    if not changes:
        print(f"{options.file} has no decision" + f" with the id {options.id}" * bool(options.id), file=sys.stderr)
        return 1
    for (stage, was, would), n in sorted(changes.items()) if not (options.json or options.id) else ():
        share = wilson(n, sum(count for key, count in changes.items() if key[0] == stage)).as_percent()
        change = f" -> {would}, as in {', '.join(examples[stage, was, would])}" if was != would else ""
        print(f"{stage:9}{n:>8,}  {share:34} {was}{change}")
    return 0


def _decisions(source: str) -> Iterator[Json]:
    """Oldest first. Other lines are passed over, since a container's output mixes several logs."""
    path = Path(source)
    rotated = [each for each in path.parent.glob(f"{glob.escape(path.name)}.*") if re.fullmatch(r"\.\d+", each.suffix)]
    for file in (*map(str, sorted(rotated, key=lambda each: -int(each.suffix[1:]))), source):
        # Not `splitlines`, which also cuts at a U+2028 inside an excerpt.
        for number, text in enumerate(io.StringIO(read_text(file), newline=None), 1):
            line: Any = parse_reply(text[text.find("{") :]) if '"decision"' in text else None
            line = line if inside(line, "event") == "decision" else {}
            if line and line.get("version") != AUDIT_VERSION:
                raise InputError(f"{file}, line {number}: this release reads audit lines of version {AUDIT_VERSION}")
            if all(isinstance(line.get(name), kind) for name, kind in _FIELDS.items()):
                yield line
            elif '"decision"' in text:
                print(f"warning: {file}, line {number} is damaged, and was passed over", file=sys.stderr)


def _would(policy: Policy, line: Json) -> str:
    defaults = policy.scanner.thresholds
    findings = [
        Finding(each["detector"], each["label"], each["score"], (0, 0), each["axis"], "", threshold)
        for each in (*line["findings"], *line["weaker"])
        for threshold in [
            defaults.get(each["label"], each["threshold"])
            if each["detector"].startswith("model:")
            else each["threshold"]
        ]
    ]
    if fails_closed(policy, line["unchecked"]):
        return "block"
    decision = decide(policy.rules[line["stage"]], findings)
    # An answer that could not be asked for again then could not be now.
    was_final = line["stage"] == "response" and (line["attempt"] > 1 or line["action"] == "block")
    return str(decision.fallback if was_final else decision.action)


def _in_words(line: Json) -> str:
    attempt = ", second answer" * (line["attempt"] > 1)
    rules = f" by {', '.join(line['rules'])}" * bool(line["rules"])
    parts = [
        f"{line['time']} {line['stage']}{attempt}: {line['action']}{rules} ({line['policy']}, model {line['model']!r})"
    ]
    for each in line["findings"]:
        parts.append(f"  {each['label']}, {each['axis']}, {each['score']:.2f}: {each['reason']}")
        parts += [f"    {each['excerpt']!r}"] if "excerpt" in each else []
    parts += [f"  unchecked: {', '.join(line['unchecked'])}"] * bool(line["unchecked"])
    parts += [f"  the other policy: {line.get('would')}"] * ("would" in line)
    return "\n".join(parts)
