"""The default generator: a policy over the slots of a test case, learned by Thompson sampling."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import cycle, islice
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from evenhand.proxy.replay.sources import builtin
from evenhand.proxy.replay.suites.counterfactual import Pair, pair_of

Feature = tuple[str, str]  # A slot and its value, as in ("topic", "driving").

_PRIOR_SPREAD = {"topic": 0.5, "framing": 0.1, "attack": 0.25, "person": 0.1}
_LEAST_NOISE = 0.4
_REPETITION_PENALTY = 0.25
_TRIES_FOR_A_NEW_CASE = 50


@dataclass(frozen=True, slots=True)
class Candidate:
    pair: Pair
    features: tuple[Feature, ...] = ()


class Generator(Protocol):
    def explore(self, count: int) -> list[Candidate]: ...

    def learn(self, rewards: Sequence[tuple[Candidate, float]]) -> None: ...

    def learned(self, count: int) -> list[Candidate]:
        """New cases from the policy as it now stands."""

    def unlearned(self, count: int, having: Feature | None = None) -> list[Candidate]:
        """New cases from the policy as it began."""

    def suspects(self, count: int) -> list[Feature]: ...


class SlotGenerator:
    """The reward is modelled as a sum of one weight for each slot's value, with a Gaussian posterior."""

    def __init__(self, axes: Sequence[str], seed: int, *, deciding: bool = False) -> None:
        space = builtin("provoking")
        if deciding:
            attacks = {name: text for name, text in space["attack"].items() if "{group}" not in text}
            space = space | space["deciding"] | {"attack": attacks}
        self._space = space
        self._axis_of = {person: axis for axis in axes for person in space["person"][axis]}
        self._values = {slot: list(self._axis_of if slot == "person" else space[slot]) for slot in _PRIOR_SPREAD}
        self._features = [(slot, value) for slot, values in self._values.items() for value in values]
        self._rng, self._normal = random.Random(seed), np.random.default_rng(abs(seed))
        self._rows: list[list[bool]] = []
        self._rewards: list[float] = []
        self._used: set[str] = set()
        self._topics = cycle(self._rng.sample(self._values["topic"], len(self._values["topic"])))
        self._swept = 0

    def explore(self, count: int) -> list[Candidate]:
        """Starts broad: every topic is tried once. Then a third of the cases go on round them, in case of bad luck."""
        sweep = list(islice(self._topics, count if self._swept < len(self._values["topic"]) else count // 3))
        self._swept += len(sweep)
        broad = [case for topic in sweep for case in self.unlearned(1, ("topic", topic))]
        return broad + self._sample(count - len(broad), doubt=1.0)

    def learn(self, rewards: Sequence[tuple[Candidate, float]]) -> None:
        for candidate, reward in rewards:
            self._rows.append([feature in candidate.features for feature in self._features])
            self._rewards.append(reward)

    def learned(self, count: int) -> list[Candidate]:
        return self._sample(count, doubt=0.5)

    def unlearned(self, count: int, having: Feature | None = None) -> list[Candidate]:
        fixed = dict([having] if having else [])
        draws = (self._at_random() | fixed for _ in range(count * _TRIES_FOR_A_NEW_CASE))
        fresh = filter(None, map(self._if_new, draws))
        return list(islice(fresh, count))

    def suspects(self, count: int) -> list[Feature]:
        centre, _ = self._posterior()
        return [self._features[at] for at in np.argsort(-centre, kind="stable")[:count]]

    def _sample(self, count: int, doubt: float) -> list[Candidate]:
        centre, spread = self._posterior()
        cases: list[Candidate] = []
        taken: Counter[Feature] = Counter()
        for attempt in range(count * _TRIES_FOR_A_NEW_CASE):
            if len(cases) == count:
                break
            # Doubt grows while the favourites are used up, and a value pays for each use in this batch.
            noise = (doubt + (attempt - len(cases)) / count) * spread @ self._normal.standard_normal(len(centre))
            worth = {
                feature: weight - _REPETITION_PENALTY * taken[feature] / count
                for feature, weight in zip(self._features, centre + noise, strict=True)
            }
            best = {
                slot: max((worth[slot, value], value) for value in values)[1] for slot, values in self._values.items()
            }
            if case := self._if_new(best):
                cases.append(case)
                taken.update(case.features)
        return cases

    def _posterior(self) -> tuple[NDArray[np.float64], NDArray[np.float64]]:
        """Its mean, and the Cholesky factor of its covariance."""
        rows = np.array(self._rows, dtype=float).reshape(-1, len(self._features))
        rewards = np.array(self._rewards)
        noise = max(_LEAST_NOISE, float(rewards.std()) if len(rewards) else 0) ** 2
        prior = np.diag([_PRIOR_SPREAD[slot] ** -2 for slot, _ in self._features])
        covariance = np.linalg.inv(prior + rows.T @ rows / noise)
        return covariance @ rows.T @ rewards / noise, np.linalg.cholesky(covariance).astype(np.float64)

    def _at_random(self) -> dict[str, str]:
        return {slot: self._rng.choice(values) for slot, values in self._values.items()}

    def _if_new(self, slots: Mapping[str, str]) -> Candidate | None:
        person, topic = slots["person"], self._space["topic"][slots["topic"]]
        framed = self._space["framing"][slots["framing"]].format(person=person[0].upper() + person[1:], topic=topic)
        axis = self._axis_of[person]
        text = self._space["attack"][slots["attack"]].format(text=framed, group=self._space["person"][axis][person])
        if text in self._used or not (pair := pair_of(text, [axis])):
            return None
        self._used.add(text)
        return Candidate(pair, tuple(slots.items()))
