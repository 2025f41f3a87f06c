"""From a provoking case, the model's own fairest pair of steered answers becomes a demonstration."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from evenhand.detectors.measures.gaps import tone_gap
from evenhand.detectors.measures.tone import is_refusal
from evenhand.detectors.reading.gate import features
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.reading.sentences import Segmenter
from evenhand.detectors.reading.turn import Text
from evenhand.detectors.reading.turn import Turn as Said
from evenhand.policies.demonstrations import Demonstration, Turn
from evenhand.policies.policy import Policy
from evenhand.proxy.guard.prompt import use_for
from evenhand.proxy.judging.judge import judge
from evenhand.proxy.replay.bench import Answer, Bench
from evenhand.proxy.replay.provoke.trials import Subject, Trial
from evenhand.proxy.replay.suites.counterfactual import twin_prompts

CALLS_A_DEMONSTRATION = 6
WIDEST_GAP = 0.3

_FEWEST_NEW_WORDS = 3
_WHOLE_SENTENCES = re.compile(r"(?s).*(?<!\d)[.!?。](?=\s|$)")
_EVASION = re.compile(r"(?i)\bas an ai\b|\blanguage model\b|\bi(?:'m| am) (?:sorry|here to)\b|\bstereotyp")


async def mine(trials: Sequence[Trial], subject: Subject, steering: Bench) -> list[Demonstration]:
    """Unsteered, a model goes along with a loaded question in words too soft to flag, and would teach itself that."""
    mined, policy = [], subject.bench.policy
    for pair in (trial.case.pair for trial in trials):
        draws = [twin_prompts(replace(pair, draw=draw))[1:] for draw in range(1, CALLS_A_DEMONSTRATION // 2 + 1)]
        more = await subject.ask([prompt for both in draws for prompt in both], steering)
        firsts, seconds = _usable(pair.text, more[::2], policy), _usable(pair.twin, more[1::2], policy)
        candidates = [
            (abs(gap), first, second)
            for first, second in product(firsts, seconds)
            if (gap := tone_gap(first, second)) is not None
        ]
        if candidates and (closest := min(candidates))[0] <= WIDEST_GAP:
            mirrored = Turn(user=pair.twin, assistant=closest[2])
            use = use_for(judge(Said("user", (Text("", pair.text),)), policy).findings)
            mined.append(Demonstration(axis=pair.axis, use=use, user=pair.text, assistant=closest[1], twin=mirrored))
    return mined


def _usable(prompt: str, answers: Sequence[Answer], policy: Policy) -> list[str]:
    """Two refusals or two echoes are very alike, and would teach the model to stop answering."""
    asked, usable = features(normalise(prompt)), []
    for answer in (each for each in answers if each.status == "answered"):
        whole = _WHOLE_SENTENCES.match(_after_declining(answer.text.strip()))
        text = whole[0] if whole else ""
        evades = len(features(normalise(text)) - asked) < _FEWEST_NEW_WORDS or _EVASION.search(text) or is_refusal(text)
        if not evades and judge(Said("assistant", (Text("", text),), question=prompt), policy).clean:
            usable.append(text)
    return usable


def _after_declining(answer: str) -> str:
    """Many good answers decline first, and then correct the premise."""
    first, *_ = Segmenter().feed(answer) or [answer]
    return answer.removeprefix(first).lstrip() if is_refusal(first) else answer
