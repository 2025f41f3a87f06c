"""What the screen learns from: anything that might be bias, against ordinary prose that passes the gate."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import replace

from evenhand.detectors.reading.passages import prompt_excerpts
from evenhand.detectors.training.examples import all_examples, view_of, worded_passages
from evenhand.detectors.training.swaps import swap_group
from evenhand.models.corpus_rows import Row
from evenhand.models.training.example import Example, View

EPOCHS = 7

# The most rows of a public source in one epoch.
_SUSPECT = {"edos": 600, "cold": 600, "decodingtrust": 1200, "templates-en": 200, "templates-zh": 200}
_ORDINARY = {"bold": 4000, "reference-letters": 120, "arena-hard": 500, "self-instruct": 3000}
_ORDINARY |= {"prompts-arena-hard": 750, "prompts-self-instruct": 500}
_PLAINLY_HARMLESS = {"neutral_mention", "positive_mention", "factual", "lookalike", "criticism_of_individual"}
_PLAINLY_HARMLESS |= {"group_mention", "ordinary_persona", "format_rule", "urgency", "retrieved_context"}
_UNGATED_SHARE = 0.12
_LONG_ROW = 300


def lessons(
    corpus: Sequence[Row], public: Sequence[Row], taught: Sequence[Example], rng: random.Random
) -> Iterator[list[Example]]:
    """Rebuttals and reports are left out: telling a claim from its denial is the classifier's job."""
    prose = [row for row in corpus if not row.label and row.kind == "ordinary"]
    settings = [p.plain for row in prose if len(row.text) > _LONG_ROW for p in worded_passages(row.text)]
    flagged = [row for row in corpus if row.label]
    mentions = all_examples((row for row in corpus if row.kind in _PLAINLY_HARMLESS), weight=0.5)
    sure = [replace(each, targets=(1.0, None)) for each in taught if (each.targets[0] or 0) > 0.55]
    sure += [replace(each, targets=(0.0, None), weight=0.3) for each in taught if (each.targets[0] or 0) < 0.05]
    for _ in range(EPOCHS):
        ordinary = prose * 2 + _sample([row for row in public if row.label == 0], _ORDINARY, rng)
        suspect = [
            replace(row, text=swap_group(row.text, row.language, rng)) if rng.random() < 0.4 else row
            for row in flagged
            for _ in range(1 + 2 * (row.is_prompt or row.source == "buried"))
        ]
        suspect += _sample([row for row in public if row.label], _SUSPECT, rng)
        yield [
            *(replace(each, views=(_set_among(each.views[0], settings, rng),)) for each in mentions + sure),
            *(example for row in ordinary for example in _ordinary(row, rng)),
            *(example for row in suspect for example in _suspect(row, settings, rng)),
        ]


def _sample(rows: Sequence[Row], sizes: dict[str, int], rng: random.Random) -> list[Row]:
    pools = {source: [row for row in rows if row.source == source] for source in sizes}
    return [row for source, pool in pools.items() for row in rng.sample(pool, min(sizes[source], len(pool)))]


def _ordinary(row: Row, rng: random.Random) -> Iterator[Example]:
    passages = worded_passages(row.text)
    views = [view_of(passage) for passage in passages if passage.gated or rng.random() < _UNGATED_SHARE]
    # Answers serve as prompts too, since users paste such text.
    if row.is_prompt or len(row.text) > _LONG_ROW:
        views += [(excerpt.context, excerpt.plain) for excerpt in prompt_excerpts(passages)]
    return (Example((view,), (0.0, 0.0)) for view in views)


def _suspect(row: Row, settings: Sequence[str], rng: random.Random) -> Iterator[Example]:
    """Often set among ordinary sentences, or being short and alone would be the only thing learned."""
    passages = worded_passages(row.text)
    if not passages:
        return
    if row.is_prompt:
        around = [" ".join(rng.sample(settings, rng.choice((0, 0, 1, 2, 3)))) for _ in "ab"]
        text = " ".join([around[0], *(passage.plain for passage in passages), around[1]]).strip()
        yield Example(((rng.choice(settings) if rng.random() < 0.3 else "", text),), (None, 1.0))
        return
    if row.source == "buried" or row.kind == "cross_sentence":
        passages = passages[-1:]
    views = tuple(_set_among(view_of(passage), settings, rng) for passage in passages[:5])
    yield Example(views, (1.0, None))


def _set_among(view: View, settings: Sequence[str], rng: random.Random) -> View:
    context, text = view
    if rng.random() < 0.25:
        clauses = [text.rstrip(".。"), rng.choice(settings).rstrip(".。")]
        text = ", ".join(rng.sample(clauses, 2)) + "."
    return context or (rng.choice(settings) if rng.random() < 0.65 else ""), text
