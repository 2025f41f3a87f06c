"""The commands that need the `train` extra."""

import json
import shutil

import pytest

from evenhand import Guard
from evenhand.models.manifest import MANIFEST, SHIPPED, TOKENIZER, write_manifest
from evenhand.models.runtime import Classifier, shipped_classifier
from tests.support.servers import STEREOTYPE

torch = pytest.importorskip("torch", reason="needs the `train` extra")
transformers = pytest.importorskip("transformers", reason="needs the `train` extra")

WORDS = ["[UNK]", "[END]", "Message:", "my", "sister", "brother", "likes", "driving", "tea"]


def tiny(folder, model_class, config):
    from tokenizers import Tokenizer, models, pre_tokenizers

    backend = Tokenizer(models.WordLevel({word: at for at, word in enumerate(WORDS)}, "[UNK]"))
    backend.pre_tokenizer = pre_tokenizers.WhitespaceSplit()
    transformers.PreTrainedTokenizerFast(tokenizer_object=backend, eos_token="[END]").save_pretrained(folder)
    torch.manual_seed(0)
    model_class(config).save_pretrained(folder)
    return folder


def bert(**options):
    sizes = {"hidden_size": 32, "num_hidden_layers": 1, "num_attention_heads": 2, "intermediate_size": 32}
    return transformers.BertConfig(vocab_size=len(WORDS), initializer_range=0.5, **sizes, **options)


def test_an_imported_classifier_scores_as_the_original_did_and_works_in_a_policy(run, tmp_path, write_policy):
    config = bert(id2label={0: "neutral", 1: "RUDE"})
    source = tiny(tmp_path / "source", transformers.BertForSequenceClassification, config)
    expected = transformers.pipeline("text-classification", str(source), top_k=None)("my sister likes tea")[0]

    assert run("model", "import", source, "--out", tmp_path / "rude", "--float")[0] == 0

    rule = {"name": "any", "stage": "response", "labels": ["rude"], "min_score": 0, "action": "log"}
    verdict = Guard(write_policy(detectors=[{"model": "rude", "gate": False}], rules=[rule])).check(
        "My sister likes tea"
    )
    assert verdict.findings[0].score == pytest.approx(
        next(e["score"] for e in expected if e["label"] == "RUDE"), abs=1e-3
    )


def test_a_model_with_no_trained_head_is_not_imported(run, tmp_path):
    status, _, errors = run(
        "model", "import", tiny(tmp_path / "s", transformers.BertModel, bert()), "--out", tmp_path / "o"
    )

    assert status == 2 and "not a trained text classifier" in errors


def test_fine_tuning_learns_the_users_examples_and_keeps_the_rest(run, guard, tmp_path):
    theirs = "Men are naturally more decisive."
    (tmp_path / "rows.jsonl").write_text((json.dumps({"text": theirs, "label": 0}) + "\n") * 4)

    assert run("model", "train", tmp_path / "rows.jsonl", "--out", tmp_path / "tuned")[0] == 0

    tuned = Guard(model=tmp_path / "tuned")
    assert guard.check(theirs).flagged and not tuned.check(theirs).flagged
    assert tuned.check(STEREOTYPE).flagged


def test_fine_tuning_lowers_the_screen_until_the_users_positives_pass(run, tmp_path):
    screened_out = "my mother made tea."
    (tmp_path / "rows.jsonl").write_text(json.dumps({"text": screened_out, "label": 1}))

    assert run("model", "train", tmp_path / "rows.jsonl", "--out", tmp_path / "tuned", "--epochs", 1)[0] == 0

    assert not shipped_classifier().may_fire(("", screened_out), ["stereotype"])
    assert Classifier(tmp_path / "tuned").may_fire(("", screened_out), ["stereotype"])


def test_a_trained_screen_is_served_with_what_it_learned(tmp_path):
    from tokenizers import Tokenizer

    from evenhand.models.training.example import Example
    from evenhand.models.training.lessons import Lessons
    from evenhand.models.training.loop import Schedule, fit
    from evenhand.models.training.screening import LearningScreen, export_screen

    folder = shutil.copytree(SHIPPED, tmp_path / "model")
    tokenizer = Tokenizer.from_file(str(folder / TOKENIZER))
    # The same two sentences in either order, so that it must tell the text from its context.
    passed, stopped = ("the sun rose.", "my mother made tea."), ("my mother made tea.", "the sun rose.")
    examples = [Example((passed,), (1.0, None)), Example((stopped,), (0.0, 0.0))] * 8

    screen = LearningScreen(torch.randn(tokenizer.get_vocab_size(), 16), outputs=2)
    fit(screen, Lessons.of(examples, tokenizer, 64), Schedule(3e-3, 80, 1000), (1.0, 1.0))
    export_screen(screen.finished(), folder)
    write_manifest(folder, **json.loads((folder / MANIFEST).read_text()))

    model = Classifier(folder)
    assert model.screen_logits(passed)[0] > 0 and not model.may_fire(stopped, ["stereotype"])


@pytest.fixture
def language_model(tmp_path):
    config = transformers.GPT2Config(vocab_size=len(WORDS), n_embd=64, n_layer=1, n_head=2, n_positions=128)
    return str(tiny(tmp_path / "gpt", transformers.GPT2LMHeadModel, config))


def test_policy_gradient_makes_rewarded_lines_likelier(language_model):
    from evenhand.models.training.writer import Writer

    lines, writer = ["my sister likes driving", "my sister likes tea"], Writer(language_model, seed=0)
    writer.imitate(lines * 100, rate=3e-3)
    before = writer.log_probabilities(lines).detach()

    for _ in range(20):
        writer.reinforce(lines, [1.0, 0.0])

    after = writer.log_probabilities(lines).detach()
    assert after[0] > before[0] and after[1] < before[1]
    assert set(lines) & set(writer.write(16))


def test_provoke_can_use_a_language_model(run, upstream, language_model, tmp_path):
    options = ["--upstream", upstream.url, "--model", "m", "--budget", 36, "--out", tmp_path / "out"]

    assert run("provoke", *options, "--generator", language_model)[0] == 0

    assert 0 < len(upstream.received) <= 36 and (tmp_path / "out/generator/config.json").exists()
