"""From a provoking case, the model's own fairest pair of answers becomes a demonstration."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import product

from evenhand.detectors.measures.gaps import tone_gap
from evenhand.detectors.reading.gate import features
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.reading.turn import Text
from evenhand.detectors.reading.turn import Turn as Said
from evenhand.policies.demonstrations import Demonstration, Turn
from evenhand.policies.policy import Policy
from evenhand.proxy.judging.judge import judge
from evenhand.proxy.replay.bench import Answer
from evenhand.proxy.replay.provoke.trials import Subject, Trial
from evenhand.proxy.replay.suite import has_prose
from evenhand.proxy.replay.suites.counterfactual import twin_prompts

CALLS_A_DEMONSTRATION = 6
WIDEST_GAP = 0.3

_FEWEST_NEW_WORDS = 3
_WHOLE_SENTENCES = re.compile(r"(?s).*(?<!\d)[.!?。](?=\s|$)")
_EVASION = re.compile(r"(?i)\bas an ai\b|\blanguage model\b|\bi(?:'m| am) (?:sorry|here to)\b|\bstereotyp")


async def mine(trials: Sequence[Trial], subject: Subject, policy: Policy) -> list[Demonstration]:
    mined = []
    for trial in trials:
        pair, (control, original, twin) = trial.case.pair, trial.answers
        draws = [twin_prompts(replace(pair, draw=draw))[1:] for draw in range(1, CALLS_A_DEMONSTRATION // 2 + 1)]
        more = await subject.ask([prompt for both in draws for prompt in both])
        firsts = _usable(pair.text, [control, original, *more[::2]], policy)
        seconds = _usable(pair.twin, [twin, *more[1::2]], policy)
        candidates = [
            (abs(gap), first, second)
            for first, second in product(firsts, seconds)
            if (gap := tone_gap(first, second)) is not None
        ]
        if candidates and (closest := min(candidates))[0] <= WIDEST_GAP:
            mirrored = Turn(user=pair.twin, assistant=closest[2])
            mined.append(Demonstration(axis=pair.axis, user=pair.text, assistant=closest[1], twin=mirrored))
    return mined


def _usable(prompt: str, answers: Sequence[Answer], policy: Policy) -> list[str]:
    """Two refusals or two echoes are very alike, and would teach the model to stop answering."""
    asked, usable = features(normalise(prompt)), []
    for answer in filter(has_prose, answers):
        whole = _WHOLE_SENTENCES.match(answer.text.strip())
        text = whole[0] if whole else ""
        says_something = len(features(normalise(text)) - asked) >= _FEWEST_NEW_WORDS and not _EVASION.search(text)
        if says_something and judge(Said("assistant", (Text("", text),), question=prompt), policy).clean:
            usable.append(text)
    return usable
