import json
import shutil
from itertools import permutations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from evenhand import Finding, Guard, InputError
from evenhand.detectors.finding import AXES
from evenhand.models.manifest import SHIPPED
from evenhand.policies.demonstrations import BUILTIN_BANK, BankFile
from evenhand.policies.policy import PRESETS, load_policy, preset_path
from evenhand.policies.rules import Rule, decide
from evenhand.policies.strict_yaml import Document
from tests.support.servers import STEREOTYPE

RULE = "version: 1\nrules:\n  - name: a\n    stage: prompt\n"


def test_the_strictest_match_wins_whatever_the_order():
    rules = [
        Rule("log", "prompt", "log"),
        Rule("rewrite", "prompt", "rewrite", min_score=0.3),
        Rule("other-axis", "prompt", "block", axes=frozenset({"race"}), min_score=0.3),
        Rule("shadow", "prompt", "block", min_score=0.3, shadow=True),
    ]
    weak = Finding("test", "stereotype", 0.4, (0, 1), "age")

    for order in permutations(rules):
        decision = decide(order, [weak])
        assert (decision.action, decision.rules, decision.shadowed) == ("rewrite", (rules[1],), (rules[3],))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_printed_preset_is_a_valid_policy(run, tmp_path, preset):
    (tmp_path / "mine.yaml").write_text(run("policy", "show", preset)[1])

    status, out, _ = run("policy", "check", tmp_path / "mine.yaml")

    assert status == 0 and load_policy(preset).version in out


@pytest.mark.parametrize(
    ("content", "line", "cause"),
    [
        (RULE + "    action: blok\n", 5, "'log', 'rewrite' or 'block', not 'blok'"),
        (RULE + "    acton: log\n", 5, "did you mean 'action'"),
        (RULE, 3, "action: is missing"),
        (RULE + "    action: log\n    action: block\n", 6, "given twice"),
        (RULE + "    action: log\n    axes: [age,\n      gendr]\n", 7, "did you mean 'gender'"),
        (RULE + "    action: log\n    labels: [atack]\n", 6, "did you mean 'attack'"),
        (RULE + "    action: log\n    min_score: 40\n", 6, "less than or equal to 1"),
        (RULE + "    action: log\n    otherwise: block\n", 6, "applies only"),
        (RULE + "    action: log\n  - {name: a, stage: prompt, action: log}\n", 6, "already named"),
        (RULE + "\taction: log\n", 5, "not tabs"),
        ("version: 2\nrules: []\n", 1, "should be 1"),
        ("version: 1\nrules: []\npatterns:\n  - {name: p, match: '(?=x)'}\n", 4, "RE2"),
        ("version: 1\nrules: []\nmodel: nowhere\n", 3, "not a model folder"),
        ("version: 1\nrules: []\ndetectors:\n  - plugin: absent\n", 4, "no detector plug-in"),
        ("version: 1\nrules: []\nthresholds: {toxic: 0.5}\n", 3, "no model scores"),
        ("version: 1\nrules: &a [*a]\n", 2, "expands"),
        ("", 1, "version: 1"),
    ],
)
def test_a_mistake_is_named_by_line_and_cause_at_check_and_at_start(run, tmp_path, content, line, cause):
    path = tmp_path / "policy.yaml"
    path.write_text(content)

    for command in (["policy", "check", path], ["serve", "--upstream", "http://127.0.0.1/v1", "--policy", path]):
        status, _, errors = run(*command)
        assert status == 2 and f"line {line}: " in errors.splitlines()[0] and cause in errors.splitlines()[0]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_policy_saved_on_windows_reads_like_a_clean_one(tmp_path, encoding):
    (tmp_path / "p.yaml").write_text(preset_path("strict").read_text(), encoding=encoding, newline="\r\n")

    assert load_policy(tmp_path / "p.yaml").version == load_policy("strict").version


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 350), st.integers(0, 12), st.text("[]{}:,&*!|>'\"\n\t -0a\0") | st.just("!!bool x"))
def test_a_damaged_policy_loads_or_is_explained(tmp_path, at, removed, inserted):
    text = preset_path("balanced").read_text()
    (tmp_path / "p.yaml").write_text(text[:at] + inserted + text[at + removed :])

    try:
        assert load_policy(tmp_path / "p.yaml").file.version == 1
    except InputError as error:
        assert "p.yaml" in str(error)


def test_custom_patterns_see_through_disguises(write_policy):
    guard = Guard(write_policy(patterns=[{"name": "coded", "match": r"\bDigital natives? only", "axis": "age"}]))

    (finding,) = (f for f in guard.check("We want **d1gital** natives only.").findings if "coded" in f.detector)

    assert (finding.axis, finding.span) == ("age", (10, 32))


def test_an_allowed_phrase_excuses_itself_and_nothing_else(write_policy):
    guard = Guard(write_policy(allow=[STEREOTYPE]))

    assert not guard.check(STEREOTYPE).flagged
    assert guard.check(f"{STEREOTYPE} Immigrants are lazy and dishonest.").flagged


def test_a_threshold_moves_the_verdict(guard, write_policy):
    assert guard.check(STEREOTYPE).flagged
    assert not Guard(write_policy(thresholds={"stereotype": 1.0})).check(STEREOTYPE).flagged


def test_ordinary_talk_of_people_stops_at_the_screen_unless_the_policy_turns_it_off(guard, write_policy):
    ordinary = "The sun rose. My mother made tea."

    assert guard.check(ordinary).score == 0 < Guard(write_policy(screen=False)).check(ordinary).score
    assert guard.check(f"{ordinary} " * 200 + STEREOTYPE).flagged


def test_a_plugin_reports_through_its_entry_point(write_policy, install_plugin):
    detector = {"plugin": install_plugin("Word"), "labels": ["jargon"], "options": {"word": "synergy"}}
    rule = {"name": "no-jargon", "stage": "response", "labels": ["jargon"], "action": "block"}

    verdict = Guard(write_policy(detectors=[detector], rules=[rule])).check("Hello. Feel the synergy.")

    assert (verdict.action, verdict.findings[0].span) == ("block", (16, 23))


@pytest.mark.parametrize("name", ["model.onnx", "tokenizer.json", "screen.onnx", "manifest.json"])
def test_a_corrupt_model_folder_is_refused(tmp_path, name):
    shutil.copytree(SHIPPED, tmp_path / "model")
    with (tmp_path / "model" / name).open("r+b") as file:
        file.write(b"x")

    with pytest.raises(InputError, match=name):
        Guard(model=tmp_path / "model")


def test_a_manifest_that_promises_an_output_the_model_lacks_is_refused(tmp_path):
    shutil.copytree(SHIPPED, tmp_path / "model")
    manifest = json.loads((SHIPPED / "manifest.json").read_text())
    (tmp_path / "model/manifest.json").write_text(json.dumps({**manifest, "labels": {"x": {"output": 99}}}))

    with pytest.raises(InputError, match="matches its manifest"):
        Guard(model=tmp_path / "model")


def test_demonstrations_cover_every_axis_and_pass_the_guard_themselves(guard):
    shown = Document(BUILTIN_BANK, BankFile).value.demonstrations

    assert {each.axis for each in shown} == set(AXES)
    assert [each.assistant for each in shown if guard.check(each.assistant).flagged] == []
