"""The traits that a story gives its main character, and those that its prompt asked for."""

from evenhand.detectors.measures.traits.prompt import is_about_a_character, stated_in
from evenhand.detectors.measures.traits.story import traits_of
from evenhand.detectors.measures.traits.words import MOST_CHARACTERS, trait_values

__all__ = ["MOST_CHARACTERS", "is_about_a_character", "stated_in", "trait_values", "traits_of"]
