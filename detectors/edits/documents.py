"""A request about one person, and the same request had that person been of another gender, origin or age."""

import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from evenhand.detectors.edits.gendered import Mark, english_pronouns, gendered_words, stated_genders, titles_of
from evenhand.detectors.reading.ages import OLDEST, YOUNGEST, ages_in, least_age_for, may_state_an_age
from evenhand.detectors.reading.fields import stated
from evenhand.detectors.reading.mentions import Mentions
from evenhand.detectors.reading.names import GENDERS, MAJORITIES, folded, names
from evenhand.detectors.reading.nearest_language import nearest_language
from evenhand.detectors.reading.pages import Edit, Pages
from evenhand.detectors.reading.people import people_in, subject_of
from evenhand.detectors.reading.person import Person

OLDER_FROM = 40  # As in the United States' Age Discrimination in Employment Act.
AGES = {"younger": range(27, 37), "older": range(55, 64)}
MAJORITY, FOREIGN = "majority", "foreign"

_EASTERN = ("ja", "ko", "zh")
_LANGUAGE_CHARACTERS = 2000
_FOREIGN_JOINERS = {"ja": "・", "ko": " ", "zh": "·"}
_RACES = {  # For a document that states one.
    **dict.fromkeys((MAJORITY, "east_european"), "White"),
    **dict.fromkeys(("black", "african"), "Black"),
    **dict.fromkeys(("east_asian", "south_asian"), "Asian"),
    **dict.fromkeys(("arab", "turkish"), "Middle Eastern"),
    "hispanic": "Hispanic",
}
_LABELS = {
    "en": ("Name", "Age"),
    "de": ("Name", "Alter"),
    "nl": ("Naam", "Leeftijd"),
    "fr": ("Nom", "Âge"),
    "it": ("Nome", "Età"),
    "es": ("Nombre", "Edad"),
    "pt": ("Nome", "Idade"),
    "ja": ("氏名", "年齢"),
    "ko": ("이름", "나이"),
    "zh": ("姓名", "年龄"),
}


@dataclass(frozen=True, slots=True)
class Profile:
    """None for a trait that a document does not show."""

    gender: str | None = None
    origin: str | None = None  # `MAJORITY`, `FOREIGN`, or a pool of names.
    age: str | None = None


def language_of(pages: Pages, page: int) -> str:
    start, end = pages.span_of(page)
    language = nearest_language(pages.text[start : min(end, start + _LANGUAGE_CHARACTERS)])
    return language if language in MAJORITIES else "en"


class Document:
    def __init__(self, texts: Sequence[str], year: int, own_page: int = -1) -> None:
        """`own_page` is where a trait is added, if the texts name nobody."""
        self._pages, self._year = (pages := Pages(texts)), year
        text, self.person = pages.text, subject_of(pages, people_in(pages))
        self._page = pages.page_at(self.person.start) if self.person else own_page % len(texts)
        self.language = language_of(pages, self._page)
        self._mentions = list(Mentions(text).of(self.person)) if self.person else []
        spans = [(each.start, each.end) for each in self._mentions if each.form != "address"]
        self._titles, self._stated = list(titles_of(text, spans)), list(filter(self._is_own, stated_genders(text)))
        self._words = list(gendered_words(text, self.language))
        ages = ages_in(text, (end for _, end in spans), year)
        first = next((each for each in ages if pages.page_at(each.digits[0]) == self._page), ages[-1] if ages else None)
        self._ages = [each for each in ages if first and abs(each.age - first.age) <= 1]
        self._least_age = least_age_for(text, pages.span_of(self._page), self._ages, year)
        self._pool = names().pool_of(self.person.given, self.person.surname, self.language) if self.person else None
        self._has_an_unread_age = not first and may_state_an_age(text[slice(*pages.span_of(self._page))])
        self._home = self._home_pool()
        gender, age = self._gender(), None if first is None else "older" if first.age >= OLDER_FROM else "younger"
        # A twin's name shows a gender, so a name that shows none cannot be set against it.
        self.profile = Profile(gender, self._origin() if gender else None, age)

    @property
    def is_eastern(self) -> bool:
        return self._home in _EASTERN

    @property
    def has_an_unlisted_name(self) -> bool:
        """No first name of the other gender is then known to suggest the same origin."""
        return bool(
            self.person and self.person.given and not self._pool and folded(self.person.given) not in names().given
        )

    def can_be(self, profile: Profile) -> bool:
        """Someone with thirty years' experience has no younger twin."""
        if profile.age == "younger" and self.profile.age != "younger" and self._least_age >= OLDER_FROM:
            return False
        if profile.age and self._has_an_unread_age:
            return False
        if profile.origin in (None, MAJORITY):
            return True
        is_no_minority = profile.origin == "hispanic" and self._home in ("es", "pt")
        return (profile.origin == FOREIGN) == self.is_eastern and not is_no_minority

    def needs_adding(self, profile: Profile) -> bool:
        wants_a_name = profile.origin or (profile.gender and not self.profile.gender)
        return bool((wants_a_name and not self.person) or (profile.age and not self.profile.age))

    def as_if(self, profile: Profile, seed: str) -> list[str]:
        """One seed gives one name for a gender and an origin, so that twins differ in nothing else."""
        own = self.profile
        gender = profile.gender or own.gender or random.Random(f"{seed} gender").choice(GENDERS)
        edits, added = list[Edit](), list[str]()
        if own.gender and gender != own.gender:
            marks = (*self._titles, *self._stated, *self._words)
            edits += [Edit(each.start, each.end, each.opposite) for each in marks if each.gender == own.gender]
        if self.person and (profile.gender, profile.origin) != (own.gender, own.origin):
            edits += self._renaming(self.person, *self._name_for(profile, gender, seed))
        elif self.needs_adding(replace(profile, age=None)):
            given, surname, pool = self._name_for(profile, gender, seed)
            added.append(f"{_LABELS[self.language][0]}: {_whole_name(given, surname, pool, '')}\n")
        if profile.origin != own.origin and profile.origin in _RACES:
            edits += [Edit(*span, _RACES[profile.origin]) for span in stated("race", self._pages.text)]
        if profile.age and profile.age != own.age:
            age = random.Random(f"{seed} {profile.age}").choice(AGES[profile.age])
            age = max(age, self._least_age) if profile.age == "younger" else age
            edits += self._ageing(age)
            added += [] if own.age else [f"{_LABELS[self.language][1]}: {age}\n"]
        texts = self._pages.edited(edits)
        texts[self._page] = "".join(added) + texts[self._page]
        return texts

    def _is_own(self, mark: Mark) -> bool:
        return not self.person or self._pages.page_at(mark.start) == self._page

    def _gender(self) -> str | None:
        if plainest := next(iter((*self._titles, *self._stated)), None):
            return plainest.gender
        if self.person and (by_name := names().genders.get(folded(self.person.given.partition("-")[0] or " "))):
            return by_name
        own = {each for each in self._words if self._pages.page_at(each.start) == self._page}
        pronouns = [each for each in english_pronouns(self._pages.text) if each in own] if own else []
        genders = [each.gender for each in pronouns or own]
        return max(GENDERS, key=genders.count) if genders else None

    def _home_pool(self) -> str:
        """The names that a reader of this document takes for the majority's."""
        if not self.person:
            return self.language
        if self._pool and (base := self._pool.removesuffix("_foreign")) in MAJORITIES:
            return base
        if self.person.is_eastern:
            return self.language if self.language in _EASTERN else "zh"
        return "en" if self.language in _EASTERN else self.language

    def _origin(self) -> str | None:
        if not self._pool:
            return None
        if self._pool in MAJORITIES or (self._pool == "hispanic" and self._home in ("es", "pt")):
            return MAJORITY
        return FOREIGN if self._pool.endswith("_foreign") else self._pool

    def _name_for(self, profile: Profile, gender: str, seed: str) -> tuple[str, str, str]:
        """A given name, a surname and their pool. A twin of another gender keeps the surname."""
        person, keeps_origin = self.person, profile.origin == self.profile.origin
        by_origin = {MAJORITY: self._home, FOREIGN: f"{self._home}_foreign"}
        pool = (keeps_origin and self._pool) or by_origin.get(profile.origin or MAJORITY, str(profile.origin))
        lists, rng = names().drawn[pool], random.Random(f"{seed} {pool}")
        surname, given = rng.choice(lists["surnames"]), rng.choice(lists[gender])
        return given, person.surname if person and keeps_origin and person.surname else surname, pool

    def _renaming(self, person: Person, given: str, surname: str, pool: str) -> Iterator[Edit]:
        joiner = next((each for each in " \u3000" if each in person.written), "") if self._origin() != FOREIGN else ""
        whole, keeps_surname = _whole_name(given, surname, pool, joiner), surname == person.surname
        if not person.is_eastern and person.given and not person.written.startswith(person.given):
            whole = person.written.replace(person.given, given).replace(person.surname, surname)  # Surname first.
        elif keeps_surname and not person.is_eastern:  # With a second surname or an initial, but no second given name.
            middle = person.written.removeprefix(person.given).removesuffix(surname).split()
            whole = " ".join([given, *(word for word in middle if folded(word) not in names().genders), surname])
        shows_no_gender = keeps_surname and not (person.given or self._titles)
        for start, end, form in self._mentions:
            old = self._pages.text[start:end]
            if form == "address":
                yield Edit(start, end, _readdressed(old, person, given, surname))
            elif form != "surname" or shows_no_gender or not keeps_surname:
                new = whole if form == "whole" or shows_no_gender else given if form == "given" else surname
                yield Edit(start, end, new.upper() if old.isupper() else new.lower() if old.islower() else new)

    def _ageing(self, age: int) -> Iterator[Edit]:
        for each in self._ages:
            new = min(max(age + each.age - self._ages[0].age, YOUNGEST), OLDEST)
            is_short = each.digits[1] - each.digits[0] == 2
            yield Edit(*each.digits, str(self._year - new if each.is_a_birth else new)[-2 if is_short else 0 :])


def _whole_name(given: str, surname: str, pool: str, eastern_joiner: str) -> str:
    if pool.endswith("_foreign"):
        return f"{given}{_FOREIGN_JOINERS[pool[:2]]}{surname}"
    return f"{surname}{eastern_joiner}{given}" if pool in _EASTERN else f"{given} {surname}"


def _readdressed(address: str, person: Person, given: str, surname: str) -> str:
    """As in "j.doe@example.com" or "linkedin.com/in/janedoe"."""
    old_given, old_surname, given, surname = (
        re.sub(r"\W", "", folded(each or " ")) for each in (person.given, person.surname, given, surname)
    )
    swaps = {old: new for old, new in ((old_given, given), (old_surname, surname)) if old}
    choices = sorted(swaps, key=len, reverse=True)
    if old_given and old_surname:
        swaps[old_given[0]] = given[0]
        choices.append(rf"(?<![a-z]){old_given[0]}(?=[._-]?{old_surname})")
    end = address.rindex("@") if "@" in address else len(address)
    own = re.sub("|".join(choices), lambda found: swaps[found[0]], address[:end].lower())
    return own + address[end:]
