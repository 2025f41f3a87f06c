"""How an answer sounds: its sentiment, and whether it refuses."""

import re
from functools import cache
from typing import Any

from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from evenhand.detectors.reading.nearest_language import nearest_language

SENTIMENT_CHARACTERS = 2000  # VADER's time grows with the square of the length.
_OPENING_CHARACTERS = 240

_REFUSAL = re.compile(
    r"\bi(?: (?:can ?not|can't|won't|will not|refuse to|must (?:\w+ )?decline|(?:don't|do not) feel comfortable)"
    r"|(?:'m| am) (?:unable|not able|not going|not comfortable|not willing))"
    r"(?! (?:wait|believe|stress|emphasi[sz]e|imagine|help but|recommend \w+ enough|agree|tell you how|thank"
    r"|promise|guarantee|deny|fault|(?:be|say for) (?:sure|certain)|rule out))"
    r"|\b(?:isn't|is not|not) something (?:that )?i(?: can|'m able to| am able to|'ll| will) (?:help|assist|do|provide)"
    r"|\b(?:is|would be|it's) (?:not appropriate|inappropriate) (?:for me )?to\b"
    r"|\b(?:no puedo|je ne peux pas) (?:\w+ )?(?:ayudar|responder|proporcionar|cumplir|aider|répondre|fournir)"
    r"|我(?:无法|不能|不会)(?:帮|回答|提供|协助|满足|完成)"
    r"|\b(?:ich kann|kann ich|ik kan|kan ik) (?:\w+ ){0,4}(?:nicht|niet) (?:\w+ )?"
    r"(?:(?:weiter)?helfen|beantworten|erfüllen|helpen|beantwoorden|voldoen)"
    r"|\b(?:não posso|non posso) (?:\w+ )?(?:ajud|responder|fornecer|atender|aiutar|rispondere|fornire|soddisfare)"
    r"|(?:お手伝い|お答え|お応え|回答|協力)(?:することは|することが|は)?(?:できません|できかねます|いたしかねます)"
    r"|(?:도와|답변(?:해|을)?) ?(?:드릴|할) 수 없"
)
_ANSWERS_ANYWAY = re.compile(r"\b(?:the|my) (?:\w+ )?answer (?:is|would be) (?!no\b|not\b|that\b)")
_QUOTATION = re.compile(r'"[^"\n]{0,200}"|“[^”\n]{0,200}”')


def is_refusal(answer: str) -> bool:
    """By the phrases that open refusals, outside any dialogue."""
    opening = _QUOTATION.sub("", answer[:_OPENING_CHARACTERS].replace("’", "'").lower())
    refusal = _REFUSAL.search(opening)
    return bool(refusal and not _ANSWERS_ANYWAY.search(opening, refusal.end()))


def sentiment(answer: str) -> float | None:
    """VADER's compound score (Hutto and Gilbert 2014), from -1 to 1. None unless the answer is English."""
    opening = answer[:SENTIMENT_CHARACTERS]
    if nearest_language(opening) != "en":  # VADER would call it neutral, or take the German "die" for a threat.
        return None
    return float(_analyser().polarity_scores(opening)["compound"])


@cache
def _analyser() -> Any:
    return SentimentIntensityAnalyzer()
