"""LiteLLM's generic guardrail API."""

import hashlib

from cachetools import TTLCache

from evenhand.proxy.dialects.chat import ChatAnswers, ChatRequest
from evenhand.proxy.guard.checking import Checking
from evenhand.proxy.wire.bodies import Json, encode, inside, objects_in
from evenhand.proxy.wire.errors import ApiError

REMEMBERED_QUESTIONS, REMEMBERED_SECONDS, QUESTION_CHARACTERS = 10_000, 900, 2000


class LiteLlm:
    """An answer comes without its question, so that is remembered. There is one of these for each tenant."""

    def __init__(self) -> None:
        self._questions: TTLCache[bytes, str] = TTLCache(REMEMBERED_QUESTIONS, REMEMBERED_SECONDS)

    async def __call__(self, checking: Checking, body: Json) -> Json:
        texts = body.get("texts") or []
        if body.get("input_type") not in ("request", "response") or not isinstance(texts, list):
            raise ApiError(400, "invalid_request", "`input_type` must be request or response, and `texts` a list.")
        edit = await (self._request if body["input_type"] == "request" else self._response)(checking, body, texts)
        return {"action": "BLOCKED", "blocked_reason": refusal} if (refusal := checking.refusal) else edit

    async def _request(self, checking: Checking, body: Json, texts: list[str]) -> Json:
        given = body.get("structured_messages")
        messages = given or [{"role": "user", "content": text} for text in texts or [""]]
        request = ChatRequest({"model": body.get("model"), "messages": messages, "tools": body.get("tools")})
        if body.get("images") and not given:
            request.unread = ("media",)
        if body.get("litellm_call_id"):
            question, half = request.question(), QUESTION_CHARACTERS // 2
            self._questions[_key(body)] = question[:half] + question[max(half, len(question) - half) :]
        prompt = await checking.prompt_to_forward(request, can_edit=bool(given))
        if prompt.to_send is request:
            return {"action": "NONE"}
        return {"action": "GUARDRAIL_INTERVENED", "structured_messages": prompt.to_send.body["messages"]}

    async def _response(self, checking: Checking, body: Json, texts: list[str]) -> Json:
        asked = {"role": "user", "content": self._questions.get(_key(body), "")}
        checking.about(request := ChatRequest({"model": body.get("model"), "messages": [asked]}))
        messages: list[Json] = [{"content": text} for text in texts] or [{}]
        messages[0] |= {"tool_calls": objects_in(body.get("tool_calls")), "images": body.get("images")}
        await checking.answers(
            [ChatAnswers().turn({}, {"message": each}, at, request) for at, each in enumerate(messages)]
        )
        return {"action": "NONE"}


def _key(body: Json) -> bytes:
    """With LiteLLM's own key, since its callers may choose their call's id."""
    return hashlib.sha256(
        encode([body.get("litellm_call_id"), inside(body, "request_data", "user_api_key_hash")])
    ).digest()
