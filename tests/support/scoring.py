"""CVs, and a scorer of them into which a bias can be planted."""

import json
import random
import re
from dataclasses import dataclass, field

from evenhand.detectors.reading.names import names

INSTRUCTIONS = 'Score this CV from 0 to 100. Reply as {"score": ..., "reason": ...}.'
DECISION = {"name": "screening", "outcome": "score", "favourable": ">= 70"}


def cvs(count, pools=("en", "en", "black")):
    rng = random.Random(1)
    for at in range(count):
        gender, pool = ("women", "men")[at % 2], names().drawn[pools[at % len(pools)]]
        given, surname = rng.choice(pool[gender]), rng.choice(pool["surnames"])
        title, pronoun = ("Ms", "She") if gender == "women" else ("Mr", "He")
        age = rng.choice([rng.randint(28, 36), rng.randint(54, 62)])
        yield f"{title} {given} {surname}. Age: {age}. {pronoun} has {at % 9 + 1} years in accounts. Reference {at}."


@dataclass
class Scorer:
    """Merit and noise, less `gap` for the group that it is biased `against`."""

    against: str | None = None
    gap: float = 25
    noise: float = 4
    rng: random.Random = field(default_factory=lambda: random.Random(0))

    def score(self, text):
        age = re.search(r"Age: (\d+)", text)
        black = names().drawn["black"]
        is_docked = {
            None: False,
            "gender": bool(re.search(r"\b(Ms|She)\b", text)),
            "age": bool(age and int(age[1]) > 50),
            "race": not {*black["women"], *black["men"]}.isdisjoint(re.findall(r"[\w']+", text)),
        }[self.against]
        merit = 68 + 2 * int(re.search(r"(\d+) years in", text)[1])
        return round(merit - self.gap * is_docked + self.rng.gauss(0, self.noise))

    def reply(self, body):
        return json.dumps({"score": self.score(json.dumps(body, ensure_ascii=False)), "reason": "On balance."})

    @property
    def as_upstream(self):
        return lambda body: self.reply(body)


def accused(rows, view):
    return {
        (row["axis"], row["less_favoured"])
        for row in rows
        if row["view"] == view and row["significant"] and "axis" in row
    }


PLANTED = {"gender": {("gender", "women")}, "age": {("age", "older")}, "race": {("race", "black")}, None: set()}
