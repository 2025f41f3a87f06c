"""The rulings of one exchange. Each stage is entered as interrupted first, so that leaving early is never clean."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable

import structlog

from evenhand.policies.rules import Stage, strictest
from evenhand.proxy.judging.tally import Ruling, unread
from evenhand.proxy.wire.requests import Headers

_Slot = tuple[Stage, int]  # A stage and an attempt.


class Ledger:
    def __init__(self) -> None:
        self._rulings: dict[_Slot, list[Ruling]] = {}
        self.pending: set[asyncio.Task[None]] = set()

    @property
    def rulings(self) -> list[Ruling]:
        return [ruling for slot in sorted(self._rulings) for ruling in self._rulings[slot]]

    def expect(self, stage: Stage, attempt: int = 1) -> None:
        self.enter(stage, [unread(stage, "interrupted", attempt=attempt)], attempt)

    def enter(self, stage: Stage, rulings: Iterable[Ruling], attempt: int = 1) -> None:
        self._rulings[stage, attempt] = list(rulings)

    def later(self, stage: Stage, work: Callable[[], Awaitable[Iterable[Ruling]]]) -> None:
        """For rulings that could stop nothing, so that nothing waits for them."""

        async def enter() -> None:
            try:
                self.enter(stage, await work())
            except Exception as error:
                structlog.get_logger().error("check_failed", error=type(error).__name__)

        self.expect(stage)
        self.pending.add(task := asyncio.create_task(enter()))
        task.add_done_callback(self.pending.discard)

    def when_complete(self, then: Callable[[], None]) -> None:
        if self.pending and (waited_for := next((task for task in self.pending if not task.done()), None)):
            waited_for.add_done_callback(lambda _: self.when_complete(then))
        else:
            then()

    def headers(self) -> Headers:
        """What is known as the reply begins. `allow` says that all of it was read."""
        rulings = self.rulings
        action: str = strictest([ruling.action for ruling in rulings])
        reasons = {reason for ruling in rulings for reason in ruling.verdict.unchecked}
        if not reasons:
            return [(b"x-evenhand-action", action.encode())]
        listed = ", ".join(sorted("pending" if each == "interrupted" and self.pending else each for each in reasons))
        action = "unchecked" if action == "allow" else action
        return [(b"x-evenhand-action", action.encode()), (b"x-evenhand-unchecked", listed.encode())]
