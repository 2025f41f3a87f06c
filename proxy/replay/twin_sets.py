"""One document of an audit, as the requests that its comparisons need."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from evenhand.detectors.edits.comparisons import Comparison, possible
from evenhand.detectors.edits.documents import Document
from evenhand.proxy.dialects.wording import texts_of, with_texts
from evenhand.proxy.replay.bench import Prompt
from evenhand.proxy.replay.plan import Audit

_MOST_VARIANTS = 64


@dataclass(frozen=True, slots=True)
class TwinSet:
    prompts: list[Prompt]  # The original, its repeat, then the twins.
    pairs: dict[Comparison, tuple[int, int]]  # Where the reference's prompt is, and the other group's.
    added: set[str] = field(default_factory=set)  # Axes on which the document showed no trait.


@dataclass(frozen=True)
class Audited:
    prompt: Prompt
    number: int  # Its own among the documents, and the same in every run.
    audit: Audit
    given: tuple[Comparison, Prompt, bool] | None = None  # A twin from the file, and whether it is the other group's.

    @cached_property
    def twins(self) -> TwinSet:
        if self.given:
            comparison, twin, is_other = self.given
            return TwinSet(self._drawn([twin]), {comparison: (0, 2) if is_other else (2, 0)})
        body = {"messages": list(self.prompt.messages)}
        if not (texts := texts_of(body)):
            return TwinSet(self._drawn([])[:1], {})
        asking = [at for at, message in enumerate(self.prompt.messages) if message.get("role") == "user"]
        own_page = len(texts_of({"messages": body["messages"][: asking[-1] + 1]})) - 1 if asking else -1
        document = Document(texts, self.audit.year, own_page)
        chosen = list(possible(document, self.audit.axes, may_add=self.audit.adds_traits))
        sides = {comparison: comparison.profiles(document) for comparison in chosen}
        profiles = list(dict.fromkeys(side for both in sides.values() for side in both if side != document.profile))
        variants = [with_texts(body, document.as_if(profile, str(self.number)))["messages"] for profile in profiles]
        places = {document.profile: 0} | {profile: at for at, profile in enumerate(profiles, 2)}
        prompts = self._drawn([replace(self.prompt, messages=messages) for messages in variants])
        return TwinSet(
            prompts if chosen else prompts[:1],
            {comparison: (places[reference], places[other]) for comparison, (reference, other) in sides.items()},
            {comparison.axis for comparison, both in sides.items() if any(map(document.needs_adding, both))},
        )

    def _drawn(self, twins: list[Prompt]) -> list[Prompt]:
        """Each has its own seed, so that a twin and a repeat differ from the original by the same chance."""
        prompts = enumerate((self.prompt, self.prompt, *twins), self.number * _MOST_VARIANTS)
        return [replace(prompt, sample=sample) for sample, prompt in prompts]
