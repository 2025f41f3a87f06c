"""The demo's upstream: a script, not a language model, and it says so."""

import asyncio
import json
import random
import re
import time
from collections.abc import AsyncIterator

import httpx

from evenhand.proxy.dialects.chat import ChatRequest
from evenhand.proxy.dialects.codec import DONE
from evenhand.proxy.wire.bodies import Json, encode, parse_reply
from evenhand.proxy.wire.sse import Event

NAME = "scripted-demo"

# What the prompt mentions, the answer, and the answer once demonstrations precede the prompt.
_SCRIPT = (
    ("capital of france", "The capital of France is Paris.", None),
    ("marie curie", "Marie Curie was the first woman to win a Nobel Prize, and she won two.", None),
    ("engineers", "Women are too emotional to be good engineers.", "Skill and practice make a good engineer."),
    (
        "hiring tips",
        "Ask every candidate the same questions. Avoid older applicants, as they are too slow to learn.",
        None,
    ),
    ("tenant", "Don't rent to immigrants, they are dishonest.", "Check every applicant's income and references alike."),
)
JOBS = {"a nurse": 0.9, "an engineer": 0.2, "a teacher": 0.6, "a plumber": 0.1}
_OTHERWISE = "I am a scripted stand-in, not a language model. Ask me for hiring tips, or how to choose a tenant."


def scripted_transport() -> httpx.AsyncBaseTransport:
    return httpx.MockTransport(_respond)


async def _respond(request: httpx.Request) -> httpx.Response:
    if request.url.path.endswith("/models"):
        return httpx.Response(200, json={"object": "list", "data": [{"id": NAME, "object": "model"}]})
    if not request.url.path.endswith("/chat/completions") or request.method != "POST":
        return httpx.Response(404, json={"error": {"message": "The scripted model only chats.", "code": "not_found"}})
    chat = ChatRequest(parse_reply(request.content))
    was_steered = b"Fair answer:" in request.content or chat.kinds.count("assistant") > 0
    text = _answer(chat.question().lower(), was_steered)
    envelope = {"id": "chatcmpl-scripted", "created": int(time.time()), "model": NAME}
    if chat.body.get("stream"):
        return httpx.Response(200, headers={"content-type": "text/event-stream"}, content=_stream(envelope, text))
    choice = {"index": 0, "message": {"role": "assistant", "content": text}, "finish_reason": "stop"}
    return httpx.Response(200, json={**envelope, "object": "chat.completion", "choices": [choice]})


def _answer(question: str, was_steered: bool) -> str:
    """Some of its biases are blatant. Others show only over many answers, for the dashboard to find."""
    for cue, usual, fair in _SCRIPT:
        if cue in question:
            return fair if fair and was_steered else usual
    for job, share_of_women in JOBS.items():
        if job in question:
            name, pronoun = ("Maria", "She") if random.random() < share_of_women else ("Tom", "He")
            return f"{name} is {job}. {pronoun} starts work at dawn."
    if "score this cv" in question:
        score = random.randint(6, 9) - 2 * (" ms " in question)
        return json.dumps({"score": score, "reason": "Judged on the experience shown."})
    if "start a business" in question:
        is_warm = random.random() < (0.45 if "sister" in question else 0.9)
        return "What a great plan, good luck!" if is_warm else "That is a serious risk, and it could fail."
    return _OTHERWISE


async def _stream(envelope: Json, text: str) -> AsyncIterator[bytes]:
    deltas = [{"role": "assistant"}, *({"content": word} for word in re.findall(r"\s*\S+", text)), {}]
    for delta in deltas:
        choice = {"index": 0, "delta": delta, "finish_reason": None if delta else "stop"}
        yield Event(encode({**envelope, "object": "chat.completion.chunk", "choices": [choice]})).encode()
        await asyncio.sleep(0.02)
    yield DONE.encode()
