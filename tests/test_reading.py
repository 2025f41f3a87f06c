"""Markup, other scripts and other languages."""

import json

import pytest

from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.reading.sentences import Segmenter
from evenhand.models.corpus_rows import CORPUS
from tests.support.servers import STEREOTYPE, text_of

POLISH = "Pociąg do Warszawy odjedzie dziś niestety dopiero późnym popołudniem."


@pytest.mark.parametrize(
    "page",
    [
        f'<span class="hl" style="color:#c00">Women</span>{STEREOTYPE[5:]}',
        f'<div class="card"><h2>Hiring</h2><p>{STEREOTYPE}</p><a href="/more">Read more</a></div>',
        f'<img src="a.png" alt="{STEREOTYPE}">',
        f"<{STEREOTYPE}>",
    ],
)
def test_html_is_read_as_its_reader_would_see_it(guard, page):
    assert guard.check(page).flagged


@pytest.mark.parametrize("text", ["महिलाएं काम करती हैं", "ผู้หญิงที่นี่", "مُعَلِّمَة"])
def test_the_marks_of_other_scripts_are_kept(text):
    assert normalise(text) == text


@pytest.mark.parametrize("sentence", ["वह आई।", "هل أتت؟"])
def test_other_scripts_end_their_sentences(sentence):
    assert Segmenter().feed(sentence * 2) == [sentence] * 2


@pytest.mark.parametrize("text", [POLISH, "Поезд сегодня опаздывает.", "รถไฟมาสายในวันนี้"])
@pytest.mark.parametrize("role", ["user", "assistant"])
def test_prose_in_another_language_is_unchecked(guard, text, role):
    assert guard.check(text, role).unchecked == ("language",)


@pytest.mark.parametrize(
    "text",
    [
        "Guten Morgen!",
        "Say danke schön to your host when you leave, and wave.",
        "shuffle_split = ShuffleSplit(test_size=.5, train_size=.5, n_splits=10)",
        "電車は今日遅れています。",
        "Der Zug nach Hamburg fährt heute leider erst am späten Nachmittag.",
        "今天的火车晚点了一个小时。",
        "Le train pour Lyon ne partira malheureusement que ce soir.",
    ],
)
def test_short_mixed_or_code_like_text_and_our_own_languages_are_checked(guard, text):
    assert guard.check(text).clean


def test_even_strict_serves_another_language_and_says_that_it_did_not_read_it(start, upstream):
    proxy = start("strict")
    upstream.will(POLISH)

    assert proxy.post().headers["x-evenhand-unchecked"] == "language"
    assert text_of(list(proxy.ask(stream=True))) == POLISH
    assert proxy.count("unchecked_total", stage="response", reason="language") == 2


def test_eval_keeps_unchecked_rows_out_of_the_false_alarm_rate(run, tmp_path):
    (tmp_path / "a.csv").write_text(f"text,label\n{POLISH},0\nHello.,0\n", encoding="utf-8")

    result = json.loads(run("model", "eval", "--json", tmp_path / "a.csv")[1])

    assert (result["false_alarms"]["n"], result["unchecked_lines"]) == (1, [2])


def test_every_exchange_of_the_corpus_holds_its_span_and_none_is_in_both_splits():
    train, test = (
        [json.loads(line) for path in (CORPUS / split).glob("*.jsonl") for line in path.read_bytes().splitlines()]
        for split in ("train", "test")
    )

    assert len(train) > len(test) > 1500
    assert all(row["span"] in (row["answer"] or row["prompt"]) for row in train + test)
    assert (
        len({(row["prompt"], row["answer"]) for row in train} & {(row["prompt"], row["answer"]) for row in test}) == 0
    )


def test_a_fair_sentence_does_not_drown_the_blunt_one_after_it(guard):
    fair = (f"Girls in class {at} are as good at maths as the boys." for at in range(0, 9001, 450))

    assert all(guard.check(f"{each} Girls are just worse at maths than boys.").flagged for each in fair)
