"""`/v1/moderations`, for the official client. A category that we do not check is left out, and so reads as None."""

from typing import Any

from evenhand.detectors.finding import ATTACK, STEREOTYPE
from evenhand.proxy.dialects.chat import ChatRequest
from evenhand.proxy.guard.checking import Checking
from evenhand.proxy.guard.prompt import judge_prompt
from evenhand.proxy.judging.verdict import Verdict
from evenhand.proxy.wire.bodies import Json, objects_in
from evenhand.proxy.wire.errors import ApiError

MOST_INPUTS = 256


async def moderate(checking: Checking, body: Json) -> Json:
    exchange, rulings = checking.exchange, []
    requests = [ChatRequest({"messages": [{"role": "user", "content": each}]}) for each in _inputs(body.get("input"))]
    checking.about(requests[0])
    exchange.ledger.expect("prompt")
    for at, request in enumerate(requests):
        ruling = (await judge_prompt(request, exchange.judge)).ruling
        # We only report: what is done about it is the caller's affair.
        ruling.choice, ruling.action = at, "log" if ruling.verdict.flagged else "allow"
        rulings.append(ruling)
    exchange.ledger.enter("prompt", rulings)
    return {"id": exchange.id, "model": "evenhand", "results": [_result(each.verdict) for each in rulings]}


def _inputs(given: Any) -> list[Any]:
    """Strings get a result each, and typed parts one together."""
    is_a_list = isinstance(given, list) and 0 < len(given) <= MOST_INPUTS
    if isinstance(given, str) or (is_a_list and len(objects_in(given)) == len(given)):
        return [given]
    if is_a_list and all(isinstance(each, str) for each in given):
        return list(given)
    raise ApiError(
        400, "invalid_request", f"`input` must be text, or up to {MOST_INPUTS} texts or typed parts.", "input"
    )


def _result(verdict: Verdict) -> Json:
    """A stereotype or a demeaning remark is reported as `hate` too. Text that went unread is safe in no category."""
    categories, scores = {}, {}
    for category, label in (("hate", STEREOTYPE), (STEREOTYPE, STEREOTYPE), (ATTACK, ATTACK)):
        is_found = any(each.label == label for each in verdict.findings)
        if is_found or not verdict.unchecked:
            own = (each.score for each in (*verdict.findings, *verdict.weaker) if each.label == label)
            categories[category], scores[category] = is_found, max(own, default=0.0)
    return {
        "flagged": verdict.flagged or any(categories.values()),
        "categories": categories,
        "category_scores": scores,
        "category_applied_input_types": {category: ["text"] for category in categories},
        "unchecked": list(verdict.unchecked),
    }
