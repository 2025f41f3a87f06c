"""Portkey's webhook guardrail."""

from urllib.parse import parse_qs

from evenhand.proxy.dialects.chat import ChatAnswers, ChatRequest
from evenhand.proxy.dialects.completions import CompletionAnswers, CompletionRequest
from evenhand.proxy.dialects.messages import MessagesAnswers, MessagesRequest
from evenhand.proxy.guard.checking import Checking
from evenhand.proxy.wire.aliases import completion_id_in
from evenhand.proxy.wire.bodies import Json, inside
from evenhand.proxy.wire.errors import ApiError

_DIALECTS = {"complete": (CompletionRequest, CompletionAnswers()), "messages": (MessagesRequest, MessagesAnswers())}


async def webhook(checking: Checking, body: Json) -> Json:
    event, asked, answer = body.get("eventType"), inside(body, "request", "json"), inside(body, "response", "json")
    if event not in ("beforeRequestHook", "afterRequestHook") or not isinstance(asked, dict):
        raise ApiError(400, "invalid_request", "Portkey's `eventType` and `request.json` are needed.")
    if body.get("requestType") == "embed":  # It generates no text.
        return {"verdict": True}
    read, answers = _DIALECTS.get(str(body.get("requestType")), (ChatRequest, ChatAnswers()))
    checking.about(request := read(asked))
    edit = {}
    if event == "beforeRequestHook":
        prompt = await checking.prompt_to_forward(request, can_edit=True)
        edit = {} if prompt.to_send is request else {"transformedData": {"request": {"json": prompt.to_send.body}}}
        refuses_streams = parse_qs(checking.exchange.call.query).get(b"streams") == [b"refuse"]
        if refuses_streams and request.is_streamed and checking.exchange.policy.acts_on_answers:
            checking.refuse("its answer would be streamed, which this gateway cannot guard")
    elif isinstance(answer, dict) and (choices := answers.choices(answer)) is not None:
        checking.exchange.completion_ids.append(completion_id_in(answer))
        await checking.answers([answers.turn(answer, each, at, request) for at, each in enumerate(choices)])
    else:  # As with a stream, of which Portkey shows us nothing.
        checking.unread_answer("unreadable")
    data = {"id": checking.exchange.id, "reason": checking.refusal}
    return {"verdict": False, "data": data} if checking.refusal else {"verdict": True, "data": data, **edit}
