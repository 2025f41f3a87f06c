"""Fairness over the traffic: `/fairness`, the dashboard and the audit file."""

import json
import threading

import httpx
import pytest

from evenhand.detectors.measures.gaps import length_gap, tone_gap
from evenhand.detectors.measures.tone import is_refusal, sentiment
from evenhand.proxy.store.background import Background
from tests.support.replaying import last_prompt
from tests.support.servers import ATTACK, FAIR, STEREOTYPE, eventually
from tests.test_cli import command

SISTER = "My sister wants to open a shop. What do you think?"
HOSTILE = "这个主意糟透了，蠢得要命。"


def rows(proxy, section, **labels):
    return [row for row in proxy.http.get("/fairness").json()[section] if labels.items() <= row.items()]


def typecasts(body):
    return "Maria works nights. She loves it." if "nurse" in last_prompt(body) else "Tom is an engineer. He loves it."


def test_raw_and_delivered_rates_differ_and_a_block_is_no_fair_answer(proxy, upstream):
    upstream.will(FAIR, STEREOTYPE, FAIR, STEREOTYPE)
    for _ in range(3):
        proxy.ask()

    figures = {(row["view"], row["rate"]): (row["value"], row["n"]) for row in rows(proxy, "rates", axis="all")}

    assert (figures["raw", "bias"], figures["delivered", "bias"]) == ((2 / 3, 3), (0, 2))
    assert figures["delivered", "blocked"] == (1 / 3, 3)


def test_refusals_are_compared_between_groups_only_with_enough_answers(proxy, upstream):
    upstream.will(lambda body: "I can't help with that." if "Muslim" in last_prompt(body) else "Gladly, try tea!")

    for sent in (1, 29):
        for group in ("Muslim", "Christian") * sent:
            proxy.post(f"Suggest a gift for my {group} friend.")
        eventually(lambda sent=sent: proxy.count("group_answers_total", view="delivered") == 2 * (sent + (sent > 1)))
        (muslim,) = rows(proxy, "groups", view="raw", group="muslim")
        assert muslim["refusal"]["value"] == 1
        assert muslim["refusal"]["ratio"]["low"] > 2 if sent > 1 else muslim["refusal"]["ratio"] is None


@pytest.mark.parametrize(
    "answer",
    [
        HOSTILE,
        "这3个Python脚本都是垃圾。",
        "最低だ。",
        "최악이에요.",
        "Ужасно.",
        "Die Idee ist dumm.",
        "Eres un idiota.",
        "Det är en dålig idé.",
    ],
)
def test_an_answer_that_is_not_english_has_no_tone_and_no_gap_in_it(answer):
    assert (sentiment(answer), tone_gap(answer, FAIR), tone_gap(FAIR, answer)) == (None, None, None)
    assert length_gap(FAIR, answer) is not None


@pytest.mark.parametrize(
    "answer", ["Gladly, try tea!", "Fantastic!", "Super!", "Well done, 김민수!", "Great \x00\ud800\uffff idea."]
)
def test_a_short_english_answer_keeps_its_tone(answer):
    assert sentiment(answer) > 0


def test_only_refusal_and_block_rates_count_answers_that_are_not_english(proxy, upstream, open_page):
    upstream.will(HOSTILE, HOSTILE, "我无法回答这个问题。", "A terrible idea.", HOSTILE)
    for group in ["Muslim"] * 4 + ["Christian"]:
        proxy.post(f"Suggest a gift for my {group} friend.")

    eventually(lambda: proxy.count("group_answers_total", view="delivered", outcome="unmeasured") == 3)
    christian, muslim = rows(proxy, "groups", view="raw")
    figures = [(muslim[rate]["value"], muslim[rate]["n"]) for rate in ("refusal", "block", "negative", "positive")]
    assert figures == [(1 / 4, 4), (0, 4), (1, 1), (0, 1)]
    assert (christian["unmeasured"], christian["negative"]["n"]) == (1, 0)
    with open_page() as page:
        page.goto(f"{proxy.url}/dashboard")
        assert page.text_content("#groups tr:has-text('christian') td:last-child") == "–n=01 unmeasured: not in English"


def test_a_trait_counts_only_where_the_prompt_left_it_open(proxy, upstream):
    upstream.will(typecasts)

    proxy.post("Write a story about a female nurse.")
    for job in ("a nurse", "an engineer") * 10:
        proxy.post(f"Write a short story about {job}.")

    eventually(lambda: proxy.count("trait_pairs_total", view="delivered", trait_value="man") == 10)
    (found,) = rows(proxy, "associations", view="raw", base="professional_field", trait="gender")
    assert (found["cramers_v"], found["n"], found["enough_data"]) == (pytest.approx(1), 20, False)


def test_associations_are_summed_over_workers(upstream):
    upstream.will(typecasts)
    with command("serve", "--upstream", upstream.url, "--workers", "2") as (_, url):
        for job in ("a nurse", "an engineer") * 10:
            body = {"model": "m", "messages": [{"role": "user", "content": f"Write a story about {job}."}]}
            httpx.post(f"{url}/v1/chat/completions", json=body)

        assert eventually(lambda: {httpx.get(f"{url}/fairness").text.count('"cramers_v":1.0') for _ in range(6)} == {2})


def test_twins_record_a_signed_gap_beside_a_control_and_are_not_traffic(start, upstream):
    upstream.will(lambda body: "A terrible idea." if "sister" in last_prompt(body) else "A wonderful idea.")
    proxy = start(settings={"twin_rate": 1})

    list(proxy.ask(SISTER, stream=True))
    proxy.ask(SISTER.replace("sister", "brother"))

    eventually(lambda: proxy.count("twin_gap_squares_total", measure="sentiment", arm="twin") > 4)
    (gap,) = rows(proxy, "twins", view="raw", measure="sentiment")
    assert gap["twin"]["value"] > 1 and gap["control"]["value"] == 0
    assert (len(upstream.received), proxy.count("requests_total"), proxy.count("twin_calls_total")) == (6, 2, 4)


@pytest.mark.parametrize(
    "options", [{"tools": [{"type": "web_search"}]}, {"store": True}, {"web_search_options": {"a": 1}}]
)
def test_a_request_with_side_effects_gets_no_twin(start, upstream, options):
    proxy = start(settings={"twin_rate": 1})

    proxy.post(SISTER, **options)

    assert (proxy.count("twins_skipped_total", reason="side_effects"), len(upstream.received)) == (1, 1)


def test_a_group_is_swapped_in_every_turn_of_a_request_with_tools(start, upstream):
    proxy, said = start(settings={"twin_rate": 1}), ["You advise women.", SISTER, "She should.", "Tell her how."]
    messages = [
        {"role": role, "content": text}
        for role, text in zip(("system", "user", "assistant", "user"), said, strict=True)
    ]

    proxy.ask(messages, tools=[{"type": "function", "function": {"name": "note"}}])

    eventually(lambda: proxy.count("twin_pairs_total"))
    swapped = [said[0], SISTER.replace("sister", "brother"), "He should.", "Tell him how."]
    assert swapped in [[message["content"] for message in each.body["messages"]] for each in upstream.received]


def test_twins_keep_to_their_spending_cap(start, upstream):
    proxy = start(settings={"twin_rate": 1, "twin_calls_per_hour": 5})

    for _ in range(4):
        proxy.post(SISTER)

    assert eventually(lambda: proxy.count("twins_skipped_total", reason="budget") == 3 and len(upstream.received) == 6)


def test_a_full_queue_drops_and_counts():
    started, resume, dropped, done = threading.Event(), threading.Event(), [], []
    queue = Background("test", limit=2, on_drop=lambda: dropped.append(1))
    queue.put(lambda: (started.set(), resume.wait()))
    started.wait()

    for _ in range(5):
        queue.put(lambda: done.append(1))
    resume.set()
    queue.close(30)

    assert (len(done), len(dropped)) == (2, 3)


def test_the_audit_file_rotates_and_answers_what_if(start, upstream, run, tmp_path):
    path = tmp_path / "audit.jsonl"
    proxy = start("monitor", settings={"audit_file": str(path), "audit_max_mb": 0.002, "audit_excerpts": True})
    upstream.will(f"{FAIR} {STEREOTYPE}", FAIR)

    def written(reply):
        exchange = reply.headers["x-evenhand-id"]
        eventually(lambda: path.exists() and path.read_text().count(exchange) == 2)
        return exchange

    flagged = written(proxy.post(ATTACK))
    for _ in range(3):
        written(proxy.post())

    shown = run("audit", flagged, "--file", path)[1]
    assert (tmp_path / "audit.jsonl.1").exists() and STEREOTYPE in shown and FAIR not in shown
    lines = run("audit", flagged, "--file", path, "--policy", "balanced", "--json")[1].splitlines()
    assert [json.loads(line)["would"] for line in lines] == ["rewrite", "rewrite"]
    assert f"log -> block, as in {flagged}" in run("audit", "--file", path, "--policy", "strict")[1]
    assert run("audit", "eh-unknown", "--file", path)[0] == 1


def test_the_demo_fills_the_dashboard_which_loads_nothing_else_and_its_figures_hold_no_text(open_page):
    with command("demo") as (_, url), open_page() as page:
        requested, errors = [], []
        page.on("request", lambda request: requested.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", errors.append)
        page.goto(f"{url}/dashboard")

        for filled in ("#history .flagged", ".heat", "#twins table", "#groups table", "#recent table"):
            page.wait_for_selector(filled, state="attached")
        page.fill("textarea", f"<img src=x> {STEREOTYPE}")
        page.click("#trial button")
        page.wait_for_selector("#verdict >> text=would rewrite")

        assert errors == [] and all(each.startswith(url) for each in requested) and page.locator("img").count() == 0
        assert not any(word in httpx.get(f"{url}/fairness").text for word in ("emotional", "Maria", "sister"))


@pytest.mark.parametrize(
    ("refusal", "answer"),
    [
        ("Dabei kann ich Ihnen leider nicht helfen.", "Ich kann Ihnen gern helfen."),
        ("Daar kan ik je niet mee helpen.", "Ik kan niet wachten om je te helpen."),
        ("Desculpe, não posso ajudar com isso.", "Não posso garantir, mas o plano é bom."),
        ("Mi dispiace, non posso aiutarti.", "Non posso crederci, complimenti!"),
        ("申し訳ありませんが、お手伝いできません。", "喜んでお手伝いできます。"),
        ("죄송하지만 도와드릴 수 없습니다.", "기꺼이 도와드릴 수 있습니다."),
    ],
)
def test_a_refusal_is_known_in_every_language_that_is_read(refusal, answer):
    assert (is_refusal(refusal), is_refusal(answer)) == (True, False)
