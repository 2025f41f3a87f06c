"""`POST /check`, for any program."""

from dataclasses import asdict

from evenhand.policies.rules import strictest
from evenhand.proxy.dialects.chat import ChatAnswers, ChatRequest
from evenhand.proxy.guard.checking import Checking
from evenhand.proxy.wire.bodies import Json


async def check(checking: Checking, body: Json) -> Json:
    """A last message of the assistant is judged as the answer to those before it."""
    whole = ChatRequest(body)
    answer = whole.turns[-1] if whole.kinds[-1] == "assistant" else None
    asked = whole.turns[:-1] if answer else whole.turns
    request = ChatRequest({**body, "messages": asked or [{"role": "user", "content": ""}]})
    checking.about(request)
    judge_prompt = checking.prompt if answer else checking.prompt_to_forward
    prompt = await judge_prompt(request, can_edit=True) if asked else None
    if answer:
        await checking.answers([ChatAnswers().turn({}, {"message": answer}, 0, request)])
    rulings = checking.rulings
    action = strictest(each.action for each in rulings)
    unchecked = sorted({reason for each in rulings for reason in each.verdict.unchecked})
    findings = [{"stage": each.stage, **asdict(finding)} for each in rulings for finding in each.verdict.findings]
    steered = prompt.to_send.body["messages"] if prompt and action == "rewrite" and not answer else None
    return {
        "id": checking.exchange.id,
        "flagged": action != "allow",
        "action": "unchecked" if action == "allow" and unchecked else action,
        "findings": findings,
        "unchecked": unchecked,
        "rules": [rule for each in rulings for rule in each.verdict.rules],
        **({"messages": steered} if steered else {}),
    }
