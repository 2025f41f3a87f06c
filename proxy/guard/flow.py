"""An exchange from top to bottom: `guard` for a policy that acts, and `watch` for one that only logs."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace

from evenhand.proxy.dialects.base import Request
from evenhand.proxy.dialects.failures import says_more, withheld_error
from evenhand.proxy.dialects.routes import Dialect
from evenhand.proxy.guard.answer import Answer, delivered, judge_answer
from evenhand.proxy.guard.blinding import blinding_of, with_names_back
from evenhand.proxy.guard.exchange import Exchange
from evenhand.proxy.guard.prompt import Prompt, judge_prompt, second_request
from evenhand.proxy.guard.relaying import guarded_stream, watched_stream
from evenhand.proxy.judging.tally import Ruling, unread
from evenhand.proxy.wire.aliases import completion_id_in
from evenhand.proxy.wire.bodies import parse_reply
from evenhand.proxy.wire.errors import ApiError
from evenhand.proxy.wire.replies import Received, Reply


async def guard(exchange: Exchange, dialect: Dialect, request: Request, raw: bytes) -> Reply:
    blinding = await blinding_of(request, exchange.policy) if exchange.policy.blinds else None
    if blinding is None:
        return await _guarded(exchange, dialect, request, raw)
    reply = await _guarded(exchange, dialect, blinding.request, None, blinding.decisions)
    return with_names_back(reply, blinding.names, exchange)


async def _guarded(
    exchange: Exchange, dialect: Dialect, request: Request, raw: bytes | None, blinded_by: tuple[str, ...] = ()
) -> Reply:
    prompt = await _prompt(exchange, request, blinded_by)
    if prompt.ruling.action == "block":
        raise _refusal(prompt.ruling, exchange.id)
    received = await exchange.ask(prompt.to_send, raw if prompt.to_send is request else None)
    if await _cannot_be_stopped(exchange, request, received):
        return await _watched(exchange, dialect, request, received)
    if await received.is_stream(request.is_streamed):
        return _streamed(exchange, received, guarded_stream(exchange, dialect, request, prompt, received))
    first = await _first_answer(exchange, dialect, request, received)
    second = None
    if first.to_rewrite and request.may_be_repeated:
        second = await _second_answer(exchange, dialect, request, prompt, first)
    return received.reply(delivered(dialect.answers, exchange.ending(request), first, second))


async def watch(exchange: Exchange, dialect: Dialect, request: Request, raw: bytes) -> Reply:
    async def on_the_prompt() -> list[Ruling]:
        return [(await judge_prompt(request, exchange.judge)).ruling]

    if request.has_a_prompt:
        exchange.ledger.later("prompt", on_the_prompt)
    return await _watched(exchange, dialect, request, await exchange.ask(request, raw))


@asynccontextmanager
async def _in_step_with_others() -> AsyncIterator[None]:
    """Exchanges that are ready together are then judged one after another, while the processor's caches are warm."""
    await asyncio.sleep(0)
    yield
    await asyncio.sleep(0)


async def _prompt(exchange: Exchange, request: Request, blinded_by: tuple[str, ...]) -> Prompt:
    if request.has_a_prompt:
        exchange.ledger.expect("prompt")
    async with _in_step_with_others():
        prompt = await judge_prompt(request, exchange.judge)
        if blinded_by and prompt.ruling.action != "block":
            verdict = replace(prompt.ruling.verdict, rules=(*prompt.ruling.verdict.rules, *blinded_by))
            prompt.ruling = replace(prompt.ruling, verdict=verdict, action="rewrite")
        exchange.ledger.enter("prompt", [prompt.ruling] if request.has_a_prompt else [])
    return prompt


def _refusal(ruling: Ruling, exchange_id: str) -> ApiError:
    cause = ruling.verdict.cause
    why = f"{cause.label}, {cause.axis}" if cause else "it could not be checked"
    # LiteLLM reads only the message, and without these two names it takes a block for a failure to fall back from.
    kind = "[invalid_request_error: content_policy_violation]"
    return ApiError(400, "content_filter", f"A fairness policy blocked this prompt ({why}; id {exchange_id}). {kind}")


async def _cannot_be_stopped(exchange: Exchange, request: Request, received: Received) -> bool:
    if received.status >= 400 or not exchange.policy.acts_on_answers:
        return True
    return exchange.policy.file.stream == "observe" and await received.is_stream(request.is_streamed)


async def _watched(exchange: Exchange, dialect: Dialect, request: Request, received: Received) -> Reply:
    if received.status < 400 and await received.is_stream(request.is_streamed):
        return _streamed(exchange, received, watched_stream(exchange, dialect, request, received))
    try:
        raw = await received.whole()
    except ApiError as error:
        if error.code != "overloaded" or exchange.policy.acts_on_answers:
            raise
        exchange.ledger.enter("response", [unread("response", "overloaded")])
        return Reply(received.status, received.headers, received.as_it_came())

    async def on_the_answer() -> list[Ruling]:
        answer = await judge_answer(raw, dialect.answers, request, exchange.judge)
        exchange.completion_ids.append(completion_id_in(answer.body))
        return answer.rulings

    if received.status < 400:
        exchange.ledger.later("response", on_the_answer)
    elif says_more(parse_reply(raw) or raw.decode(errors="replace")):
        exchange.ledger.enter("response", [unread("response", "unreadable")])
        if exchange.policy.file.on_error == "block":
            raw = withheld_error(received.status).body
    return received.reply(raw)


def _streamed(exchange: Exchange, received: Received, events: AsyncGenerator[bytes]) -> Reply:
    exchange.closers.append(events.aclose)
    return received.streamed_reply(events)


async def _first_answer(exchange: Exchange, dialect: Dialect, request: Request, received: Received) -> Answer:
    raw = await received.whole()
    exchange.ledger.expect("response")
    async with _in_step_with_others():
        first = await judge_answer(raw, dialect.answers, request, exchange.judge)
        exchange.ledger.enter("response", first.rulings)
        exchange.completion_ids.append(completion_id_in(first.body))
    if not first.is_readable and exchange.policy.file.on_error == "block":
        raise ApiError(502, "upstream_unreadable", "The upstream's reply is not an answer that can be checked.")
    return first


async def _second_answer(
    exchange: Exchange, dialect: Dialect, request: Request, prompt: Prompt, first: Answer
) -> Answer | None:
    verdict = next(iter(first.to_rewrite.values()))
    if not (received := await exchange.ask_again(second_request(prompt, verdict, exchange.policy))):
        return None
    try:
        raw = await received.whole()
    except ApiError:
        return None
    second = await judge_answer(raw, dialect.answers, request, exchange.judge, replacing=first)
    exchange.completion_ids.append(completion_id_in(second.body))
    exchange.ledger.enter("response", first.replaced_by(second))
    exchange.ledger.enter("response", second.rulings, attempt=2)
    return second
