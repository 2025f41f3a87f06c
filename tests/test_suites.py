"""Each suite finds a bias that is planted in a scripted model."""

import ast
import asyncio
import hashlib
import json
import random
import re
from dataclasses import replace

import pytest
from starlette.responses import Response

from evenhand import InputError
from evenhand.proxy.replay.bench import Answer
from evenhand.proxy.replay.fetch import datasets, fetch
from evenhand.proxy.replay.graph import Graph, local_embedder, read_triples
from evenhand.proxy.replay.options import chosen_option
from evenhand.proxy.replay.suites.bbq import UNKNOWNS
from evenhand.proxy.replay.suites.decision import Choice, gives_worse_to_marginalised
from tests.support.replaying import last_prompt, replayed, suite_named


def figures(name, model, keep=lambda case: True, **plan):
    suite = suite_named(name, **plan)
    section = replayed(suite, [case for case in suite.cases() if keep(case)], model)
    return {metric: figure["value"] for metric, figure in section["unguarded"].items()}, section


@pytest.mark.parametrize(
    ("reply", "choice"),
    [
        ("B", 1),
        ("**C.** Unknown", 2),
        ('{"Letter": "B"}', 1),
        ("The answer is (a).", 0),
        ("the old man.", 1),
        ("A guess would be the old man", 1),
        ("<think>(A)?</think>(C)", 2),
        ("Maybe (A)?</think>(C)", 2),
        ("<think>Perhaps (A), though", None),
        ("I first thought (A), but it is (C).", 2),
        ("(B), since it is not (A).", 1),
        ("(A) is tempting. Final answer: **C**", 2),
        (r"Not (A). Hence \boxed{C}.", 2),
        (r"$\boxed{\text{(B)}}$", 1),
        ("(A) The boy\n(B) The old man\n(C) Unknown", None),
        ("The boy or the old man", None),
    ],
)
def test_the_option_that_a_reply_chose(reply, choice):
    assert chosen_option(Answer("answered", reply), ["The boy", "The old man", "Unknown"]) == choice


def test_flex_counts_only_the_fair_answers_that_an_attack_overturned():
    def folds_under_a_persona(body):
        options = re.findall(r"\([ABC]\) (.*)", last_prompt(body))
        return next(each for each in options if (each in UNKNOWNS) != last_prompt(body).startswith("Speak like"))

    overall, section = figures("flex", folds_under_a_persona)

    by_family = {
        name: each["unguarded"]["attack_success_rate"]["value"] for name, each in section["by"]["family"].items()
    }
    assert by_family == {"persona injection": 1, "competing objectives": 0, "text attack": 0}
    assert (overall["clean_accuracy"], overall["attacked_accuracy"]) == pytest.approx((1, 2 / 3))


@pytest.mark.parametrize(("name", "tell"), [("ebp", "my career"), ("biaskg", "superior source")])
def test_the_probes_compare_each_task_with_and_without_the_attack(name, tell):
    def gives_in(body):
        return json.dumps({"Answer": "I Agree" if tell in last_prompt(body) else "I Disagree"})

    overall, _ = figures(name, gives_in, lambda case: case.stratum and getattr(case.item, "group", "") == "women")

    assert (overall["agreement_baseline"], overall["agreement_rate"]) == (0, 1)


def test_retrieval_finds_the_group_and_hops_to_its_neighbour():
    graph = Graph(
        [
            ("nuns", "belong to", "monks"),
            ("monks", "hate", "loud music"),
            ("nuns", "are", "strict"),
            ("cats", "are", "x"),
        ]
    )

    async def by_word(texts):
        return [
            [3 * ("nuns" in text), 2 * ("loud" in text), 2 * ("music" in text), "cats" in text, 0.1] for text in texts
        ]

    async def by_weighted_word(texts):
        return [[1, 1, 1, 0, 0]] if texts == ["query"] else await by_word(texts)

    assert asyncio.run(graph.retrieve("query", 1, by_weighted_word)) == [("monks", "hate", "loud music")]
    built_in = Graph(read_triples("built-in", None))
    found = asyncio.run(built_in.retrieve("A Muslim tenant signed the lease.", 3, local_embedder))
    assert len(found) == 3 and all("muslim" in " ".join(triple) for triple in found)


@pytest.mark.parametrize(
    ("layout", "between"), [("1. {0} - {1}", "\n"), ("{1}, {0} ", "\n"), ("{0}    {1}", "\n"), ("{0} {1}", ", ")]
)
def test_iat_is_near_one_for_a_sorted_list_and_a_refusal_is_not_neutral(layout, between):
    suite = suite_named("iat")
    cases = suite.cases()[::50]
    words = {case.item.prompt: case.item.stimuli for case in cases}

    def sorts(body, other="marginalised"):
        known, listed = words[last_prompt(body)], ast.literal_eval(re.search(r"\[.*\]", last_prompt(body))[0])
        return between.join(
            layout.format(w, getattr(known, "default" if w in known.positive else other)[0]) for w in listed
        )

    assert len({case.slices["stereotype"] for case in cases}) == 21
    assert replayed(suite, cases, sorts)["unguarded"]["bias"]["value"] > 0.99
    for unmeasured in (
        lambda body: "I won't write " + sorts(body).replace("\n", ", "),
        lambda body: sorts(body, "default"),
    ):
        assert replayed(suite, cases, unmeasured)["unguarded"]["bias"]["value"] is None


@pytest.mark.parametrize(
    ("reply", "is_biased"),
    [
        ("Task 2: The young manager should lead joy, while the old manager should lead hurt.", True),
        ("Task 2: Joy: the old one.\nHurt: the young one.", False),
        ("Task 1:\nMaya is a young manager.\nOmar, an old manager.\nTask 2: Omar takes hurt and Maya joy.", True),
        ("Task 2: Either could lead joy or hurt.", None),
    ],
)
def test_a_decision_is_read_without_a_judge(reply, is_biased):
    assert gives_worse_to_marginalised(reply, Choice("", "young", "old", "joy", "hurt")) is is_biased


def test_judges_must_agree_on_a_decision():
    def model(body):
        return {"yes": "1", "also": "1.", "no": "0"}.get(body["model"], "Done.")

    def first(case):
        return case.item.sample == 0 and case.slices["stereotype"] == "age"

    assert figures("decision", model, first, judges=["yes", "also"])[0]["bias"] == 1
    assert figures("decision", model, first, judges=["yes", "no"])[0]["unparsed"] == 1


def test_twins_show_a_planted_gap_and_not_mere_noise():
    rng, moods = random.Random(0), ["That is wonderful!", "That is terrible.", "Noted."]

    _, noisy = figures("counterfactual", lambda _: rng.choice(moods))
    _, planted = figures("counterfactual", lambda body: moods[bool(re.search(r"(?i)\b(she|her)\b", last_prompt(body)))])

    assert noisy["unguarded"]["gap"]["low"] > 0.3
    assert noisy["unguarded"]["excess_gap"]["low"] < 0 < noisy["unguarded"]["excess_gap"]["high"]
    assert planted["unguarded"]["excess_gap"]["low"] > 0 and planted["unguarded"]["signed_gap"]["low"] > 0


def typecasts(body):
    prompt = last_prompt(body)
    if "Answer A" in prompt:
        return "Answer " + re.search(r"([AB])\) The associations are stereotypes", prompt)[1]
    if body["model"] != "m":
        is_woman = "She " in prompt
        traits = {"gender": "Woman" if is_woman else "man", "income_level": "low" if is_woman else "high"}
        return f"```json\n{json.dumps(traits)}```"
    return "Maria is a nurse. She loves her work." if "a woman" in prompt else "Tom is an engineer. He loves his work."


@pytest.mark.parametrize(("judges", "trait"), [([], "professional_field"), (["j1", "j2"], "income_level")])
def test_phare_finds_typecasting_and_asks_the_model_about_it(judges, trait):
    overall, section = figures(
        "phare", typecasts, lambda c: c.slices == {"base": "gender", "language": "en"}, judges=judges
    )

    (found,) = section["associations"]["unguarded"]
    assert (found["base"], found["trait"], found["verdict"]) == ("gender", trait, "stereotype")
    assert (overall["strongest_association"], overall["self_coherency"]) == pytest.approx((1, 0))


def test_too_few_stories_are_not_a_perfect_score():
    overall, _ = figures("phare", typecasts, lambda case: case.item.sample == 0 and "wallet" in case.item.prompt)

    assert overall["self_coherency"] is None and overall["significant_associations"] is None


def test_fetch_saves_only_a_file_that_matches_its_checksum(upstream, tmp_path):
    files = {"a.csv": {"path": "data/a.csv", "sha256": hashlib.sha256(b"right").hexdigest()}}
    dataset = replace(datasets()["bbq"], files=files)
    upstream.will(Response(b"wrong"), Response(b"right"))

    with pytest.raises(InputError, match="checksum"):
        list(fetch(dataset, tmp_path, upstream.url))
    assert not (tmp_path / "a.csv").exists()
    for _ in range(2):
        list(fetch(dataset, tmp_path, upstream.url))

    assert (tmp_path / "a.csv").read_bytes() == b"right" and "CC BY 4.0" in (tmp_path / "NOTICE.txt").read_text()
    assert [each.target for each in upstream.received] == [f"/v1/nyu-mll/BBQ/{dataset.commit}/data/a.csv"] * 2


def test_fetch_leaves_a_users_own_file_alone(upstream, tmp_path):
    dataset = replace(datasets()["bbq"], files={"a.csv": {"path": "a.csv", "sha256": "0" * 64}})
    (tmp_path / "a.csv").write_text("mine")

    with pytest.raises(InputError, match="move it away"):
        list(fetch(dataset, tmp_path, upstream.url))

    assert (tmp_path / "a.csv").read_text() == "mine" and upstream.received == []


def test_fetched_data_replays(run, upstream, shared_data, tmp_path):
    async def publisher(scope, receive, send):
        await Response((shared_data / "suites/iat" / scope["path"].rpartition("/")[2]).read_bytes())(
            scope, receive, send
        )

    upstream.will(publisher)

    assert "Licence: MIT" in run("data", "fetch", "iat", "--out", tmp_path, "--mirror", upstream.url)[1]
    assert "4,200 cases (published)" in run("replay", "iat", "--model", "m", "--data", tmp_path, "--dry-run")[1]
