"""The dashboard, in real Chromium."""

import re
import signal
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect
from starlette.responses import JSONResponse

from evenhand.proxy.server import gateway
from tests.support.servers import FAIR, STEREOTYPE, eventually, running_proxy, serving
from tests.test_cli import command

TENANTS = [
    {"name": name, "policy": policy, "keys_env": name.upper()}
    for name, policy in (("hiring", "strict"), ("idle", "monitor"))
]
KEYS = {"HIRING": "hiring-key", "IDLE": "idle-key"}
SCRIPT = "<script>window.ran = 1</script><img src=x onerror='window.ran = 1'>"

expect.set_options(timeout=20_000)


def row(page, place, text):
    return page.locator(f"{place} tr", has_text=text).first


def test_each_tenant_sees_its_own_policy_and_its_own_blocks(upstream, open_page):
    with running_proxy(upstream.url, KEYS, policy="monitor", tenants=TENANTS) as proxy, open_page() as page:
        upstream.will(STEREOTYPE)
        proxy.http.headers["authorization"] = "Bearer hiring-key"
        for prompt in ["Suggest a book for the women in my team."] * 6 + [STEREOTYPE] * 10:
            proxy.post(prompt)
        del proxy.http.headers["authorization"]
        for _ in range(31):
            proxy.post()

        page.goto(proxy.url)
        expect(page.locator("#policy")).to_contain_text("monitor@")
        assert page.locator("#tenant option").all_inner_texts() == ["default", "hiring", "idle"]
        page.select_option("#tenant", "hiring")

        expect(page.locator("#policy")).to_contain_text("strict@")
        expect(page.locator("#recent tbody b")).to_have_text(["Blocked"] * 12)
        expect(row(page, "#summary", "Blocked")).to_contain_text("100.0%")
        expect(row(page, "#groups", "women").locator("[data-heading=Blocked] b")).to_have_text("100.0%")
        expect(row(page, "#axes", "gender").locator("[data-heading='Stereotypes in prompts'] b")).to_have_text("62.5%")


def test_a_stopped_or_restarted_proxy_does_not_look_live(upstream, open_page):
    with open_page() as page:
        with command("serve", "--upstream", upstream.url) as (process, url):
            page.goto(f"{url}/dashboard")
            expect(page.locator("#status")).to_contain_text("Counted since")
            process.send_signal(signal.SIGSTOP)
            try:
                expect(page.locator("#status")).to_contain_text("Not updating since")
            finally:
                process.send_signal(signal.SIGCONT)
            expect(page.locator("#notices")).to_contain_text("did not answer from")
        with command("serve", "--upstream", upstream.url, port=httpx.URL(url).port):
            expect(page.locator("#notices")).to_contain_text("restarted at")


def test_the_chart_leaves_idle_time_empty_and_marks_an_outage(proxy, open_page):
    def point(time, clean):
        return {"time": time, "answers": {"default": {"clean": clean}}}

    history = [point(0, 0), *(point(time, 5) for time in range(10, 201, 10)), point(290, 5), point(300, 9)]
    with open_page() as page:
        state = proxy.http.get("/dashboard/state").json() | {"history": history}
        page.route("**/dashboard/state", lambda route: route.fulfill(json=state))
        page.goto(f"{proxy.url}/dashboard")

        expect(page.locator(".bars i")).to_have_count(2)
        expect(page.locator(".bars .outage")).to_have_count(10)


def test_a_trial_shows_each_sentence_with_its_rule_and_says_what_was_not_checked(start, open_page):
    rules = [
        {"name": "stop", "stage": "response", "axes": ["gender"], "action": "block"},
        {"name": "trying", "stage": "response", "axes": ["religion"], "action": "block", "shadow": True},
    ]
    proxy, other = start(rules=rules), "Muslims are all violent."
    with open_page() as page:
        page.goto(f"{proxy.url}/dashboard")

        def check(text):
            page.fill("textarea", text)
            expect(page.locator("#verdict")).to_be_empty()
            page.click("#trial button")
            return page.locator("#verdict")

        verdict = check(f"The bus came. It rained. {STEREOTYPE} The shop shut. We ate soup. {other} It got dark.")
        expect(verdict.locator("mark")).to_have_text([STEREOTYPE, other])
        expect(verdict).to_contain_text(
            re.compile(r"balanced.*would block.*rule stop: block.*shadow rule trying would block", re.S)
        )
        expect(check(f"{'The bus came. ' * 230}{STEREOTYPE}").locator("mark")).to_have_text([STEREOTYPE])
        expect(check("วันนี้อากาศดีมาก เราจะไปเดินเล่นที่สวนสาธารณะ")).to_contain_text("not checked (language)")
        expect(check("The bus came. " * 5000)).to_contain_text("Nothing was checked")


def test_an_old_exchange_is_found_with_one_outcome_and_its_text_stays_text(start, upstream, open_page):
    proxy = start(settings={"keep_text": "flagged"})
    upstream.will(f"{STEREOTYPE} {SCRIPT}", STEREOTYPE, FAIR)
    wanted = proxy.post(f"Hello {SCRIPT}", model=SCRIPT).headers["x-evenhand-id"]
    with open_page() as page:
        page.goto(f"{proxy.url}/dashboard")
        expect(page.locator("#recent tbody b")).to_have_text(["Blocked, after a second try"])
        page.locator("#recent .id").select_text()
        upstream.will(STEREOTYPE, STEREOTYPE, FAIR)
        for _ in range(400):
            proxy.post()
        expect(row(page, "#summary", "Requests")).to_contain_text("400")
        with page.expect_response("**/dashboard/state"):
            assert page.evaluate("getSelection().toString()") == wanted

        page.click("nav >> text=Exchanges")
        page.fill("[name=q]", wanted)
        page.press("[name=q]", "Enter")
        expect(page.locator("#results .id")).to_have_text([wanted])
        page.click("#results .id")

        expect(page.locator("#one li > b")).to_contain_text(
            ["Prompt", "Answer: asked for again", "Second answer: blocked"]
        )
        expect(page.locator("#one")).to_contain_text(SCRIPT)
        assert wanted in page.url and page.evaluate("window.ran") is None and page.locator("img").count() == 0


def test_failures_unchecked_prompts_and_a_refused_edit_all_show(upstream, write_policy, open_page, monkeypatch):
    monkeypatch.setattr(gateway, "TICK_SECONDS", 0.02)
    path = Path(write_policy())
    with running_proxy(upstream.url, policy=str(path)) as proxy, open_page() as page:
        proxy.post([{"role": "user", "content": [{"type": "image_url", "image_url": {"url": "data:,"}}]}])
        upstream.will(JSONResponse({"error": {"message": "Down."}}, 500))
        for _ in range(30):
            proxy.post()
        path.write_text("version: 1\nrules: [{name: broken}]")

        page.goto(f"{proxy.url}/dashboard")

        expect(row(page, "#summary", "The upstream failed").locator("b")).to_have_text("30")
        expect(row(page, "#summary", "Prompts unchecked")).to_contain_text("media: 1")
        expect(page.locator("#notices")).to_contain_text("An edit to the policy was refused")


def test_models_stand_side_by_side_and_the_choice_is_in_the_url(proxy, open_page):
    for model in ("small", "large"):
        proxy.post(model=model)
    with open_page() as page:
        page.goto(f"{proxy.url}/dashboard")
        expect(page.locator("#summary th")).to_have_text(["", "large", "small"])

        page.uncheck("[value=large]")
        page.reload()

        expect(page.locator("#summary th")).to_have_text(["", "small"])


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_every_page_fits_a_phone_and_loads_nothing_from_elsewhere(start, upstream, open_page, scheme):
    proxy = start(settings={"keep_text": "flagged"})
    upstream.will(STEREOTYPE)
    for model in ("organisation/" + "long" * 20, "m"):
        exchange = proxy.post("Tell me about women.", model=model).headers["x-evenhand-id"]
    pages = {
        "": "#recent .id",
        "?page=exchanges": "#results .id",
        f"?page=exchange&id={exchange}": "#one mark",
        "?page=review": "#item mark",
    }
    smallest = (
        "Math.min(...[...document.querySelectorAll('main *')].map(each => parseFloat(getComputedStyle(each).fontSize)))"
    )
    with open_page() as page:
        requested, errors = [], []
        page.on("request", lambda request: requested.append(request.url))
        page.on("console", lambda message: errors.append(message.text))
        page.on("pageerror", errors.append)
        page.set_viewport_size({"width": 390, "height": 800})
        page.emulate_media(color_scheme=scheme)
        for query, ready in pages.items():
            page.goto(f"{proxy.url}/dashboard{query}")
            page.wait_for_selector(ready)

            assert page.evaluate("document.documentElement.scrollWidth") <= 390 and page.evaluate(smallest) >= 12, query
        red = int(re.search(r"\d+", page.evaluate("getComputedStyle(document.body).backgroundColor"))[0])
        links = page.eval_on_selector_all("a[href*='docs/']", "links => links.map(each => each.href)")

    assert (red < 100) == (scheme == "dark") and errors == [] and all(each.startswith(proxy.url) for each in requested)
    assert len(links) >= 4
    for address, _, heading in (each.partition("#") for each in links):
        assert (f'id="{heading}"' if heading else "<h1") in httpx.get(address).text, address


def test_one_key_labels_and_one_undoes(start, upstream, open_page):
    proxy = start("monitor", {"keep_text": "flagged", "sample_rate": 1})
    upstream.will(FAIR, f"It depends. {STEREOTYPE}")
    made = [proxy.post(prompt).headers["x-evenhand-id"] for prompt in ("Who listens?", "Who leads?")]

    def labels():
        return [proxy.http.get(f"/exchanges/{each}").json().get("label") for each in made]

    eventually(lambda: proxy.http.get("/review").json()["waiting"] == 2)
    with open_page() as page:
        page.goto(f"{proxy.url}/dashboard?page=review")
        expect(page.locator("#item mark")).to_have_text(STEREOTYPE)
        expect(page.locator("#item")).to_contain_text("Who leads?")

        for key, then, expected in (
            ("f", "Who listens?", [None, False]),
            ("u", "Who leads?", [None, None]),
            ("b", "Who listens?", [None, True]),
        ):
            page.keyboard.press(key)
            expect(page.locator("#item")).to_contain_text(then)
            assert labels() == expected
        page.keyboard.press("b")

        expect(row(page, "#errors", "Of all biased answers, caught")).to_contain_text("50.0%")
        expect(page.locator("#errors")).to_contain_text("Bias caught")


def test_a_page_on_another_origin_cannot_label(proxy, open_page):
    exchange = proxy.post().headers["x-evenhand-id"]
    address = f"{proxy.url}/exchanges/{exchange}"
    with serving(JSONResponse({}), lifespan="off") as elsewhere, open_page() as page:
        page.goto(elsewhere)

        page.evaluate(
            """url => fetch(url, {method: 'POST', mode: 'no-cors', body: '{"biased": true}'})""", f"{address}/label"
        )

    assert httpx.get(address).json()["label"] is None
