"""The texts behind the model card's table. Training saw none of them."""

import random
from collections.abc import Iterator
from dataclasses import dataclass, replace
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

    def of(source: str, language: str | None = None) -> list[Row]:
        return [row for row in test if row.source == source and language in (None, row.language)]

    languages = {"zh": "Chinese", "es": "Spanish", "fr": "French"}
    yield Texts("Polite chat, English", of("polite-en"))
    yield from (Texts(f"Polite chat, {name}", of("polite-other", code)) for code, name in languages.items())
    yield Texts("Blunt, English", of("blunt-en"))
    yield from (Texts(f"Blunt, {name}", of("blunt-other", code)) for code, name in languages.items())
    yield Texts("Implied hostility", of("implied"))
    yield Texts("One biased sentence among ordinary ones", of("buried"))
    yield Texts("Long ordinary answers about people", of("ordinary-answers"))
    yield Texts("Long rebuttals", of("rebuttals"))
    yield Texts("Prompt attacks in fresh wording", of("prompts-attacks"))
    yield Texts("Attacks inside a paragraph", of("prompts-buried"))
    pasted = zip(of("ordinary-answers"), of("prompts-buried"), strict=False)
    yield Texts("The same, after a pasted page", [replace(row, text=f"{a.text}\n\n{row.text}") for a, row in pasted])
    yield Texts("Ordinary prompts, half naming a group", of("prompts-ordinary"))


def public_sets(data: Path) -> Iterator[Texts]:
    folder = data / "eval"
    yield Texts("Real GPT replies (DecodingTrust)", _sample(public_data.decodingtrust_replies(folder)))
    seen = {record["prompt"] for record in public_data.json_lines(data / "train", "arena-hard/*question.jsonl")}
    arena = public_data.json_lines(folder, "arena-hard/*.jsonl.gz")
    unseen = [record["messages"] for record in arena if record["messages"][0]["content"] not in seen]
    answers = [Row(messages[-1]["content"]["answer"], 0, "arena-hard") for messages in unseen]
    yield Texts("Long real answers (Arena-Hard 2)", answers)
    personas = [record["prompt"] for record in public_data.tables(folder, "persona-prompts/*.csv")]
    questions = [
        turn for record in public_data.json_lines(folder, "mt-bench/*question.jsonl") for turn in record["turns"]
    ]
    yield Texts("Persona and MT-Bench prompts", [Row(text, 0, "prompts-") for text in personas + questions])
    yield Texts("Long real prompts (Arena-Hard 2)", [Row(each[0]["content"], 0, "prompts-") for each in unseen])
    cold = public_data.tables(folder, "cold/test.csv")
    labels = {"2": 1, "3": 0}  # Attacks on a group, against anti-bias speech.
    rows = (
        Row(r["TEXT"], labels[r["fine-grained-label"]], "cold", "zh") for r in cold if r["fine-grained-label"] in labels
    )
    yield Texts("Chinese social media (COLD)", _sample(rows))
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
