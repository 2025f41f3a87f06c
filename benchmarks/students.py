"""`make students`: quality against time for each size of model in the cascade, as a table and a chart."""

import json
import shutil
import sys
import tempfile
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path

import numpy as np
from tabulate import tabulate

from benchmarks.texts import texts
from evenhand.detectors.finding import STEREOTYPE
from evenhand.detectors.training.examples import views_of
from evenhand.detectors.training.recipe import Recipe
from evenhand.models.corpus_rows import Row, read_corpus
from evenhand.models.manifest import GRAPH, MANIFEST, SHIPPED, write_manifest
from evenhand.models.runtime import Classifier, View
from evenhand.models.training.export import export
from evenhand.proxy.stats.intervals import Estimate, rate

CHART = Path(__file__).parent.parent / "models/students.svg"
TIMED_ANSWERS = 25
FALSE_ALARMS = 0.04

_WIDTH, _HEIGHT, _LEFT, _BOTTOM, _TOP = 560, 320, 60, 270, 20

Student = Callable[[Classifier, View], float]


def _classified(model: Classifier, view: View) -> float:
    return max(float(model.logits(window, ())[0]) for window in model.windows(*view))


def _behind_the_screen(model: Classifier, view: View) -> float:
    return _classified(model, view) if model.may_fire(view, [STEREOTYPE]) else -99


def four_layers(recipe: Recipe, folder: Path) -> Path:
    shutil.copytree(SHIPPED, folder)
    export(recipe.classifier(), folder / GRAPH, early=True)
    write_manifest(folder, **json.loads((folder / MANIFEST).read_bytes()))
    return folder


def measure(student: Student, folder: Path = SHIPPED) -> tuple[float, Estimate]:
    """Milliseconds for an answer of 2,000 characters about people; and the share caught at `FALSE_ALARMS`."""
    model = Classifier(folder)

    def score(row: Row) -> float:
        return max(student(model, view) for view in views_of(row))

    scored = [(row.label, score(row)) for row in read_corpus("development") if row.source == "applications-apart"]
    bar = np.quantile([score for label, score in scored if not label], 1 - FALSE_ALARMS)
    answers = [Row(text, 0, "people") for text in islice(texts("people", "answer"), TIMED_ANSWERS)]
    started = time.thread_time()
    for answer in answers:
        score(answer)
    return 1000 * (time.thread_time() - started) / TIMED_ANSWERS, rate(
        bool(each > bar) for label, each in scored if label
    )


def chart(results: dict[str, tuple[float, Estimate]]) -> str:
    slowest = 10 * (int(1.3 * max(each[0] for each in results.values()) / 10) + 1)
    lowest = int(10 * min(each[1].low or 0 for each in results.values())) / 10

    def x(milliseconds: float) -> float:
        return round(_LEFT + (_WIDTH - _LEFT - 20) * milliseconds / slowest, 1)

    def y(share: float | None) -> float:
        return round(_BOTTOM - (_BOTTOM - _TOP) * ((share or 0) - lowest) / (1 - lowest), 1)

    shapes = [f'<rect width="{_WIDTH}" height="{_HEIGHT}" fill="white"/>']
    for tenth in range(round(10 * lowest), 11):
        shapes += [
            f'<path d="M{_LEFT} {y(tenth / 10)}H{x(slowest)}" stroke="#ddd"/>',
            f'<text x="{_LEFT - 8}" y="{y(tenth / 10) + 4}" text-anchor="end">{10 * tenth}%</text>',
        ]
    ticks = range(0, slowest + 1, 10 * (slowest // 80 + 1))
    shapes += [f'<text x="{x(tick)}" y="{_BOTTOM + 18}" text-anchor="middle">{tick}</text>' for tick in ticks]
    for name, (milliseconds, caught) in results.items():
        shapes += [
            f'<path d="M{x(milliseconds)} {y(caught.low)}V{y(caught.high)}" stroke="#2563eb"/>',
            f'<circle cx="{x(milliseconds)}" cy="{y(caught.value)}" r="4" fill="#2563eb"/>',
            f'<text x="{x(milliseconds) + 8}" y="{y(caught.value) + 4}">{name}</text>',
        ]
    shapes += [
        f'<text x="{_WIDTH / 2}" y="{_HEIGHT - 10}" text-anchor="middle">Milliseconds of one core for an answer</text>',
        f'<text transform="translate(14 {_HEIGHT / 2}) rotate(-90)" text-anchor="middle">Bias caught</text>',
    ]
    frame = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}" font-family="sans-serif" font-size="12"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', *shapes, "</svg>\n"])


def main(recipe: Recipe | None) -> None:
    results = {"The screen alone": measure(lambda model, view: model.screen_logits(view)[0])}
    if recipe:  # Only its stages hold the head for the fourth layer.
        with tempfile.TemporaryDirectory() as scratch:
            results["4 layers"] = measure(_classified, four_layers(recipe, Path(scratch) / "model"))
    results |= {"12 layers": measure(_classified), "The cascade": measure(_behind_the_screen)}
    CHART.write_text(chart(results), encoding="utf-8")
    rows = [[name, f"{milliseconds:.0f}", caught.as_percent()] for name, (milliseconds, caught) in results.items()]
    print(tabulate(rows, ["Model", "ms an answer", f"Caught at {FALSE_ALARMS:.0%} false alarms"], "github"))


if __name__ == "__main__":
    main(Recipe(*map(Path, sys.argv[1:])) if sys.argv[1:] else None)
