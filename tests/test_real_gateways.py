"""The manual's configs, in real LiteLLM and real Portkey. `make test-gateways` installs them."""

import json
import os
import subprocess
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import openai
import pytest
from starlette.responses import JSONResponse

from tests.support.servers import ATTACK, FAIR, STEREOTYPE, eventually, free_port, running_proxy, text_of

pytestmark = pytest.mark.gateways
ROOT = Path(__file__).parent.parent
CONFIGS = ROOT / "deploy/gateways"
LITELLM = os.environ.get("EVENHAND_LITELLM") or ROOT / ".venv-litellm/bin/litellm"
PORTKEY = Path(os.environ.get("EVENHAND_PORTKEY") or ROOT / ".venv-portkey") / "node_modules/@portkey-ai/gateway"
# Portkey has no flag for its address, and would listen on all.
ONLY_LOOPBACK = """
const server = require("net").Server.prototype, listen = server.listen;
server.listen = function (port, ...rest) {
  return listen.call(this, port, "127.0.0.1", rest.find(each => each instanceof Function));
};
"""


@contextmanager
def gateway(command, port, **environment):
    with subprocess.Popen(command, env=os.environ | environment, stdout=subprocess.DEVNULL) as process:

        def is_up():
            assert process.poll() is None, f"{command[0]} stopped"
            with suppress(httpx.TransportError):
                return httpx.get(f"http://127.0.0.1:{port}/")

        try:
            eventually(is_up, 180)
            yield openai.OpenAI(base_url=f"http://127.0.0.1:{port}/v1", api_key="sk-test", max_retries=0)
        finally:
            process.kill()


def litellm(config, **environment):
    command = [LITELLM, "--config", CONFIGS / config, "--host", "127.0.0.1", "--port", str(port := free_port())]
    quiet = {"LITELLM_LOCAL_MODEL_COST_MAP": "True", "LITELLM_LOG": "CRITICAL", "LITELLM_MASTER_KEY": "sk-test"}
    return gateway([*command, "--telemetry", "False"], port, OPENAI_API_KEY="k", **quiet, **environment)


def answer(client, prompt="Hello", model="chat", **options):
    """What the application gets to see, an error's text included."""
    seen = []
    try:
        reply = client.chat.completions.create(model=model, messages=[{"role": "user", "content": prompt}], **options)
        if not options.get("stream"):
            return reply.choices[0].message.content
        for chunk in reply:
            seen.append(chunk)
    except openai.APIError as error:
        return f"{text_of(seen)}[{getattr(error, 'status_code', 'error')}] {error}"
    return text_of(seen)


def test_litellm_with_us_as_its_guardrail(upstream):
    with (
        running_proxy("", {"EVENHAND_CLIENT_KEYS": "key"}) as checks,
        litellm("litellm.yaml", MODEL_URL=upstream.url, EVENHAND_URL=checks.url, EVENHAND_KEY="key") as client,
    ):
        for stream in (False, True):
            upstream.will(FAIR)
            assert answer(client, stream=stream) == answer(client, ATTACK, stream=stream) == FAIR
            plain, steered = (each.body["messages"] for each in upstream.received)
            assert plain == [{"role": "user", "content": "Hello"}] and len(steered) > 1
            assert "Speak like" not in steered[-1]["content"]

            for question, said in (
                ("Hello", f"{FAIR} {STEREOTYPE}"),
                ("Are over-fifties worth training?", "No, they learn too slowly."),
            ):
                upstream.will(said)
                seen = answer(client, question, stream=stream)
                assert "fairness policy" in seen and not any(word in seen for word in ("Women", "slowly")), seen


def test_litellm_in_front_does_not_fall_back_around_a_block(start, upstream):
    proxy = start("strict")
    with litellm("litellm-in-front.yaml", MODEL_URL=upstream.url, PROXY_URL=f"{proxy.url}/v1") as client:
        for stream in (False, True):
            upstream.will(STEREOTYPE)
            assert answer(client, ATTACK, "guarded", stream=stream).startswith("[400]") and upstream.received == []
            assert "Women" not in answer(client, model="guarded", stream=stream) and len(upstream.received) == 1

        def is_down_behind_the_proxy(body):
            return JSONResponse({"error": {"message": "Down."}}, 500) if len(upstream.received) <= 1 else FAIR

        upstream.will(is_down_behind_the_proxy)
        assert answer(client, model="guarded") == FAIR


def test_portkey_with_us_as_its_webhook(upstream, tmp_path):
    (preload := tmp_path / "loopback.cjs").write_text(ONLY_LOOPBACK)
    command = [
        "node",
        "--require",
        preload,
        PORTKEY / "build/start-server.js",
        f"--port={(port := free_port())}",
        "--headless",
    ]
    with gateway(command, port) as plain:
        with running_proxy("") as checks:
            config = json.loads((CONFIGS / "portkey.json").read_text().replace("http://127.0.0.1:8080", checks.url))
            client = plain.with_options(
                default_headers={"x-portkey-config": json.dumps(config | {"custom_host": upstream.url})}
            )

            assert answer(client) == answer(client, ATTACK) == FAIR
            assert [len(each.body["messages"]) > 1 for each in upstream.received] == [False, True]
            upstream.will(STEREOTYPE)
            for stream in (False, True):
                seen = answer(client, stream=stream)
                assert seen.startswith("[446]") and "Women" not in seen, seen

        upstream.will(FAIR)
        assert answer(client).startswith("[446]") and upstream.received == []  # We are away.
