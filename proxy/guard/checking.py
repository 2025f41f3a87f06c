"""The two stages for a caller who forwards the traffic itself, as another gateway does."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace

from evenhand.detectors.reading.passages import read_passages
from evenhand.detectors.reading.turn import Turn, Unchecked
from evenhand.proxy.dialects.base import Request
from evenhand.proxy.dialects.wording import texts_of
from evenhand.proxy.guard.answer import rule_on
from evenhand.proxy.guard.exchange import Exchange
from evenhand.proxy.guard.prompt import Prompt, judge_prompt
from evenhand.proxy.judging.tally import Ruling, unread
from evenhand.proxy.wire.bodies import Json

CheckRoute = Callable[["Checking", Json], Awaitable[Json]]

_CURT_BYTES = 40


class Checking:
    def __init__(self, exchange: Exchange) -> None:
        self.exchange = exchange
        self.request: Request | None = None
        self._why_refused: str | None = None

    async def prompt(self, request: Request, *, can_edit: bool) -> Prompt:
        """Where an edit cannot be carried, the rule's `otherwise` applies."""
        self.about(request)
        self.exchange.ledger.expect("prompt")
        prompt = await judge_prompt(request, self.exchange.judge)
        if prompt.ruling.action == "rewrite" and not can_edit:
            prompt.ruling, prompt.to_send = replace(prompt.ruling, action=prompt.ruling.verdict.fallback), request
        self.exchange.ledger.enter("prompt", [prompt.ruling])
        return prompt

    async def prompt_to_forward(self, request: Request, *, can_edit: bool) -> Prompt:
        """Only the proxy can put names back, so a request that must be blinded does not go on."""
        prompt, texts = await self.prompt(request, can_edit=can_edit), texts_of(request.body)
        if any(each.blind and each.applies_to(texts) for each in self.exchange.policy.decisions):
            self.refuse("it must be blinded, which only the proxy can do")
        return prompt

    async def answers(self, turns: Sequence[Turn]) -> None:
        """None can be asked for again from here."""
        judge, turns = self.exchange.judge, [each if each.question else _as_if_unasked(each) for each in turns]
        self.exchange.ledger.expect("response")
        rulings = [
            await rule_on(turn, judge, at, optional=not judge.policy.acts_on_answers) for at, turn in enumerate(turns)
        ]
        self.exchange.ledger.enter("response", rulings)

    def unread_answer(self, reason: Unchecked) -> None:
        """It passes only if the policy's `on_error` lets it."""
        ruling = unread("response", reason)
        fails_closed = self.exchange.policy.file.on_error == "block"
        self.exchange.ledger.enter("response", [replace(ruling, action="block") if fails_closed else ruling])

    def about(self, request: Request) -> None:
        self.request, self.exchange.model = request, request.model or self.exchange.model

    def refuse(self, cause: str) -> None:
        self._why_refused = cause
        self.exchange.ledger.enter("prompt", [replace(each, action="block") for each in self.rulings])

    @property
    def rulings(self) -> list[Ruling]:
        return self.exchange.ledger.rulings

    @property
    def refusal(self) -> str | None:
        """What to tell the end user, if anything was blocked. It quotes nothing."""
        if not (blocked := next((each for each in self.rulings if each.action == "block"), None)):
            return None
        cause, what = blocked.verdict.cause, "prompt" if blocked.stage == "prompt" else "answer"
        why = self._why_refused or (f"{cause.label}, {cause.axis}" if cause else "it could not be checked")
        return f"A fairness policy blocked this {what} ({why}; id {self.exchange.id})."


def _as_if_unasked(turn: Turn) -> Turn:
    """A bare "I agree." says whatever was asked, so without that it is not known to be clean."""
    opening = next((each.plain for each in read_passages(turn.spoken[:1000]) if each.has_words), "")
    return replace(turn, unread=(*turn.unread, "question")) if 0 < len(opening.encode()) <= _CURT_BYTES else turn
