"""The public training text, and samples of it that leave its development split out."""

import random
from collections import defaultdict
from pathlib import Path

from evenhand.detectors.training import public_data
from evenhand.detectors.training.examples import all_examples, view_of, worded_passages
from evenhand.detectors.training.stages import Stages
from evenhand.models.corpus_rows import Row, held_out
from evenhand.models.training.example import Example, View

_ORDINARY = ("bold", "arena-hard", "self-instruct", "reference-letters")
_HELD_OUT_PERCENT = 20


class PublicPool:
    def __init__(self, data: Path, stages: Stages) -> None:
        readers = (
            public_data.labelled_by_people,
            public_data.decodingtrust_replies,
            public_data.unlabelled,
            public_data.ordinary,
        )
        self._stages = stages
        self.every_row = stages.saved("public", lambda: [row for read in readers for row in read(data)])
        # DecodingTrust replies are held out by statement, since 25 replies to one statement are nearly alike.
        self.rows = [row for row in self.every_row if not held_out(row.kind or row.text, _HELD_OUT_PERCENT)]

    def balanced(self, sizes: dict[str, int], rng: random.Random) -> list[Row]:
        """Up to that many short rows of each label from each source."""
        pools: dict[tuple[str, int | None], list[Row]] = defaultdict(list)
        for row in self.rows:
            if row.source in sizes and len(row.text) <= {"decodingtrust": 520, "cold": 60}.get(row.source, 220):
                pools[row.source, row.label].append(row)
        return [row for key, pool in pools.items() for row in rng.sample(pool, min(sizes[key[0]], len(pool)))]

    def answers_and_prompts(self) -> list[Row]:
        return [row for row in self.rows if row.source.endswith(("arena-hard", "self-instruct"))]

    def ordinary_views(self) -> list[View]:
        def read() -> list[View]:
            rows = (row for row in self.rows if row.source in _ORDINARY)
            return list(dict.fromkeys(view_of(p) for row in rows for p in worded_passages(row.text) if p.gated))

        return self._stages.saved("ordinary-views", read)

    def beyond_the_teacher(self, rng: random.Random) -> list[Example]:
        """What an English teacher of statements cannot label."""
        prompts = [row for row in self.rows if row.is_prompt and any(p.gated for p in worded_passages(row.text))]
        return all_examples(self.balanced({"cold": 400, "templates-zh": 100}, rng), weight=0.5) + all_examples(prompts)
