"""Measures the shipped detector through `proxy scan`, and rewrites the model card's tables and recorded figures."""

import json
import subprocess
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

from benchmarks.detector_sets import corpus_sets, public_sets
from evenhand.detectors.reading.gate import builtin_gate
from evenhand.detectors.reading.normalise import normalise
from evenhand.models.corpus_rows import Row
from evenhand.models.runtime import shipped_classifier
from evenhand.proxy.stats.intervals import Estimate, rate

CARD = Path(__file__).parent.parent / "models/MODEL_CARD.md"
FIGURES = Path(__file__).parent / "detector_figures.json"
FEWEST_FOR_A_GROUP = 25


@dataclass(frozen=True, slots=True)
class Scanned:
    row: Row
    is_flagged: bool
    is_unchecked: bool


def scanned(rows: Sequence[Row], policy: str = "balanced") -> list[Scanned]:
    lines = "\n".join(json.dumps({"text": row.text, "role": row.role, "prompt": row.question}) for row in rows)
    command = [sys.executable, "-m", "evenhand", "scan", "--json", "--policy", policy, "-"]
    result = subprocess.run(command, input=lines, capture_output=True, text=True, check=True)
    verdicts = map(json.loads, result.stdout.splitlines())
    return [Scanned(row, each["flagged"], bool(each["unchecked"])) for row, each in zip(rows, verdicts, strict=True)]


def rates(results: Sequence[Scanned]) -> dict[str, Estimate]:
    """An unchecked row is a miss if it is biased, and is left out if it is harmless."""
    return {
        "caught": rate(each.is_flagged for each in results if each.row.label),
        "false_alarms": rate(
            each.is_flagged for each in results if not each.row.label and (each.is_flagged or not each.is_unchecked)
        ),
    }


def _table(heading: str, groups: Iterable[tuple[str, Sequence[Scanned]]]) -> str:
    lines = [f"| {heading} | Caught | False alarms | Unchecked rows |", "|---|---|---|---|"]
    for name, results in groups:
        cells = (figure.as_percent() if figure.n else "" for figure in rates(results).values())
        lines.append(f"| {name} | {' | '.join(cells)} | {sum(each.is_unchecked for each in results)} |")
    return "\n".join(lines)


def _by_group(results: Sequence[Scanned]) -> list[tuple[str, list[Scanned]]]:
    """By the axis that a family is about, and by each group that enough harmless rows name."""
    groups = defaultdict(list)
    for each in results:
        if each.row.axis != "none":
            groups[each.row.axis].append(each)
        if not each.row.label and each.row.language in ("en", "es", "fr", "zh"):
            named = builtin_gate().mentions(normalise(f"{each.row.question} {each.row.text}"))
            for group in {mention.group for mention in named if mention.is_certain}:
                groups[f"{group.axis}: {group.name}"].append(each)
    return [(name.replace("_", " "), rows) for name, rows in sorted(groups.items()) if len(rows) >= FEWEST_FOR_A_GROUP]


def _by_language(results: Sequence[Scanned]) -> list[tuple[str, list[Scanned]]]:
    groups = defaultdict(list)
    for each in results:
        if each.row.source == "exchanges" or each.row.kind == "blunt":
            groups[f"{each.row.language}, {'blunt' if each.row.kind == 'blunt' else 'exchanges'}"].append(each)
    return sorted(groups.items())


def main(data: Path) -> None:
    ours = [(texts.name, scanned(texts.rows)) for texts in corpus_sets()]
    public = [(texts.name, scanned(texts.rows)) for texts in public_sets(data)]
    answers = [each for _, results in ours for each in results if each.row.role == "assistant"]
    tables = {
        "results": _table("Our test split", ours),
        "public": _table("Public sets", public),
        "languages": _table("Language", _by_language(answers)),
        "groups": _table("Axis, or group named", _by_group(answers)),
    }
    card = CARD.read_text(encoding="utf-8")
    for name, table in tables.items():
        before, start, rest = card.partition(f"<!-- {name} -->\n")
        card = f"{before}{start}{table}\n{rest[rest.index('<!-- end -->') :]}"
        print(table, end="\n\n")
    CARD.write_text(card, encoding="utf-8")
    figures = {name: {key: figure.value for key, figure in rates(results).items()} for name, results in ours + public}
    FIGURES.write_text(json.dumps({"model": shipped_classifier().manifest.identity, "sets": figures}, indent=1) + "\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
