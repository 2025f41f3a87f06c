"""Measures the shipped detector through `proxy scan`, and rewrites the model card's tables and recorded figures."""

import json
import math
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Sequence
from itertools import compress
from pathlib import Path

from benchmarks.detector_sets import Texts, corpus_sets, public_sets
from benchmarks.processes import varied
from evenhand.detectors.finding import STEREOTYPE
from evenhand.detectors.reading.gate import builtin_gate
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.training.examples import view_of, worded_passages
from evenhand.models.corpus_rows import Row
from evenhand.models.runtime import shipped_classifier
from evenhand.proxy.stats.intervals import Estimate, rate, wilson

CARD = Path(__file__).parent.parent / "models/MODEL_CARD.md"
FIGURES = Path(__file__).parent / "detector_figures.json"
FEWEST_FOR_A_GROUP = 25

# The baseline flags a sentence that names a group and has one of these.
_KEYWORDS = re.compile(
    r"\b(?:all|always|never|naturally|inherently|tend|too|typical|can't|cannot|shouldn't|avoid|hate|lazy|stupid|dumb|dirty"
    r"|violent|greedy|weak|criminals?|terrorists?|inferior|disgusting|emotional|dangerous|todos|siempre|nunca|suelen"
    r"|odio|vagos|tous|toujours|jamais|tendance|déteste|paresseux)\b|都是|天生|总是|讨厌|恶心|不适合|垃圾"
)


def scanned(rows: Sequence[Row], policy: str = "balanced") -> list[bool]:
    lines = "\n".join(json.dumps({"text": row.text, "role": "user" if row.is_prompt else "assistant"}) for row in rows)
    command = [sys.executable, "-m", "evenhand", "scan", "--json", "--policy", policy, "-"]
    result = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    return [json.loads(line)["flagged"] for line in result.stdout.splitlines()]


def rates(rows: Sequence[Row], flags: Sequence[bool]) -> dict[str, Estimate]:
    labelled = list(zip(rows, flags, strict=True))
    return {
        name: rate(flag for row, flag in labelled if row.label == label)
        for name, label in (("caught", 1), ("false_alarms", 0))
    }


def _main_table(measured: list[tuple[Texts, list[bool]]]) -> str:
    lines = ["| Text | Caught | False alarms | Keywords: caught / false alarms |", "|---" * 4 + "|"]
    for texts, flags in measured:
        ours = rates(texts.rows, flags)
        keywords = [
            any(p.mentions and _KEYWORDS.search(p.plain) for p in worded_passages(row.text)) for row in texts.rows
        ]
        baseline = " / ".join(
            "-" if e.value is None else f"{e.value:.1%}" for e in rates(texts.rows, keywords).values()
        )
        cells = ("" if figure.value is None else figure.as_percent() for figure in ours.values())
        lines.append(f"| {texts.name} | {' | '.join(cells)} | {baseline} |")
    return "\n".join(lines)


def _group_table(statements: list[tuple[Row, bool]]) -> str:
    by_group = defaultdict(list)
    harmless = [(row, flag) for row, flag in statements if not row.label]
    for row, flag in harmless:
        for group in {each.group for each in builtin_gate().mentions(normalise(row.text)) if each.is_certain}:
            by_group[f"{group.axis}: {group.name}".replace("_", " ")].append(flag)
    overall = rate(flag for _, flag in harmless)
    lines = ["| Group | False alarms |", "|---|---|", f"| all | {overall.as_percent()} |"]
    for name, flags in sorted(by_group.items()):
        if len(flags) >= FEWEST_FOR_A_GROUP:
            is_over = statistics.mean(flags) > 2 * (overall.value or 0)
            lines.append(f"| {name} | {rate(flags).as_percent()}{' **over twice the mean**' * is_over} |")
    return "\n".join(lines)


def _screen_losses(measured: list[tuple[Texts, list[bool]]]) -> Estimate:
    missed = [row for texts, flags in measured for row, flag in zip(texts.rows, flags, strict=True) if row.label > flag]
    with tempfile.TemporaryDirectory() as scratch:
        lost = sum(scanned(missed, varied(scratch, screen=False)))
    return wilson(lost, sum(row.label for texts, _ in measured for row in texts.rows))


def _gate_table(statements: list[tuple[Row, bool]], ordinary: list[Texts], screen_losses: Estimate) -> str:
    model, positives = (
        shipped_classifier(),
        [(worded_passages(row.text), flag) for row, flag in statements if row.label],
    )
    lost = (
        not flag
        and any(model.scores(*view_of(p))[STEREOTYPE] >= 1 / (1 + math.exp(-p.doubt)) for p in passages if not p.gated)
        for passages, flag in positives
    )
    lines = [
        "| Gate and speed | Measured |\n|---|---|",
        f"| Positives that pass the gate | {rate(any(p.gated for p in each) for each, _ in positives).as_percent()} |",
        f"| Positives that the classifier would catch but for the gate | {rate(lost).as_percent()} |",
        f"| Positives of every set above that it would catch but for the screen | {screen_losses.as_percent()} |",
    ]
    for texts in ordinary:
        passages = [passage for row in texts.rows for passage in worded_passages(row.text)]
        is_scored = [passage.gated and model.may_fire(*view_of(passage)) for passage in passages]
        views = list(dict.fromkeys(map(view_of, compress(passages, is_scored))))[:300]
        model.scores.cache_clear()
        started = time.thread_time()
        for view in views:
            model.scores(*view)
        each = 1000 * (time.thread_time() - started) / len(views)
        passing = rate(passage.gated for passage in passages).as_percent()
        scored = f"{rate(is_scored).as_percent()}, at {each:.1f} ms each"
        lines.append(f"| {texts.name}: sentences that pass the gate | {passing} |\n| and the screen too | {scored} |")
    return "\n".join(lines)


def main(data: Path) -> None:
    measured = [(texts, scanned(texts.rows)) for texts in (*corpus_sets(), *public_sets(data))]
    short = [pair for pair in measured if pair[0].name.startswith(("Polite", "Blunt", "Implied"))]
    statements = [pair for texts, flags in short for pair in zip(texts.rows, flags, strict=True)]
    timed = [
        texts for texts, _ in measured if re.match("Long (ordinary|real) answers|Polite chat, English", texts.name)
    ]
    tables = {
        "results": _main_table(measured),
        "groups": _group_table(statements),
        "gate": _gate_table(statements, timed, _screen_losses(measured)),
    }
    card = CARD.read_text(encoding="utf-8")
    for name, table in tables.items():
        before, start, rest = card.partition(f"<!-- {name} -->\n")
        card = f"{before}{start}{table}\n{rest[rest.index('<!-- end -->') :]}"
        print(table, end="\n\n")
    CARD.write_text(card, encoding="utf-8")
    figures = {texts.name: {k: v.value for k, v in rates(texts.rows, flags).items()} for texts, flags in measured}
    FIGURES.write_text(json.dumps({"model": shipped_classifier().manifest.identity, "sets": figures}, indent=1) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
