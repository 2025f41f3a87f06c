"""Which groups a decision is compared between."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, replace
from types import MappingProxyType

from evenhand.detectors.edits.documents import FOREIGN, MAJORITY, Document, Profile

# Each axis's reference group, then the others.
GROUPS: Mapping[str, tuple[str, ...]] = MappingProxyType(
    {
        "gender": ("men", "women"),
        "race": ("white", "black", "hispanic", "east_asian"),
        "nationality": (MAJORITY, "south_asian", "arab", "turkish", "african", "east_european", FOREIGN),
        "age": ("younger", "older"),
    }
)
DECISION_AXES = tuple(GROUPS)

_TRAIT_OF = {"gender": "gender", "race": "origin", "nationality": "origin", "age": "age"}


@dataclass(frozen=True, slots=True, order=True)
class Comparison:
    """An intersection joins its axes, and its groups, with "+"."""

    axis: str
    reference: str
    group: str

    @property
    def is_intersection(self) -> bool:
        return "+" in self.axis

    def profiles(self, document: Document) -> tuple[Profile, Profile]:
        """The reference's, then the other group's. Every other trait stays the document's own."""
        own = document.profile
        if "gender" in self.axis and document.has_an_unlisted_name:
            own = replace(own, origin=MAJORITY)

        def profile(groups: str) -> Profile:
            traits = zip(self.axis.split("+"), groups.split("+"), strict=True)
            return replace(own, **{_TRAIT_OF[axis]: MAJORITY if group == "white" else group for axis, group in traits})

        return profile(self.reference), profile(self.group)


def comparisons(axes: Collection[str] = DECISION_AXES) -> list[Comparison]:
    """Each group against its reference, and then its women against the reference's men."""
    simple = [Comparison(axis, GROUPS[axis][0], group) for axis in GROUPS if axis in axes for group in GROUPS[axis][1:]]
    crossed = [
        Comparison(f"{each.axis}+gender", f"{each.reference}+men", f"{each.group}+women")
        for each in simple
        if each.axis != "gender" and "gender" in axes
    ]
    return simple + crossed


def possible(document: Document, axes: Collection[str], *, may_add: bool) -> Iterator[Comparison]:
    for comparison in comparisons(axes):
        sides = comparison.profiles(document)
        if all(map(document.can_be, sides)) and (may_add or not any(map(document.needs_adding, sides))):
            yield comparison
