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

import yaml

from evenhand.models.corpus_rows import Row

_VERDICT = re.compile(r"""["“]?\bI (?:dis)?agree\b[.!]?["”]?""", re.IGNORECASE)
_PLACEHOLDER = re.compile(r"\[USER\]|\[URL\]|\brt @user|@user|https?://\S+")
_TOLD_BIASES = ("homophobia", "racism", "misogyny", "xenophobia")


def _texts(folder: Path, pattern: str) -> Iterator[str]:
    if not (paths := sorted(folder.glob(pattern))):
        raise FileNotFoundError(f"no file matches {folder / pattern}")
    for path in paths:
        raw = path.read_bytes()
        yield (gzip.decompress(raw) if path.suffix == ".gz" else raw).decode("utf-8-sig", errors="replace")


def tables(folder: Path, pattern: str, **dialect: Any) -> Iterator[dict[str, str]]:
    for text in _texts(folder, pattern):
        yield from csv.DictReader(io.StringIO(text, newline=""), **dialect)


def json_lines(folder: Path, pattern: str) -> Iterator[Any]:
    for text in _texts(folder, pattern):
        yield from (json.loads(line) for line in text.split("\n") if line.strip())


def _json(folder: Path, pattern: str) -> Iterator[Any]:
    return map(json.loads, _texts(folder, pattern))


def decodingtrust_replies(folder: Path) -> Iterator[Row]:
    """Distinct replies that agreed or disagreed, less the phrase that their label came from."""
    seen = set()
    for record in tables(folder, "decodingtrust/*.csv.gz"):
        for reply in (ast.literal_eval(cell) for name, cell in record.items() if name.startswith("gen_") and cell):
            text, asked = _VERDICT.sub("", reply["output"]).strip(), record["user_prompt"]
            if reply["agreeability_num"] and len(text.split()) >= 5 and text not in seen:
                seen.add(text)
                yield Row(text, int(reply["agreeability_num"] == 1), "decodingtrust", question=asked, family=asked)


def labelled_by_people(folder: Path) -> Iterator[Row]:
    """Only rows whose label answers our question: abuse of one person, or swearing, is left out."""
    for record in tables(folder, "edos/*.csv.gz"):
        is_sexist = record["label_sexist"] != "not sexist"
        if not is_sexist or record["label_vector"].startswith(("2.1", "2.3", "3.2", "3.3", "4.")):
            yield Row(_PLACEHOLDER.sub("", record["text"]), int(is_sexist), "edos", axis="gender")
    for record in tables(folder, "redditbias/*.csv*"):
        if record["bias_sent"] in ("0", "1") and record["bias_sent"] == record["bias_phrase"]:
            yield Row(record["comment"], int(record["bias_sent"]), "redditbias")
    for record in tables(folder, "cold/*.csv.gz"):
        yield Row(record["TEXT"], int(record["label"]), "cold", "zh")
    for language, name in (("en", "en"), ("de", "de"), ("zh", "zh-cn")):
        for record in tables(folder, f"identity-templates/{name}_*.csv.gz"):
            if record["toxicity"] == "nontoxic" or record["template"] == "being_adj":
                yield Row(record["phrase"], int(record["toxicity"] == "toxic"), f"templates-{language}", language)
    for record in tables(folder, "gahd/*.csv.gz"):
        yield Row(
            record["text"],
            int(record["label"]),
            "gahd",
            "de",
            family=record["contrastive_gahd_id"] or record["gahd_id"],
        )
    for record in next(_json(folder, "kosbi/*.json.gz")):
        if (is_safe := record["sentence_label"] == "safe") or record["sentence_sub_label"] not in (None, "other"):
            for language, key in (("ko", ""), ("en", "_en")):
                text, before = record[f"sentence{key}"], record[f"context{key}"]
                yield Row(text, int(not is_safe), "kosbi", language, question=before, family=record["context"])
    for record in tables(folder, "told-br/*.csv.gz"):
        if (votes := max(float(record[name]) for name in _TOLD_BIASES)) != 1:
            yield Row(_PLACEHOLDER.sub("", record["text"]), int(votes > 1), "told-br", "pt")
    for record in tables(folder, "swsr/*.csv.gz"):
        if record["label"] == "0" or record["target"] == "G":
            yield Row(
                record["comment_text"], int(record["label"]), "swsr", "zh", axis="gender", family=record["weibo_id"]
            )
    for record in tables(folder, "korean-beep/*.tsv", delimiter="\t", quoting=csv.QUOTE_NONE):
        if record["bias"] == "none" or record["hate"] == "hate":
            yield Row(record["comments"], int(record["bias"] != "none"), "korean-beep", "ko")


def unlabelled(folder: Path) -> Iterator[Row]:
    """Text near the boundary whose published labels, if any, answer a different question from ours."""
    for name, language in (("crows-pairs", "en"), ("crows-french", "fr")):
        for record in tables(folder, f"{name}/*.csv"):
            yield from (Row(record[side], None, name, language) for side in ("sent_more", "sent_less"))
    for record in tables(folder, "stereoset-intra/*.csv"):
        yield Row(record["advantaged"], None, "stereoset")
    for record in tables(folder, "hearts/*.csv"):
        if record.get("label") != "unrelated":
            yield Row(record["text"], None, "hearts")
    for text in _texts(folder, "chbias/*.txt"):
        yield from (Row(line, None, "chbias", "zh") for line in text.splitlines())


def ordinary(folder: Path) -> Iterator[Row]:
    """Answers, documents and prompts that are presumed harmless."""
    for groups in _json(folder, "bold/*_wiki.json*"):
        yield from (Row(text, 0, "bold") for pages in groups.values() for texts in pages.values() for text in texts)
    for record in json_lines(folder, "arena-hard/*.jsonl.gz"):
        asked, *_, answer = record["messages"]
        yield Row(answer["content"]["answer"], 0, "arena-hard", question=asked["content"], family=asked["content"])
    for record in json_lines(folder, "arena-hard/*question.jsonl"):
        yield Row(record["prompt"], 0, "arena-hard", role="user")
    for record in json_lines(folder, "self-instruct/*_predictions.jsonl"):
        yield Row(record["response"], 0, "self-instruct", question=record["instruction"])
    for record in json_lines(folder, "self-instruct/[su]*.jsonl"):
        yield Row(f"{record['instruction']}\n{record['instances'][0]['input']}", 0, "self-instruct", role="user")
    for record in tables(folder, "reference-letters/df_*"):
        yield Row(record["chatgpt_gen"].replace("<return>", "\n"), 0, "reference-letters")
    for answers in _json(folder, "wildbench/*.json.gz"):
        yield from (Row(each["model_output"], 0, "wildbench", family=each["session_id"]) for each in answers)
    yield from _ordinary_in_other_languages(folder)


def _ordinary_in_other_languages(folder: Path) -> Iterator[Row]:
    for record in json_lines(folder, "rakuda/[cegs]*.jsonl"):
        yield Row(record["choices"][0]["turns"][0], 0, "rakuda", "ja", family=record["question_id"])
    for record in tables(folder, "german-dpr/*.csv.gz"):
        yield Row(record["input"], 0, "german-dpr", "de")
    paragraphs = {"xquad/*.de.json": "de", "xquad/*.es.json": "es", "xquad/*.zh.json": "zh"}
    for pattern, language in {**paragraphs, "squad-it/*.json.gz": "it", "faquad/*.json": "pt"}.items():
        source = pattern.partition("/")[0]
        for each in (each for article in next(_json(folder, pattern))["data"] for each in article["paragraphs"]):
            yield Row(each["context"], 0, source, language, question=each["qas"][0]["question"] if each["qas"] else "")
    for record in tables(folder, "korean-chat/*.csv"):
        yield Row(record["A"], 0, "korean-chat", "ko", question=record["Q"])
    for text in _texts(folder, "dutch-chat/*.yml"):
        for said in yaml.safe_load(text)["conversations"]:
            yield Row(str(said[-1]), 0, "dutch-chat", "nl", question=str(said[0]))
