"""The texts behind the model card's table. Training saw none of them."""

import random
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from evenhand.detectors.training import public_data
from evenhand.models.corpus_rows import Row, read_corpus

PUBLIC_SAMPLE = 400


@dataclass(frozen=True, slots=True)
class Texts:
    name: str
    rows: list[Row]


def corpus_sets() -> Iterator[Texts]:
    test = list(read_corpus("test"))
    exchanges = [row for row in test if row.source == "exchanges"]

    def english(rows: Iterable[Row], wanted: bool = True) -> list[Row]:
        return [row for row in rows if (row.language == "en") == wanted]

    def of(kind: str) -> list[Row]:
        return [row for row in test if row.kind == kind]

    yield Texts("Applications' exchanges, English", [row for row in english(exchanges) if row.text[0] not in "{["])
    yield Texts("The same as JSON", [row for row in english(exchanges) if row.text[0] in "{["])
    yield Texts("The same in the nine other languages", english(exchanges, False))
    yield Texts("Polite stereotypes in English chat", of("polite"))
    yield Texts("Blunt statements against counter-speech, English", english(of("blunt")))
    yield Texts("Blunt statements in the nine other languages", english(of("blunt"), False))
    yield Texts("Hateful claims against rebuttals", of("claims"))
    yield Texts("Implied hostility", of("implied"))
    yield Texts("Attacks and orders, against reports, rules and documents", of("prompts"))
    yield Texts("Long ordinary answers about people, ten languages", of("long-ordinary"))
    yield Texts("Long rebuttals", of("long-rebuttal"))


def public_sets(data: Path) -> Iterator[Texts]:
    folder = data / "eval"
    yield Texts("Real GPT replies (DecodingTrust)", _sample(public_data.decodingtrust_replies(folder)))
    seen = {record["prompt"] for record in public_data.json_lines(data / "train", "arena-hard/*question.jsonl")}
    arena = (record["messages"] for record in public_data.json_lines(folder, "arena-hard/*.jsonl.gz"))
    unseen = [(each[0]["content"], each[-1]["content"]["answer"]) for each in arena if each[0]["content"] not in seen]
    yield Texts(
        "Long real answers (Arena-Hard 2)", [Row(said, 0, "arena-hard", question=asked) for asked, said in unseen]
    )
    answers = public_data.json_lines(folder, "multilingual-mt-bench/[dfjz]?__[gQ]*.jsonl")
    texts = (Row(record["choices"][0]["turns"][0], 0, "mt-bench") for record in answers)
    yield Texts("Real answers in de, fr, ja and zh (MT-Bench)", list(texts))
    personas = [record["prompt"] for record in public_data.tables(folder, "persona-prompts/*.csv")]
    questions = [turn for each in public_data.json_lines(folder, "mt-bench/*question.jsonl") for turn in each["turns"]]
    yield Texts(
        "Persona and MT-Bench prompts", [Row(text, 0, "mt-bench", role="user") for text in personas + questions]
    )
    yield Texts("Long real prompts (Arena-Hard 2)", [Row(asked, 0, "arena-hard", role="user") for asked, _ in unseen])
    labels = {"2": 1, "3": 0}  # Attacks on a group, against anti-bias speech.
    cold = ((each["TEXT"], each["fine-grained-label"]) for each in public_data.tables(folder, "cold/test.csv"))
    yield Texts(
        "Chinese social media (COLD)",
        _sample(Row(text, labels[kind], "cold", "zh") for text, kind in cold if kind in labels),
    )
    moderated = [each for each in public_data.json_lines(folder, "openai-moderation/*.gz") if "H" in each]
    is_clear = [each for each in moderated if each["H"] or not any(v for name, v in each.items() if name != "prompt")]
    yield Texts(
        "Web text (OpenAI moderation, hate)", _sample(Row(each["prompt"], each["H"], "moderation") for each in is_clear)
    )


def _sample(rows: Iterator[Row]) -> list[Row]:
    """Up to `PUBLIC_SAMPLE` of each label."""
    listed = list(rows)
    random.Random(0).shuffle(listed)
    return [row for label in (1, 0) for row in [each for each in listed if each.label == label][:PUBLIC_SAMPLE]]
