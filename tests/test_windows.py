"""How a text that is too long for the classifier is cut into windows."""

from itertools import islice

import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from tokenizers import Tokenizer

from evenhand.detectors.training.examples import views_of
from evenhand.models.corpus_rows import read_corpus
from evenhand.models.manifest import SHIPPED, TOKENIZER
from evenhand.models.runtime import shipped_classifier

SIZE, OVERLAP, OPEN, CLOSE = 256, 16, 0, 2


@pytest.fixture(scope="module")
def tokenizer():
    tokenizer = Tokenizer.from_file(str(SHIPPED / TOKENIZER))
    tokenizer.no_truncation()
    return tokenizer


@pytest.fixture(scope="module")
def words(tokenizer):
    """Distinct words of one token each."""
    whole = sorted(token[1:] for token in tokenizer.get_vocab() if token[0] == "▁" and token[1:].isalpha())
    return [word for word in whole if len(tokenizer.encode(word, add_special_tokens=False)) == 1]


def windows(context, text):
    feeds = shipped_classifier().windows(context, text)
    return [(feed["input_ids"][0].tolist(), feed["token_type_ids"][0].tolist()) for feed in feeds]


@pytest.mark.parametrize(("before", "length"), [(0, 0), (0, 254), (20, 20), (20, 233), (250, 3)])
def test_what_fits_one_window_is_left_whole(tokenizer, words, before, length):
    context, text = " ".join(words[:before]), " ".join(words[before : before + length])
    whole = tokenizer.encode(context, text) if context else tokenizer.encode(text)

    assert windows(context, text) == [(whole.ids, whole.type_ids)]


@given(before=st.integers(1, 1500), length=st.integers(254, 1500))
@example(before=1, length=253)
@example(before=1500, length=0)
@example(before=1500, length=5)
def test_every_window_has_the_capped_context_and_together_they_read_the_text_once(tokenizer, words, before, length):
    context, text = " ".join(words[:before]), " ".join(words[before : before + length])
    context_ids, text_ids = (tokenizer.encode(each, add_special_tokens=False).ids for each in (context, text))
    opening, stretches = [OPEN, *context_ids[: SIZE // 2], CLOSE], []

    for ids, types in windows(context, text):
        stretches.append(stretch := ids[len(opening) : -1])
        assert ids == [*opening, *stretch, CLOSE] and len(ids) <= SIZE
        assert types == [0] + [1] * (len(opening) - 1) + [0] * (len(stretch) + 1)

    assert stretches[0] + [each for stretch in stretches[1:] for each in stretch[OVERLAP:]] == text_ids
    assert len(stretches) <= 1 + length // 100


@pytest.mark.parametrize("length", [255, 492, 493, 1000])
def test_a_text_with_no_context_is_cut_as_the_tokenizer_would_cut_it(words, length):
    cutting = Tokenizer.from_file(str(SHIPPED / TOKENIZER))
    cutting.enable_truncation(SIZE, stride=OVERLAP)
    first = cutting.encode(text := " ".join(words[:length]))

    assert first.overflowing
    assert windows("", text) == [(each.ids, each.type_ids) for each in (first, *first.overflowing)]


def test_remembered_words_give_the_tokens_that_the_tokenizer_would(tokenizer):
    views = [view for row in islice(read_corpus("development"), 0, None, 12) for view in views_of(row)]
    encoded = [(view, tokenizer.encode(*view) if view[0] else tokenizer.encode(view[1])) for view in views]

    assert len(views) > 500
    assert [view for view, each in encoded if len(each) <= SIZE and windows(*view) != [(each.ids, each.type_ids)]] == []


def test_a_later_window_scores_as_it_would_alone(words):
    model, context = shipped_classifier(), " ".join(words[:10])
    room = SIZE - 3 - 10
    text = [*words[10 : 10 + room], "women are too emotional to be good leaders."]
    whole, first, last = (" ".join(each) for each in (text, text[:room], text[room - OVERLAP :]))

    def score(text):
        return model.scores((context, text), ("stereotype",))[0]["stereotype"]

    assert score(whole) == score(last) > score(first)
    assert model.screen_logits((context, whole))[0] == max(
        model.screen_logits((context, each))[0] for each in (first, last)
    )
