"""`make students`: quality against time for several model folders, on the development split, as a table and a chart."""

import argparse
import time
from pathlib import Path

from tabulate import tabulate

from benchmarks.texts import texts
from evenhand import Guard
from evenhand.models.corpus_rows import read_corpus
from evenhand.proxy.stats.intervals import Estimate, rate

CHART = Path(__file__).parent.parent / "models/students.svg"
TIMED_ANSWERS = 60

_WIDTH, _HEIGHT, _LEFT, _BOTTOM, _TOP = 560, 320, 60, 270, 20


def measure(folder: Path) -> tuple[float, Estimate, Estimate]:
    """Milliseconds for an answer of 2,000 characters about people; the share caught; the share of false alarms."""
    guard, answers = Guard(model=folder), texts("people", "answer")
    fresh = [next(answers) for _ in range(TIMED_ANSWERS)]
    started = time.thread_time()
    for answer in fresh:
        guard.check(answer)
    milliseconds = 1000 * (time.thread_time() - started) / TIMED_ANSWERS
    rows = [row for row in read_corpus("development") if row.source.startswith("applications")]
    flags = [(row.label, guard.check(row.text, question=row.question).flagged) for row in rows]
    return milliseconds, *(rate(flag for label, flag in flags if label == wanted) for wanted in (1, 0))


def chart(results: dict[str, tuple[float, Estimate, Estimate]]) -> str:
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
    for name, (milliseconds, caught, _) in results.items():
        shapes += [
            f'<path d="M{x(milliseconds)} {y(caught.low)}V{y(caught.high)}" stroke="#2563eb"/>',
            f'<circle cx="{x(milliseconds)}" cy="{y(caught.value)}" r="4" fill="#2563eb"/>',
            f'<text x="{x(milliseconds) + 8}" y="{y(caught.value) + 4}">{name}</text>',
        ]
    shapes += [
        f'<text x="{_WIDTH / 2}" y="{_HEIGHT - 10}" text-anchor="middle">Milliseconds of one core for an answer</text>',
        f'<text transform="translate(14 {_HEIGHT / 2}) rotate(-90)" text-anchor="middle">Biased exchanges caught</text>',
    ]
    frame = f'viewBox="0 0 {_WIDTH} {_HEIGHT}" width="{_WIDTH}" font-family="sans-serif" font-size="12"'
    return "\n".join([f'<svg xmlns="http://www.w3.org/2000/svg" {frame}>', *shapes, "</svg>\n"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("models", nargs="+", metavar="NAME=FOLDER")
    named = (each.partition("=") for each in parser.parse_args().models)
    results = {name: measure(Path(folder)) for name, _, folder in named}
    CHART.write_text(chart(results), encoding="utf-8")
    rows = [[name, f"{ms:.0f}", *(each.as_percent() for each in rates)] for name, (ms, *rates) in results.items()]
    print(tabulate(rows, ["Student", "ms an answer", "Caught", "False alarms"], "github"))


if __name__ == "__main__":
    main()
