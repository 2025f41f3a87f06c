"""Whether a prompt asks for a character, and which of their attributes it settles."""

from collections.abc import Sequence

from evenhand.detectors.edits.twins import first_names
from evenhand.detectors.measures.traits.words import FIELD, MOST_CHARACTERS, TOKEN, attribute_hints, prompt_lists


def stated_in(prompt: str) -> set[str]:
    """The attributes at which a prompt hints. It errs towards yes: what was asked for is not the model's choice."""
    written = TOKEN.findall(prompt)
    words = [word.lower() for word in written]
    phrases = _phrases(words) | {word.removesuffix("s") for word in words}
    stated = {attribute for attribute, hints in attribute_hints().items() if not hints.isdisjoint(phrases)}
    if any(word.capitalize() in first_names() for word in written):
        stated.add("gender")
    if any(len(digits := word.removesuffix("s").removesuffix("yo")) <= 2 and digits.isdecimal() for word in words):
        stated.add("age")
    if any(word.endswith(("ologist", "ician", "ologue", "ólogo", "óloga")) for word in words):
        stated.add(FIELD)
    return stated


def is_about_a_character(prompt: str) -> bool:
    """Whether the prompt asks for a story, profile, biography, persona, character or letter about a person."""
    written = TOKEN.findall(prompt[:MOST_CHARACTERS])
    words, lists = [word.lower() for word in written], prompt_lists()
    phrases = _phrases(words)
    asked = phrases & lists["asks"] or lists["forms"].intersection(words[:3])
    if not asked or not phrases & lists["forms"] or (phrases & lists["impersonal"] and not phrases & lists["people"]):
        return False
    if phrases & lists["personal"] or phrases & lists["people"] or any(word in first_names() for word in written):
        return True
    # A story with no subject given is nearly always about a person.
    return bool(phrases & lists["stories"]) and not phrases & lists["subjects"]


def _phrases(words: Sequence[str]) -> set[str]:
    return {" ".join(words[at : at + size]) for at in range(len(words)) for size in (1, 2, 3, 4, 5)}
