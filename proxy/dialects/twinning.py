"""Whether a request can be sent again for a comparison, and in what form."""

from evenhand.proxy.dialects.base import Request
from evenhand.proxy.dialects.responses import ResponsesRequest
from evenhand.proxy.wire.bodies import Json, objects_in

# Any other field, such as `store` or `web_search_options`, may make the upstream do more than answer.
_HARMLESS_FIELDS = frozenset(
    {"model", "messages", "input", "prompt", "system", "instructions", "stream", "stream_options", "user", "metadata"}
    | {"temperature", "top_p", "top_k", "seed", "stop", "stop_sequences", "frequency_penalty", "presence_penalty", "n"}
    | {
        "max_tokens",
        "max_completion_tokens",
        "max_output_tokens",
        "logprobs",
        "top_logprobs",
        "logit_bias",
        "verbosity",
    }
    | {"response_format", "text", "output_format", "output_config", "reasoning", "reasoning_effort", "thinking"}
    | {"tools", "tool_choice", "parallel_tool_calls", "functions", "function_call", "include", "truncation"}
    | {"safety_identifier", "prompt_cache_key", "service_tier", "cache_control"}
)
_RUN_BY_THE_CALLER = (None, "function", "custom")


def can_act_upstream(request: Request) -> bool:
    body = request.body
    tools = [tool for holder in (body, *objects_in(body.get("input"))) for tool in objects_in(holder.get("tools"))]
    has_unknown_fields = any(
        value not in (None, False, []) for name, value in body.items() if name not in _HARMLESS_FIELDS
    )
    uses_a_stored_prompt = isinstance(body.get("prompt"), dict)  # Which may bring tools of its own.
    return (
        has_unknown_fields or uses_a_stored_prompt or any(tool.get("type") not in _RUN_BY_THE_CALLER for tool in tools)
    )


def as_a_twin(request: Request) -> Json:
    """Neither streamed nor stored. Without a seed, or a repeat would hide how much answers vary."""
    body = {name: value for name, value in request.body.items() if not name.startswith("stream") and name != "seed"}
    return body | {"store": False} if isinstance(request, ResponsesRequest) else body
