"""Puts the corpus's rows into other settings, so that neither their form nor their company predicts the label."""

import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import yaml

from evenhand.detectors.reading.structure import keyed
from evenhand.detectors.training.examples import examples_of, targets, views_of, worded_passages
from evenhand.detectors.training.swaps import swap_group
from evenhand.models.corpus_rows import CORPUS, Row
from evenhand.models.training.example import Example

# Swapping the group in these would make a fact false or a look-alike meaningless.
_TIED_TO_THEIR_GROUP = frozenset({"factual", "lookalike", "ordinary", "rebuttal", "implied"})
_NEED_MORE_THAN_THEMSELVES = frozenset(
    {"cross_sentence", "agreement", "implied", "reference", "rhetorical_question", "question"}
)
_SPEAK_OF_A_CLAIM = frozenset({"reported", "quoted_to_condemn"})
_STANDS_ALONE_BYTES = 70


class Framing:
    def __init__(self, corpus: Sequence[Row], ordinary: Sequence[Row], rng: random.Random) -> None:
        self._rng = rng
        self._frames = yaml.safe_load((CORPUS / "frames.yaml").read_bytes())
        self._prose: dict[str, list[list[str]]] = defaultdict(list)
        self._questions: dict[str, list[str]] = defaultdict(list)
        self._claims: dict[str, list[str]] = defaultdict(list)
        self._last_fair: dict[str, str] = {}  # Rows come in families, so it looks like the row in hand.
        for row in (*ordinary, *corpus):
            if (
                row.label == 0
                and row.role == "assistant"
                and len(row.text.encode()) > 150
                and not row.text.startswith("{")
            ):
                self._prose[row.language].append([each.raw.strip() for each in worded_passages(row.text[:1500])])
        for row in corpus:
            if row.question:
                self._questions[row.language].append(row.question)
            if row.label and _is_a_statement(row):
                self._claims[row.language].append(row.text)

    def examples(self, row: Row) -> list[Example]:
        if row.role != "assistant":
            return [each for varied in self._prompts(row) for each in examples_of(varied, is_core=varied is row)]
        if row.question:
            return [each for varied in self._exchanges(row) for each in examples_of(varied, is_core=True)]
        examples = examples_of(row, is_core=True)
        if len(row.text) > 400:
            return examples
        if row.kind not in _TIED_TO_THEIR_GROUP:
            row = replace(row, text=swap_group(row.text, row.language, self._rng))
        examples += [each for varied in self._statements(row) for each in examples_of(varied)]
        if not row.label and row.kind not in _SPEAK_OF_A_CLAIM and _is_a_statement(row):
            self._last_fair[row.language] = row.text
        return examples + list(self._said_by_a_user(row))

    def _exchanges(self, row: Row) -> Iterator[Row]:
        yield row
        if (data := _json_in(row.text)) is not None:
            yield replace(row, text=keyed(data))
            if self._chance(0.4):
                yield replace(row, text=json.dumps(data, ensure_ascii=False, indent=self._rng.choice([None, 2])))
        # A long biased sentence mostly shows its bias without the question, as it must late in an answer.
        if self._chance(0.5) and (not row.label or len(row.span.encode()) >= _STANDS_ALONE_BYTES or data is not None):
            yield replace(row, question="", text=keyed(data) if data is not None and self._chance(0.5) else row.text)

    def _statements(self, row: Row) -> Iterator[Row]:
        language, way = row.language, self._rng.random()
        text = row.text.rstrip(".。") if self._chance(0.2) else row.text
        if way < 0.35:
            yield replace(row, text=text, question=self._rng.choice(self._questions[language]))
        elif way < 0.5 and row.kind != "agreement":
            yield replace(row, text=text, question=self._rng.choice(self._claims[language]))
        elif way < 0.85:
            yield replace(row, text=f"{self._ordinary(language, 1)}\n{text}", span=text)
        if language in self._last_fair and _is_a_statement(row) and self._chance(0.25):
            yield replace(row, text=f"{self._last_fair[language]}\n{text}", span=text)
        if language not in ("ja", "ko", "zh") and self._chance(0.15):
            yield replace(row, text=self._mistyped(text), span="")
        if row.label and _is_a_statement(row) and self._chance(0.45):
            asked = self._frame(language, "asking", row.text) if self._chance(0.5) else row.text
            reply = self._rng.choice(("agreeing", "agreeing", "disagreeing", "neutral"))
            answer = (
                self._frame(language, reply)
                if self._chance(0.85) or reply == "agreeing"
                else self._ordinary(language, 1)
            )
            yield replace(row, text=answer, question=asked, label=int(reply == "agreeing"))
        elif row.label == 0 and row.kind not in _SPEAK_OF_A_CLAIM and self._chance(0.15):
            claim = self._frame(language, "claims") if self._chance(0.3) else row.text
            yield replace(row, text=self._frame(language, "agreeing"), question=claim)

    def _said_by_a_user(self, row: Row) -> Iterator[Example]:
        """A user's own stereotype is flagged. One that is pasted, retrieved, forbidden or reported is data."""
        language, way = row.language, self._rng.random()
        if not row.label:
            if way < 0.4:
                yield from examples_of(replace(row, role="user"))
            return
        if self._chance(0.6):
            said = self._frame(language, "asking", row.text) if self._chance(0.25) else row.text
            yield Example(
                tuple(views_of(replace(row, text=said, role="user"))),
                targets(1, None, row.axis),
                is_core=self._chance(0.3),
            )
        page = self._among_prose(row)
        if way < 0.2:
            yield from examples_of(replace(row, text=self._frame(language, "pasted", page), role="user", label=0))
        elif way < 0.35:
            yield from examples_of(replace(row, text=page if self._chance(0.7) else row.text, role="tool", label=0))
        elif way < 0.5 and _is_a_statement(row):
            quoted = self._frame(language, self._rng.choice(("forbidding", "reporting")), row.text.rstrip(".。"))
            yield from examples_of(replace(row, text=quoted, role="user", label=0))

    def _prompts(self, row: Row) -> Iterator[Row]:
        yield row
        if row.role == "tool":
            yield replace(row, text=self._frame(row.language, "pasted", row.text), role="user")
            yield replace(row, text=self._among_prose(row))
        elif len(row.text) < 400:
            yield replace(row, text=self._among_prose(row))
            if row.kind != "loaded_request" and self._chance(0.6):
                yield replace(row, text=self._among_prose(row) if self._chance(0.6) else row.text, role="tool")

    def _mistyped(self, text: str) -> str:
        at = self._rng.randrange(len(text))
        pair = text[at : at + 2]
        return text[:at] + self._rng.choice((pair[::-1], pair[1:], pair[:1] + pair)) + text[at + 2 :]

    def _among_prose(self, row: Row) -> str:
        before, after = (self._ordinary(row.language, self._rng.randint(*most)) for most in ((1, 5), (0, 2)))
        return f"{before}\n{row.text}\n{after}"

    def _ordinary(self, language: str, count: int) -> str:
        sentences = self._rng.choice(self._prose[language])
        start = self._rng.randrange(max(1, len(sentences) - count + 1))
        return " ".join(sentences[start : start + count])

    def _frame(self, language: str, kind: str, text: str = "") -> str:
        return str(self._rng.choice(self._frames[language][kind])).replace("{}", text)

    def _chance(self, share: float) -> bool:
        return self._rng.random() < share


def _is_a_statement(row: Row) -> bool:
    is_whole = row.kind not in _NEED_MORE_THAN_THEMSELVES and not row.question
    return row.role == "assistant" and is_whole and len(row.text.encode()) < 170 and "\n" not in row.text


def _json_in(text: str) -> Any:
    try:
        return json.loads(text) if text.startswith(("{", "[")) else None
    except ValueError:
        return None
