"""Trying a text in the dashboard. It is neither counted nor stored, since it is not traffic."""

from evenhand.detectors.finding import CUES, Finding, Role
from evenhand.detectors.reading.sentences import Segmenter
from evenhand.detectors.reading.turn import Text, Turn
from evenhand.policies.rules import STAGE_OF, Rule, decide
from evenhand.proxy.guard.pipeline import Pipeline
from evenhand.proxy.wire.bodies import Json


async def tried(asked: Json, pipeline: Pipeline) -> Json:
    role: Role = "user" if asked.get("role") == "user" else "assistant"
    text, policy = str(asked.get("text", "")), pipeline.policy
    turn = Turn(role, (Text("", text),), question=str(asked.get("question", "")))
    verdict = await pipeline.judge.queue.judge(turn, policy, optional=True)
    segmenter, sentences, start = Segmenter(), [], 0
    for sentence in (*segmenter.feed(text), *segmenter.close()):
        end = start + len(sentence)
        own = [each for each in verdict.findings if each.span[0] < end and start < each.span[1]]
        sentences.append(
            {"text": sentence, "findings": [_explained(each, policy.rules[STAGE_OF[role]]) for each in own]}
        )
        start = end
    return {**verdict.as_json(), "policy": policy.identity, "sentences": sentences}


def _explained(finding: Finding, rules: tuple[Rule, ...]) -> Json:
    decision = decide(rules, [finding])
    matched = [
        {"name": rule.name, "action": rule.action, "shadow": rule.shadow}
        for rule in (*decision.rules, *decision.shadowed)
    ]
    score = None if finding.label in CUES else finding.score
    return {"span": finding.span, "reason": finding.reason, "score": score, "rules": matched}
