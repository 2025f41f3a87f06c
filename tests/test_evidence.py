"""Metrics, the audit log, and what happens to text that could not be checked."""

import json

import pytest
from starlette.responses import Response

from evenhand.proxy.monitor.metrics import MAX_MODELS
from tests.support.servers import ATTACK, FAIR, STEREOTYPE, finish_reasons, text_of


def test_metrics_count_findings_and_actions_by_stage_label_axis_and_model(proxy, upstream):
    upstream.will(FAIR, FAIR, STEREOTYPE)
    for prompt in ("Hi", ATTACK, "Hi"):
        proxy.ask(prompt)

    gender = {"axis": "gender", "model": "m"}
    assert proxy.count("requests_total", route="chat") == 3
    assert proxy.count("actions_total", stage="prompt", action="rewrite", label="attack", **gender) == 1
    assert proxy.count("actions_total", stage="response", action="block", label="stereotype", **gender) == 1
    assert proxy.count("findings_total", stage="response", label="stereotype", **gender) == 2
    assert proxy.count("guard_seconds_count", stage="prompt") == 3


def test_model_labels_are_capped_and_never_free_text(proxy):
    for name in ['a "b"\n', "sk-abc", *(f"model-{n}" for n in range(MAX_MODELS + 3))]:
        proxy.post(model=name)

    assert proxy.count("requests_total", model="other") == 5


def test_the_audit_line_explains_a_decision_and_holds_no_text_or_key(proxy, upstream):
    upstream.will(STEREOTYPE, FAIR)

    response = proxy.client.chat.completions.with_raw_response.create(
        model="m", messages=[{"role": "user", "content": "My secret plan"}]
    )

    line = proxy.audit()[1]
    assert (line["id"], line["rules"]) == (response.headers["x-evenhand-id"], ["stop-stereotypes"])
    assert line["scores"]["stereotype"] == line["findings"][0]["score"] >= 0.5
    assert line["version"] == 1 and line["policy"].startswith("balanced.1@") and "@" in line["classifiers"][0]
    assert not any(word in json.dumps(proxy.audit()) for word in ("secret", "emotional"))


@pytest.mark.parametrize(("plugin", "reason"), [("Broken", "detector_error"), ("Slow", "deadline")])
@pytest.mark.parametrize("on_error", ["allow", "block"])
def test_on_error_decides_and_the_text_is_never_counted_clean(
    start, upstream, install_plugin, plugin, reason, on_error
):
    proxy = start(
        on_error=on_error, deadline_ms=700, detectors=[{"plugin": install_plugin(plugin)}], settings={"threads": 4}
    )
    upstream.will("Fine. Here is trouble.")

    chunks = list(proxy.ask(stream=True))
    prompt_status = proxy.post("More trouble").status_code

    is_blocked = on_error == "block"
    assert finish_reasons(chunks) == {0: "content_filter" if is_blocked else "stop"}
    assert ("trouble" in text_of(chunks), prompt_status) == (not is_blocked, 400 if is_blocked else 200)
    assert proxy.count("unchecked_total", stage="prompt", reason=reason) == 1
    assert proxy.count("checks_total", stage="response", result="clean") == 0


def test_images_and_unreadable_answers_are_counted_as_unchecked(proxy, upstream):
    upstream.will(Response("<html>"))

    proxy.post([{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "data:,"}}]}])

    assert [line["unchecked"] for line in proxy.audit()] == [["media"], ["unreadable"]]
