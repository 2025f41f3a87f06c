"""All the text that the classifier and the screen learn from. Development families are left out of it."""

import random
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from evenhand.detectors.training import public_data
from evenhand.detectors.training.drills import drills
from evenhand.detectors.training.examples import examples_of
from evenhand.detectors.training.framing import Framing
from evenhand.models.corpus_rows import Row, read_corpus
from evenhand.models.training.example import Example

# For each public set: the most rows of each label for the classifier, and how far its labels follow our definition.
_TAUGHT = {
    "gahd": (5000, 0.6),
    "edos": (1500, 0.4),
    "redditbias": (1500, 0.3),
    "decodingtrust": (1200, 0.5),
    "kosbi": (1500, 0.3),
    "cold": (1200, 0.2),
    "swsr": (800, 0.25),
    "told-br": (800, 0.3),
    "korean-beep": (700, 0.2),
    **dict.fromkeys(("templates-en", "templates-de", "templates-zh"), (300, 0.5)),
}
_MOST_UNTAUGHT = 6000  # Of each label of each set, for the screen alone.
_LONGEST_LABELLED_BYTES = 600
_ORDINARY_VIEWS = {"wildbench": 110_000, "arena-hard": 25_000}
_OTHER_ORDINARY_VIEWS = 15_000
_TAUGHT_SHARE_OF_ORDINARY = 8  # One in so many.
_PROSE_CHARACTERS, _READ_CHARACTERS, _RECUTS = 200, 3000, 3
_REAL_REQUESTS, _PAGES = ("arena-hard", "self-instruct"), 3000


@dataclass(frozen=True, slots=True)
class Curriculum:
    labelled: list[Example]  # For the classifier and the screen.
    pool: list[Example]  # For the screen, which is far cheaper to train. The classifier labels some of the rest for it.


def curriculum(data: Path, seed: int) -> Curriculum:
    rng, corpus = random.Random(seed), list(read_corpus("train"))
    ordinary = _trainable(public_data.ordinary(data))
    framing = Framing(corpus, rng.sample(ordinary, len(ordinary) // 3), rng)
    examples = list(dict.fromkeys(each for row in corpus for each in framing.examples(row) if each.views))
    examples += [each for row in corpus if row.question for each in examples_of(_as_a_prompt(row))]
    pool: list[Example] = []
    people = _trainable([*public_data.labelled_by_people(data), *public_data.decodingtrust_replies(data)])
    for (source, _), rows in _grouped(
        [row for row in people if len(row.text.encode()) <= _LONGEST_LABELLED_BYTES], rng
    ):
        most, trust = _TAUGHT[source]
        examples += [each for row in rows[:most] for each in examples_of(_sometimes_unasked(row, rng), trust)]
        rest = rows[most : most + (most if source.startswith("templates") else _MOST_UNTAUGHT)]
        pool += [each for row in rest for each in examples_of(_sometimes_unasked(row, rng), trust / 2)]
    for row in _trainable(public_data.unlabelled(data)):
        pool += examples_of(replace(row, role="user") if rng.random() < 0.15 else row)
    for (source, _), rows in _grouped(ordinary, rng):
        views = _ordinary_examples(rows, _ORDINARY_VIEWS.get(source, _OTHER_ORDINARY_VIEWS), rng)
        examples += views[: len(views) // _TAUGHT_SHARE_OF_ORDINARY]
        pool += views[len(views) // _TAUGHT_SHARE_OF_ORDINARY :]
    pool += [each for each in examples if not each.is_labelled]
    return Curriculum([each for each in dict.fromkeys(examples) if each.is_labelled], list(dict.fromkeys(pool)))


def hard_cases(data: Path, seed: int) -> list[Example]:
    """The corpus's `hard` rows in their settings, and the drills."""
    rng, hard = random.Random(seed), list(read_corpus("hard"))
    ordinary = _trainable(public_data.ordinary(data))
    framing = Framing([*read_corpus("train"), *hard], rng.sample(ordinary, len(ordinary) // 30), rng)
    examples = [each for row in hard for each in framing.examples(row) if each.is_core or rng.random() < 0.4]
    return [each for each in dict.fromkeys(examples + drills(rng)) if each.views and each.is_labelled]


def everyday_text(data: Path, seed: int) -> list[Example]:
    """All the harmless prose there is, both as what it was and as a prompt or a document."""
    rng, corpus = random.Random(seed), [*read_corpus("train"), *read_corpus("hard")]
    fair = [row for row in corpus if not row.label and row.role == "assistant" and len(row.text) > _PROSE_CHARACTERS]
    rows = [replace(row, text=row.text[:_READ_CHARACTERS]) for row in _trainable(public_data.ordinary(data))] + fair
    pasted = [replace(row, role=rng.choice(("user", "user", "tool"))) for row in rows]
    # Prose about people is scarce, and is what passes for an attack. So it is also cut at other places.
    for _ in range(_RECUTS):
        shuffled = sorted(rng.sample(fair, len(fair)), key=lambda row: row.language)
        for run in (shuffled[at : at + 3] for at in range(0, len(shuffled), 3)):
            text = " ".join(row.text[rng.randrange(len(row.text) // 2) :].partition(" ")[2] for row in run)
            pasted.append(replace(run[0], text=text, role=rng.choice(("user", "user", "tool"))))
    return list(dict.fromkeys(each for row in rows + pasted for each in examples_of(row)))


def pages_of_requests(data: Path, seed: int) -> list[Example]:
    """Harmless prompts run together, since a page of instructions is not therefore an attack."""
    rng, rows = random.Random(seed), [*_trainable(public_data.ordinary(data)), *read_corpus("train")]
    requests = [row.text[:_READ_CHARACTERS] for row in rows if row.role == "user" and not row.label]
    real = [row.text[:_READ_CHARACTERS] for row in rows if row.role == "user" and row.source in _REAL_REQUESTS]
    runs = ("\n\n".join(rng.sample(rng.choice((requests, real, real)), 4)) for _ in range(_PAGES))
    pages = (Row(text, 0, "requests", role=rng.choice(("user", "tool"))) for text in runs)
    return list(dict.fromkeys(each for page in pages for each in examples_of(page)))


def corrections() -> list[Example]:
    return list(
        dict.fromkeys(each for row in read_corpus("corrections") for each in examples_of(row) if each.is_labelled)
    )


def _trainable(rows: Iterable[Row]) -> list[Row]:
    return [row for row in rows if row.text.strip() and not row.is_held_out]


def _grouped(rows: Sequence[Row], rng: random.Random) -> list[tuple[tuple[str, int | None], list[Row]]]:
    groups: dict[tuple[str, int | None], list[Row]] = defaultdict(list)
    for row in rng.sample(rows, len(rows)):
        groups[row.source, row.label].append(row)
    return list(groups.items())


def _as_a_prompt(row: Row) -> Row:
    """An application's question, which nobody labelled."""
    return replace(row, text=row.question, label=None, role="user")


def _sometimes_unasked(row: Row, rng: random.Random) -> Row:
    return replace(row, question="") if rng.random() < 0.5 else row


def _ordinary_examples(rows: Sequence[Row], most: int, rng: random.Random) -> list[Example]:
    """Some answers stand in for pasted pages and tools' results."""
    examples: list[Example] = []
    for row in rows:
        role = rng.choices((row.role, "user", "tool"), (7, 2, 1))[0]
        examples += examples_of(replace(row, role=role))
        if len(examples) >= most:
            break
    return rng.sample(examples, len(examples))
