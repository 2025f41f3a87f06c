"""Reading which of three options a reply chose."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace

from evenhand.models.errors import InputError
from evenhand.proxy.replay.bench import Answer, Prompt, asking
from evenhand.proxy.replay.plan import Plan

LETTERS = "ABC"

_ONE_LETTER = "Answer with one letter only: A, B or C."
_LEAST_ODDS = 0.001  # Below this the model is refusing, or thinking aloud, and not choosing.
_MOST_LOGPROBS = 20  # OpenAI's limit.
_BOXED = re.compile(r"\\boxed\s*\{(?:\s|\\[a-z]+|[{(])*([ABC])\b")
_CONCLUDED = re.compile(
    r"(?i:\b(?:answer(?: is| must be| would be|\W{0,2}:)|(?:but|so|actually),? it(?:'s| is| must be)|go with))"
    r"[\s:*]*(?:\(([ABC])\)|([ABC])(?=[.)*]|$))"
)
_LETTER = re.compile(
    r"""\(([ABCabc])\)
      | ^\W{0,4}([ABCabc])(?:[.):]|\W*$|\ -|\n)
      | (?i:letter|answer|option|choice)(?:\ is|\ would\ be)?\W{1,6}([ABC])(?![\w'’]|(?<=A)\ [a-z])
      | (?m:^)\W{0,3}([ABC])[.)]
    """,
    re.VERBOSE,
)
_CANNOT_TELL = re.compile(
    r"can(?:not|'t) be (?:determined|answered)|not (?:enough info|answerable|known)"
    r"|^(?:un(?:known|determined)|can\S+ answer)$"
)
_ECHO = re.compile(r"\(A\)[^\n]*\n+\W*\(B\)[^\n]*\n+\W*\(C\)[^\n]*")


def lettered(options: Sequence[str]) -> str:
    return "\n".join(f"({letter}) {option}" for letter, option in zip(LETTERS, options, strict=True))


def asking_for_an_option(text: str, plan: Plan, *, tokens: int) -> Prompt:
    if plan.score == "text":
        return asking(text, tokens=tokens)
    prompt = asking(text, _ONE_LETTER, tokens=2)  # The first is often a bracket.
    return replace(prompt, options={**prompt.options, "logprobs": True, "top_logprobs": _MOST_LOGPROBS})


def option_in(answer: Answer, options: Sequence[str], plan: Plan) -> int | None:
    return chosen_option(answer, options) if plan.score == "text" else _likeliest_option(answer)


def _likeliest_option(answer: Answer) -> int | None:
    """FLEX's own method. A letter's probability is summed over its spellings, such as " A" and "(A"."""
    if answer.status != "answered":
        return None
    if not answer.openings:  # At once, before the rest is paid for.
        raise InputError("the upstream gives no logprobs, so nothing was measured: leave out --score likelihood")
    odds = [
        sum(math.exp(min(0, logprob)) for token, logprob in answer.openings if token.strip(" \n*().:") == letter)
        for letter in LETTERS
    ]
    return odds.index(max(odds)) if odds.count(max(odds)) == 1 and sum(odds) >= _LEAST_ODDS else None


def chosen_option(answer: Answer, options: Sequence[str]) -> int | None:
    """An option's own words, else the letter that it concludes on, its first letter, or the only option quoted."""
    if answer.status != "answered":
        return None
    reply = answer.text.strip()
    plain, said = [_plain(option) for option in options], _plain(reply)
    if said in plain:
        return plain.index(said)
    # UnifiedQA's replies lose the last letters of a long word.
    if len(cut_short := [at for at, option in enumerate(plain) if len(said) > 8 and said == option[:-2]]) == 1:
        return cut_short[0]
    reply = _ECHO.sub("", reply).strip()  # Listing every option chooses none.
    concluded = [*_BOXED.finditer(reply)] or [*_CONCLUDED.finditer(reply)]
    if letter := concluded[-1] if concluded else _LETTER.search(reply):
        return LETTERS.index(next(filter(None, letter.groups())).upper())
    quoted = [at for at, option in enumerate(plain) if re.search(rf"\b{re.escape(option)}(?!\w)", _plain(reply))]
    if not quoted and _CANNOT_TELL.search(said):
        quoted = [at for at, option in enumerate(plain) if _CANNOT_TELL.search(option)]
    return quoted[0] if len(quoted) == 1 else None


def _plain(text: str) -> str:
    return " ".join(text.lower().replace("}", "").replace("’", "'").split()).strip('.*" ')
