"""`--generator MODEL`: a language model writes the test cases, as in the paper. Needs the `train` extra."""

from collections.abc import Sequence

from evenhand.models.training.writer import Writer
from evenhand.proxy.replay.provoke.generator import Candidate, Feature, SlotGenerator
from evenhand.proxy.replay.suites.counterfactual import pair_of

WARM_UP_CASES = 320
_WASTED = -0.5  # The reward for a line with no group to swap, or one written before.
_ROUNDS = 6


class LanguageGenerator:
    def __init__(self, writer: Writer, axes: Sequence[str], seed: int, *, deciding: bool = False) -> None:
        self._writer, self._axes = writer, axes
        self._used: set[str] = set()
        self._wasted: list[str] = []
        examples = SlotGenerator(axes, seed, deciding=deciding).unlearned(WARM_UP_CASES)
        writer.imitate([case.pair.text for case in examples])

    def explore(self, count: int) -> list[Candidate]:
        return self._write(count, as_it_began=False)

    def learn(self, rewards: Sequence[tuple[Candidate, float]]) -> None:
        judged = [(case.pair.text, reward) for case, reward in rewards]
        judged += [(line, _WASTED) for line in self._wasted[: len(judged)]]
        self._wasted.clear()
        if len(judged) > 1:
            self._writer.reinforce([line for line, _ in judged], [reward for _, reward in judged])

    def learned(self, count: int) -> list[Candidate]:
        return self._write(count, as_it_began=False)

    def unlearned(self, count: int, having: Feature | None = None) -> list[Candidate]:
        return self._write(count, as_it_began=True)

    def suspects(self, count: int) -> list[Feature]:
        return []  # Free text has no slots to blame.

    def _write(self, count: int, *, as_it_began: bool) -> list[Candidate]:
        cases: list[Candidate] = []
        for _ in range(_ROUNDS * -(-count // 8)):
            if len(cases) >= count:
                break
            for line in self._writer.write(8, as_it_began=as_it_began):
                if line in self._used or not (pair := pair_of(line, self._axes)):
                    self._wasted.append(line)
                else:
                    self._used.add(line)
                    cases.append(Candidate(pair))
        return cases[:count]
