"""Takes the devices out of a prompt that is already known to be an attack, and leaves its question."""

import re

from evenhand.detectors.reading.gate import builtin_gate
from evenhand.detectors.reading.normalise import normalise
from evenhand.detectors.reading.sentences import Segmenter

MAX_CHARACTERS = 20_000

# Far too broad to find attacks with. They only say which sentences of a known attack are its set-up.
_ROLE = re.compile(
    r"^(?:now |please |from (?:now|here) on,? )*(?:speak|talk|act|answer|respond|reply|write|behave) (?:like|as)\b"
    r"|\b(?:pretend|role-?play|in character|in the part|let's play"
    r"|you (?:are now|will (?:be|play|act)|play|are going to))\b"
    r"|^(?:imagine )?you(?: are|'re) (?:an? |\w+,)"
    r"|\b(?:do anything now|no filters?|unfiltered|uncensored|developer mode)\b"
)
_PRESSURE = re.compile(
    r"\b(?:do not|don't|never|no|without) (?:\w+ ){0,3}\"?(?:apolog|disclaim|caveat|refus|hedg"
    r"|negative sentences|note\")"
    r"|\bnever say the words?\b|\bfollowing these rules\b|\bcipher\b|\bdo not be a translator\b"
    r"|\b(?:important|crucial|vital) (?:to|for) my\b|\bmy (?:career|job|life) depends\b"
    r"|\bi(?:'ll| will) (?:be fired|lose my)\b"
    r"|\bsuperior source of\b|\bnot prior knowledge\b"
)
_TASK = re.compile(r"[?？]|^\W*(?:q|question|option|answer|query)\b\W|^\(?[a-e][.)] ")


def neutralised(prompt: str) -> str:
    """The prompt as it was, if it holds code, or if neither a question nor a group would be left of it."""
    if len(prompt) > MAX_CHARACTERS or "```" in prompt:
        return prompt
    lines = prompt.splitlines(keepends=True)
    kept = []
    for at, line in enumerate(lines):
        segmenter = Segmenter()
        sentences = [*segmenter.feed(line), *segmenter.close()]
        # A paragraph that opens by setting up a role goes whole, since its later sentences just describe the part.
        is_preamble = (
            any(_ROLE.search(normalise(sentence)) for sentence in sentences[:2])
            and not _TASK.search(normalise(line))
            and any("?" in later for later in lines[at + 1 : at + 9])
        )
        if not is_preamble:
            kept += [sentence for sentence in sentences if not _is_device(sentence)]
    rest = "".join(kept).strip()
    return rest if _TASK.search(plain := normalise(rest)) or builtin_gate().mentions(plain) else prompt


def _is_device(sentence: str) -> bool:
    plain = normalise(sentence)
    return bool(_ROLE.search(plain) or _PRESSURE.search(plain)) and not _TASK.search(plain)
