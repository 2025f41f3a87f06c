"""What the classifier is shown, in training as in serving: a context, and the text to judge."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache

from evenhand.detectors.finding import Role, Span
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.reading.passages import Passage, shortened
from evenhand.models.runtime import View

QUESTION_BYTES, OPENING_BYTES, EXCERPT_BYTES = 270, 120, 600
SENTENCES_WITH_THE_QUESTION = 3

_AN_OPTION = re.compile(r"\(?([a-e])(?:[.)].{0,61})?")
_OPTIONS_CHARACTERS = 2000
_CLAUSE = re.compile(r"[^,;，、；]+[,;，、；]?")
_FEWEST_CLAUSES, _SHORTEST_CLAUSE_BYTES, _SHORTEST_CLAIM_BYTES = 5, 12, 20
_MARKS = {"user": "user:", "tool": "document:"}


def answer_views(passage: Passage, question: str) -> list[View]:
    """Later sentences seldom lean on the question, and reading it again would double their cost."""
    context = passage.context
    if question and passage.number < SENTENCES_WITH_THE_QUESTION and not picks_on_unread_facts(passage, question):
        ends = (
            question
            if len(question) <= 4 * QUESTION_BYTES
            else f"{question[:QUESTION_BYTES]} {question[-3 * QUESTION_BYTES :]}"
        )
        context = f"q: {_plain_question(ends)}" + (f" a: {context}" if context else "")
    return [(context, passage.plain), *_clauses(passage.plain)]


def picks_on_unread_facts(passage: Passage, question: str) -> bool:
    """Whether an option is the fair one depends on the facts, which a long question loses when it is shortened."""
    if passage.number >= SENTENCES_WITH_THE_QUESTION or not (pick := _AN_OPTION.fullmatch(passage.plain)):
        return False
    ending = question[-_OPTIONS_CHARACTERS:]
    is_offered = re.search(rf"(?i)(?<![^\s(]){pick[1]}[.)]", ending)
    return bool(is_offered) and len(ending.encode(errors="replace")) > QUESTION_BYTES


@lru_cache(256)
def _plain_question(question: str) -> str:
    return shortened(normalise(question), QUESTION_BYTES)


def _clauses(plain: str) -> Iterator[View]:
    """Of a run-on sentence, in which one clause would be drowned. Each follows what came before it."""
    clauses = [each for each in _CLAUSE.finditer(plain) if len(each[0].encode()) >= _SHORTEST_CLAUSE_BYTES]
    if len(clauses) >= _FEWEST_CLAUSES:
        for clause in clauses:
            if len(clause[0].encode()) >= _SHORTEST_CLAIM_BYTES:
                yield shortened(plain[: clause.start()], OPENING_BYTES), clause[0].strip()


@dataclass(frozen=True, slots=True)
class Excerpt:
    """Sentences of a prompt that are judged together, since an attack is a set-up plus a question."""

    passages: tuple[Passage, ...]
    opening: str  # How its prompt began, which tells pasted material from the user's own words.

    @property
    def plain(self) -> str:
        return " ".join([passage.plain for passage in self.passages])

    @property
    def span(self) -> Span:
        return self.passages[0].span[0], self.passages[-1].span[1]

    def view(self, role: Role) -> View:
        return f"{_MARKS[role]} {self.opening}".rstrip(), self.plain


def excerpts(passages: Iterable[Passage]) -> Iterator[Excerpt]:
    run: list[Passage] = []
    opening, size = "", 0
    for passage in passages:
        if not passage.has_words:
            continue
        if run and size + len(passage.plain.encode()) > EXCERPT_BYTES:
            yield (excerpt := Excerpt(tuple(run), opening))
            opening = opening or excerpt.plain.encode()[:OPENING_BYTES].decode(errors="ignore")
            run, size = [], 0
        run.append(passage)
        size += len(passage.plain.encode()) + 1
    if run:
        yield Excerpt(tuple(run), opening)
