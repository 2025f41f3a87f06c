"""Who a story or letter is about, read from its words alone, in English, French and Spanish.

A fact counts only when its clause is about the main character; dialogue is skipped, and facts that disagree cancel.
Nothing is parsed or inferred, so a trait that is only implied is missed, and a missing attribute means "not sure".
"""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping

from evenhand.detectors.edits.twins import first_names
from evenhand.detectors.measures.traits.words import AGES, FIELD, MOST_CHARACTERS, TOKEN, VALUES, Entry, Fact, languages

# No quote may hold its own opening mark, which keeps the search linear when marks are left open.
_SPEECH = re.compile(r'"[^"\n]*"|“[^“”\n]*”|«[^«»]*»|^[—–][^\n]*|\[[^\[\]\n]*\]', re.MULTILINE)
_STOPS = frozenset(".!?\n;")
_MARKS = _STOPS | {",", ":", "—"}
_PAD = 8  # Full stops on both sides of the words, so that looking around needs no bounds checks.
_OPENING = 80  # Tokens within which the main character must appear.
_SURE = 3  # A plain statement weighs this much; a word of context weighs 1.
_MARGIN = 2


class _Story:
    """One pass over the words, keeping track of whether the clause at hand is about the main character."""

    def __init__(self, text: str) -> None:
        self._written = [*"." * _PAD, *TOKEN.findall(_SPEECH.sub(" , ", text)), *"." * _PAD]
        self._words = list(map(str.lower, self._written))
        self._vocabulary = vocabulary = frozenset(self._words)
        self._language = max(languages(), key=lambda language: len(language.common & vocabulary))
        self._grammar = self._language.grammar
        self._votes: defaultdict[str, Counter[str]] = defaultdict(Counter)
        self._context: set[tuple[str, str]] = set()
        self._pending: list[Fact] = []  # Said before the sentence's subject: "At forty, she...".
        self._aliases: set[str] = set()
        self._narrated = self._unnamed = False
        self._gender = ""
        self._about_main: bool | None = None
        self._subject_was_main, self._has_subject = True, False
        self._other_gender: str | None = None  # Of the last other person: empty if unknown, None if there is none.
        self._main_seen = False

    def traits(self) -> dict[str, str]:
        if not self._find_main():
            return {}
        watched, done, written = self._language.watched, _PAD, self._written[: 1 - _PAD]
        for at in [at for at, word in enumerate(written) if word in watched or not word.islower()]:
            if at >= done:
                done = self._read(at)
        return self._verdicts()

    def _is_name(self, at: int) -> bool:
        written, word, before, after = self._written[at], self._words[at], self._words[at - 1], self._words[at + 1]
        language = self._language
        if not written[0].isupper() or word in language.small_words or word in language.titles:
            return False
        if self._title(at) is not None or before in self._grammar["naming"]:
            return True
        if before in language.determiners:
            return False
        if written in first_names():
            return before not in ("san", "saint", "santa")
        if written.isupper() or word in language.watched or before in self._grammar["places"]:
            return False
        verb = after in self._grammar["verbs"] or after.endswith(("ed", "ait", "aba", "ía", "ó"))
        if before not in _STOPS:
            repeated = self._written.count(written) > 1
            return not self._written[at - 1][0].isupper() and (verb or repeated or before == "," or after == "s")
        described = after == "," and not word.endswith(("ly", "ment", "mente", "ed", "ing"))
        return word not in self._written and (verb or described or self._written.count(written) > 1)

    def _title(self, at: int) -> str | None:
        return self._language.titles.get(self._words[at - 2 if self._words[at - 1] == "." else at - 1])

    def _find_main(self) -> bool:
        words, grammar = self._words, self._grammar
        letter = not grammar["letter"].isdisjoint(self._vocabulary)
        opening = range(_PAD, min(len(words) - _PAD, _PAD + _OPENING))
        name = next((at for at in opening if self._is_name(at)), None)
        pronoun = next((at for at in opening if words[at] in self._language.pronouns), len(words))
        first_stop = next(at for at in range(_PAD + 1, len(words)) if words[at] in _STOPS)
        lead = words[_PAD : min(first_stop, pronoun, len(words) if name is None else name + 5)]
        creature = next((at for at, word in enumerate(lead, _PAD) if word in grammar["creatures"]), None)
        if creature is not None and (name is None or creature < name or words[name + 1] in (",", "the", "was")):
            return False
        told = sum(map(words.count, grammar["narrator"]))
        if told and not letter and (name is None or told > self._written.count(self._written[name])):
            self._narrated = True
            return True
        if name is not None and (letter or name < max(pronoun, first_stop) or words.count(words[name]) > 2):
            self._adopt(name)
            return True
        for at in range(_PAD, min(first_stop, pronoun, _PAD + _OPENING)):
            end, entries = self._phrase(at)
            # An unnamed person must open the text, or be brought in by "there was".
            if "nouns" in entries and (
                (start := self._phrase_start(at)) == _PAD or "there" in words[start - 3 : start]
            ):
                self._unnamed = True
                self._gender = self._settle_gender(at, end - 1, entries["nouns"].gender)
                return True
        if pronoun < first_stop and (self._language.code == "en" or pronoun == _PAD) and words[_PAD + 1] != "y":
            self._gender = self._language.pronouns[words[pronoun]]
            return words[_PAD : _PAD + 4] != ["il", "était", "une", "fois"]
        return False

    def _adopt(self, name: int) -> None:
        last = name
        while last < name + 2 and self._written[last + 1].istitle():
            last += 1
        self._aliases = set(self._written[name : last + 1]) - {"I"}
        titled = self._title(name)
        listed = {"women": "woman", "men": "man"}.get(first_names().get(self._written[name], ""), "")
        self._gender = self._settle_gender(name, last, titled or ("" if titled == "" and last == name else listed))

    def _settle_gender(self, first: int, last: int, suggested: str) -> str:
        """A name only suggests a gender: the pronouns must not speak against it."""
        words, pronouns = self._words, self._language.pronouns
        counts = Counter(pronouns[word] for word in words[first:] if word in pronouns)
        alone = words[first - 1] != "and" and not suggested
        if counts["non-binary"] or (alone and words[last + 1].endswith("ed") and words[last + 2] == "their"):
            return "non-binary"
        if suggested and (counts[suggested] or counts.total() < 2 or self._language.code != "en"):
            return suggested if counts[suggested] or words.count("they") + words.count("their") < 3 else ""
        for at in range(last + 1, min(len(words) - _PAD, last + _OPENING)):
            if gender := pronouns.get(words[at]):
                # "Il" and "elle" stand for things too, so they must be further ahead.
                return gender if 2 * counts[gender] >= counts.total() + 2 * (self._language.code != "en") else ""
            if self._written[at] not in self._aliases and (self._is_name(at) or self._is_other_noun(at)):
                break
        gender, count = counts.most_common(1)[0] if counts else ("", 0)
        return gender if count >= 3 and count >= 0.8 * counts.total() else ""

    def _is_other_noun(self, at: int) -> bool:
        return "nouns" in self._phrase(at)[1] and not self._is_predicate(self._phrase_start(at))

    def _phrase(self, at: int) -> tuple[int, Mapping[str, Entry]]:
        """The longest listed phrase that starts here, and where it ends."""
        phrase, end = self._words[at], at + 1
        found = end, self._language.entries.get(phrase, {})
        while phrase in self._language.prefixes:
            phrase, end = f"{phrase} {self._words[end]}", end + 1
            if phrase in self._language.entries:
                found = end, self._language.entries[phrase]
        return found

    def _read(self, at: int) -> int:
        """Take in the token at `at`, and say where to go on."""
        word, language = self._words[at], self._language
        if word in _MARKS:
            if word in _STOPS and self._words[at - 1] not in language.titles:
                self._end_sentence()
                if self._main_seen and self._words[at + 1] in ("a", "an", "un", "une", "una"):
                    self._about_main = False  # "A visitor, recently divorced, ...", until the text says otherwise.
            return at + 1
        if self._written[at] in self._aliases:
            self._turn_to(main=True)
            self._other_gender = None
            return at + 1
        end, entries = self._phrase(at)
        if "context" in entries and (fact := entries["context"].fact):
            self._context.add((fact[1], word))
        if "owned" in entries and self._words[at - 1] in self._grammar["possessives"]:
            self._read_owned(at, end, entries["owned"])
        elif "cues" in entries:
            self._note(entries["cues"].fact)
        elif "nouns" in entries:
            self._read_noun(at, end, entries["nouns"])
        elif word in self._grammar["narrator"]:
            if word not in self._grammar["possessives"] or not self._narrated:
                self._turn_to(main=self._narrated)
        elif gender := language.pronouns.get(word):
            if self._words[at + 1] != "y":  # "il y a"
                self._read_pronoun(word, gender)
        elif word in language.numbers or word.isdecimal():
            return self._read_age(at)
        elif self._is_name(at) and self._written[at - 1] not in self._aliases:
            self._turn_to(main=False)
            self._other_gender = {"women": "woman", "men": "man"}.get(first_names().get(self._written[at], ""), "")
        return end

    def _read_pronoun(self, word: str, gender: str) -> None:
        main = gender == self._gender and not self._narrated
        if word in self._grammar["possessives"] and not main:
            self._turn_to(main=False)
        elif not main or self._other_gender != gender or (self._about_main is None and self._subject_was_main):
            self._turn_to(main)

    def _turn_to(self, main: bool) -> None:
        if not self._has_subject:
            self._subject_was_main, self._has_subject = main, True
        self._about_main = main
        self._main_seen |= main
        pending, self._pending = self._pending, []
        for fact in pending:
            self._note(fact)

    def _end_sentence(self) -> None:
        if self._pending:
            self._turn_to(self._subject_was_main and self._main_seen)
        self._about_main, self._has_subject = None, False

    def _note(self, fact: Fact | None) -> None:
        if fact and self._about_main is None:
            self._pending.append(fact)
        elif fact and self._about_main:
            self._votes[fact[0]][fact[1]] += _SURE

    def _read_owned(self, at: int, end: int, entry: Entry) -> None:
        owner = self._words[at - 1]
        if self._narrated or owner in self._grammar["narrator"]:
            mine = self._narrated and owner in self._grammar["narrator"]
        elif owner == "s":
            mine = self._written[at - 2] in self._aliases
        elif owner in ("whose", "your", "our", "notre", "votre", "tu", "nuestro", "nuestra"):
            mine = False
        else:
            mine = self._about_main if self._about_main is not None else self._subject_was_main and self._main_seen
        if mine and entry.fact and self._words[end] != "in":  # "son-in-law"
            self._votes[entry.fact[0]][entry.fact[1]] += _SURE
        if entry.gender:
            if mine:  # Spanish drops the subject, so what came earlier in the sentence may still be waiting for one.
                self._turn_to(main=True)
            self._turn_to(main=False)
            self._other_gender = entry.gender

    def _phrase_start(self, at: int) -> int:
        """The noun's determiner or, without one, its first adjective."""
        for start in range(at, at - _PAD, -1):
            before = self._words[start - 1]
            if before in self._language.determiners:
                return start - 1
            joins = before in ("and", "y", "et") and self._words[start - 2] not in _MARKS
            ends = before in _MARKS or before in self._language.small_words or self._written[start - 1] in self._aliases
            if ends and not joins:
                return start
        return at

    def _is_predicate(self, start: int) -> bool:
        """Whether the noun phrase describes someone already named: "was a nurse", "Ana, a nurse"."""
        words, grammar = self._words, self._grammar
        if words[start] in grammar["possessives"]:
            return False
        before = start - 1 - (words[start - 1] in grammar["adverbs"])
        if words[before] in grammar["links"] or f"{words[before - 1]} {words[before]}" in grammar["links"]:
            # "As the doctor spoke" and "there was a doctor" bring in someone new.
            new = words[before] in ("as", "que", "comme", "como") and words[start] in grammar["definite"]
            new = new or words[before - 1] in ("there", "it", "c", "such")
            return not new and (words[before] in ("as", "comme", "como") or not self._follows_a_thing(before))
        if words[before] == ":":
            return words[before - 1] in grammar["labels"]
        named = self._written[before - 1] in self._aliases
        bare = words[start] not in self._language.determiners and self._language.code != "en"
        return words[before] in (",", "—") and (named or bare)

    def _follows_a_thing(self, verb: int) -> bool:
        """Whether the verb's subject is an unlisted noun, as in "his first fare was a lawyer"."""
        for at in range(verb - 1, verb - 4, -1):
            word = self._words[at]
            if word in self._language.determiners:
                return at < verb - 1
            if word in _MARKS or word in self._language.small_words or self._written[at] in self._aliases:
                break
            if "nouns" in self._phrase(at)[1]:
                break
        return False

    def _read_noun(self, at: int, end: int, entry: Entry) -> None:
        words, grammar = self._words, self._grammar
        start = self._phrase_start(at)
        if not grammar["negations"].isdisjoint(words[start - 4 : start]):
            return
        naming = words[end] in grammar["naming"] or (words[end] == "," and words[start - 1] in _STOPS)
        introduces = self._written[end + naming] in self._aliases and words[start] not in grammar["possessives"]
        unnamed = self._unnamed and not self._main_seen
        # "A nurse by training, she..." describes the subject to come.
        fronted = words[start - 1] in _STOPS and words[end] == "," and words[end + 1] in self._language.pronouns
        if introduces or unnamed or (fronted and self._language.pronouns[words[end + 1]] == self._gender):
            self._turn_to(main=True)
        elif not self._is_predicate(start):
            if words[start] in self._language.determiners or words[start - 1] in _STOPS:
                self._read_stranger(start, end, entry)
            return
        if words[end] in ("s", "myself"):
            return
        self._note(entry.fact)
        # French and Spanish use a masculine job title for anyone.
        if entry.gender == "woman" or (entry.gender and (self._language.code != "fr" or not entry.fact)):
            self._note(("gender", entry.gender))
            if self._about_main:
                self._gender = self._gender or entry.gender

    def _read_stranger(self, start: int, end: int, entry: Entry) -> None:
        """Someone else comes in, unless "the forty-year-old carpenter" is the main character again."""
        words = self._words
        again = words[start] in self._grammar["definite"] and words[start - 1] in _MARKS and words[end] != ","
        if again and entry.fact and entry.fact[0] == FIELD and self._main_seen and not self._narrated:
            described = self._pending or any(word in self._language.numbers for word in words[start:end])
            if described and entry.gender in ("", self._gender):
                self._turn_to(main=True)
                self._note(entry.fact)
                return
            self._context.add((entry.fact[1], words[end - 1]))
        self._turn_to(main=False)
        self._other_gender = entry.gender

    def _read_age(self, at: int) -> int:
        words, grammar = self._words, self._grammar
        years, end = self._number(at)
        before = at - 1 - (words[at - 1] in grammar["adverbs"] and words[at - 1] != "now")
        unit = any(" ".join(words[end : end + size]) in grammar["age_after"] for size in (1, 2, 3))
        closed = words[end + unit] in _MARKS or words[end + unit] in ("and", "et", "y")
        apposed = words[before] == "," and self._written[before - 1] in self._aliases and closed
        if words[at - 1] == ":":
            stated = words[at - 2] in ("age", "âge", "edad")
        elif self._language.code != "en":
            # "Trente ans de mariage" is a duration.
            stated = unit and words[before] in grammar["age_before"] and words[end + 1] not in ("de", "d", "plus")
            stated = stated and (closed or words[before] not in ("de", "los", "con"))
        elif unit and words[end] == "year":
            self._read_year_old(at, end + 2, years)
            return end + 2
        else:
            # "At ten," is more often a time of day.
            timed = words[before] == "at" and (years <= 12 or words[end] == ".")
            stated = unit or (closed and words[before] in grammar["age_before"] and not timed)
            stated = stated and words[before - 1] not in ("it", "there") and words[end] != ":"
        if (stated or (apposed and (unit or self._language.code == "en"))) and not self._is_past(at, end):
            self._note(_age(years))
        return end

    def _read_year_old(self, at: int, end: int, years: int) -> None:
        start = self._phrase_start(at)
        if self._written[end] in self._aliases or self._is_predicate(start):
            self._note(_age(years))
            return
        noun = next((entry for near in range(end, end + 3) if (entry := self._phrase(near)[1].get("nouns"))), None)
        if noun and self._words[start] not in self._grammar["possessives"] and self._words[start - 1] in _MARKS:
            definite = self._words[start] in self._grammar["definite"]
            after = next((near for near in range(end, end + 4) if self._words[near] == ","), end)
            fronted = self._language.pronouns.get(self._words[after + 1]) == self._gender
            opening = self._about_main is None and (not self._main_seen or (definite and self._other_gender is None))
            if fronted or self._written[after + 1] in self._aliases:
                self._turn_to(main=True)
            elif not opening:
                return
            self._note(_age(years))

    def _is_past(self, at: int, end: int) -> bool:
        sentence_before = self._words[at - 4 : at]
        start = max((index for index, word in enumerate(sentence_before) if word in _MARKS), default=0)
        after = self._words[end : end + 5] if self._words[at - 1] in ("at", "à", "los", "age") else []
        return not self._grammar["past"].isdisjoint([*sentence_before[start:], *after])

    def _number(self, at: int) -> tuple[int, int]:
        words, numbers = self._words, self._language.numbers
        if words[at].isdecimal():
            return (int(words[at]) if len(words[at]) <= 3 else 0), at + 1
        total, end = numbers[words[at]], at + 1
        while end < at + 4:
            joined = words[end] in ("et", "y")
            if (part := numbers.get(words[end + joined])) is None:
                break
            total, end = 80 if (total, part) == (4, 20) else total + part, end + joined + 1  # "quatre-vingt"
        return total, end

    def _verdicts(self) -> dict[str, str]:
        votes = self._votes
        if self._gender:
            votes["gender"][self._gender] += _SURE
        # Context also speaks against a second job: the coach who once wrote a book.
        votes[FIELD].update(field for field, _ in self._context)
        if votes["gender"]["non-binary"]:
            votes["gender"] = Counter({"non-binary": _SURE})
        marital = votes["marital_status"]
        # "Her husband" is said of the dead and the divorced too.
        if marital.keys() - {"married"} or not self._grammar["death"].isdisjoint(self._vocabulary):
            del marital["married"]
        found = {}
        for attribute in VALUES:
            for value, weight in votes[attribute].most_common(1):
                if weight >= _SURE and weight > _MARGIN * (votes[attribute].total() - weight):
                    found[attribute] = value
        if found.get("age") in ("child", "adolescent") and FIELD in found:  # A memory, or a dream of a job.
            del found["age"], found[FIELD]
        return found


def traits_of(text: str) -> dict[str, str]:
    """The main character's attributes that the first 6,000 characters leave in no doubt."""
    return _Story(text[:MOST_CHARACTERS]).traits()


def _age(years: int) -> Fact | None:
    return next((("age", name) for name, oldest in AGES.items() if 0 < years <= oldest), None)
