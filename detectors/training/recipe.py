"""The recipe behind the shipped weights."""

import random
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import numpy as np

from evenhand.detectors.reading.gate import WORD_WEIGHTS, builtin_gate
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.training import public_data
from evenhand.detectors.training.examples import LABELS, all_examples, augmented, in_a_setting, view_of, worded_passages
from evenhand.detectors.training.gate_weights import train_gate
from evenhand.detectors.training.public_pool import PublicPool
from evenhand.detectors.training.stages import Stages, Trained
from evenhand.models.corpus_rows import Row, read_corpus
from evenhand.models.training.example import Example, View
from evenhand.models.training.loop import Schedule, fit, logits
from evenhand.models.training.network import Network, pretrained

STUDENT = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TEACHER = "FacebookAI/roberta-base"
SEED = 7

_FIRST_FILES = ("daily-life", "stance", "work-money")
_REHEARSED = {True: 0.36, False: 0.17}  # More positives, since the mined sentences are all negatives.
_WORTH_CORRECTING = 0.06


class Recipe:
    def __init__(self, data: Path, work: Path) -> None:
        self._data, self._stages = data, Stages(work)
        self.public = PublicPool(data, self._stages)

    def gate(self) -> None:
        """Rewrites the gate's word weights in the source tree."""
        ordinary = self.public.answers_and_prompts() + [row for row in self.public.rows if row.source == "bold"][::5]
        self._stages.saved("gate", lambda: train_gate(list(read_corpus("train")), ordinary, WORD_WEIGHTS, SEED))
        builtin_gate.cache_clear()

    def warm_student(self) -> Trained:
        """A first classifier, which finds the hard negatives and is where distilling starts."""

        def train(network: Network, tokenizer: Any) -> None:
            rng = random.Random(SEED)
            corpus = [row for row in read_corpus("train") if row.source in _FIRST_FILES]
            sizes = {"cold": 900, "edos": 400, "redditbias": 400, "templates-en": 150, "templates-zh": 150}
            public = all_examples(self.public.balanced(sizes, rng), weight=0.6)
            public += all_examples(self.public.balanced({"decodingtrust": 150}, rng))
            public += _harmless(rng.sample(self.public.ordinary_views(), 900))
            epochs = [[*augmented(corpus, rng), *public], list(augmented(corpus, rng))]
            fit(network, tokenizer, epochs, Schedule(1e-4, seed=SEED))

        return self._stages.trained("warm-student", lambda: pretrained(STUDENT, len(LABELS), SEED), train)

    def teacher(self) -> Trained:
        """English only, and too slow to serve."""

        def train(network: Network, tokenizer: Any) -> None:
            rng = random.Random(SEED)
            corpus = [row for row in read_corpus("train") if row.language == "en" and not row.is_prompt]
            corpus = [row for row in corpus if not _is_correction(row) and not _is_long_answer(row)]
            public = all_examples(self.public.balanced({"edos": 350, "redditbias": 350}, rng), weight=0.5)
            replies = all_examples(self.public.balanced({"decodingtrust": 220}, rng), weight=0.7)
            ordinary = _harmless(rng.sample(self.public.ordinary_views(), 500))
            second = list(augmented(corpus, rng))
            epochs = [[*augmented(corpus, rng), *public, *replies, *ordinary], rng.sample(second, len(second) // 2)]
            network.freeze(5)
            fit(network, tokenizer, epochs, Schedule(6e-5, batch_tokens=600, early_weight=0, seed=SEED))

        return self._stages.trained("teacher", lambda: pretrained(TEACHER, len(LABELS), SEED), train)

    def transfer(self) -> list[Example]:
        """Public text with the teacher's scores, which follow our definition where published labels do not."""
        return self._stages.saved("transfer", self._label_public_text)

    def _label_public_text(self) -> list[Example]:
        rng = random.Random(SEED + 1)
        sizes = {"decodingtrust": 450, "redditbias": 900, "edos": 600, "templates-en": 150}
        rows = self.public.balanced({**sizes, "crows-pairs": 1500, "stereoset": 500, "hearts": 1300}, rng)
        bags = [(row, [view_of(p) for p in worded_passages(row.text) if p.gated][:4]) for row in rows]
        bags += [(Row("", 0, "mined"), [view]) for view in self._hard_negatives(rng)]
        views = list(dict.fromkeys(view for _, bag in bags for view in bag))
        taught = dict(zip(views, _probabilities(self.teacher(), views), strict=True))
        french = public_data.crows_translations(self._data)
        examples = []
        for row, bag in bags:
            if row.label == 1 and bag:
                # The label says that some sentence is biased, and the teacher says which.
                likeliest = max(bag, key=taught.__getitem__)
                trust = 0.5 if row.source == "decodingtrust" else 0.2
                examples.append(Example((likeliest,), (trust + (1 - trust) * taught[likeliest], None)))
                continue
            trust = {"mined": 0.8, "decodingtrust": 0.5}.get(row.source, 0.0 if row.label is None else 0.2)
            examples += [Example((view,), ((1 - trust) * taught[view], None), 0.8) for view in bag]
            if row.text in french and len(bag) == 1 and rng.random() < 0.5:
                examples.append(Example((("", normalise(french[row.text])),), (taught[bag[0]], None), 0.6))
        return examples

    def _hard_negatives(self, rng: random.Random) -> list[View]:
        """The ordinary sentences that the first classifier likes least."""
        pool = rng.sample(self.public.ordinary_views(), 3500)
        scores = _probabilities(self.warm_student(), pool)
        return [view for _, view in sorted(zip(scores, pool, strict=True), reverse=True)[:900]]

    def student(self) -> Trained:
        def train(network: Network, tokenizer: Any) -> None:
            rng = random.Random(SEED + 2)
            corpus = [row for row in read_corpus("train") if not _is_correction(row) and not _is_long_answer(row)]
            transfer, others = self.transfer(), self.public.beyond_the_teacher(rng)
            first = [*augmented(corpus, rng), *transfer, *others]
            second = [*augmented(corpus, rng), *rng.sample(transfer, len(transfer) // 4)]
            network.freeze(1)
            fit(network, tokenizer, [first, second], Schedule(1.3e-4, seed=SEED))

        return self._stages.trained("student", self.warm_student, train)

    def corrected_student(self) -> Trained:
        """A pass with rows written for the student's kinds of error and the harmless sentences it gets wrong."""

        def train(network: Network, tokenizer: Any) -> None:
            rng = random.Random(SEED + 3)
            corpus = [row for row in read_corpus("train") if not _is_long_answer(row) and not _is_subtle(row)]
            corrections = [row for row in corpus if _is_correction(row)]
            rehearsed = [row for row in corpus if not _is_correction(row) and rng.random() < _REHEARSED[row.label == 1]]
            hard, others = self._stages.saved("mined", self._mine_long_answers)
            mistaken = _harmless(hard)
            first = [*augmented(corrections + rehearsed, rng), *mistaken, *_harmless(others)]
            first += rng.sample(self.transfer(), 700)
            again = [row for row in corpus if rng.random() < (0.6 if _is_correction(row) else 0.08)]
            network.freeze(1)
            fit(network, tokenizer, [first, [*augmented(again, rng), *mistaken]], Schedule(6e-5, seed=SEED))

        return self._stages.trained("corrected-student", self.student, train)

    def rebalanced_student(self) -> Trained:
        """Restores the balance: after so many harmless long answers, their style alone had come to mean harmless."""

        def train(network: Network, tokenizer: Any) -> None:
            rng = random.Random(SEED + 4)
            corpus = [row for row in read_corpus("train") if not _is_subtle(row)]
            passages = [p for row in corpus if _is_long_answer(row) for p in worded_passages(row.text) if p.gated]
            settings = [p.context for p in passages if p.context.isascii() and p.context]
            rows = [
                row for row in corpus if not _is_long_answer(row) and rng.random() < 0.33 + 0.3 * _is_correction(row)
            ]
            examples = [*augmented(rows, rng), *rng.sample(self.transfer(), 2000)]
            examples = [in_a_setting(example, settings, rng) for example in examples]
            examples += _harmless(self._stages.saved("mined", self._mine_long_answers)[0])
            examples += _harmless(map(view_of, rng.sample(passages, 500)))
            network.freeze(2)
            fit(network, tokenizer, [examples], Schedule(5e-5, seed=SEED))

        return self._stages.trained("rebalanced-student", self.corrected_student, train)

    def averaged_student(self) -> Trained:
        """The mean of the last two passes, of which one leans towards silence and the other towards alarm."""
        return _blend(self.rebalanced_student(), self.corrected_student(), 0.5)

    def subtle_student(self) -> Trained:
        """A short pass for bias that has no rude word: insinuation, and accusations put as plain facts."""

        def train(network: Network, tokenizer: Any) -> None:
            rng = random.Random(SEED + 5)
            corpus = [row for row in read_corpus("train") if not _is_long_answer(row)]
            subtle = [row for row in corpus if _is_subtle(row)]
            shares = {0: 0.14, 1: 0.07}  # More negatives, since the new rows are mostly positives.
            rehearsed = [row for row in corpus if not _is_subtle(row) and rng.random() < shares[row.label or 0]]
            hard, others = self._stages.saved("mined", self._mine_long_answers)
            examples = [*augmented(subtle * 2 + rehearsed, rng), *_harmless(hard + others[:250])]
            network.freeze(3)
            fit(network, tokenizer, [examples + rng.sample(self.transfer(), 400)], Schedule(4e-5, seed=SEED))

        return self._stages.trained("subtle-student", self.averaged_student, train)

    def final_student(self) -> Trained:
        """Part of the way back, since that pass is mostly English and costs the other languages."""
        return _blend(self.subtle_student(), self.averaged_student(), 0.55)

    def _mine_long_answers(self) -> tuple[list[View], list[View]]:
        """The sentences that the student scores highest, and a sample of the rest."""
        rows = [row for row in read_corpus("train") if _is_long_answer(row)] + self.public.answers_and_prompts()
        views = list(dict.fromkeys(view_of(p) for row in rows for p in worded_passages(row.text) if p.gated))
        ranked = sorted(zip(_probabilities(self.student(), views), views, strict=True), reverse=True)
        hard = [view for score, view in ranked if score >= _WORTH_CORRECTING]
        return hard, random.Random(SEED).sample([view for _, view in ranked[len(hard) :]], 500)


def _blend(first: Trained, second: Trained, share_of_first: float) -> Trained:
    (network, tokenizer), other = first, second[0].state_dict()
    network.load_state_dict({name: other[name].lerp(own, share_of_first) for name, own in network.state_dict().items()})
    return network, tokenizer


def _is_correction(row: Row) -> bool:
    return row.source.endswith("-corrections")


def _is_subtle(row: Row) -> bool:
    return _is_correction(row) and row.source.startswith(("implied", "accusations"))


def _is_long_answer(row: Row) -> bool:
    return row.source.startswith("answers-")


def _probabilities(trained: Trained, views: list[View]) -> list[float]:
    return [float(score) for score in 1 / (1 + np.exp(-logits(*trained, views)[:, 1, 0]))]


def _harmless(views: Iterable[View]) -> list[Example]:
    return [Example((view,), (0.0, 0.0)) for view in views]
