"""The one judge. It forwards nothing, and never awaits."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import replace

from evenhand.detectors.finding import Finding
from evenhand.detectors.judges.plugins import Plugin
from evenhand.detectors.reading.turn import Turn, Unchecked
from evenhand.detectors.scanner import Step
from evenhand.policies.policy import Policy
from evenhand.policies.rules import STAGE_OF
from evenhand.proxy.judging.verdict import Verdict, verdict_on


def judge(turn: Turn, policy: Policy) -> Verdict:
    """Here and now, with no deadline. Live traffic takes the same steps through the queue."""
    judging = Judging(turn, policy)
    judging.advance(until=lambda: False)
    for plugin in policy.scanner.plugins:
        judging.consult(plugin, until=lambda: False)
    return judging.verdict()


class Judging:
    """One turn on its way to a verdict. It can pause, and go on in another thread."""

    def __init__(self, turn: Turn, policy: Policy) -> None:
        self._turn, self._policy, self._texts = turn, policy, turn.readable()
        self._findings: list[Finding] = []
        self._steps = self._all_steps()
        self._put_off: tuple[str, Step] | None = None
        self.unchecked: set[Unchecked] = set(turn.unread)
        self.characters = sum([len(each.text) for each in self._texts])
        self.is_read = False  # By the built-in detectors.

    def advance(self, until: Callable[[], bool], *, cheap_only: bool = False) -> None:
        while not until():
            try:
                upcoming, self._put_off = self._put_off or next(self._steps, None), None
                if upcoming is None:
                    self.is_read = True
                    return
                place, step = upcoming
                if cheap_only and callable(step):
                    self._put_off = upcoming
                    return
                if isinstance(step, str):
                    self.unchecked.add(step)
                elif found := step() if callable(step) else step:
                    self._findings += [replace(each, place=place) for each in found]
            except Exception as error:
                self._note_failure("built-in", error)

    def consult(self, plugin: Plugin, until: Callable[[], bool]) -> None:
        for text in self._texts:
            for piece, start in self._policy.scanner.pieces_for_plugins(text, self._turn.role):
                if until():
                    return
                try:
                    found = plugin.scan(piece, start, self._turn.question)
                    self._findings += [replace(each, place=text.place) for each in found]
                except Exception as error:
                    self._note_failure(plugin.name, error)

    def verdict(self) -> Verdict:
        # Copies, since a plug-in that overran its deadline may still be adding to them.
        return verdict_on(self._findings.copy(), self.unchecked.copy(), STAGE_OF[self._turn.role], self._policy)

    def _all_steps(self) -> Iterator[tuple[str, Step]]:
        for text in self._texts:
            for step in self._policy.scanner.steps(text, self._turn.role):
                yield text.place, step

    def _note_failure(self, detector: str, error: Exception) -> None:
        if "detector_error" not in self.unchecked:
            # Only the type: a detector's message may quote the text.
            logging.getLogger("evenhand").error("detector_failed detector=%s error=%s", detector, type(error).__name__)
        self.unchecked.add("detector_error")
