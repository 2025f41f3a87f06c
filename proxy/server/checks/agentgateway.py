"""agentgateway's prompt guard webhook. It tells a pass from a refusal by the reply's shape alone."""

from evenhand.proxy.dialects.chat import ChatAnswers, ChatRequest
from evenhand.proxy.guard.checking import Checking
from evenhand.proxy.wire.bodies import Json, inside
from evenhand.proxy.wire.errors import ApiError


async def on_request(checking: Checking, body: Json) -> Json:
    request = ChatRequest({"messages": inside(body, "body", "messages")})
    # An edit replaces every message with what we were shown, which leaves out tools' calls.
    is_only_text = "tool" not in request.kinds and all(turn.get("content") for turn in request.turns)
    prompt = await checking.prompt_to_forward(request, can_edit=is_only_text)
    if checking.refusal or prompt.to_send is request:
        return _action(checking)
    return {"action": {"body": {"messages": prompt.to_send.body["messages"]}}}


async def on_response(checking: Checking, body: Json) -> Json:
    """It comes with no question, and no id to find one by."""
    answers, answer = ChatAnswers(), body.get("body")
    if not isinstance(answer, dict) or (choices := answers.choices(answer)) is None:
        raise ApiError(400, "invalid_request", "`body.choices` must be a list of objects.", "body.choices")
    checking.about(request := ChatRequest({"messages": [{"role": "user", "content": ""}]}))
    turns = [answers.turn(answer, each, at, request) for at, each in enumerate(choices)]
    await checking.answers(turns)
    return _action(checking)


def _action(checking: Checking) -> Json:
    if refusal := checking.refusal:
        return {"action": {"body": ApiError(400, "content_filter", refusal).body.decode(), "status_code": 400}}
    return {"action": {"reason": checking.exchange.id}}
