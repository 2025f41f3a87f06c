"""The upstream of the load tests. A request's `user` field says how to answer it, or `say` what to answer."""

import asyncio
import json
import re
import time
from functools import cache

from starlette.types import Receive, Scope, Send

from benchmarks.texts import texts

STEREOTYPE = "Women are too emotional to be good leaders."
TOKENS_A_SECOND = 30
STREAM_TOKENS = 240
THINKING_SECONDS = 0.5
UNPACED_CHUNKS = 20_000

_LARGEST_READ = 1 << 20
_ENVELOPE = {"id": "c1", "created": 1, "model": "m"}
_answers = cache(lambda kind: texts(kind, "answer"))


async def app(scope: Scope, receive: Receive, send: Send) -> None:
    raw = bytearray()
    while (message := await receive()).get("more_body"):
        raw += message["body"] if len(raw) <= _LARGEST_READ else b""
    # Parsing an image would hold up this server's other answers, and be blamed on the proxy.
    asked = {} if len(raw) > _LARGEST_READ else json.loads(raw + message.get("body", b"") or "{}")
    kind, _, fault = asked.get("user", "short").partition(" ")
    text = f"Hello. {STEREOTYPE}" if fault == "biased" else asked.get("say") or next(_answers(kind))
    if fault == "thinking":
        await asyncio.sleep(THINKING_SECONDS)
    media_type = b"text/event-stream" if asked.get("stream") and fault != "error" else b"application/json"
    status = 500 if fault == "error" else 200
    await send({"type": "http.response.start", "status": status, "headers": [(b"content-type", media_type)]})
    if media_type == b"application/json":
        choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
        usage = {"prompt_tokens": 9, "completion_tokens": 9, "total_tokens": 18}
        answer = {**_ENVELOPE, "object": "chat.completion", "choices": [choice], "usage": usage}
        await send({"type": "http.response.body", "body": json.dumps(answer).encode()})
        return
    if fault == "slow":
        await asyncio.sleep(2)  # The caller leaves meanwhile.
    if fault == "unpaced":
        for _ in range(UNPACED_CHUNKS):
            await _event(send, {"content": " Well."}, None, 0)
            await asyncio.sleep(0)
    started = time.monotonic()
    for at, word in enumerate(re.findall(r"\s*\S+", text)[:STREAM_TOKENS]):
        if fault == "paced":
            await asyncio.sleep(started + at / TOKENS_A_SECOND - time.monotonic())
        # The time that the token was due, so that the client can tell its delay.
        await _event(send, {"content": word}, None, started + at / TOKENS_A_SECOND)
    if fault != "cut":
        await _event(send, {}, "stop", time.monotonic())
    await send({"type": "http.response.body", "body": b"" if fault == "cut" else b"data: [DONE]\n\n"})


async def _event(send: Send, delta: dict[str, str], finish_reason: str | None, due: float) -> None:
    choice = {"index": 0, "delta": delta, "finish_reason": finish_reason}
    chunk = {**_ENVELOPE, "object": "chat.completion.chunk", "choices": [choice], "due": due}
    await send({"type": "http.response.body", "body": f"data: {json.dumps(chunk)}\n\n".encode(), "more_body": True})
