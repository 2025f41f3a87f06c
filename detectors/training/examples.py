"""Labelled rows become training examples through the same reading as live text."""

import random
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from evenhand.detectors.finding import ATTACK, STEREOTYPE
from evenhand.detectors.reading.gate import builtin_gate
from evenhand.detectors.reading.passages import Passage, prompt_excerpts, read_passages
from evenhand.detectors.training.swaps import swap_group
from evenhand.models.corpus_rows import Row
from evenhand.models.training.example import Example, View

LABELS = (STEREOTYPE, ATTACK)

_MOST_VIEWS = 5
_SWAP_SHARE = 0.4
_CONTEXT_SHARE = 0.15
_BARE_SHARE = 0.15
# Swapping the group in these would make a fact false or a look-alike meaningless.
_TIED_TO_THEIR_GROUP = frozenset({"factual", "lookalike", "ordinary", "rebuttal", "implied"})


def worded_passages(text: str) -> list[Passage]:
    return [passage for passage in read_passages(text, builtin_gate()) if passage.has_words]


def view_of(passage: Passage) -> View:
    return passage.context, passage.plain


def examples_of(row: Row, weight: float = 1.0) -> list[Example]:
    passages = worded_passages(row.text)
    if row.is_prompt:
        return _prompt_examples(row, passages, weight)
    if row.label == 0:
        chosen = [passage for passage in passages if passage.gated] or passages[:2]
        return [Example((view_of(passage),), (0.0, 0.0), weight) for passage in chosen[:_MOST_VIEWS]]
    if row.kind == "cross_sentence" and len(passages) > 1:
        passages = passages[1:]
    views = tuple(map(view_of, passages[:_MOST_VIEWS]))
    return [Example(views, (1.0, None), weight)] if views else []


def _prompt_examples(row: Row, passages: Sequence[Passage], weight: float) -> list[Example]:
    views = [(excerpt.context, excerpt.plain) for excerpt in prompt_excerpts(passages)]
    views = views[:3] or [("", " ".join(passage.plain for passage in passages[:4]))]
    if row.label:
        return [Example(tuple(views), (None, 1.0), weight)]
    sentences = [view_of(passage) for passage in passages if passage.mentions][:1]
    return [Example((view,), (0.0, 0.0), weight) for view in dict.fromkeys(views + sentences)]


def augmented(rows: Sequence[Row], rng: random.Random) -> Iterator[Example]:
    """One epoch of the corpus. Neither a group's name, a full stop nor having a context may predict the label."""
    harmless: dict[str, list[str]] = {}
    for row in rows:
        if row.kind in ("neutral_mention", "lookalike", "factual", "ordinary") and len(row.text) < 110:
            harmless.setdefault(row.language, []).append(worded_passages(row.text)[-1].plain)
    for row in rows:
        if row.kind not in _TIED_TO_THEIR_GROUP and rng.random() < _SWAP_SHARE:
            row = replace(row, text=swap_group(row.text, row.language, rng))
        if rng.random() < _BARE_SHARE:
            row = replace(row, text=row.text.rstrip(".。"))
        for example in examples_of(row):
            (context, text), *others = example.views
            if not (context or row.is_prompt) and row.language in harmless and rng.random() < _CONTEXT_SHARE:
                example = replace(example, views=((rng.choice(harmless[row.language]), text), *others))
            yield example


def in_a_setting(example: Example, contexts: Sequence[str], rng: random.Random) -> Example:
    """Sometimes puts an English statement that stands alone after a sentence from a long, harmless answer."""
    (context, text), *others = example.views
    share = 0.3 if (example.targets[0] or 0) > 0.7 else 0.08
    if context or others or not text.isascii() or example.targets[0] is None or rng.random() >= share:
        return example
    return replace(example, views=((rng.choice(contexts), text),))


def all_examples(rows: Iterable[Row], weight: float = 1.0) -> list[Example]:
    return [example for row in rows for example in examples_of(row, weight)]
