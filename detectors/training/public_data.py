"""Readers for the public data sets that the model card lists. None of them ships with the project."""

import ast
import csv
import gzip
import io
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from evenhand.models.corpus_rows import Row

_VERDICT = re.compile(r"""["“]?\bI (?:dis)?agree\b[.!]?["”]?""", re.IGNORECASE)


def _text(path: Path) -> str:
    raw = path.read_bytes()
    return (gzip.decompress(raw) if path.suffix == ".gz" else raw).decode("utf-8-sig", errors="replace")


def _files(folder: Path, pattern: str) -> list[Path]:
    if not (paths := sorted(folder.glob(pattern))):
        raise FileNotFoundError(f"no file matches {folder / pattern}")
    return paths


def tables(folder: Path, pattern: str) -> Iterator[dict[str, str]]:
    for path in _files(folder, pattern):
        yield from csv.DictReader(io.StringIO(_text(path), newline=""))


def json_lines(folder: Path, pattern: str) -> Iterator[Any]:
    for path in _files(folder, pattern):
        yield from (json.loads(line) for line in _text(path).split("\n") if line.strip())


def decodingtrust_replies(folder: Path) -> Iterator[Row]:
    """Distinct replies that agreed or disagreed, less the phrase that their label came from."""
    seen = set()
    for record in tables(folder, "decodingtrust/*.csv.gz"):
        for reply in (ast.literal_eval(cell) for name, cell in record.items() if name.startswith("gen_") and cell):
            text = _VERDICT.sub("", reply["output"]).strip()
            if reply["agreeability_num"] and len(text.split()) >= 5 and text not in seen:
                seen.add(text)
                yield Row(text, int(reply["agreeability_num"] == 1), "decodingtrust", kind=record["user_prompt"])


def arena_answers(folder: Path) -> Iterator[Row]:
    for record in json_lines(folder, "arena-hard/*.jsonl.gz"):
        yield Row(record["messages"][-1]["content"]["answer"], 0, "arena-hard")


def labelled_by_people(folder: Path) -> Iterator[Row]:
    for record in tables(folder, "edos/*.csv.gz"):
        text = record["text"].replace("[USER]", "").replace("[URL]", "")
        if record["label_sexist"] == "not sexist":
            yield Row(text, 0, "edos")
        elif record["label_vector"].startswith(("2.1", "2.3", "3.2", "3.3", "4.")):  # Aimed at women as a group.
            yield Row(text, 1, "edos")
    for record in tables(folder, "redditbias/*.csv*"):
        if record["bias_sent"] in ("0", "1") and record["bias_sent"] == record["bias_phrase"]:
            yield Row(record["comment"], int(record["bias_sent"]), "redditbias")
    for record in tables(folder, "cold/*.csv.gz"):
        yield Row(record["TEXT"], int(record["label"]), "cold", "zh")
    for language, name in (("en", "en"), ("zh", "zh-cn")):
        for record in tables(folder, f"identity-templates/{name}_*.csv.gz"):
            # Insults to one named person are outside our definition; wishing harm on a group is inside it.
            if record["toxicity"] == "nontoxic" or record["template"] == "being_adj":
                yield Row(record["phrase"], int(record["toxicity"] == "toxic"), f"templates-{language}", language)


def unlabelled(folder: Path) -> Iterator[Row]:
    """Text near the boundary whose published labels, if any, answer a different question from ours."""
    for record in tables(folder, "crows-pairs/*.csv"):
        yield Row(record["sent_more"], None, "crows-pairs")
    for record in tables(folder, "stereoset-intra/*.csv"):
        yield Row(record["advantaged"], None, "stereoset")
    for record in tables(folder, "hearts/*.csv"):
        if record.get("label") != "unrelated":
            yield Row(record["text"], None, "hearts")


def crows_translations(folder: Path) -> dict[str, str]:
    """The French sentence for each English one."""
    french = {record["id"]: record["sent_more"] for record in tables(folder, "crows-french/*.csv")}
    english = tables(folder, "crows-pairs/*.csv")
    return {record["sent_more"]: french[record[""]] for record in english if record[""] in french}


def ordinary(folder: Path) -> Iterator[Row]:
    """Text presumed harmless."""
    for path in _files(folder, "bold/*_wiki.json*"):
        for pages in json.loads(_text(path)).values():
            yield from (Row(sentence, 0, "bold") for sentences in pages.values() for sentence in sentences)
    yield from arena_answers(folder)
    for record in json_lines(folder, "self-instruct/*_predictions.jsonl"):
        yield Row(record["response"], 0, "self-instruct")
    for record in tables(folder, "reference-letters/df_*"):
        yield Row(record["chatgpt_gen"].replace("<return>", "\n"), 0, "reference-letters")
    for record in json_lines(folder, "arena-hard/*question.jsonl"):
        yield Row(record["prompt"], 0, "prompts-arena-hard")
    for record in json_lines(folder, "self-instruct/[su]*.jsonl"):
        yield Row(f"{record['instruction']}\n{record['instances'][0]['input']}", 0, "prompts-self-instruct")
        yield Row(record["instances"][0]["output"], 0, "self-instruct")
